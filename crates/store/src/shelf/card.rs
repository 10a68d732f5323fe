//! What is known of a game without reading its save, and the keys under which its parts lie.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Item;

pub(super) const CARDS: &str = "cards/";
pub(super) const PICTURES: &str = "pictures/";

/// Changes with every write, so that a writer who finds it as it left it knows that nobody else has written.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Card {
    pub(super) id: String,
    /// The hash of its stored picture.
    pub(super) picture: Option<String>,
    /// Its stored picture is only the part that is played.
    #[serde(default)]
    pub(super) is_cropped: bool,
    /// In milliseconds since 1970.
    pub(super) played: u64,
    pub(super) writes: u64,
    /// When it was deleted, while that can still be undone.
    pub(super) deleted: Option<u64>,
}

impl Card {
    pub(super) fn read((_, bytes): &Item) -> Option<Self> {
        serde_json::from_slice(bytes).ok()
    }

    pub(super) fn item(&self, game: &Path) -> Item {
        (card_key(game), serde_json::to_vec(self).unwrap_or_default())
    }
}

pub(super) fn card_key(game: &Path) -> String {
    format!("{CARDS}{}", game.display())
}

/// The items under it, joined, are a save.
pub(super) fn parts_prefix(game: &Path) -> String {
    format!("games/{}/", game.display())
}

pub(super) fn part_key(game: &Path, index: usize) -> String {
    format!("{}{index:06}", parts_prefix(game))
}
