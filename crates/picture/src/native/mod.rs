//! The formats whose decoders are left out of a browser build, since a browser decodes them itself.

mod alpha;
mod heif;
mod jpeg_xl;
mod raster;
mod svg;
mod threads;
mod tiff;

use crate::reader::{Reader, RowReader};
use crate::{Format, codecs};

/// The reader for a format, including the formats of [`crate::codecs`].
pub(crate) fn reader(format: Format) -> Option<Reader> {
    if format == Format::Svg { Some(svg::READER) } else { raster::reader(format) }
}

pub(crate) fn row_reader(format: Format) -> Option<RowReader> {
    if format == Format::Tiff { Some(tiff::ROW_READER) } else { codecs::row_reader(format) }
}
