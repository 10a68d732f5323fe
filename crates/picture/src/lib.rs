//! Internal to Piecewise: turns bytes into upright sRGB pixels, and resizes them.

mod cancel;
mod codecs;
mod colour;
mod cutting_lines;
mod decode;
mod detail;
pub mod distances;
mod error;
mod format;
mod large;
mod limits;
#[cfg(not(target_family = "wasm"))]
mod native;
mod opacity;
mod orientation;
mod paging;
mod panics;
mod picture;
mod picture_file;
mod placement;
mod pyramid;
mod reader;
mod reframe;
mod resize;
mod stream;
pub mod svg_text;
#[cfg(test)]
mod test_files;
mod threads;
mod tiles;

pub use cancel::Cancel;
pub use codecs::jpeg::{with_former_orientation, without_metadata};
pub use cutting_lines::looks_like_cut;
pub use decode::{
    Header, decode, decode_for_play, decode_for_play_until, decode_for_play_with_opacity, decode_until,
    decode_with_opacity, looks_like_picture, probe, thumbnail, thumbnail_by_rows, thumbnail_until,
};
pub use detail::{Detail, TileRequest, TileRequests};
pub use error::PictureError;
pub use format::{EXTENSIONS, Format};
pub use large::{LargePicture, Reduced, TileSink};
pub use limits::{MAX_PIXELS, MAX_STREAMED_PIXELS};
pub use panics::catch_quietly;
pub use picture::Picture;
pub use placement::Placement;
pub use pyramid::Pyramid;
pub use tiles::{TILE_SIDE, TILE_STEP, TileGrid, TileId, decode_tile};
