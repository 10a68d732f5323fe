//! Internal to Piecewise: draws a game's scene to any texture, with lyon and wgpu, within the limits of WebGL2.

mod budget;
mod buffer;
mod canvas;
mod felt;
mod gpu;
pub mod jigsaw;
mod maze;
mod photo;
mod pipeline;
pub mod slide;
mod sprites;
mod still_layer;
mod sudoku;

pub use budget::Budget;
pub use canvas::Canvas;
pub use felt::Backdrop;
pub use gpu::{Gpu, GpuError};
pub use pipeline::begin_pass;
pub use sprites::BoardRenderer;

use piecewise_play::units::{PhysicalSize, ScaleFactor};

/// Where to draw.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub view: &'a wgpu::TextureView,
    pub size: PhysicalSize,
    pub scale: ScaleFactor,
}

/// Inter, in weights from 400 up.
pub static FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));
