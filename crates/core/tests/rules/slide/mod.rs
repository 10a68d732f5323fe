//! The sliding puzzle's rules and solvers.

mod attempt;
mod board;
mod read;
mod shuffle;
mod solver;
