//! Playing a sliding puzzle.

mod gesture;
mod layout;
mod replay;
mod scene;
mod solving;
mod table;

pub use layout::Layout;
pub use scene::{Marks, Scene};
pub use solving::Wish;
pub use table::{Event, Options, Table};
