//! The sliding puzzle's rules and solvers.

mod attempt;
mod board;
mod shuffle;
mod solver;
