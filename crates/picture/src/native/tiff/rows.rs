//! Decodes a TIFF one strip, or one row of tiles, at a time.

use std::io::{Read, Seek, SeekFrom};

use tiff::decoder::{Decoder, TiffCodingUnit};
use tiff::tags::{ByteOrder, Tag};

use super::page::{Page, TRUNCATED, refusal};
use super::pixels::{Interpretation, PALETTE, WHITE_IS_ZERO};
use crate::PictureError;
use crate::colour::Samples;
use crate::reader::{BAND_ROWS, BandSink, Layout, RowReader};
use crate::stream::Stream;

pub(crate) const ROW_READER: RowReader = RowReader { layout, bands };

/// The most pixels in one strip or tile, and in a row of tiles, which bound the memory that they take.
const MOST_IN_A_CHUNK: u64 = 8_000_000;
const MOST_IN_A_ROW: u64 = 34_000_000;

impl<R: Read + Seek> Page<R> {
    /// Whether the strips hold the samples as they are, so that any rows of them can be read without the decoder.
    fn is_plain(&mut self) -> bool {
        let is_one = |page: &mut Self, tag| page.number(tag).is_none_or(|number| number == 1);
        [Tag::Compression, Tag::PlanarConfiguration, Tag::Predictor].into_iter().all(|tag| is_one(self, tag))
            && matches!(self.number(Tag::BitsPerSample), Some(8 | 16))
            && self.number(Tag::PhotometricInterpretation) != Some(WHITE_IS_ZERO)
            && !self.has(Tag::TileOffsets)
            && !self.has(Tag::ChromaSubsampling)
    }
}

fn layout(stream: &mut Stream, most_pixels: u64) -> Option<(Layout, bool)> {
    let mut page = Page(Decoder::new(stream).ok()?);
    let layout = page.layout().ok().filter(|layout| layout.pixels() > most_pixels && !page.is_raw_preview())?;
    let (across, down) = page.0.chunk_dimensions();
    let pixels = |width: u32| u64::from(width) * u64::from(down);
    let has_small_chunks = pixels(across) <= MOST_IN_A_CHUNK && pixels(layout.width) <= MOST_IN_A_ROW;
    // These kinds need the file rewritten, or meet a fault of the decoder.
    let is_awkward = page.number(Tag::PhotometricInterpretation) == Some(PALETTE)
        || page.number(Tag::FillOrder) == Some(2)
        || (page.number(Tag::PlanarConfiguration) == Some(2) && page.has(Tag::TileOffsets));
    Some((layout, !is_awkward && (has_small_chunks || page.is_plain())))
}

fn bands(stream: &mut Stream, sink: BandSink) -> Result<(), PictureError> {
    let length =
        stream.seek(SeekFrom::End(0)).and_then(|length| stream.rewind().map(|()| length)).map_err(|_| TRUNCATED)?;
    let mut page = Page(Decoder::new(stream).map_err(refusal)?);
    let (Layout { width, height, .. }, interpretation) = (page.layout()?, Interpretation::of(&mut page)?);
    let (chunks, is_plain) = (page.chunks(), page.is_plain());
    // A decompressor may make up missing data.
    if (!is_plain && chunks.iter().any(|chunk| chunk.end as u64 > length)) || page.are_colour_tags_cut() {
        return Err(TRUNCATED);
    }
    let (channels, mut icc_profile) = (interpretation.channels(), page.0.get_tag_u8_vec(Tag::IccProfile).ok());
    let mut pass_on =
        |bytes, height| Samples { width, height, bytes, channels, icc_profile: icc_profile.take() }.in_bands(sink);
    let (across, down) = page.0.chunk_dimensions();
    for (index, top) in (0..).zip((0..height).step_by(down.max(1) as usize)) {
        let rows = down.min(height - top);
        if !is_plain {
            pass_on(decode_row(&mut page, &interpretation, index * width.div_ceil(across), [width, rows])?, rows)?;
            continue;
        }
        page.0.goto_offset_u64(chunks.get(index as usize).ok_or(TRUNCATED)?.start as u64).map_err(|_| TRUNCATED)?;
        for rows in (0..rows).step_by(BAND_ROWS as usize).map(|done| BAND_ROWS.min(rows - done)) {
            pass_on(read_plain(&mut page, &interpretation, [width, rows])?, rows)?;
        }
    }
    Ok(())
}

/// Decodes the strip, or the row of tiles, that starts with the chunk `first`.
fn decode_row(
    page: &mut Page<impl Read + Seek>,
    interpretation: &Interpretation,
    first: u32,
    size: [u32; 2],
) -> Result<Vec<u8>, PictureError> {
    let ([width, height], across) = (size.map(|side| side as usize), page.0.chunk_dimensions().0 as usize);
    let (mut bytes, mut stored) = (vec![0; width * height * 4], Vec::new());
    for (index, left) in (first..).zip((0..width).step_by(across)) {
        let storage = page.0.image_coding_unit_layout(TiffCodingUnit(index)).map_err(refusal)?;
        stored.resize(storage.complete_len, 0);
        page.0.read_coding_unit_bytes(TiffCodingUnit(index), &mut stored).map_err(refusal)?;
        let columns = across.min(width - left);
        let chunk = interpretation.to_four_channels(&stored, storage.planes, columns, height);
        for (row, own) in bytes.chunks_exact_mut(width * 4).zip(chunk.chunks_exact(columns * 4)) {
            row[left * 4..][..own.len()].copy_from_slice(own);
        }
    }
    Ok(bytes)
}

/// Reads the next rows of a plain strip.
fn read_plain(
    page: &mut Page<impl Read + Seek>,
    interpretation: &Interpretation,
    size: [u32; 2],
) -> Result<Vec<u8>, PictureError> {
    let [width, height] = size.map(|side| side as usize);
    let [bits, samples] = [Tag::BitsPerSample, Tag::SamplesPerPixel].map(|tag| page.number(tag).unwrap_or(1) as usize);
    let mut stored = vec![0; width * height * samples * bits / 8];
    page.0.inner().read_exact(&mut stored).map_err(|_| TRUNCATED)?;
    if bits == 16 && page.0.byte_order() != ByteOrder::native() {
        stored.as_chunks_mut::<2>().0.iter_mut().for_each(|sample| sample.reverse());
    }
    Ok(interpretation.to_four_channels(&stored, 1, width, height))
}
