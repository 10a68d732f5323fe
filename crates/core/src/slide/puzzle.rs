use super::{Board, Move, MoveError, Params};
use crate::{Game, Kind, Latest, RestoreError, Status, Undo};

/// A sliding puzzle in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    params: Params,
    board: Board,
}

impl Slide {
    /// The parameters that the puzzle was dealt from.
    pub fn params(&self) -> &Params {
        &self.params
    }

    /// How the tiles lie now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many tiles are home. On a solved board that is one less than the number of cells.
    pub fn progress(&self) -> u32 {
        (0..self.board.size().cells()).filter(|&cell| self.board.is_home(cell)).count() as u32
    }
}

impl Game for Slide {
    const KIND: Kind = super::KIND;

    type Params = Params;
    type Move = Move;
    /// The move itself says all that changed.
    type Change = Move;
    type Error = MoveError;
    type Position = Board;

    fn generate(params: &Params) -> Self {
        Self { params: params.clone(), board: params.board() }
    }

    fn apply(&mut self, step: &Move) -> Result<Move, MoveError> {
        self.board.slide(*step).map(|()| *step)
    }

    fn params(&self) -> &Params {
        &self.params
    }

    fn progress(&self) -> u32 {
        self.progress()
    }

    fn full_progress(&self) -> Option<u32> {
        Some(self.board.size().cells() as u32 - 1)
    }

    fn position(&self) -> Self::Position {
        self.board.clone()
    }

    fn from_position(params: &Params, board: &Board) -> Result<Self, RestoreError> {
        match board.size() == params.size() {
            true => Ok(Self { params: params.clone(), board: board.clone() }),
            false => Err(RestoreError::new("the board has another size than its ID")),
        }
    }

    fn status(&self) -> Status {
        if self.board.is_solved() { Status::Solved } else { Status::Playing }
    }
}

impl Undo for Slide {
    fn revert(&mut self, change: &Move, _: Latest) {
        // The latest move can always be reversed.
        let _ = self.board.slide(change.reversed());
    }
}
