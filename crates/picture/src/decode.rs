//! From a file's bytes to a [`Picture`]: the steps that all formats share.

use std::panic::{self, UnwindSafe};

use crate::colour::Samples;
use crate::format::{jpeg, png};
use crate::orientation::Orientation;
use crate::{Format, Picture, PictureError};

/// Larger pictures are scaled down to this.
pub const MAX_PIXELS: u64 = 64_000_000;

/// Larger pictures are refused before any memory is set aside for them.
pub(crate) const MAX_SOURCE_PIXELS: u64 = 300_000_000;

/// What a file holds. The size is upright, and before any scaling down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub format: Format,
    pub width: u32,
    pub height: u32,
}

impl Header {
    /// Whether every frontend decodes the file's own bytes at full size, so that they can be stored as they are.
    pub fn is_portable(&self) -> bool {
        matches!(self.format, Format::Jpeg | Format::Png)
            && u64::from(self.width) * u64::from(self.height) <= MAX_PIXELS
    }
}

/// How a file stores its pixels: their size before turning, and the turn that they need.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub width: u32,
    pub height: u32,
    pub orientation: Orientation,
}

/// What each format provides.
pub(crate) struct Reader {
    pub layout: fn(&[u8]) -> Result<Layout, PictureError>,
    /// Called only once the layout's size has been accepted.
    pub samples: fn(&[u8]) -> Result<Samples, PictureError>,
}

/// Reads only the header, so a file that passes may still fail to [`decode`].
pub fn probe(bytes: &[u8]) -> Result<Header, PictureError> {
    let (format, _, layout) = open(bytes)?;
    let (width, height) = layout.orientation.upright_size(layout.width, layout.height);
    Ok(Header { format, width, height })
}

/// Decodes the file's first picture, scaled down to at most [`MAX_PIXELS`].
pub fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    decode_within(bytes, MAX_PIXELS)
}

/// As [`decode`], for a picture that is about to be cut.
pub fn decode_for_play(bytes: &[u8]) -> Result<Picture, PictureError> {
    decode(bytes)
}

/// The picture, scaled down to fit these bounds.
pub fn thumbnail(bytes: &[u8], width: u32, height: u32) -> Result<Picture, PictureError> {
    Ok(decode(bytes)?.fitted_within(width, height))
}

fn decode_within(bytes: &[u8], max_pixels: u64) -> Result<Picture, PictureError> {
    let (format, reader, layout) = open(bytes)?;
    let samples = catching_panics(format, || (reader.samples)(bytes))?;
    let picture = samples
        .into_picture(layout.width, layout.height)
        .ok_or_else(|| PictureError::damaged(format, "its pixels do not match its size"))?;
    Ok(layout.orientation.make_upright(picture.limited_to(max_pixels)))
}

fn open(bytes: &[u8]) -> Result<(Format, Reader, Layout), PictureError> {
    if bytes.is_empty() {
        return Err(PictureError::Empty);
    }
    let format = Format::of(bytes).ok_or(PictureError::NotAPicture)?;
    let reader = match format {
        Format::Jpeg => jpeg::READER,
        Format::Png => png::READER,
        _ => return Err(PictureError::Unsupported(format)),
    };
    let layout = catching_panics(format, || (reader.layout)(bytes))?;
    check_size(format, layout.width, layout.height)?;
    Ok((format, reader, layout))
}

pub(crate) fn check_size(format: Format, width: u32, height: u32) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::damaged(format, "it has no width or no height")),
        1..=MAX_SOURCE_PIXELS => Ok(()),
        _ => Err(PictureError::TooLarge { width, height }),
    }
}

const DECODER_PANICKED: &str = "the decoder broke down";

fn catching_panics<T>(
    format: Format,
    read: impl FnOnce() -> Result<T, PictureError> + UnwindSafe,
) -> Result<T, PictureError> {
    panic::catch_unwind(read).unwrap_or_else(|_| Err(PictureError::damaged(format, DECODER_PANICKED)))
}

#[cfg(test)]
mod tests;
