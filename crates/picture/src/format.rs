//! Telling file formats apart by their content.

use std::fmt;

use crate::svg_text;

/// The usual extensions of files that can be decoded, in lower case.
pub const EXTENSIONS: &[&str] = &[
    "jpg", "jpeg", "jpe", "jfif", "mpo", "png", "apng", "webp", "gif", "bmp", "tif", "tiff", "heic", "heif", "hif",
    "avif", "jxl", "svg", "svgz",
];

/// A picture file format that is recognised, though not all can be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    Avif,
    Bmp,
    Gif,
    Heic,
    Ico,
    Jpeg2000,
    JpegXl,
    Photoshop,
    Qoi,
    Svg,
    Tiff,
    WebP,
}

impl Format {
    /// The format of a file that starts with these bytes.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        const SIGNATURES: &[(&[u8], Format)] = &[
            (b"\xFF\xD8\xFF", Format::Jpeg),
            (b"\x89PNG", Format::Png),
            (b"GIF87a", Format::Gif),
            (b"GIF89a", Format::Gif),
            (b"II*\0", Format::Tiff),
            (b"MM\0*", Format::Tiff),
            (b"II+\0", Format::Tiff),
            (b"MM\0+", Format::Tiff),
            (b"\xFF\x0A", Format::JpegXl),
            (b"\0\0\0\x0CJXL ", Format::JpegXl),
            (b"\0\0\0\x0CjP  ", Format::Jpeg2000),
            (b"\xFF\x4F\xFF\x51", Format::Jpeg2000),
            (b"\0\0\x01\0", Format::Ico),
            (b"8BPS", Format::Photoshop),
            (b"qoif", Format::Qoi),
        ];
        let has = |offset: usize, magic: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(magic));

        if has(4, b"ftyp") {
            Self::of_brands(bytes)
        } else if has(0, b"RIFF") && has(8, b"WEBP") {
            Some(Self::WebP)
        } else if has(0, b"BM") && has(15, b"\0\0\0") {
            Some(Self::Bmp)
        } else if let Some(&(_, format)) = SIGNATURES.iter().find(|(magic, _)| has(0, magic)) {
            Some(format)
        } else {
            svg_text::is_svg(bytes).then_some(Self::Svg)
        }
    }

    /// Tells AVIF, HEIC and video apart by the brands in the first box of the container that they share.
    fn of_brands(bytes: &[u8]) -> Option<Self> {
        let words = bytes.as_chunks::<4>().0;
        let box_words = u32::from_be_bytes(*words.first()?) as usize / 4;
        let lists = |brands: &[&[u8; 4]]| words.iter().take(box_words).any(|word| brands.contains(&word));
        if lists(&[b"avif", b"avis"]) {
            Some(Self::Avif)
        } else {
            lists(&[b"heic", b"heix", b"hevc", b"mif1", b"msf1"]).then_some(Self::Heic)
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Jpeg => "JPEG",
            Self::Png => "PNG",
            Self::Avif => "AVIF",
            Self::Bmp => "BMP",
            Self::Gif => "GIF",
            Self::Heic => "HEIC",
            Self::Ico => "ICO",
            Self::Jpeg2000 => "JPEG 2000",
            Self::JpegXl => "JPEG XL",
            Self::Photoshop => "Photoshop",
            Self::Qoi => "QOI",
            Self::Svg => "SVG",
            Self::Tiff => "TIFF",
            Self::WebP => "WebP",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formats_are_told_apart_by_content() {
        let cases: &[(&[u8], Option<Format>)] = &[
            (b"\xFF\xD8\xFF\xE0", Some(Format::Jpeg)),
            (b"\x89PNG\r\n\x1A\n", Some(Format::Png)),
            (b"GIF89a", Some(Format::Gif)),
            (b"II+\0", Some(Format::Tiff)),
            (b"\xFF\x0A", Some(Format::JpegXl)),
            (b"RIFF\0\0\0\0WEBPVP8 ", Some(Format::WebP)),
            (b"RIFF\0\0\0\0WAVEfmt ", None),
            (b"BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0", Some(Format::Bmp)),
            (b"BMX bikes for sale, hardly used", None),
            (b"\0\0\0\x14ftypmif1\0\0\0\0avif", Some(Format::Avif)),
            (b"\0\0\0\x14ftypheic\0\0\0\0mif1avif", Some(Format::Heic)),
            (b"\0\0\0\x14ftypisom\0\0\0\0mp41", None),
            (b"\xEF\xBB\xBF<?xml version='1.0'?>\n<svg/>", Some(Format::Svg)),
            (b"<!DOCTYPE html><html><svg/></html>", None),
            (b"", None),
        ];
        for &(bytes, format) in cases {
            assert_eq!(Format::of(bytes), format, "{}", bytes.escape_ascii());
        }
    }
}
