//! What each format provides, and the sizes that it must keep to.

use crate::colour::Samples;
use crate::limits::MAX_SOURCE_PIXELS;
use crate::orientation::Orientation;
use crate::{Cancel, Format, PictureError};

pub(crate) struct Reader {
    pub layout: fn(&[u8]) -> Result<Layout, PictureError>,
    /// Decodes the pixels, once the layout's size has been accepted. After a cancellation it may return anything.
    pub samples: fn(&[u8], Purpose, &Cancel) -> Result<Samples, PictureError>,
}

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
        _ => Err(PictureError::TooLarge { width, height }),
    }
}
