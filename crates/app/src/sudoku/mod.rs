//! Sudoku's part of the screens: choosing or typing a puzzle, and playing it.

mod advice;
mod arrangement;
mod choices;
mod drawing;
mod keypad;
pub(crate) mod sketch;
mod tabletop;
mod typing;
mod wording;

pub(crate) use choices::Choices;
pub(crate) use tabletop::SudokuTop as Tabletop;
pub(crate) use wording::{grade_name, why_unreadable};
