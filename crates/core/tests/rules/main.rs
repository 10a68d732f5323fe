//! The rules of every game, through the public API.

#[allow(clippy::disallowed_methods, reason = "it sends games to another thread")]
mod common_traits;
mod daily;
mod game_ids;
mod jigsaw;
mod maze;
mod slide;
mod snapshots;
mod sudoku;
