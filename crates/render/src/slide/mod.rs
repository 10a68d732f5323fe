//! Draws a sliding puzzle: the tray, its tiles and their marks, as one batch of rounded boxes and glyphs.

mod print;
mod renderer;
mod sprite;
mod tiles;

pub use print::{shape_of, tiles_look_alike};
pub use renderer::Renderer;
