//! Opens a TIFF file's first page, and reads its tags.

use std::io::{ErrorKind, Read, Seek};
use std::ops::Range;

use tiff::decoder::{Decoder, Limits};
use tiff::tags::Tag;
use tiff::{TiffError, TiffUnsupportedError};

use crate::cancel::Input;
use crate::orientation::Orientation;
use crate::reader::Layout;
use crate::{Cancel, Format, PictureError};

pub(super) const TRUNCATED: PictureError = PictureError::Truncated(Format::Tiff);

/// A file's first page, and its tags.
pub(super) struct Page<R: Read + Seek>(pub Decoder<R>);

impl<'a> Page<Input<'a>> {
    pub fn open(file: &'a [u8], cancel: &Cancel) -> Result<Self, PictureError> {
        let mut limits = Limits::default();
        limits.intermediate_buffer_size = limits.intermediate_buffer_size.max(file.len());
        Ok(Self(Decoder::new(cancel.input(file)).map_err(refusal)?.with_limits(limits)))
    }
}

impl<R: Read + Seek> Page<R> {
    pub fn layout(&mut self) -> Result<Layout, PictureError> {
        let (width, height) = self.0.dimensions().map_err(refusal)?;
        Ok(Layout { width, height, orientation: Orientation::from_tag(self.number(Tag::Orientation).unwrap_or(1)) })
    }

    /// A tag's values, or none if the tag is missing or unreadable.
    pub fn numbers<T: TryFrom<u64>>(&mut self, tag: Tag) -> Vec<T> {
        self.0.find_tag_unsigned_vec(tag).ok().flatten().unwrap_or_default()
    }

    pub fn number(&mut self, tag: Tag) -> Option<u32> {
        self.numbers(tag).first().copied()
    }

    pub fn has(&mut self, tag: Tag) -> bool {
        self.0.image_ifd().find_entry(tag).is_some()
    }

    /// Where the strips or tiles lie in the file.
    pub fn chunks(&mut self) -> Vec<Range<usize>> {
        let (starts, lengths) = if self.has(Tag::TileOffsets) {
            (Tag::TileOffsets, Tag::TileByteCounts)
        } else {
            (Tag::StripOffsets, Tag::StripByteCounts)
        };
        let pairs = self.numbers::<usize>(starts).into_iter().zip(self.numbers(lengths));
        pairs.map(|(start, length)| start..start.saturating_add(length)).collect()
    }

    /// Whether the file ends inside its profile or palette. Other unreadable tags can be ignored, but not these.
    pub fn are_colour_tags_cut(&mut self) -> bool {
        [Tag::IccProfile, Tag::ColorMap]
            .into_iter()
            .any(|tag| self.0.find_tag(tag).err().map(refusal) == Some(TRUNCATED))
    }

    /// Whether this is a camera's raw file, which is a TIFF whose first page is only a small preview.
    pub fn is_raw_preview(&mut self) -> bool {
        const DNG_VERSION: Tag = Tag::Unknown(50706);
        let is_reduced = self.number(Tag::NewSubfileType).is_some_and(|flags| flags & 1 == 1);
        self.has(DNG_VERSION) || (is_reduced && self.has(Tag::SubIfd))
    }
}

pub(super) fn refusal(error: TiffError) -> PictureError {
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
