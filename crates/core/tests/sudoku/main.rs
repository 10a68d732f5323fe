//! Sudoku.

mod explain;
