//! Thumbnails and games' cards, which are slow to make. Any of them can be lost, so failures are ignored.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Library;
use crate::storage::Stamp;
use crate::{ContentHash, format};

/// The room for thumbnails, enough for about 15,000. A browser gets less, as it has no folders of pictures.
const BUDGET_BYTES: u64 = if cfg!(target_family = "wasm") { 32 << 20 } else { 512 << 20 };
/// Starts the name of a thumbnail that shows nothing stored, such as a file in the gallery.
const OUTSIDE: &str = "outside";

/// Says for which version of a game, and by which release, a card was made, and that it is whole.
fn seal(stamp: Stamp, card: &[u8]) -> [u8; 32] {
    let (release, checksum) = (env!("CARGO_PKG_VERSION"), crc32fast::hash(card));
    ContentHash::of(format!("{release} {} {stamp:?} {checksum}", format::VERSION).as_bytes()).0
}

impl Library {
    fn card_path(&self, game: &Path) -> PathBuf {
        self.folders.cards_folder().join(game.file_name().unwrap_or_default()).with_extension("card")
    }

    /// What was kept for the card of the version of `game` that has this stamp.
    pub async fn card<T: DeserializeOwned>(&self, game: &Path, stamp: Stamp) -> Option<T> {
        let (_, bytes) = self.read(&self.card_path(game)).await.ok()?;
        let (_, card) = bytes.split_first_chunk().filter(|&(own, card)| *own == seal(stamp, card))?;
        postcard::from_bytes(card).ok()
    }

    pub async fn keep_card(&self, game: &Path, stamp: Stamp, card: &impl Serialize) {
        if let Ok(card) = postcard::to_stdvec(card) {
            let _ = self.write(&self.card_path(game), &[&seal(stamp, &card)[..], &card].concat()).await;
        }
    }

    /// Removes the cards of all but these games.
    pub(super) async fn trim_cards(&self, games: impl Iterator<Item = &PathBuf>) {
        let needed = HashSet::<PathBuf>::from_iter(games.map(|game| self.card_path(game)));
        for (path, _) in self.list(&self.folders.cards_folder()).await.unwrap_or_default() {
            if !needed.contains(&path) {
                let _ = self.remove(&path).await;
            }
        }
    }

    /// The place for the thumbnail that `key` describes. If it shows a stored `picture`, it is removed when that is.
    pub fn thumbnail_path(&self, picture: Option<ContentHash>, key: &str) -> PathBuf {
        let owner = picture.map_or(OUTSIDE.into(), |hash| hash.to_string());
        self.folders.thumbnails_folder().join(format!("{owner}-{}.jpg", ContentHash::of(key.as_bytes())))
    }

    /// Removes the oldest thumbnails beyond the budget, and those of stored pictures that are known not to be needed.
    pub(super) async fn trim_thumbnails(&self, needed: Option<&HashSet<String>>) {
        let (mut thumbnails, mut total) = (self.list(&self.folders.thumbnails_folder()).await.unwrap_or_default(), 0);
        thumbnails.sort_by_key(|(_, stamp)| stamp.modified);
        for (path, stamp) in thumbnails.into_iter().rev() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_needed = name
                .split('-')
                .next()
                .is_some_and(|owner| owner == OUTSIDE || needed.is_none_or(|needed| needed.contains(owner)));
            total += stamp.bytes;
            if !is_needed || total > BUDGET_BYTES {
                let _ = self.remove(&path).await;
            }
        }
    }
}
