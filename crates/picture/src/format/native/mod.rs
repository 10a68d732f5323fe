//! The formats whose decoders are left out of a browser build.

mod heif;
mod jpeg_xl;
mod svg;
mod threads;
mod tiff;

use crate::Format;
use crate::reader::Reader;

pub(super) fn reader(format: Format) -> Option<Reader> {
    match format {
        Format::Avif => Some(heif::AVIF_READER),
        Format::Heic => Some(heif::HEIC_READER),
        Format::JpegXl => Some(jpeg_xl::READER),
        Format::Svg => Some(svg::READER),
        Format::Tiff => Some(tiff::READER),
        _ => None,
    }
}

/// From colours that are already multiplied by alpha to straight alpha, which a profile needs.
fn unmultiply(pixels: &mut [[u8; 4]]) {
    for pixel in pixels.iter_mut().filter(|pixel| !matches!(pixel[3], 0 | u8::MAX)) {
        let alpha = u16::from(pixel[3]);
        for channel in &mut pixel[..3] {
            *channel = ((u16::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
        }
    }
}
