//! The files from which a real puzzle is made: the cut for a laser, and the picture to print.

mod drawing;
mod dxf;
mod marks;
mod millimetres;
mod necks;
mod outline;
mod page;
mod paths;
mod pixels;
mod preview;
mod print;
mod sheet;
mod svg;

pub use drawing::{Drawing, DrawingFormat};
pub use necks::{Neck, necks};
pub use preview::preview;
pub use print::Print;
pub use sheet::{Paper, Sheet, Tiling};
