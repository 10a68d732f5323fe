//! What each format provides, and the sizes that it must keep to.

use crate::colour::Samples;
use crate::limits::MAX_SOURCE_PIXELS;
use crate::orientation::Orientation;
use crate::stream::Stream;
use crate::{Cancel, Format, PictureError};

pub(crate) struct Reader {
    pub layout: fn(&[u8]) -> Result<Layout, PictureError>,
    /// Decodes the pixels, once the layout's size has been accepted. After a cancellation it may return anything.
    pub samples: fn(&[u8], Purpose, &Cancel) -> Result<Samples, PictureError>,
}

/// What a format provides if its files can be read a few rows at a time.
pub(crate) struct RowReader {
    /// The layout of a file with more than this many pixels, and whether its rows can be read in turn. `None` for a
    /// smaller file, or if the header cannot be read.
    pub layout: fn(&mut Stream, u64) -> Option<(Layout, bool)>,
    /// Decodes the picture in bands from the top. Only the first band has the profile.
    pub bands: fn(&mut Stream, BandSink) -> Result<(), PictureError>,
}

pub(crate) type BandSink<'a> = &'a mut dyn FnMut(Samples) -> Result<(), PictureError>;

/// The rows in a band: a multiple of every block height that a JPEG has.
pub(crate) const BAND_ROWS: u32 = 32;

/// How a file stores its pixels: their size before turning, and the turn that they need.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub width: u32,
    pub height: u32,
    pub orientation: Orientation,
}

impl Layout {
    pub fn upright(width: u32, height: u32) -> Self {
        Self { width, height, orientation: Orientation::default() }
    }

    pub fn pixels(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }
}

/// What a picture is decoded for, so that a format with a choice of sizes can deliver the one that suits.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Import,
    Play,
    /// The samples will be fitted within these bounds, before turning.
    Thumbnail {
        width: u32,
        height: u32,
    },
}

pub(crate) fn check_size(format: Format, width: u32, height: u32) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::damaged(format, "it has no width or no height")),
        1..=MAX_SOURCE_PIXELS => Ok(()),
        _ => Err(PictureError::too_large_to_decode_whole(width, height)),
    }
}
