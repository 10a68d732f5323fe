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
mod renderer;
mod slide;
mod sprites;
mod still_layer;
mod sudoku;
mod target;

pub use budget::Budget;
pub use canvas::Canvas;
pub use felt::Backdrop;
pub use gpu::{Gpu, GpuError};
pub use pipeline::begin_pass;
pub use renderer::{Draw, Renderer};
pub use sprites::BoardRenderer;
pub use target::{Band, Target};
