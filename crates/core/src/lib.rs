#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod chance;
mod clock;
pub mod daily;
mod direction;
mod framing;
mod game;
mod grid_size;
mod history;
pub mod jigsaw;
pub mod maze;
mod picture_id;
mod range;
pub mod slide;
pub mod sudoku;
mod text;

pub use clock::Clock;
pub use direction::Direction;
pub use framing::Framing;
pub use game::{Game, Status, Undo};
pub use history::History;
pub use picture_id::{IdError, PictureId};
pub use range::RangeError;
