//! JPEG. Of a file with several pictures (MPO, gain maps), the first is read.

mod markers;

use jpeg_encoder::{ColorType, Encoder};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale, ScanlineReadStatus, ScanlineStatus};

use self::markers::{END_OF_IMAGE, Ending};
use crate::colour::{Channels, Samples, widen};
use crate::orientation::Orientation;
use crate::paging::fill_in_bands;
use crate::reader::{Layout, Purpose, Reader};
use crate::{Format, Picture, PictureError};

pub(crate) const READER: Reader = Reader { layout, samples };

const TRUNCATED: PictureError = PictureError::Truncated(Format::Jpeg);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// Notices missing data, but also objects to harmless quirks of real cameras.
    Strict,
    /// Accepts those quirks, but paints missing data grey without a word.
    Lenient,
}

fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    let decoder = read_headers(bytes, Mode::Lenient).map_err(refusal)?;
    let (width, height) = decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    Ok(Layout { width, height, orientation: Orientation::from_exif(decoder.exif().map(Vec::as_slice)) })
}

fn samples(bytes: &[u8], purpose: Purpose) -> Result<Samples, PictureError> {
    let reduced = match purpose {
        Purpose::Thumbnail { width, height } => read_reduced(bytes, width, height),
        Purpose::Import | Purpose::Play => None,
    };
    reduced.map_or_else(|| read_whole(bytes), Ok)
}

/// Skips the fine detail of a large photo. `None` for a small one, and for any file that is not plain and sound.
fn read_reduced(bytes: &[u8], max_width: u32, max_height: u32) -> Option<Samples> {
    let mut decoder = read_headers(bytes, Mode::Strict).ok()?;
    if !matches!(decoder.input_colorspace()?, ColorSpace::YCbCr) {
        return None;
    }
    let (scale, (width, height)) = [JpegScale::Eighth, JpegScale::Quarter]
        .into_iter()
        .filter_map(|scale| Some((scale, decoder.scaled_dimensions(scale)?)))
        .find(|&(_, (width, height))| width >= max_width as usize || height >= max_height as usize)?;
    let mut bytes = vec![0; width * height * 4];
    decoder.decode_scaled_into(scale, &mut bytes).ok()?;
    let (width, height) = (width as u32, height as u32);
    Some(Samples { width, height, bytes, channels: Channels::Rgb, icc_profile: decoder.icc_profile() })
}

/// A well-formed file is read once. Only after a failure is it worth finding out what is wrong.
fn read_whole(bytes: &[u8]) -> Result<Samples, PictureError> {
    read_samples(bytes, Mode::Strict).or_else(|_| match markers::ending(bytes) {
        Ending::ScansMissing => Err(TRUNCATED),
        Ending::Unmarked => read_unmarked(bytes).ok_or(TRUNCATED),
        Ending::Marked => {
            let samples = read_samples(bytes, Mode::Lenient).map_err(refusal)?;
            if ends_in_filler(&samples) { Err(TRUNCATED) } else { Ok(samples) }
        }
    })
}

/// The last scan is whole if the picture does not depend on what follows it.
fn read_unmarked(bytes: &[u8]) -> Option<Samples> {
    let bytes = bytes.strip_suffix(&[0xFF]).unwrap_or(bytes);
    let read_with = |padding: &[u8], mode| read_samples(&[bytes, padding, &[0xFF, END_OF_IMAGE]].concat(), mode).ok();
    let samples = read_with(&[], Mode::Strict)?;
    let unread_if_whole: Vec<u8> = (0x80..0xC0).collect();
    (read_with(&unread_if_whole, Mode::Lenient)?.bytes == samples.bytes).then_some(samples)
}

fn ends_in_filler(samples: &Samples) -> bool {
    samples.bytes.as_chunks::<4>().0.last().is_some_and(|pixel| matches!(pixel, [127 | 128, 127 | 128, 127 | 128, _]))
}

fn read_headers(bytes: &[u8], mode: Mode) -> Result<JpegDecoder<ZCursor<&[u8]>>, DecodeErrors> {
    let options = DecoderOptions::default()
        .set_strict_mode(mode == Mode::Strict)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers()?;
    Ok(decoder)
}

fn read_samples(bytes: &[u8], mode: Mode) -> Result<Samples, DecodeErrors> {
    let mut decoder = read_headers(bytes, mode)?;
    let (delivered, channels) = match decoder.input_colorspace() {
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => (ColorSpace::CMYK, Channels::Cmyk),
        // The decoder cannot add alpha to a file that stores RGB.
        Some(ColorSpace::RGB) => (ColorSpace::RGB, Channels::Rgb),
        _ => (ColorSpace::RGBA, Channels::Rgb),
    };
    decoder.set_options(decoder.options().jpeg_set_out_colorspace(delivered));

    let (width, height) = decoder.dimensions().unwrap_or_default();
    let mut bytes = vec![0; width * height * 4];
    let row_bytes = width * delivered.num_components();
    match mode {
        Mode::Strict => read_rows(&mut decoder, &mut bytes[..row_bytes * height], row_bytes)?,
        // Row by row, the decoder is never lenient about damaged data.
        Mode::Lenient => decoder.decode_into(&mut bytes)?,
    }
    match delivered {
        // Files follow Photoshop, which stores inks inverted.
        ColorSpace::CMYK => bytes.iter_mut().for_each(|ink| *ink = !*ink),
        ColorSpace::RGB => widen(&mut bytes, |[red, green, blue]| [red, green, blue, u8::MAX]),
        _ => {}
    }
    Ok(Samples { width: width as u32, height: height as u32, bytes, channels, icc_profile: decoder.icc_profile() })
}

fn read_rows(decoder: &mut JpegDecoder<ZCursor<&[u8]>>, rows: &mut [u8], row_bytes: usize) -> Result<(), DecodeErrors> {
    /// A multiple of every height of block that the decoder works in.
    const BAND_ROWS: usize = 96;
    let mut scanlines = decoder.scanline_output();
    fill_in_bands(rows, BAND_ROWS * row_bytes, |mut band| {
        while !band.is_empty() {
            match scanlines.read_scanlines(band, row_bytes)? {
                ScanlineReadStatus::RowsProcessed { rows } if rows > 0 => band = &mut band[rows * row_bytes..],
                _ => return Err(DecodeErrors::ExhaustedData),
            }
        }
        Ok(())
    })?;
    if scanlines.finish()? == ScanlineStatus::Complete { Ok(()) } else { Err(DecodeErrors::ExhaustedData) }
}

fn refusal(error: DecodeErrors) -> PictureError {
    if error.is_recoverable_eof() { TRUNCATED } else { PictureError::damaged(Format::Jpeg, error) }
}

impl Picture {
    /// `quality` runs from 1 to 100. Fails for a side above 65,535 pixels, the format's limit.
    pub fn to_jpeg(&self, quality: u8) -> Result<Vec<u8>, PictureError> {
        let (Ok(width), Ok(height)) = (u16::try_from(self.width()), u16::try_from(self.height())) else {
            return Err(PictureError::unwritable(Format::Jpeg, "a side is longer than 65535 pixels"));
        };
        let mut file = Vec::new();
        Encoder::new(&mut file, quality.clamp(1, 100))
            .encode(self.rgba(), width, height, ColorType::Rgba)
            .map_err(|error| PictureError::unwritable(Format::Jpeg, error))?;
        Ok(file)
    }
}

#[cfg(test)]
mod tests;
