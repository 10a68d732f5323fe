use crate::History;
use crate::jigsaw::{Jigsaw, Move};

/// One player's copy of a shared game. It shows that player's actions at once, so it must be able to take them back
/// and make them again after the moves that came first.
pub trait Board {
    /// The game with its moves.
    fn history(&self) -> &History<Jigsaw>;

    /// Makes a move, and returns whether it was legal.
    fn make(&mut self, step: Move) -> bool;

    /// Takes back the last move.
    fn take_back(&mut self);
}

impl Board for History<Jigsaw> {
    fn history(&self) -> &History<Jigsaw> {
        self
    }

    fn make(&mut self, step: Move) -> bool {
        self.apply(step).is_ok()
    }

    fn take_back(&mut self) {
        self.undo();
    }
}
