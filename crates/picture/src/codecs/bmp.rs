//! Reads BMP files, from OS/2's header to version 5 with its embedded profile.

use std::io::ErrorKind;

use image::codecs::bmp::BmpDecoder;
use image::error::UnsupportedErrorKind;
use image::{ColorType, ImageDecoder, ImageError};

use crate::colour::{Channels, Samples, widen};
use crate::reader::{Layout, Purpose, Reader};
use crate::{Cancel, Format, PictureError};

pub(super) const READER: Reader = Reader { layout, samples };

const TRUNCATED: PictureError = PictureError::Truncated(Format::Bmp);
/// Where the header that describes the picture starts.
const INFO: usize = 14;
const OS2_INFO_BYTES: u32 = 12;
const VERSION_5_INFO_BYTES: u32 = 124;

/// Reads the size straight from the header, since the decoder refuses a huge size without reporting it.
fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    let field = |offset| info_field(bytes, offset).ok_or(TRUNCATED);
    if field(0)? == OS2_INFO_BYTES {
        return Ok(Layout::upright(field(4)? & 0xFFFF, field(4)? >> 16));
    }
    // A negative height means that the top row comes first.
    let side = |offset| field(offset).map(|side| side.cast_signed().unsigned_abs());
    Ok(Layout::upright(side(4)?, side(8)?))
}

fn samples(file: &[u8], _: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
    let decoder = BmpDecoder::new(cancel.input(file)).map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    let channels = if decoder.color_type() == ColorType::Rgba8 { Channels::Rgba } else { Channels::Rgb };
    let mut bytes = vec![0; width as usize * height as usize * 4];
    let delivered = decoder.total_bytes() as usize;
    decoder.read_image(&mut bytes[..delivered]).map_err(refusal)?;
    if channels == Channels::Rgb {
        widen(&mut bytes, |[red, green, blue]| [red, green, blue, u8::MAX]);
    }
    Ok(Samples { width, height, bytes, channels, icc_profile: embedded_profile(file).map(<[u8]>::to_vec) })
}

fn embedded_profile(file: &[u8]) -> Option<&[u8]> {
    let field = |offset| info_field(file, offset);
    if field(0)? < VERSION_5_INFO_BYTES || field(56)? != u32::from_be_bytes(*b"MBED") {
        return None;
    }
    file[INFO..].get(field(112)? as usize..)?.get(..field(116)? as usize)
}

fn info_field(file: &[u8], offset: usize) -> Option<u32> {
    file.get(INFO + offset..)?.first_chunk().copied().map(u32::from_le_bytes)
}

fn refusal(error: ImageError) -> PictureError {
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => TRUNCATED,
        ImageError::Unsupported(error) => match error.kind() {
            UnsupportedErrorKind::GenericFeature(feature) => PictureError::unsupported(Format::Bmp, feature),
            _ => PictureError::undecodable(Format::Bmp, error),
        },
        other => {
            PictureError::undecodable(Format::Bmp, other.to_string().trim_start_matches("Format error decoding Bmp:"))
        }
    }
}
