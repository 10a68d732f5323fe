//! The steps of decoding that all formats share.

use crate::colour::Samples;
use crate::reader::{Layout, Purpose, Reader, check_size};
use crate::{Cancel, Format, MAX_PIXELS, Picture, PictureError, panics};

/// A file whose format is known and whose size has been accepted.
pub(crate) struct PictureFile<'a> {
    bytes: &'a [u8],
    pub format: Format,
    reader: Reader,
    pub layout: Layout,
}

impl<'a> PictureFile<'a> {
    /// Recognises the format and checks the size. A format for which `reader_for` has no reader is refused.
    pub fn open(bytes: &'a [u8], reader_for: fn(Format) -> Option<Reader>) -> Result<Self, PictureError> {
        if bytes.is_empty() {
            return Err(PictureError::Empty);
        }
        let format = Format::of(bytes).ok_or(PictureError::NotAPicture)?;
        let reader = reader_for(format).ok_or(PictureError::Unsupported(format))?;
        let layout = catching_panics(format, || (reader.layout)(bytes))?;
        check_size(format, layout.width, layout.height)?;
        Ok(Self { bytes, format, reader, layout })
    }

    pub fn read(
        &self,
        purpose: Purpose,
        cancel: &Cancel,
        shrink: impl FnOnce(Picture) -> Picture,
    ) -> Result<Picture, PictureError> {
        self.finish(self.samples(purpose, cancel)?, cancel, shrink)
    }

    /// Reads the picture, and its opacity if it has transparency.
    pub fn read_with_opacity(
        &self,
        purpose: Purpose,
        cancel: &Cancel,
    ) -> Result<(Picture, Option<Picture>), PictureError> {
        let mut samples = self.samples(purpose, cancel)?;
        let opacity = samples.opacity().map(|opacity| self.layout.orientation.make_upright(opacity));
        Ok((self.finish(samples, cancel, |picture| picture.limited_to(MAX_PIXELS))?, opacity))
    }

    fn finish(
        &self,
        samples: Samples,
        cancel: &Cancel,
        shrink: impl FnOnce(Picture) -> Picture,
    ) -> Result<Picture, PictureError> {
        let picture = catching_panics(self.format, || samples.into_picture().ok_or_else(|| self.mismatch()))?;
        cancel.check()?;
        Ok(self.layout.orientation.make_upright(shrink(picture)))
    }

    /// The picture upright and in sRGB, with its alpha still in the fourth byte of each pixel.
    #[cfg(not(target_family = "wasm"))]
    pub fn read_with_alpha(&self, cancel: &Cancel) -> Result<Picture, PictureError> {
        let mut samples = self.samples(Purpose::Import, cancel)?;
        samples.convert_to_srgb();
        // This picture is only turned, which leaves its alpha alone.
        let stored = Picture::from_opaque_rgba(samples.width, samples.height, samples.bytes);
        Ok(self.layout.orientation.make_upright(stored.ok_or_else(|| self.mismatch())?))
    }

    pub fn samples(&self, purpose: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
        let samples = catching_panics(self.format, || (self.reader.samples)(self.bytes, purpose, cancel));
        cancel.check().and(samples)
    }

    fn mismatch(&self) -> PictureError {
        PictureError::damaged(self.format, "its pixels do not match its size")
    }
}

pub(crate) const DECODER_PANICKED: &str = "the decoder broke down";

pub(crate) fn catching_panics<T>(
    format: Format,
    read: impl FnOnce() -> Result<T, PictureError>,
) -> Result<T, PictureError> {
    panics::catch_quietly(read).unwrap_or_else(|_| Err(PictureError::damaged(format, DECODER_PANICKED)))
}
