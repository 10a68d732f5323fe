//! The formats whose decoders are left out of a browser build, since a browser decodes them itself.

mod alpha;
mod heif;
mod jpeg_xl;
mod raster;
mod svg;
mod threads;
mod tiff;

use crate::Format;
use crate::reader::Reader;

/// The reader for a format, including the formats of [`crate::codecs`].
pub(crate) fn reader(format: Format) -> Option<Reader> {
    if format == Format::Svg { Some(svg::READER) } else { raster::reader(format) }
}
