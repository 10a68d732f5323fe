//! Playing a jigsaw.

mod edge_pan;
mod gesture;
mod hand;
mod hint;
mod hit_index;
mod lapse;
mod moving;
mod panning;
mod revisions;
mod scene;
mod sorting;
mod table;

pub use hint::Hint;
pub use revisions::bounds_of;
pub use scene::{Floating, Scene, at_home};
pub use sorting::Sorting;
pub use table::{Event, Options, Table};
