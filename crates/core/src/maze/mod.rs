//! Mazes, and the race through one after another.
//!
//! A *cell* is a number, counted from 0 in reading order. The start is the first cell, and the exit is the last.
//! A [`Race`] moves in *ticks*, [`TICKS_PER_SECOND`] to a second, and is decided entirely by its [`Params`] and its
//! tick-stamped [`Move`]s.

mod algorithm;
mod generate;
mod grid;
mod hunter;
pub(crate) mod kind;
mod level;
mod moves;
mod params;
mod race;
mod runner;
mod size;
mod window;

pub use algorithm::Algorithm;
pub use grid::Maze;
pub use kind::KIND;
pub use level::Level;
pub use moves::{Action, Event, Move, MoveError};
pub use params::{Params, Variant};
pub use race::{Ending, Race, Stage};
pub use runner::Place;
pub use size::{Size, SizeError};
pub use window::Window;

pub use crate::Direction;

/// The number of simulation steps in a second.
pub const TICKS_PER_SECOND: u32 = 120;
