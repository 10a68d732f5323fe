//! The three games. In each folder, `mod.rs` turns keys into the core's moves and `board.rs` draws the core's state.

mod maze;
mod slide;
mod sudoku;

use std::time::Duration;

pub use maze::{Maze, maze_window};
use piecewise_core::Status;
pub use slide::Slide;
pub use sudoku::Sudoku;

use crate::canvas::{Canvas, Size};
use crate::key::Key;
use crate::palette::Colour;

/// A game as the table sees it. `played` is the time on the table's clock, which stands still in a pause.
pub trait GameView {
    fn status(&self) -> Status;

    fn press(&mut self, key: Key);

    fn advance(&mut self, _played: Duration) {}

    /// Whether the game needs to be advanced many times a second.
    fn is_busy(&self) -> bool {
        false
    }

    fn resize(&mut self, _room: Size) {}

    fn least_room(&self) -> Size;

    /// Draws the board, no larger than `room`. `room` is never smaller than `least_room`.
    fn draw(&self, room: Size) -> Canvas;

    /// Names and values for the side panel.
    fn facts(&self, played: Duration) -> Vec<(&'static str, String)>;

    /// The game's own keys, and what they do.
    fn keys(&self) -> &'static [(&'static str, &'static str)];

    fn message(&self, played: Duration) -> Message;
}

/// What is said under the board.
pub struct Message {
    pub text: String,
    pub colour: Colour,
}

impl Message {
    pub fn new(colour: Colour, text: impl Into<String>) -> Self {
        Self { text: text.into(), colour }
    }
}

fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
