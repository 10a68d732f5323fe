//! The readers of every format that stores pixels. An SVG file can embed any of them.

use super::{heif, jpeg_xl, tiff};
use crate::reader::Reader;
use crate::{Format, codecs};

pub(super) fn reader(format: Format) -> Option<Reader> {
    match format {
        Format::Avif => Some(heif::AVIF_READER),
        Format::Heic => Some(heif::HEIC_READER),
        Format::JpegXl => Some(jpeg_xl::READER),
        Format::Tiff => Some(tiff::READER),
        other => codecs::reader(other),
    }
}
