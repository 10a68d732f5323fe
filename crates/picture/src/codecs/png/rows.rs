//! Decodes a PNG that is not interlaced a few rows at a time.

use std::io::{self, Read, Seek, SeekFrom};

use super::{TRUNCATED, colours, decoder, refusal, to_four_channels};
use crate::PictureError;
use crate::colour::Samples;
use crate::orientation::Orientation;
use crate::reader::{BAND_ROWS, BandSink, Layout, RowReader};
use crate::stream::Stream;

pub(crate) const ROW_READER: RowReader = RowReader { layout, bands };

/// The orientation is among the first tags of any EXIF data.
const MOST_EXIF_BYTES: u32 = 1 << 20;

fn layout(stream: &mut Stream, most_pixels: u64) -> Option<(Layout, bool)> {
    let mut decoder = decoder(&mut *stream);
    let info = decoder.read_header_info().ok()?;
    let layout = Some(Layout::upright(info.width, info.height)).filter(|layout| layout.pixels() > most_pixels)?;
    let can_stream = !info.interlaced;
    Some((Layout { orientation: Orientation::from_exif(exif(stream).ok().as_deref()), ..layout }, can_stream))
}

/// The data of the `eXIf` chunk, which may come after the pixels.
fn exif(stream: &mut Stream) -> io::Result<Vec<u8>> {
    stream.seek(SeekFrom::Start(8))?;
    loop {
        let mut start = [[0; 4]; 2];
        stream.read_exact(start.as_flattened_mut())?;
        let (length, mut data) = (u32::from_be_bytes(start[0]), Vec::new());
        match &start[1] {
            b"eXIf" => return stream.take(length.min(MOST_EXIF_BYTES).into()).read_to_end(&mut data).map(|_| data),
            b"IEND" => return Err(io::ErrorKind::NotFound.into()),
            _ => stream.seek_relative(i64::from(length) + 4)?,
        }
    }
}

fn bands(stream: &mut Stream, sink: BandSink) -> Result<(), PictureError> {
    let mut reader = decoder(stream).read_info().map_err(refusal)?;
    let ((width, all_rows), (channels, mut icc_profile)) = (reader.info().size(), colours(reader.info())?);
    let delivered = reader.output_color_type().0;
    for top in (0..all_rows).step_by(BAND_ROWS as usize) {
        let height = BAND_ROWS.min(all_rows - top);
        let mut bytes = vec![0; width as usize * height as usize * 4];
        for row in bytes.chunks_exact_mut(width as usize * 4) {
            reader.read_row(row).map_err(refusal)?.ok_or(TRUNCATED)?;
            to_four_channels(row, delivered)?;
        }
        sink(Samples { width, height, bytes, channels, icc_profile: icc_profile.take() })?;
    }
    Ok(())
}
