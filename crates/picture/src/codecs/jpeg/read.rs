//! Decodes a JPEG, and tells the harmless quirks of cameras from missing data.

use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::{ZByteReaderTrait, ZCursor};
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale, ScanlineDecodeSession, ScanlineReadStatus, ScanlineStatus};

use super::markers::{self, END_OF_IMAGE};
use super::stripped::Stripped;
use super::unsupported::rare_encoding;
use crate::colour::{Channels, Samples, widen};
use crate::orientation::Orientation;
use crate::paging::fill_in_bands;
use crate::reader::{BAND_ROWS, Layout, Purpose, Reader};
use crate::{Cancel, Format, PictureError};

pub(crate) const READER: Reader = Reader { layout, samples };

pub(super) const TRUNCATED: PictureError = PictureError::Truncated(Format::Jpeg);
/// Padding that, when put after a scan, changes the picture only if the scan is cut short.
pub(super) const UNREAD_IF_WHOLE: &[u8] = b"Any bytes will do, as long as they vary and none of them is 0xFF.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// The decoder notices missing data, but also objects to harmless quirks of real cameras.
    Strict,
    /// The decoder accepts cameras' quirks, but silently paints missing data grey.
    Lenient,
}

fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    let size = |file: &[u8]| read_headers(file, Mode::Lenient).map(|decoder| decoder.dimensions().unwrap_or_default());
    // The decoder objects to flaws even in metadata that it does not need, so a failure is retried without metadata.
    let (width, height) = size(bytes).or_else(|error| {
        let stripped = Stripped::new(bytes, Orientation::default());
        stripped.and_then(|stripped| size(&stripped.start).ok()).ok_or_else(|| refusal(&error, bytes))
    })?;
    Ok(Layout { width: width as u32, height: height as u32, orientation: orientation(bytes) })
}

/// The orientation in the file's first EXIF block, which is the one that other viewers use.
pub(super) fn orientation(bytes: &[u8]) -> Orientation {
    Orientation::from_exif(markers::exif_blocks(bytes).next())
}

fn samples(bytes: &[u8], purpose: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
    let reduced = match purpose {
        Purpose::Thumbnail { width, height } => read_reduced(bytes, width, height, cancel),
        Purpose::Import | Purpose::Play => None,
    };
    reduced.map_or_else(|| read_whole(bytes, cancel), Ok)
}

/// Decodes a large photo at a quarter or an eighth of its size. `None` for a small, damaged or non-YCbCr file.
fn read_reduced(bytes: &[u8], max_width: u32, max_height: u32, cancel: &Cancel) -> Option<Samples> {
    let mut decoder = read_headers(bytes, Mode::Strict).ok()?;
    if !matches!(decoder.input_colorspace()?, ColorSpace::YCbCr) {
        return None;
    }
    let (scale, (width, height)) = [JpegScale::Eighth, JpegScale::Quarter]
        .into_iter()
        .filter_map(|scale| Some((scale, decoder.scaled_dimensions(scale)?)))
        .find(|&(_, (width, height))| width >= max_width as usize || height >= max_height as usize)?;
    let mut bytes = vec![0; width * height * 4];
    stop_on(cancel, &mut decoder);
    decoder.decode_scaled_into(scale, &mut bytes).ok()?;
    let (width, height) = (width as u32, height as u32);
    Some(Samples { width, height, bytes, channels: Channels::Rgb, icc_profile: decoder.icc_profile() })
}

/// Decodes at full size. A well-formed file is read once, and slower, more forgiving attempts follow only a failure.
pub(super) fn read_whole(bytes: &[u8], cancel: &Cancel) -> Result<Samples, PictureError> {
    read_samples(bytes, Mode::Strict, cancel).or_else(|error| {
        cancel.check()?;
        if let Some(samples) = read_stripped(bytes, cancel) {
            return Ok(samples);
        }
        if !markers::ends_after_all_scans(bytes) {
            return Err(rare_encoding(bytes).unwrap_or(TRUNCATED));
        }
        let samples = read_samples(bytes, Mode::Lenient, cancel).map_err(|_| refusal(&error, bytes))?;
        if ends_in_filler(&samples) { Err(TRUNCATED) } else { Ok(samples) }
    })
}

/// Decodes a copy of the file that has no metadata, stray bytes or trailer.
fn read_stripped(bytes: &[u8], cancel: &Cancel) -> Option<Samples> {
    let stripped = Stripped::new(bytes, Orientation::default()).filter(|stripped| stripped.has_all_scans)?;
    let read_with = |padding: &[u8], mode| {
        read_samples(&[&stripped.start, padding, &[0xFF, END_OF_IMAGE]].concat(), mode, cancel).ok()
    };
    let samples = read_with(&[], Mode::Strict)?;
    // The last scan is whole if the picture does not depend on what follows it.
    (stripped.is_end_marked || read_with(UNREAD_IF_WHOLE, Mode::Lenient)?.bytes == samples.bytes).then_some(samples)
}

fn ends_in_filler(samples: &Samples) -> bool {
    samples.bytes.as_chunks::<4>().0.last().is_some_and(|pixel| matches!(pixel, [127 | 128, 127 | 128, 127 | 128, _]))
}

fn read_headers(bytes: &[u8], mode: Mode) -> Result<JpegDecoder<ZCursor<&[u8]>>, DecodeErrors> {
    open(ZCursor::new(bytes), mode)
}

pub(super) fn open<T: ZByteReaderTrait>(input: T, mode: Mode) -> Result<JpegDecoder<T>, DecodeErrors> {
    let options = DecoderOptions::default()
        .set_strict_mode(mode == Mode::Strict)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(input, options);
    decoder.decode_headers()?;
    Ok(decoder)
}

fn stop_on(cancel: &Cancel, decoder: &mut JpegDecoder<ZCursor<&[u8]>>) {
    let cancel = cancel.clone();
    decoder.set_cancel(move || cancel.is_cancelled());
}

/// Has the decoder deliver the colours that suit its file, and returns which those are.
pub(super) fn choose_colours<T: ZByteReaderTrait>(decoder: &mut JpegDecoder<T>) -> ColorSpace {
    let delivered = match decoder.input_colorspace() {
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => ColorSpace::CMYK,
        // The decoder cannot add alpha to a file that stores RGB.
        Some(ColorSpace::RGB) => ColorSpace::RGB,
        _ => ColorSpace::RGBA,
    };
    decoder.set_options(decoder.options().jpeg_set_out_colorspace(delivered));
    delivered
}

/// Makes four bytes of each pixel that was `delivered` to the start of `bytes`.
pub(super) fn to_four_channels(bytes: &mut [u8], delivered: ColorSpace) -> Channels {
    match delivered {
        // Files follow Photoshop, which stores inks inverted.
        ColorSpace::CMYK => bytes.iter_mut().for_each(|ink| *ink = !*ink),
        ColorSpace::RGB => widen(bytes, |[red, green, blue]| [red, green, blue, u8::MAX]),
        _ => {}
    }
    if delivered == ColorSpace::CMYK { Channels::Cmyk } else { Channels::Rgb }
}

pub(super) fn read_samples(bytes: &[u8], mode: Mode, cancel: &Cancel) -> Result<Samples, DecodeErrors> {
    let mut decoder = read_headers(bytes, mode)?;
    stop_on(cancel, &mut decoder);
    let delivered = choose_colours(&mut decoder);
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let mut bytes = vec![0; width * height * 4];
    let row_bytes = width * delivered.num_components();
    match mode {
        Mode::Strict => read_rows(&mut decoder, &mut bytes[..row_bytes * height], row_bytes)?,
        // The decoder is never lenient about damaged data when it reads row by row.
        Mode::Lenient => decoder.decode_into(&mut bytes)?,
    }
    let channels = to_four_channels(&mut bytes, delivered);
    Ok(Samples { width: width as u32, height: height as u32, bytes, channels, icc_profile: decoder.icc_profile() })
}

pub(super) fn read_band<T: ZByteReaderTrait>(
    scanlines: &mut ScanlineDecodeSession<T>,
    mut band: &mut [u8],
    row_bytes: usize,
) -> Result<(), DecodeErrors> {
    while !band.is_empty() {
        match scanlines.read_scanlines(band, row_bytes)? {
            ScanlineReadStatus::RowsProcessed { rows } if rows > 0 => band = &mut band[rows * row_bytes..],
            _ => return Err(DecodeErrors::ExhaustedData),
        }
    }
    Ok(())
}

fn read_rows(decoder: &mut JpegDecoder<ZCursor<&[u8]>>, rows: &mut [u8], row_bytes: usize) -> Result<(), DecodeErrors> {
    let mut scanlines = decoder.scanline_output();
    fill_in_bands(rows, 3 * BAND_ROWS as usize * row_bytes, |band| read_band(&mut scanlines, band, row_bytes))?;
    if scanlines.finish()? == ScanlineStatus::Complete { Ok(()) } else { Err(DecodeErrors::ExhaustedData) }
}

/// Says in plain words why the decoder turned a JPEG down. Its own messages are written for programmers.
fn refusal(error: &DecodeErrors, file: &[u8]) -> PictureError {
    let cause = match error {
        DecodeErrors::ZeroError => "it has no width or no height",
        _ if error.is_recoverable_eof() => return TRUNCATED,
        _ if read_headers(file, Mode::Lenient).is_err() => "its header is invalid",
        _ => "its pixels cannot be decoded",
    };
    rare_encoding(file).unwrap_or_else(|| PictureError::damaged(Format::Jpeg, cause))
}
