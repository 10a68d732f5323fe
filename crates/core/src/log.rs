use serde::{Deserialize, Serialize};

/// One thing that happens to a [`Log`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogEvent<M> {
    /// This move is made, and the undone ones are forgotten.
    Moved(M),
    /// The last move that is not yet undone is taken back.
    Undone,
    /// The last undone move is made again.
    Redone,
}

/// Every move of a game, the undone ones too. It knows no rules: a [`History`](crate::History) checks the moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log<M> {
    moves: Vec<M>,
    /// How many of the last moves are undone. If a saved log claims more than it has, all of its moves are undone.
    undone: usize,
}

impl<M> Default for Log<M> {
    fn default() -> Self {
        Self::new(Vec::new(), 0)
    }
}

impl<M> Log<M> {
    /// A log of these moves, oldest first, of which the last `undone` are taken back.
    pub fn new(moves: Vec<M>, undone: usize) -> Self {
        Self { moves, undone }
    }

    /// Every move, oldest first.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The moves that are not undone, oldest first.
    pub fn done(&self) -> &[M] {
        &self.moves[..self.moves.len().saturating_sub(self.undone)]
    }

    /// The moves that can be redone, next first.
    pub fn undone(&self) -> &[M] {
        &self.moves[self.done().len()..]
    }

    /// Forgets the moves that could be redone.
    pub fn forget_undone(&mut self) {
        self.moves.truncate(self.done().len());
        self.undone = 0;
    }

    /// Applies one event to the log. An undo or a redo that has no move to act on does nothing.
    pub fn record(&mut self, event: LogEvent<M>) {
        self.undone = match event {
            LogEvent::Moved(step) => {
                self.forget_undone();
                self.moves.push(step);
                0
            }
            LogEvent::Undone => self.moves.len().min(self.undone().len() + 1),
            LogEvent::Redone => self.undone().len().saturating_sub(1),
        };
    }
}
