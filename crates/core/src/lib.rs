#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod chance;
mod clock;
pub mod daily;
mod date;
mod direction;
mod framing;
mod game;
mod games;
mod grid_size;
mod history;
pub mod jigsaw;
mod kind;
mod log;
pub mod maze;
mod picture_id;
mod range;
mod score;
pub mod slide;
mod streaks;
pub mod sudoku;
mod text;

pub use clock::Clock;
pub use direction::Direction;
pub use framing::Framing;
pub use game::{Data, Game, Latest, RestoreError, Status, Undo};
pub use history::{History, Prepared, Snapshot};
pub use kind::{GameId, Kind, KindRules, ParUnit, Parameters, PictureUse};
pub use log::{Log, LogEvent};
pub use picture_id::{IdError, PictureId};
pub use range::RangeError;
pub use score::{Finish, Run, Score, Scores};
