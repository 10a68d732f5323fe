//! Playing a jigsaw.

mod colours;
mod edge_pan;
mod gesture;
mod groups;
mod hand;
mod hint;
mod hinting;
mod hit_index;
mod lapse;
mod lapse_controls;
mod moving;
mod panning;
mod pointing;
mod revisions;
mod scene;
mod sort_plan;
mod sorting;
mod table;

pub use colours::{PieceColours, Sample, colour_at, perceived};
pub use hint::Hint;
pub use revisions::bounds_of;
pub use scene::{Floating, Material, Scene, at_home};
pub use sorting::Sorting;
pub use table::{Options, Table};
