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
mod task;

pub use drawing::{Drawing, DrawingFormat};
pub use necks::{Neck, necks};
pub use preview::{PREVIEW_SIDE, preview};
pub use print::Print;
pub use sheet::{Paper, Sheet, Tiling};
pub use task::{WorkshopAnswer, WorkshopTask};
