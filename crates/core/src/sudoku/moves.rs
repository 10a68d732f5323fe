use serde::{Deserialize, Serialize};

use super::{Cell, Digit, Digits};

/// One step of play. A wrong digit is a legal move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Writes a digit. For as long as it stands, it is gone from the marks of the cells that see it.
    Place(Cell, Digit),
    /// Rubs out the cell's digit, which uncovers its marks; or, if it has no digit, those marks.
    Erase(Cell),
    /// Adds a pencil mark to a blank cell, or rubs it out.
    ToggleMark(Cell, Digit),
    /// Marks every blank cell with the digits that it does not see, but for those that were rubbed out of it.
    FillMarks,
    /// Rubs out all marks.
    ClearMarks,
    /// Fills in these blank cells' marks, and rubs these out: what a hint's step removes.
    RuleOut(Vec<(Cell, Digit)>),
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// Clues cannot change.
    #[error("{0} is a clue")]
    Clue(Cell),
    /// Only a blank cell can be marked.
    #[error("{0} has a digit")]
    Filled(Cell),
    /// It would leave everything as it is.
    #[error("that changes nothing")]
    NoChange,
}

/// What a player has written in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Writing {
    pub(super) digit: Option<Digit>,
    pub(super) marks: Digits,
    /// Marks that were there and have been rubbed out. Other digits may simply not have been noted.
    pub(super) ruled_out: Digits,
    /// Marks that a placed digit has cleared, and that come back if it goes.
    pub(super) covered: Digits,
}

impl Writing {
    pub(super) fn mark(&mut self, digits: Digits) {
        (self.marks, self.ruled_out, self.covered) =
            (self.marks | digits, self.ruled_out - digits, self.covered - digits);
    }

    /// A cell without marks claims nothing.
    pub(super) fn rub_out(&mut self, digits: Digits) {
        let left = self.marks - digits;
        *self = match left.is_empty() {
            true => Self { digit: self.digit, ..Self::default() },
            false => Self { marks: left, ruled_out: self.ruled_out | (self.marks & digits), ..*self },
        };
    }
}

/// The digits and pencil marks in a sudoku at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position(pub(super) Vec<Writing>);

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change(pub(super) Vec<(Cell, Writing)>);

impl Change {
    /// The cells whose digit or marks changed, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.0.iter().map(|&(cell, _)| cell)
    }
}
