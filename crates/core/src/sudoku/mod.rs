//! Sudoku: solving, generating, grading and explaining, and a game with pencil marks.

mod candidates;
mod digit;
mod generate;
mod explain;
mod grid;
mod place;
mod read;
mod solver;

pub use candidates::Candidates;
pub use digit::{Digit, Digits};
pub use explain::{Grade, GradeError, Link, Rating, Role, Step, Technique};
pub use grid::Grid;
pub use place::{Cell, House};
pub use read::{Found, ReadError, Reader};
pub use solver::Solutions;
