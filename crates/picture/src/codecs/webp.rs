//! Reads WebP, lossy or lossless. An animation is read as its first frame.

use image_webp::{DecodingError, WebPDecoder};

use crate::cancel::Input;
use crate::colour::{Channels, Samples, widen};
use crate::orientation::Orientation;
use crate::reader::{Layout, Purpose, Reader, check_size};
use crate::{Cancel, Format, PictureError};

pub(super) const READER: Reader = Reader { layout, samples };

fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    let mut decoder = open(bytes, &Cancel::default())?;
    let (width, height) = decoder.dimensions();
    Ok(Layout { width, height, orientation: Orientation::from_exif(decoder.exif_metadata().ok().flatten().as_deref()) })
}

fn samples(bytes: &[u8], _: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
    let mut decoder = open(bytes, cancel)?;
    if decoder.is_animated() {
        // In a file without alpha, whatever the first frame does not cover should be white.
        decoder.set_background_color([u8::MAX, u8::MAX, u8::MAX, 0]).map_err(damage)?;
    }
    let (width, height) = decoder.dimensions();
    let pixels = width as usize * height as usize;
    let mut bytes = vec![0; pixels * 4];
    let channels = if decoder.has_alpha() {
        decoder.read_image(&mut bytes).map_err(damage)?;
        Channels::Rgba
    } else {
        decoder.read_image(&mut bytes[..pixels * 3]).map_err(damage)?;
        widen(&mut bytes, |[red, green, blue]| [red, green, blue, u8::MAX]);
        Channels::Rgb
    };
    Ok(Samples { width, height, bytes, channels, icc_profile: decoder.icc_profile().ok().flatten() })
}

fn open<'a>(bytes: &'a [u8], cancel: &Cancel) -> Result<WebPDecoder<Input<'a>>, PictureError> {
    let number = |offset: usize, length: usize| {
        let digits = bytes.get(offset..offset + length).ok_or(PictureError::Truncated(Format::WebP))?;
        Ok(digits.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte)))
    };
    // The decoder turns down a huge canvas without telling its size.
    if bytes.get(12..16) == Some(b"VP8X") {
        check_size(Format::WebP, number(24, 3)? + 1, number(27, 3)? + 1)?;
    }
    // The decoder would make up missing lossy data, so a short file is caught here.
    if u64::from(number(4, 4)?) + 8 > bytes.len() as u64 {
        return Err(PictureError::Truncated(Format::WebP));
    }
    let mut decoder = WebPDecoder::new(cancel.input(bytes)).map_err(damage)?;
    // This limit bounds the metadata, which cannot be larger than the file.
    decoder.set_memory_limit(bytes.len());
    Ok(decoder)
}

fn damage(error: DecodingError) -> PictureError {
    PictureError::undecodable(Format::WebP, error)
}
