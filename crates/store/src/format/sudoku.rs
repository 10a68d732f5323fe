//! A sudoku in a save. The order of fields and variants is the format: never change it here.

use std::time::Duration;

use piecewise_core::sudoku::{Cell, Digit, Move};
use serde::{Deserialize, Serialize};

use super::FormatError;
use super::wire::read_trail;
use crate::save::{SavedGame, Trail};
use crate::{Aids, Save};

#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    id: String,
    name: String,
    elapsed_ms: u64,
    hints: u32,
    moves: Vec<WireMove>,
    position: u64,
}

/// A cell is its place in reading order, from 0, and a digit its value; each is one byte.
#[derive(Serialize, Deserialize)]
pub(super) enum WireMove {
    Place(Cell, Digit),
    Erase(Cell),
    ToggleMark(Cell, Digit),
    FillMarks,
    ClearMarks,
    RuleOut(Vec<(Cell, Digit)>),
}

impl From<&Move> for WireMove {
    fn from(step: &Move) -> Self {
        match *step {
            Move::Place(cell, digit) => Self::Place(cell, digit),
            Move::Erase(cell) => Self::Erase(cell),
            Move::ToggleMark(cell, digit) => Self::ToggleMark(cell, digit),
            Move::FillMarks => Self::FillMarks,
            Move::ClearMarks => Self::ClearMarks,
            Move::RuleOut(ref removals) => Self::RuleOut(removals.clone()),
            _ => unreachable!("the store is released with the core, and knows all its moves"),
        }
    }
}

impl From<WireMove> for Move {
    fn from(step: WireMove) -> Self {
        match step {
            WireMove::Place(cell, digit) => Self::Place(cell, digit),
            WireMove::Erase(cell) => Self::Erase(cell),
            WireMove::ToggleMark(cell, digit) => Self::ToggleMark(cell, digit),
            WireMove::FillMarks => Self::FillMarks,
            WireMove::ClearMarks => Self::ClearMarks,
            WireMove::RuleOut(removals) => Self::RuleOut(removals),
        }
    }
}

impl Snapshot {
    pub(super) fn of(save: &Save, trail: &Trail<Move>) -> Self {
        Self {
            id: save.id().to_string(),
            name: save.name.clone(),
            elapsed_ms: save.elapsed.as_millis() as u64,
            hints: save.aids.hints,
            moves: trail.moves.iter().map(WireMove::from).collect(),
            position: trail.position as u64,
        }
    }

    pub(super) fn read(self) -> Result<Save, FormatError> {
        let game = SavedGame::Sudoku {
            params: self.id.parse().map_err(FormatError::damaged)?,
            trail: read_trail(self.moves.into_iter().map(Move::from), self.position)?,
        };
        let aids = Aids { hints: self.hints, ..Aids::default() };
        Ok(Save { aids, ..Save::of(self.name, game, Duration::from_millis(self.elapsed_ms)) })
    }
}
