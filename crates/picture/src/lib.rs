//! Internal to Piecewise: turns bytes into upright sRGB pixels, and resizes them.

mod cancel;
mod colour;
mod decode;
mod error;
mod format;
mod orientation;
mod paging;
mod panics;
mod picture;
mod pyramid;
mod reader;
mod reframe;
mod resize;
#[cfg(test)]
mod test_files;

pub use cancel::Cancel;
pub use decode::{
    Header, decode, decode_for_play, decode_for_play_until, decode_until, probe, thumbnail, thumbnail_until,
};
pub use error::PictureError;
pub use format::{EXTENSIONS, Format, looks_like_picture, with_former_orientation, without_metadata};
pub use picture::Picture;
pub use pyramid::Pyramid;
pub use reader::MAX_PIXELS;
