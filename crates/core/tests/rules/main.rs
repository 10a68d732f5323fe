//! The rules of every game, through the public API.

mod common_traits;
mod daily;
mod jigsaw;
mod maze;
mod slide;
mod sudoku;
