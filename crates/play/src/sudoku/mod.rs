//! Playing a sudoku.

mod hinting;
mod layout;
mod scene;
mod table;

pub use hinting::{Advice, Stage, own_and_crossing};
pub use layout::{Layout, stepped};
pub use scene::Scene;
pub use table::{Event, Options, Table};
