//! From a file's bytes to a [`Picture`]: the steps that all formats share.

use crate::colour::Samples;
use crate::reader::{Layout, MAX_PIXELS, Purpose, Reader, check_size};
use crate::{Cancel, Format, Picture, PictureError, panics};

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
        matches!(self.format, Format::Jpeg | Format::Png | Format::WebP)
            && u64::from(self.width) * u64::from(self.height) <= MAX_PIXELS
    }
}

/// Reads only the header, so a file that passes may still fail to [`decode`].
pub fn probe(bytes: &[u8]) -> Result<Header, PictureError> {
    let Opened { format, layout, .. } = Opened::new(bytes)?;
    let (width, height) = layout.orientation.upright_size(layout.width, layout.height);
    Ok(Header { format, width, height })
}

/// Decodes the file's first picture, scaled down to at most [`MAX_PIXELS`].
pub fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    decode_until(bytes, &Cancel::default())
}

/// As [`decode`], for a picture that is about to be cut: a small drawing is drawn large enough to play.
pub fn decode_for_play(bytes: &[u8]) -> Result<Picture, PictureError> {
    decode_for_play_until(bytes, &Cancel::default())
}

/// The picture, scaled down to fit these bounds. A drawing is scaled up to them too.
pub fn thumbnail(bytes: &[u8], width: u32, height: u32) -> Result<Picture, PictureError> {
    thumbnail_until(bytes, width, height, &Cancel::default())
}

/// As [`decode`], but another thread can stop it.
pub fn decode_until(bytes: &[u8], cancel: &Cancel) -> Result<Picture, PictureError> {
    Opened::new(bytes)?.read(Purpose::Import, cancel, |picture| picture.limited_to(MAX_PIXELS))
}

/// As [`decode_for_play`], but another thread can stop it.
pub fn decode_for_play_until(bytes: &[u8], cancel: &Cancel) -> Result<Picture, PictureError> {
    Opened::new(bytes)?.read(Purpose::Play, cancel, |picture| picture.limited_to(MAX_PIXELS))
}

/// As [`thumbnail`], but another thread can stop it.
pub fn thumbnail_until(bytes: &[u8], width: u32, height: u32, cancel: &Cancel) -> Result<Picture, PictureError> {
    let file = Opened::new(bytes)?;
    // Shrinking comes before turning, so the bounds turn instead.
    let (width, height) = file.layout.orientation.upright_size(width, height);
    file.read(Purpose::Thumbnail { width, height }, cancel, |picture| picture.fitted_within(width, height))
}

/// The file's first picture as a PNG that is upright and in sRGB, and keeps its alpha.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn to_srgb_png(bytes: &[u8], cancel: &Cancel) -> Result<Vec<u8>, PictureError> {
    let file = Opened::new(bytes)?;
    let mut samples = file.samples(Purpose::Import, cancel)?;
    samples.convert_to_srgb();
    // This picture is only turned, which leaves its alpha alone.
    let stored =
        Picture::from_opaque_rgba(samples.width, samples.height, samples.bytes).ok_or_else(|| file.mismatch())?;
    let upright = file.layout.orientation.make_upright(stored);
    crate::format::png::encode(upright.width(), upright.height(), png::ColorType::Rgba, upright.rgba())
}

/// A file whose format is known and whose size has been accepted.
struct Opened<'a> {
    bytes: &'a [u8],
    format: Format,
    reader: Reader,
    layout: Layout,
}

impl<'a> Opened<'a> {
    fn new(bytes: &'a [u8]) -> Result<Self, PictureError> {
        if bytes.is_empty() {
            return Err(PictureError::Empty);
        }
        let format = Format::of(bytes).ok_or(PictureError::NotAPicture)?;
        let reader = format.reader().ok_or(PictureError::Unsupported(format))?;
        let layout = catching_panics(format, || (reader.layout)(bytes))?;
        check_size(format, layout.width, layout.height)?;
        Ok(Self { bytes, format, reader, layout })
    }

    fn read(
        &self,
        purpose: Purpose,
        cancel: &Cancel,
        shrink: impl FnOnce(Picture) -> Picture,
    ) -> Result<Picture, PictureError> {
        let samples = self.samples(purpose, cancel)?;
        let picture = catching_panics(self.format, || samples.into_picture().ok_or_else(|| self.mismatch()))?;
        cancel.check()?;
        Ok(self.layout.orientation.make_upright(shrink(picture)))
    }

    fn samples(&self, purpose: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
        let samples = catching_panics(self.format, || (self.reader.samples)(self.bytes, purpose, cancel));
        cancel.check().and(samples)
    }

    fn mismatch(&self) -> PictureError {
        PictureError::damaged(self.format, "its pixels do not match its size")
    }
}

const DECODER_PANICKED: &str = "the decoder broke down";

fn catching_panics<T>(format: Format, read: impl FnOnce() -> Result<T, PictureError>) -> Result<T, PictureError> {
    panics::catch_quietly(read).unwrap_or_else(|_| Err(PictureError::damaged(format, DECODER_PANICKED)))
}

#[cfg(test)]
mod tests;
