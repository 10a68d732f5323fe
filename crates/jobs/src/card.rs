//! What is known of a saved game without opening it. It holds no words, so it outlasts a change of language.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use piecewise_core::{Framing, GameId};
use piecewise_store::storage::Stamp;
use piecewise_store::{ContentHash, FormatError, GameResult, Loaded, StoreError};
use serde::{Deserialize, Serialize};

use crate::wire;

/// Encodes what a game's card shows, in a form that only that game's screens read.
pub type CardMaker = Arc<dyn Fn(&Loaded) -> Vec<u8> + Send + Sync>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameSummary {
    pub name: String,
    pub id: GameId,
    pub is_over: bool,
    /// Whether a move has been made.
    pub is_started: bool,
    /// Whether the game follows a shared table.
    pub is_shared: bool,
    /// Whether the game was given as a mystery, and is unsolved.
    pub is_secret: bool,
    /// What the game has added to the records, or should have.
    pub results: Vec<GameResult>,
    pub progress: u32,
    pub full_progress: Option<u32>,
    pub elapsed: Duration,
    /// The stored picture, and the part of it that is played.
    pub picture: Option<(ContentHash, wire::Text<Framing>)>,
    /// The game's card, as the [`CardMaker`] encoded it.
    #[serde(with = "wire::bytes")]
    pub card: Arc<[u8]>,
}

impl GameSummary {
    pub(crate) fn of(loaded: &Loaded, card: Vec<u8>) -> Self {
        let (save, game) = (&loaded.save, &loaded.game);
        Self {
            name: save.name.clone(),
            id: save.id.clone(),
            is_over: game.is_over(),
            is_started: game.moves > 0,
            is_shared: save.seat.is_some(),
            is_secret: save.gift.is_some() && save.aids.mystery && !game.is_over(),
            results: loaded.all_results(),
            // Tiles that are home by chance are not yet progress.
            progress: if game.moves > 0 || game.is_over() { game.progress } else { 0 },
            full_progress: game.full_progress,
            elapsed: save.elapsed(),
            picture: save.picture.map(|hash| (hash, wire::Text(save.framing()))),
            card: card.into(),
        }
    }
}

/// Why a saved game cannot be opened, as briefly as its card says it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Unreadable {
    Newer,
    Damaged,
    Other,
}

impl From<StoreError> for Unreadable {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Format(_, FormatError::Newer(_)) => Self::Newer,
            StoreError::Format(..) => Self::Damaged,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub path: PathBuf,
    pub stamp: Stamp,
    pub summary: Result<GameSummary, Unreadable>,
}
