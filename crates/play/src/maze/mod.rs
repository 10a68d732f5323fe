//! Playing a maze race.

mod gesture;
mod layout;
mod scene;
mod table;

pub use layout::Layout;
pub use scene::{Scene, Spot};
pub use table::{Event, Table};
