//! Every game's gestures as scripts of abstract input, with no window.

mod jigsaw;
mod maze;
mod slide;
mod sudoku;
