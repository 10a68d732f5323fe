//! Playing a jigsaw.

mod border;
mod carrying;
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
mod outline;
mod panes;
mod panning;
mod pending_sort;
mod pile;
mod pointing;
mod reaching;
mod revisions;
mod scene;
mod selecting;
mod sorting;
mod table;
mod trays;

pub use colours::{PieceColours, Sample};
pub use groups::Shown;
pub use hand::Carrier;
pub use hint::Hint;
pub use outline::{Grid, Outline, shaped_border};
pub use panes::USUAL_TRAY_SHARE;
pub use revisions::bounds_of;
pub use scene::{Floating, Material, Scene, at_home};
pub use sorting::{Scope, Sorting};
pub use table::{Options, Table};
