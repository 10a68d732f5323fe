//! Playing a jigsaw.

mod edge_pan;
mod gesture;
mod hand;
mod hit_index;
mod scene;
mod table;

pub use scene::{Floating, Scene};
pub use table::{Event, Options, Table};
