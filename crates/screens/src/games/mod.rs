//! Each game's part of the screens: choosing a puzzle, playing it, and its card. The rest of the crate reaches a game
//! through its [`HasScreens`](crate::HasScreens).

pub mod jigsaw;
pub mod maze;
pub mod slide;
pub mod sudoku;
