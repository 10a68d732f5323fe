//! Reads and writes PNG. An animation is read as its still picture.

mod rows;

use std::borrow::Cow;
use std::io::{BufRead, ErrorKind, Seek};

use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, curve_from_gamma};
use png::{
    BitDepth, ColorType, Compression, Decoder, DecodingError, Encoder, Info, SourceChromaticities, Transformations,
};

pub(super) use self::rows::ROW_READER;
use crate::cancel::Input;
use crate::colour::code_points::CodePoints;
use crate::colour::{Channels, Samples, widen};
use crate::orientation::Orientation;
use crate::reader::{Layout, Purpose, Reader, check_size};
use crate::{Cancel, Format, Picture, PictureError};

pub(super) const READER: Reader = Reader { layout, samples };

const TRUNCATED: PictureError = PictureError::Truncated(Format::Png);
const END_CHUNK: &[u8] = b"\0\0\0\0IEND\xAE\x42\x60\x82";

fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    if chunks(bytes).next().is_some_and(|first| first.kind == b"CgBI") {
        return Err(PictureError::unsupported(Format::Png, "Apple's variant for iPhone apps (CgBI)"));
    }
    let mut decoder = decoder(Cancel::default().input(bytes));
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(refusal)?.size();
    // The size is checked first, because `read_info` allocates memory for rows.
    check_size(Format::Png, width, height)?;
    decoder.read_info().map_err(refusal)?;
    // The decoder's search for EXIF stops at the pixels, and many programs put the chunk after them.
    let exif = chunks(bytes).find(|chunk| chunk.kind == b"eXIf").map(|chunk| chunk.data);
    Ok(Layout { width, height, orientation: Orientation::from_exif(exif) })
}

fn samples(bytes: &[u8], _: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
    read_samples(cancel.input(bytes)).or_else(|error| match chunks(bytes).last() {
        // If all that is missing comes after the pixels, an end chunk makes the file whole.
        Some(last) if error == TRUNCATED => {
            read_samples(cancel.input(&[&bytes[..last.end], END_CHUNK].concat())).or(Err(error))
        }
        _ => Err(error),
    })
}

struct Chunk<'a> {
    kind: &'a [u8; 4],
    data: &'a [u8],
    /// The offset in the file at which the chunk's checksum ends.
    end: usize,
}

/// Yields the complete chunks that come before the end chunk.
fn chunks(file: &[u8]) -> impl Iterator<Item = Chunk<'_>> {
    let mut rest = file.get(8..).unwrap_or_default();
    std::iter::from_fn(move || {
        let (length, after_length) = rest.split_first_chunk()?;
        let (kind, after_kind) = after_length.split_first_chunk()?;
        let (data, after_data) = after_kind.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        rest = after_data.get(4..)?;
        (kind != b"IEND").then_some(Chunk { kind, data, end: file.len() - rest.len() })
    })
}

fn read_samples(input: Input) -> Result<Samples, PictureError> {
    let mut reader = decoder(input).read_info().map_err(refusal)?;
    let ((width, height), (channels, icc_profile)) = (reader.info().size(), colours(reader.info())?);
    let mut bytes = vec![0; width as usize * height as usize * 4];
    let frame = reader.next_frame(&mut bytes).map_err(refusal)?;
    if (frame.width, frame.height) != (width, height) {
        return Err(PictureError::damaged(Format::Png, "its first frame does not fill the picture"));
    }
    to_four_channels(&mut bytes, frame.color_type)?;
    Ok(Samples { width, height, bytes, channels, icc_profile })
}

/// A file's channels, and its profile.
fn colours(info: &Info) -> Result<(Channels, Option<Vec<u8>>), PictureError> {
    let has_alpha = info.trns.is_some() || matches!(info.color_type, ColorType::GrayscaleAlpha | ColorType::Rgba);
    let icc_profile = match (&info.icc_profile, info.coding_independent_code_points) {
        (None, Some(codes)) => {
            CodePoints { primaries: codes.color_primaries, transfer: codes.transfer_function }.profile(Format::Png)?
        }
        (None, None) if info.srgb.is_none() => profile_from_gamma(info),
        (profile, _) => profile.clone().map(Cow::into_owned),
    };
    Ok((if has_alpha { Channels::Rgba } else { Channels::Rgb }, icc_profile))
}

/// Makes four bytes of each pixel that was `delivered` to the start of `bytes`.
fn to_four_channels(bytes: &mut [u8], delivered: ColorType) -> Result<(), PictureError> {
    match delivered {
        ColorType::Rgba => {}
        ColorType::GrayscaleAlpha => widen(bytes, |[grey, alpha]| [grey, grey, grey, alpha]),
        ColorType::Rgb => widen(bytes, |[red, green, blue]| [red, green, blue, u8::MAX]),
        ColorType::Grayscale => widen(bytes, |[grey]| [grey, grey, grey, u8::MAX]),
        ColorType::Indexed => return Err(PictureError::damaged(Format::Png, "its palette cannot be applied")),
    }
    Ok(())
}

/// An ICC profile that says what the `gAMA` and `cHRM` chunks say. `None` for sRGB.
fn profile_from_gamma(info: &Info) -> Option<Vec<u8>> {
    const SRGB_POINTS: [(f32, f32); 4] = [(0.3127, 0.329), (0.64, 0.33), (0.3, 0.6), (0.15, 0.06)];
    let points = info.chrm_chunk.map(|SourceChromaticities { white, red, green, blue }| {
        [white, red, green, blue].map(|(x, y)| (x.into_value(), y.into_value()))
    });
    let differs = |(own, srgb): (&(f32, f32), (f32, f32))| (own.0 - srgb.0).abs().max((own.1 - srgb.1).abs()) > 0.002;
    let points = points.filter(|points| {
        points.iter().all(|&(x, y)| y > 0.0 && x + y <= 1.001) && points.iter().zip(SRGB_POINTS).any(differs)
    });
    let exponent = info.gama_chunk.map(|gamma| 1.0 / gamma.into_value()).filter(|value| (0.1..10.0).contains(value));
    // Programs write 2.2 for sRGB. Files with a bare 1, such as PngSuite's, are shown unchanged by Pillow.
    let is_plain = |exponent: f32| (exponent - 2.2).abs() < 0.05 || (exponent == 1.0 && info.chrm_chunk.is_none());
    if points.is_none() && exponent.is_none_or(is_plain) {
        return None;
    }
    let mut profile = ColorProfile::new_srgb();
    let [white, red, green, blue] = points.unwrap_or(SRGB_POINTS).map(|(x, y)| Chromaticity::new(x, y));
    profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
    if let Some(exponent) = exponent {
        [profile.red_trc, profile.green_trc, profile.blue_trc] = [(); 3].map(|()| Some(curve_from_gamma(exponent)));
    }
    profile.encode().ok()
}

fn decoder<R: BufRead + Seek>(input: R) -> Decoder<R> {
    let mut decoder = Decoder::new(input);
    decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder
}

fn refusal(error: DecodingError) -> PictureError {
    match error {
        DecodingError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => TRUNCATED,
        // A wrong checksum is the commonest damage, and the decoder reports it with a dump of its structures.
        other if other.to_string().starts_with("CRC error") => {
            PictureError::damaged(Format::Png, "a checksum is wrong")
        }
        other => PictureError::undecodable(Format::Png, other),
    }
}

impl Picture {
    /// Encodes an RGB PNG, compressed for speed rather than size.
    pub fn to_png(&self) -> Vec<u8> {
        let rgb: Vec<[u8; 3]> = self.pixels().iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        encode(self.width(), self.height(), ColorType::Rgb, rgb.as_flattened())
            .expect("a picture is not empty, and writing to memory does not fail")
    }
}

pub(crate) fn encode(width: u32, height: u32, colour: ColorType, samples: &[u8]) -> Result<Vec<u8>, PictureError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Fast);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(samples)?;
        writer.finish()
    });
    written.map_err(|error| PictureError::unwritable(Format::Png, error))?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode;
    use crate::test_files::{exif_with_orientation, noise, png_with};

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
    fn gamma_and_chromaticities_count_unless_the_file_says_more() {
        let with_primaries = |red, green| SourceChromaticities::new((0.3127, 0.329), red, green, (0.15, 0.06));
        let (srgb, p3) = (with_primaries((0.64, 0.33), (0.3, 0.6)), with_primaries((0.68, 0.32), (0.265, 0.69)));
        let no_colours = SourceChromaticities::new((0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.0, 0.0));
        let stored = [200, 100, 50];
        for (name, gamma, chromaticities, expected) in [
            ("sRGB's values", Some(0.45455), Some(srgb), stored),
            ("an old Mac", Some(1.0 / 1.8), None, [210, 119, 65]),
            ("linear light", Some(1.0), Some(srgb), [229, 168, 122]),
            ("a bare gamma of 1", Some(1.0), None, stored),
            ("Display P3", Some(0.45455), Some(p3), [216, 93, 24]),
            ("no gamma", None, Some(p3), [215, 93, 31]),
            ("nonsense", Some(0.0), Some(no_colours), stored),
        ] {
            let file = png_with(1, 1, &[200, 100, 50, 255], |info| {
                (info.source_gamma, info.source_chromaticities) = (gamma.map(png::ScaledFloat::new), chromaticities);
            });
            let actual = decode(&file).unwrap().pixel(0, 0);
            assert!(actual.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1), "{name}: {actual:?}");
            let marked_as_srgb = with_chunk(&file, 33, b"sRGB", &[0]);
            assert_eq!(decode(&marked_as_srgb).unwrap().pixel(0, 0), stored, "{name}");
        }
    }

    fn with_chunk(file: &[u8], offset: usize, kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
        let mut checksum = flate2::Crc::new();
        checksum.update(&[kind, data].concat());
        let [length, checksum] = [data.len() as u32, checksum.sum()].map(u32::to_be_bytes);
        [&file[..offset], &length, kind, data, &checksum, &file[offset..]].concat()
    }

    #[test]
    fn apples_variant_is_refused_by_name() {
        let message = decode(&with_chunk(&noise(2, 2).to_png(), 8, b"CgBI", &[0; 4])).unwrap_err().to_string();
        assert!(message.starts_with("the PNG file uses Apple's variant for iPhone apps"), "{message}");
    }

    #[test]
    fn a_changed_byte_is_noticed() {
        let mut file = noise(16, 16).to_png();
        let low_byte_of_width = 19;
        file[low_byte_of_width] ^= 1;
        assert_eq!(decode(&file).unwrap_err().to_string(), "the PNG file is damaged (a checksum is wrong)");
    }

    #[test]
    fn the_end_chunk_may_be_missing() {
        let picture = noise(16, 16);
        let file = picture.to_png();
        for missing in 1..=END_CHUNK.len() {
            assert_eq!(decode(&file[..file.len() - missing]).as_ref(), Ok(&picture), "{missing} bytes");
        }
    }

    #[test]
    fn exif_data_counts_after_the_pixels_too() {
        let picture = noise(5, 3);
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, 5, 3);
        encoder.set_color(ColorType::Rgba);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(picture.rgba()).unwrap();
        writer.write_chunk(png::chunk::eXIf, &exif_with_orientation(6)).unwrap();
        writer.finish().unwrap();
        assert_eq!(decode(&file), Ok(picture.turned(1)));
    }

    #[test]
    fn a_file_cut_short_is_refused() {
        let file = noise(16, 16).to_png();
        for length in 4..file.len() - END_CHUNK.len() {
            assert_eq!(decode(&file[..length]), Err(TRUNCATED), "{length} bytes");
        }
    }
}
