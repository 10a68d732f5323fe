//! Sudoku: solving, generating, grading and explaining, and a game with pencil marks.

mod candidates;
mod digit;
mod explain;
mod grid;
mod place;

pub use candidates::Candidates;
pub use digit::{Digit, Digits};
pub use explain::{Grade, GradeError, Link, Rating, Role, Step, Technique};
pub use grid::Grid;
pub use place::{Cell, House};
