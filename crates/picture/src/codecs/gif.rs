//! Reads a GIF's first frame. Any part of the GIF's screen that the frame leaves uncovered is transparent.

use std::io::ErrorKind;

use gif::{ColorOutput, DecodeOptions, Decoder, DecodingError, MemoryLimit};

use crate::cancel::Input;
use crate::colour::{Channels, Samples};
use crate::reader::{Layout, Purpose, Reader};
use crate::{Cancel, Format, PictureError};

pub(super) const READER: Reader = Reader { layout, samples };

const TRUNCATED: PictureError = PictureError::Truncated(Format::Gif);

struct FirstFrame<'a> {
    /// The decoder, positioned at the frame's pixels.
    decoder: Decoder<Input<'a>>,
    screen: Layout,
    left: usize,
    top: usize,
    width: usize,
}

fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    Ok(first_frame(Cancel::default().input(bytes))?.screen)
}

fn samples(bytes: &[u8], _: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
    let FirstFrame { mut decoder, screen: Layout { width, height, .. }, left, top, width: frame_width } =
        first_frame(cancel.input(bytes))?;
    let mut bytes = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut bytes).map_err(refusal)?;

    let row_bytes = width as usize * 4;
    if bytes.len() < row_bytes * height as usize {
        let frame = std::mem::replace(&mut bytes, vec![0; row_bytes * height as usize]);
        for (row, frame_row) in bytes.chunks_exact_mut(row_bytes).skip(top).zip(frame.chunks_exact(frame_width * 4)) {
            row[left * 4..][..frame_row.len()].copy_from_slice(frame_row);
        }
    }
    Ok(Samples { width, height, bytes, channels: Channels::Rgba, icc_profile: decoder.icc_profile().map(Vec::from) })
}

fn first_frame(input: Input<'_>) -> Result<FirstFrame<'_>, PictureError> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    // The decoder needs no limit of its own, since the size is checked before any pixel is read.
    options.set_memory_limit(MemoryLimit::Unlimited);
    let mut decoder = options.read_info(input).map_err(refusal)?;
    let (screen_width, screen_height) = (u32::from(decoder.width()), u32::from(decoder.height()));
    let frame = decoder.next_frame_info().map_err(refusal)?;
    let frame = frame
        .filter(|frame| frame.width > 0 && frame.height > 0)
        .ok_or_else(|| PictureError::damaged(Format::Gif, "it has no first frame"))?;
    let [left, top, width, height] = [frame.left, frame.top, frame.width, frame.height].map(u32::from);
    // Some programs write a screen that is too small. Browsers enlarge it.
    let screen = Layout::upright(screen_width.max(left + width), screen_height.max(top + height));
    Ok(FirstFrame { decoder, screen, left: left as usize, top: top as usize, width: width as usize })
}

fn refusal(error: DecodingError) -> PictureError {
    match error {
        DecodingError::UnexpectedEof => TRUNCATED,
        DecodingError::Io(error) if error.kind() == ErrorKind::UnexpectedEof => TRUNCATED,
        other => PictureError::undecodable(Format::Gif, other),
    }
}
