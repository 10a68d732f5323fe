//! The formats that every build reads, a browser's included, and the two that it writes.

mod bmp;
mod gif;
pub(crate) mod jpeg;
pub(crate) mod png;
mod webp;

use crate::Format;
use crate::reader::{Reader, RowReader};

pub(crate) fn reader(format: Format) -> Option<Reader> {
    match format {
        Format::Bmp => Some(bmp::READER),
        Format::Gif => Some(gif::READER),
        Format::Jpeg => Some(jpeg::READER),
        Format::Png => Some(png::READER),
        Format::WebP => Some(webp::READER),
        _ => None,
    }
}

pub(crate) fn row_reader(format: Format) -> Option<RowReader> {
    match format {
        Format::Jpeg => Some(jpeg::ROW_READER),
        Format::Png => Some(png::ROW_READER),
        _ => None,
    }
}
