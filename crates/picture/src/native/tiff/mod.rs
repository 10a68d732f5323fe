//! Reads the first page of a TIFF or BigTIFF file.

mod page;
mod pixels;
mod rows;
mod workarounds;

use tiff::tags::Tag;

use self::page::{Page, TRUNCATED, refusal};
use self::pixels::Interpretation;
pub(super) use self::rows::ROW_READER;
use crate::colour::Samples;
use crate::reader::{Layout, Purpose, Reader, check_size};
use crate::{Cancel, Format, PictureError};

pub(super) const READER: Reader = Reader { layout, samples };

fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    let cancel = &Cancel::default();
    let is_canon_raw = bytes.get(8..11) == Some(b"CR\x02");
    if is_canon_raw || Page::open(bytes, cancel)?.is_raw_preview() {
        return Err(PictureError::unsupported(Format::Tiff, "camera raw data"));
    }
    Page::open(bytes, cancel)?.layout()
}

fn samples(file: &[u8], _: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
    let mut page = Page::open(file, cancel)?;
    let (width, height) = page.0.dimensions().map_err(refusal)?;
    let (chunk_width, chunk_height) = page.0.chunk_dimensions();
    check_size(Format::Tiff, chunk_width, chunk_height.min(height))?;
    // A decompressor may make up missing data. Uncompressed data is not checked, as its lengths are often overstated.
    let is_compressed = page.number(Tag::Compression).is_some_and(|method| method != 1);
    if (is_compressed && page.chunks().iter().any(|chunk| chunk.end > file.len())) || page.are_colour_tags_cut() {
        return Err(TRUNCATED);
    }
    if page.number(Tag::Compression) == Some(6) {
        return Err(PictureError::unsupported(Format::Tiff, "old-style JPEG compression"));
    }
    let interpretation = Interpretation::of(&mut page)?;
    let icc_profile = page.0.get_tag_u8_vec(Tag::IccProfile).ok();

    let file = workarounds::as_decodable(file, &mut page, height);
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

#[cfg(test)]
mod tests;
