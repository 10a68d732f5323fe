//! PNG. Of an animation, the still picture is read. Of the colour chunks, only an ICC profile counts.

use std::borrow::Cow;
use std::io::{Cursor, ErrorKind};

use png::{BitDepth, ColorType, Compression, Decoder, DecodingError, Encoder, EncodingError, Transformations};

use crate::colour::{Channels, Samples, widen};
use crate::decode::{Layout, Reader, check_size};
use crate::orientation::Orientation;
use crate::{Format, Picture, PictureError};

pub(crate) const READER: Reader = Reader { layout, samples };

fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    let mut decoder = decoder(bytes);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(refusal)?.size();
    // Reading on sets aside memory for rows.
    check_size(Format::Png, width, height)?;
    let reader = decoder.read_info().map_err(refusal)?;
    Ok(Layout { width, height, orientation: Orientation::from_exif(reader.info().exif_metadata.as_deref()) })
}

fn samples(bytes: &[u8]) -> Result<Samples, PictureError> {
    let mut reader = decoder(bytes).read_info().map_err(refusal)?;
    let info = reader.info();
    let (width, height) = info.size();
    let has_alpha = info.trns.is_some() || matches!(info.color_type, ColorType::GrayscaleAlpha | ColorType::Rgba);
    let icc_profile = info.icc_profile.clone().map(Cow::into_owned);

    let mut bytes = vec![0; width as usize * height as usize * 4];
    let frame = reader.next_frame(&mut bytes).map_err(refusal)?;
    if (frame.width, frame.height) != (width, height) {
        return Err(PictureError::damaged(Format::Png, "its first frame does not fill the picture"));
    }
    match frame.color_type {
        ColorType::Rgba => {}
        ColorType::GrayscaleAlpha => widen(&mut bytes, |[grey, alpha]| [grey, grey, grey, alpha]),
        ColorType::Rgb => widen(&mut bytes, |[red, green, blue]| [red, green, blue, u8::MAX]),
        ColorType::Grayscale => widen(&mut bytes, |[grey]| [grey, grey, grey, u8::MAX]),
        ColorType::Indexed => return Err(PictureError::damaged(Format::Png, "its palette cannot be applied")),
    }
    Ok(Samples { bytes, channels: if has_alpha { Channels::Rgba } else { Channels::Rgb }, icc_profile })
}

fn decoder(bytes: &[u8]) -> Decoder<Cursor<&[u8]>> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder
}

fn refusal(error: DecodingError) -> PictureError {
    match error {
        DecodingError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            PictureError::Truncated(Format::Png)
        }
        // The decoder's own words for this, the commonest damage, are a dump of its structures.
        other if other.to_string().starts_with("CRC error") => {
            PictureError::damaged(Format::Png, "a checksum is wrong")
        }
        other => PictureError::damaged(Format::Png, other),
    }
}

impl Picture {
    /// An RGB PNG, compressed for speed rather than size.
    pub fn to_png(&self) -> Vec<u8> {
        encode(self).expect("a picture is not empty, and writing to memory does not fail")
    }
}

fn encode(picture: &Picture) -> Result<Vec<u8>, EncodingError> {
    let rgb: Vec<[u8; 3]> = picture.pixels().iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(ColorType::Rgb);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb.as_flattened())?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode;
    use crate::test_files::{noise, png_with};

    #[test]
    fn a_written_picture_reads_back_exactly() {
        let picture = noise(37, 21);
        assert_eq!(decode(&picture.to_png()), Ok(picture));
    }

    #[test]
    fn every_colour_type_becomes_opaque_rgb() {
        use BitDepth::{Eight, Four, One, Sixteen, Two};
        use ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
        let check = |color_type, bit_depth, transparency: &[u8], row: &[u8], expected: [[u8; 3]; 2]| {
            let file = png_with(2, 1, row, |info| {
                (info.color_type, info.bit_depth) = (color_type, bit_depth);
                info.palette = (color_type == Indexed).then(|| vec![1, 2, 3, 4, 5, 6].into());
                info.trns = (!transparency.is_empty()).then(|| transparency.to_vec().into());
            });
            assert_eq!(decode(&file).unwrap().rgba(), Picture::from_fn(2, 1, |x, _| expected[x as usize]).rgba());
        };
        check(Grayscale, One, &[], &[0b0100_0000], [[0; 3], [255; 3]]);
        check(Grayscale, Four, &[0, 1], &[0x12], [[255; 3], [34; 3]]);
        check(Grayscale, Sixteen, &[], &[10, 10, 200, 200], [[10; 3], [200; 3]]);
        check(GrayscaleAlpha, Eight, &[], &[0, 51, 9, 255], [[204; 3], [9; 3]]);
        check(Indexed, Two, &[], &[0b0100_0000], [[4, 5, 6], [1, 2, 3]]);
        check(Indexed, Eight, &[0], &[0, 1], [[255; 3], [4, 5, 6]]);
        check(Rgb, Eight, &[0, 1, 0, 2, 0, 3], &[1, 2, 3, 4, 5, 6], [[255; 3], [4, 5, 6]]);
        check(Rgba, Sixteen, &[], &[[0; 8], [1, 1, 2, 2, 3, 3, 255, 255]].concat(), [[255; 3], [1, 2, 3]]);
    }

    #[test]
    fn a_changed_byte_is_noticed() {
        let mut file = noise(16, 16).to_png();
        let low_byte_of_width = 19;
        file[low_byte_of_width] ^= 1;
        assert_eq!(decode(&file).unwrap_err().to_string(), "the PNG file is damaged (a checksum is wrong)");
    }

    #[test]
    fn a_file_cut_short_is_refused() {
        let file = noise(16, 16).to_png();
        let end_chunk = 12;
        for length in 4..file.len() - end_chunk {
            assert_eq!(decode(&file[..length]), Err(PictureError::Truncated(Format::Png)), "{length} bytes");
        }
    }
}
