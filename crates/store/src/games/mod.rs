//! What a save keeps of each kind of game.

pub(crate) mod jigsaw;
mod maze;
pub mod slide;
mod sudoku;
