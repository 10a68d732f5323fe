//! The sliding puzzle: numbered tiles and one gap, to be put in reading order with the gap last.
//!
//! A *cell* is a place on the board, counted from 0 in reading order. A *tile* is its number, from 1; 0 is the gap.
//! A [`Direction`] is the way that a tile moves, as speed-solvers write it.

mod attempt;
mod board;
mod goal;
pub(crate) mod kind;
mod moves;
mod notation;
mod params;
mod puzzle;
mod read;
mod score;
mod shuffle;
mod size;
mod solver;

pub use attempt::{Attempt, Tally};
pub use board::{Board, BoardError};
pub use goal::Goal;
pub use kind::KIND;
pub use moves::{Move, MoveError};
pub use notation::{Solution, SolutionError};
pub use params::{Deal, Params};
pub use puzzle::Slide;
pub use read::{Found, ReadError, Reader};
pub use score::trimmed_average;
pub use size::{Size, SizeError};
pub use solver::{Search, Tables, TablesBuilder, TablesError};

pub use crate::Direction;
