//! Writes a JPEG.

use jpeg_encoder::{ColorType, Encoder};

use crate::{Format, Picture, PictureError};

impl Picture {
    /// Encodes a JPEG with a `quality` from 1 to 100. Fails for a side above 65,535 pixels, the format's limit.
    pub fn to_jpeg(&self, quality: u8) -> Result<Vec<u8>, PictureError> {
        let (Ok(width), Ok(height)) = (u16::try_from(self.width()), u16::try_from(self.height())) else {
            return Err(PictureError::unwritable(Format::Jpeg, "a side is longer than 65535 pixels"));
        };
        let mut file = Vec::new();
        Encoder::new(&mut file, quality.clamp(1, 100))
            .encode(self.rgba(), width, height, ColorType::Rgba)
            .map_err(|error| PictureError::unwritable(Format::Jpeg, error))?;
        Ok(file)
    }
}
