use std::fmt;

use crate::game::Undo;
use crate::game::sealed::Latest;

/// A game with undo and redo. It keeps each move and what it changed, never a copy of the game.
pub struct History<G: Undo> {
    game: G,
    /// The moves made, then those that were undone.
    moves: Vec<G::Move>,
    /// One for each move made.
    changes: Vec<G::Change>,
}

impl<G: Undo<Change: Clone> + Clone> Clone for History<G> {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), moves: self.moves.clone(), changes: self.changes.clone() }
    }
}

impl<G: Undo<Move: fmt::Debug> + fmt::Debug> fmt::Debug for History<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("History");
        fields.field("game", &self.game).field("done", &self.done()).field("undone", &self.undone()).finish()
    }
}

impl<G: Undo> History<G> {
    /// Starts an empty history at `game`.
    pub fn new(game: G) -> Self {
        Self { game, moves: Vec::new(), changes: Vec::new() }
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Makes a move, and forgets those that were undone. An illegal move changes nothing.
    ///
    /// # Errors
    ///
    /// As [`Game::apply`](crate::Game::apply). The undone moves are then kept.
    pub fn apply(&mut self, step: G::Move) -> Result<&G::Change, G::Error> {
        let change = self.game.apply(&step)?;
        self.moves.truncate(self.changes.len());
        self.moves.push(step);
        Ok(self.changes.push_mut(change))
    }

    /// Takes back the last move, and returns the change that it had made.
    pub fn undo(&mut self) -> Option<G::Change> {
        let change = self.changes.pop()?;
        self.game.revert(&change, Latest);
        Some(change)
    }

    /// Makes the last undone move again.
    pub fn redo(&mut self) -> Option<&G::Change> {
        let change = self.game.apply(self.moves.get(self.changes.len())?).ok()?;
        Some(self.changes.push_mut(change))
    }

    /// The moves that led here, oldest first.
    pub fn done(&self) -> &[G::Move] {
        &self.moves[..self.changes.len()]
    }

    /// The moves that can be redone, next first.
    pub fn undone(&self) -> &[G::Move] {
        &self.moves[self.changes.len()..]
    }
}
