//! Decodes a file's bytes to a [`Picture`], in any format that this build reads.

use std::io::{Cursor, Read, Seek};

#[cfg(target_family = "wasm")]
use crate::codecs::reader;
#[cfg(not(target_family = "wasm"))]
use crate::native::reader;
use crate::picture_file::PictureFile;
use crate::reader::Purpose;
use crate::{Cancel, Format, LargePicture, MAX_PIXELS, Picture, PictureError};

/// A file's format and size. The size is upright, and before any scaling down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub format: Format,
    pub width: u32,
    pub height: u32,
}

impl Header {
    /// Whether every frontend decodes the file's own bytes at full size, so that they can be stored as they are.
    pub fn is_portable(&self) -> bool {
        matches!(self.format, Format::Jpeg | Format::Png | Format::WebP)
            && u64::from(self.width) * u64::from(self.height) <= MAX_PIXELS
    }
}

/// Whether a file that starts with these bytes is in a format that can be decoded.
pub fn looks_like_picture(start: &[u8]) -> bool {
    Format::of(start).and_then(reader).is_some()
}

/// Reads only the file's header, so a file that passes may still fail to [`decode`].
pub fn probe(bytes: &[u8]) -> Result<Header, PictureError> {
    let PictureFile { format, layout, .. } = PictureFile::open(bytes, reader)?;
    let (width, height) = layout.orientation.upright_size(layout.width, layout.height);
    Ok(Header { format, width, height })
}

/// Decodes the file's first picture, scaled down to at most [`MAX_PIXELS`].
pub fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    decode_until(bytes, &Cancel::default())
}

/// Decodes like [`decode`], but draws a small SVG large enough to be cut and played.
pub fn decode_for_play(bytes: &[u8]) -> Result<Picture, PictureError> {
    decode_for_play_until(bytes, &Cancel::default())
}

/// Decodes the picture, scaled down to fit these bounds. A drawing is also scaled up to them.
pub fn thumbnail(bytes: &[u8], width: u32, height: u32) -> Result<Picture, PictureError> {
    thumbnail_until(bytes, width, height, &Cancel::default())
}

/// Decodes like [`decode`], unless another thread stops it through `cancel`.
pub fn decode_until(bytes: &[u8], cancel: &Cancel) -> Result<Picture, PictureError> {
    PictureFile::open(bytes, reader)?.read(Purpose::Import, cancel, |picture| picture.limited_to(MAX_PIXELS))
}

/// Decodes like [`decode_for_play`], unless another thread stops it through `cancel`.
pub fn decode_for_play_until(bytes: &[u8], cancel: &Cancel) -> Result<Picture, PictureError> {
    PictureFile::open(bytes, reader)?.read(Purpose::Play, cancel, |picture| picture.limited_to(MAX_PIXELS))
}

/// Decodes like [`decode_until`]. A picture with transparency also gives its opacity: a grey picture of at most 1,024
/// pixels a side, which is white where the picture is opaque.
pub fn decode_with_opacity(bytes: &[u8], cancel: &Cancel) -> Result<(Picture, Option<Picture>), PictureError> {
    PictureFile::open(bytes, reader)?.read_with_opacity(Purpose::Import, cancel)
}

/// Decodes like [`decode_for_play_until`], and gives the opacity like [`decode_with_opacity`].
pub fn decode_for_play_with_opacity(bytes: &[u8], cancel: &Cancel) -> Result<(Picture, Option<Picture>), PictureError> {
    PictureFile::open(bytes, reader)?.read_with_opacity(Purpose::Play, cancel)
}

/// Decodes like [`thumbnail`], unless another thread stops it through `cancel`.
pub fn thumbnail_until(bytes: &[u8], width: u32, height: u32, cancel: &Cancel) -> Result<Picture, PictureError> {
    let file = match PictureFile::open(bytes, reader) {
        Err(error @ PictureError::TooLarge { .. }) => {
            return thumbnail_by_rows(Cursor::new(bytes), width, height, cancel)?.ok_or(error);
        }
        file => file?,
    };
    // The picture is shrunk before it is turned upright, so the bounds are turned to match it.
    let (width, height) = file.layout.orientation.upright_size(width, height);
    file.read(Purpose::Thumbnail { width, height }, cancel, |picture| picture.fitted_within(width, height))
}

/// A thumbnail of a file that need not fit in memory. `None` if it is small, or cannot be read a few rows at a time.
pub fn thumbnail_by_rows(
    file: impl Read + Seek,
    width: u32,
    height: u32,
    cancel: &Cancel,
) -> Result<Option<Picture>, PictureError> {
    const REDUCED_PIXELS: u64 = 4_000_000;
    let reduced = LargePicture::streamed(file, REDUCED_PIXELS)?.map(|large| large.read(None, cancel, &|_| {}));
    Ok(reduced.transpose()?.map(|reduced| reduced.picture.fitted_within(width, height)))
}

#[cfg(test)]
mod tests;
