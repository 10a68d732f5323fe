//! TIFF and BigTIFF. The first page is read.

mod disguise;
mod pixels;

use std::io::ErrorKind;
use std::ops::Range;

use tiff::decoder::{Decoder, Limits};
use tiff::tags::Tag;
use tiff::{TiffError, TiffUnsupportedError};

use self::pixels::Interpretation;
use crate::cancel::Input;
use crate::colour::Samples;
use crate::orientation::Orientation;
use crate::reader::{Layout, Purpose, Reader, check_size};
use crate::{Cancel, Format, PictureError};

pub(super) const READER: Reader = Reader { layout, samples };

const TRUNCATED: PictureError = PictureError::Truncated(Format::Tiff);

/// A file's first page, and its tags.
struct Page<'a>(Decoder<Input<'a>>);

impl<'a> Page<'a> {
    fn open(file: &'a [u8], cancel: &Cancel) -> Result<Self, PictureError> {
        let mut limits = Limits::default();
        limits.intermediate_buffer_size = limits.intermediate_buffer_size.max(file.len());
        Ok(Self(Decoder::new(cancel.input(file)).map_err(refusal)?.with_limits(limits)))
    }

    /// Empty if the tag is missing or unreadable.
    fn numbers<T: TryFrom<u64>>(&mut self, tag: Tag) -> Vec<T> {
        self.0.find_tag_unsigned_vec(tag).ok().flatten().unwrap_or_default()
    }

    fn number(&mut self, tag: Tag) -> Option<u32> {
        self.numbers(tag).first().copied()
    }

    fn has(&mut self, tag: Tag) -> bool {
        self.0.image_ifd().find_entry(tag).is_some()
    }

    /// Where the strips or tiles lie in the file.
    fn chunks(&mut self) -> Vec<Range<usize>> {
        let (starts, lengths) = if self.has(Tag::TileOffsets) {
            (Tag::TileOffsets, Tag::TileByteCounts)
        } else {
            (Tag::StripOffsets, Tag::StripByteCounts)
        };
        let pairs = self.numbers::<usize>(starts).into_iter().zip(self.numbers(lengths));
        pairs.map(|(start, length)| start..start.saturating_add(length)).collect()
    }

    /// Unreadable tags are ignored, but without these the colours would be wrong.
    fn are_colour_tags_cut(&mut self) -> bool {
        [Tag::IccProfile, Tag::ColorMap]
            .into_iter()
            .any(|tag| self.0.find_tag(tag).err().map(refusal) == Some(TRUNCATED))
    }

    /// Raw files are TIFF files too, whose first page is only a small preview.
    fn is_raw_preview(&mut self) -> bool {
        const DNG_VERSION: Tag = Tag::Unknown(50706);
        let is_reduced = self.number(Tag::NewSubfileType).is_some_and(|flags| flags & 1 == 1);
        self.has(DNG_VERSION) || (is_reduced && self.has(Tag::SubIfd))
    }
}

fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    let cancel = &Cancel::default();
    let is_canon_raw = bytes.get(8..11) == Some(b"CR\x02");
    if is_canon_raw || Page::open(bytes, cancel)?.is_raw_preview() {
        return Err(PictureError::unsupported(Format::Tiff, "camera raw data"));
    }
    let mut page = Page::open(bytes, cancel)?;
    let (width, height) = page.0.dimensions().map_err(refusal)?;
    Ok(Layout { width, height, orientation: Orientation::from_tag(page.number(Tag::Orientation).unwrap_or(1)) })
}

fn samples(file: &[u8], _: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
    let mut page = Page::open(file, cancel)?;
    let (width, height) = page.0.dimensions().map_err(refusal)?;
    let (chunk_width, chunk_height) = page.0.chunk_dimensions();
    check_size(Format::Tiff, chunk_width, chunk_height.min(height))?;
    // Decompressors may make up what is missing. Plain data is let off, since its lengths are often overstated.
    let is_compressed = page.number(Tag::Compression).is_some_and(|method| method != 1);
    if (is_compressed && page.chunks().iter().any(|chunk| chunk.end > file.len())) || page.are_colour_tags_cut() {
        return Err(TRUNCATED);
    }
    if page.number(Tag::Compression) == Some(6) {
        return Err(PictureError::unsupported(Format::Tiff, "old-style JPEG compression"));
    }
    let interpretation = Interpretation::of(&mut page)?;
    let icc_profile = page.0.get_tag_u8_vec(Tag::IccProfile).ok();

    let file = disguise::as_decodable(file, &mut page, height);
    let mut decoder = Page::open(&file, cancel)?.0;
    let storage = decoder.image_buffer_layout().map_err(refusal)?;
    // The decoder overlooks the padding of the bottom tiles in every plane but the first.
    if storage.planes > 1 && page.has(Tag::TileOffsets) && !height.is_multiple_of(chunk_height) {
        return Err(PictureError::unsupported(Format::Tiff, "tiles with a separate plane for each colour"));
    }
    let mut stored = vec![0; storage.complete_len];
    decoder.read_image_bytes(&mut stored).map_err(refusal)?;
    cancel.check()?;
    let bytes = interpretation.to_four_channels(&stored, storage.planes, width as usize, height as usize);
    Ok(Samples { width, height, bytes, channels: interpretation.channels(), icc_profile })
}

fn refusal(error: TiffError) -> PictureError {
    match error {
        TiffError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => TRUNCATED,
        TiffError::UnsupportedError(TiffUnsupportedError::UnsupportedCompressionMethod(method)) => {
            let name = match method.to_u16() {
                2 | 3 => "fax group 3",
                34925 => "LZMA",
                50000 => "Zstandard",
                50001 => "WebP",
                _ => "an unknown",
            };
            PictureError::unsupported(Format::Tiff, format_args!("{name} compression"))
        }
        TiffError::UnsupportedError(TiffUnsupportedError::ChromaSubsampling) => {
            PictureError::unsupported(Format::Tiff, "colour at a lower resolution than brightness")
        }
        TiffError::UnsupportedError(_) => PictureError::unsupported(Format::Tiff, "a rare layout of its pixels"),
        TiffError::IntSizeError | TiffError::LimitsExceeded => {
            PictureError::unsupported(Format::Tiff, "a strip, tile or tag that is too large")
        }
        TiffError::FormatError(cause) => PictureError::undecodable(Format::Tiff, cause),
        other => PictureError::undecodable(Format::Tiff, other),
    }
}

#[cfg(test)]
mod tests;
