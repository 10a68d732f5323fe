use serde::{Deserialize, Serialize};

use super::{Board, Move, MoveError, Params, Slide};
use crate::{Game, History};

/// What an attempt counts, apart from the moves in its history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// The number of tiles moved up to the first win, by undo and redo too.
    pub moves: u32,
    /// Whether a solver helped before the first win.
    pub is_assisted: bool,
    /// Whether the board has been solved. Nothing is counted after that.
    pub has_won: bool,
}

/// One try at a puzzle: its history, and what counts for the result.
#[derive(Clone, Debug)]
pub struct Attempt {
    history: History<Slide>,
    tally: Tally,
}

impl Attempt {
    /// Deals the puzzle.
    pub fn new(params: &Params) -> Self {
        Self::resume(History::new(Slide::generate(params)), Tally::default())
    }

    /// Resumes an attempt from a saved state. A board that is solved already counts as won.
    pub fn resume(history: History<Slide>, tally: Tally) -> Self {
        Self { tally: Tally { has_won: tally.has_won || history.game().board().is_solved(), ..tally }, history }
    }

    /// The moves that were made, and those that can be redone.
    pub fn history(&self) -> &History<Slide> {
        &self.history
    }

    /// How the tiles lie now.
    pub fn board(&self) -> &Board {
        self.history.game().board()
    }

    /// The parameters that the puzzle was dealt from.
    pub fn params(&self) -> &Params {
        self.history.game().params()
    }

    /// The attempt's count of moves, and whether it was helped or won.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Whether the result may stand among the records: a full shuffle, and no help from a solver.
    pub fn sets_records(&self) -> bool {
        self.params().is_full_shuffle() && !self.tally.is_assisted
    }

    /// Notes that a solver has helped.
    pub fn assist(&mut self) {
        self.tally.is_assisted |= !self.tally.has_won;
    }

    /// Makes a move. An illegal move changes nothing.
    ///
    /// # Errors
    ///
    /// As [`Board::slide`].
    pub fn slide(&mut self, step: Move) -> Result<(), MoveError> {
        self.history.apply(step)?;
        self.count(step);
        Ok(())
    }

    /// Takes back the last move, and returns the slide that did so.
    pub fn undo(&mut self) -> Option<Move> {
        self.history.undo().map(|step| self.count(step.reversed()))
    }

    /// Makes the last undone move again, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        self.history.redo().copied().map(|step| self.count(step))
    }

    fn count(&mut self, step: Move) -> Move {
        if !self.tally.has_won {
            self.tally.moves = self.tally.moves.saturating_add(step.tiles.into());
            self.tally.has_won = self.board().is_solved();
        }
        step
    }
}
