mod generate;
mod read;
mod solver;
//! Sudoku.

mod explain;
