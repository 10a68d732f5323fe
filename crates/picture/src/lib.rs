//! Internal to Piecewise: turns bytes into upright sRGB pixels, resizes them, and paints the built-in pictures.

mod colour;
mod decode;
mod error;
mod format;
mod orientation;
mod paging;
pub mod painting;
mod picture;
mod pyramid;
mod resize;
#[cfg(test)]
mod test_files;

pub use decode::{Header, MAX_PIXELS, decode, probe};
pub use error::PictureError;
pub use format::Format;
pub use picture::Picture;
pub use pyramid::Pyramid;
