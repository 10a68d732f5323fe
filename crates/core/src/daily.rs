//! One puzzle of each game for every day, made from the date alone, so all players share it without a server.
//!
//! What a date deals never changes. Each puzzle's seed is the date as the number `YYYYMMDD`.

pub use crate::date::Date;
pub use crate::jigsaw::kind::daily as jigsaw;
pub use crate::maze::kind::daily as maze;
pub use crate::slide::kind::daily as slide;
pub use crate::streaks::Streaks;
pub use crate::sudoku::kind::daily as sudoku;
