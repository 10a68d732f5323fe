//! A maze race in a save. The order of fields and variants is the format: never change it here.

use std::time::Duration;

use piecewise_core::maze::{Action, Direction, Move, Window};
use serde::{Deserialize, Serialize};

use super::FormatError;
use crate::Save;
use crate::save::SavedGame;

#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    id: String,
    name: String,
    elapsed_ms: u64,
    moves: Vec<WireMove>,
}

/// After this tick.
#[derive(Serialize, Deserialize)]
pub(super) struct WireMove(u64, WireAction);

#[derive(Serialize, Deserialize)]
enum WireAction {
    Wait,
    Steer(#[serde(with = "WireDirection")] Direction),
    Press(#[serde(with = "WireDirection")] Direction),
    Release(#[serde(with = "WireDirection")] Direction),
    ReleaseAll,
    Hint,
    Reshape([u16; 2]),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Direction")]
enum WireDirection {
    Up,
    Down,
    Left,
    Right,
}

impl From<Move> for WireMove {
    fn from(step: Move) -> Self {
        let action = match step.action {
            Action::Wait => WireAction::Wait,
            Action::Steer(way) => WireAction::Steer(way),
            Action::Press(way) => WireAction::Press(way),
            Action::Release(way) => WireAction::Release(way),
            Action::ReleaseAll => WireAction::ReleaseAll,
            Action::Hint => WireAction::Hint,
            Action::Reshape(window) => WireAction::Reshape([window.width, window.height]),
            _ => unreachable!("the store is released with the core, and knows all its actions"),
        };
        Self(step.tick, action)
    }
}

impl From<WireMove> for Move {
    fn from(WireMove(tick, action): WireMove) -> Self {
        let action = match action {
            WireAction::Wait => Action::Wait,
            WireAction::Steer(way) => Action::Steer(way),
            WireAction::Press(way) => Action::Press(way),
            WireAction::Release(way) => Action::Release(way),
            WireAction::ReleaseAll => Action::ReleaseAll,
            WireAction::Hint => Action::Hint,
            WireAction::Reshape([width, height]) => Action::Reshape(Window { width, height }),
        };
        Self::new(tick, action)
    }
}

impl Snapshot {
    pub(super) fn of(save: &Save, moves: &[Move]) -> Self {
        let (id, elapsed_ms) = (save.id().to_string(), save.elapsed.as_millis() as u64);
        Self { id, name: save.name.clone(), elapsed_ms, moves: moves.iter().copied().map(WireMove::from).collect() }
    }

    pub(super) fn read(self) -> Result<Save, FormatError> {
        let game = SavedGame::Maze {
            params: self.id.parse().map_err(FormatError::damaged)?,
            moves: self.moves.into_iter().map(Move::from).collect(),
        };
        Ok(Save::of(self.name, game, Duration::from_millis(self.elapsed_ms)))
    }
}
