//! Decodes a baseline JPEG a few rows at a time.

use std::io::{Read, Seek};

use zune_jpeg::errors::DecodeErrors;

use super::read::{Mode, TRUNCATED, choose_colours, open, orientation, read_band, to_four_channels};
use crate::colour::Samples;
use crate::reader::{BAND_ROWS, BandSink, Layout, RowReader};
use crate::stream::Stream;
use crate::{Format, PictureError};

pub(crate) const ROW_READER: RowReader = RowReader { layout, bands };

fn layout(stream: &mut Stream, most_pixels: u64) -> Option<(Layout, bool)> {
    let decoder = open(&mut *stream, Mode::Lenient).ok()?;
    let (width, height) = decoder.dimensions()?;
    let layout = Some(Layout::upright(width as u32, height as u32)).filter(|layout| layout.pixels() > most_pixels)?;
    let can_stream = !decoder.buffers_all_coefficients()?;
    let (length, mut headers) = (stream.stream_position().ok()?, Vec::new());
    stream.rewind().and_then(|()| stream.take(length).read_to_end(&mut headers)).ok()?;
    Some((Layout { orientation: orientation(&headers), ..layout }, can_stream))
}

fn bands(stream: &mut Stream, sink: BandSink) -> Result<(), PictureError> {
    let mut decoder = open(stream, Mode::Lenient).map_err(refusal)?;
    // Only the headers may have a camera's quirks. Missing data must not be painted grey.
    decoder.set_options(decoder.options().set_strict_mode(true));
    let (delivered, mut icc_profile) = (choose_colours(&mut decoder), decoder.icc_profile());
    let (width, all_rows) = decoder.dimensions().unwrap_or_default();
    let (row_bytes, mut scanlines) = (width * delivered.num_components(), decoder.scanline_output());
    for top in (0..all_rows).step_by(BAND_ROWS as usize) {
        let height = (all_rows - top).min(BAND_ROWS as usize);
        let mut bytes = vec![0; width * height * 4];
        read_band(&mut scanlines, &mut bytes[..row_bytes * height], row_bytes).map_err(refusal)?;
        let channels = to_four_channels(&mut bytes, delivered);
        sink(Samples { width: width as u32, height: height as u32, bytes, channels, icc_profile: icc_profile.take() })?;
    }
    Ok(())
}

fn refusal(error: DecodeErrors) -> PictureError {
    if error.is_recoverable_eof() {
        TRUNCATED
    } else {
        PictureError::damaged(Format::Jpeg, "its pixels cannot be decoded")
    }
}
