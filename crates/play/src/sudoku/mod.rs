//! Playing a sudoku.

mod advice;
mod hinting;
mod layout;
mod scene;
mod table;

pub use advice::{Advice, Stage, own_and_crossing};
pub use layout::{Layout, stepped};
pub use scene::Scene;
pub use table::{Options, Table};
