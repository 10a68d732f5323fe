use std::time::Duration;

use piecewise_core::History;
use piecewise_core::jigsaw::{Jigsaw, Layout, Move, Params};

use crate::ContentHash;
use crate::format::FormatError;

/// The table point at the window's centre, and logical pixels per table unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SavedView {
    pub x: f64,
    pub y: f64,
    pub zoom: f64,
}

/// One change to a save, small enough to append.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Moved(Move),
    Undone,
    Redone,
    Viewed(SavedView),
    Elapsed(Duration),
}

/// All of a game but its picture's bytes. The rules have not checked it until it is replayed.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub name: String,
    pub params: Params,
    pub picture: ContentHash,
    /// Where the groups lay before the first of `moves`.
    pub start: Layout,
    pub moves: Vec<Move>,
    /// How many of `moves` are made; the rest were undone.
    pub position: usize,
    pub elapsed: Duration,
    /// `None` until a window has shown the game.
    pub view: Option<SavedView>,
}

impl Save {
    /// A game that starts as `game` lies.
    pub fn new(name: String, game: &Jigsaw, picture: ContentHash) -> Self {
        let (params, start) = (game.params().clone(), game.layout());
        Self { name, params, picture, start, moves: Vec::new(), position: 0, elapsed: Duration::ZERO, view: None }
    }

    pub fn record(&mut self, entry: Entry) {
        match entry {
            Entry::Moved(step) => {
                self.moves.truncate(self.position);
                self.moves.push(step);
                self.position = self.moves.len();
            }
            Entry::Undone => self.position = self.position.saturating_sub(1),
            Entry::Redone => self.position = self.moves.len().min(self.position + 1),
            Entry::Viewed(view) => self.view = Some(view),
            Entry::Elapsed(elapsed) => self.elapsed = elapsed,
        }
    }

    /// Rebuilds the game and its history, checking every move, the undone ones too.
    pub fn replay(&self) -> Result<History<Jigsaw>, FormatError> {
        let mut history =
            History::new(Jigsaw::with_layout(&self.params, self.start.clone()).map_err(FormatError::damaged)?);
        for step in &self.moves {
            history.apply(step.clone()).map_err(FormatError::damaged)?;
        }
        for _ in self.position..self.moves.len() {
            history.undo();
        }
        Ok(history)
    }
}
