//! Decodes one AV1 picture.

use heifer_isobmff::ItemId;
use rusty_av1d::PlanarImageComponent::{self, U, V, Y};
use rusty_av1d::pixel::YUVRange;
use rusty_av1d::{Decoder, Picture, PixelLayout, Rav1dError, Settings};

use super::container::Container;
use super::planes::{Plane, Planes};
use crate::PictureError;
use crate::colour::code_points::CodePoints;

pub(super) fn decode(container: &Container, item: ItemId, max_pixels: u64) -> Result<Planes, PictureError> {
    let stream = container.file.item_data(item).map_err(|error| container.refusal(error))?;
    let picture = needed_units(&stream).and_then(|units| first_picture(&units, max_pixels).ok());
    let picture = picture.ok_or_else(|| container.damaged("its pixels cannot be decoded"))?;

    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let chroma_size = match picture.pixel_layout() {
        PixelLayout::I400 => None,
        PixelLayout::I420 => Some((width.div_ceil(2), height.div_ceil(2))),
        PixelLayout::I422 => Some((width.div_ceil(2), height)),
        PixelLayout::I444 => Some((width, height)),
    };
    Ok(Planes {
        width,
        height,
        luma: plane(&picture, Y, (width, height)),
        chroma: chroma_size.map(|size| [U, V].map(|component| plane(&picture, component, size))),
        is_full_range: picture.color_range() == YUVRange::Full,
        matrix: picture.matrix_coefficients() as u8,
        code_points: CodePoints {
            primaries: picture.color_primaries() as u8,
            transfer: picture.transfer_characteristic() as u8,
        },
    })
}

/// The stream's units that make up the picture. `None` if they do not fit the stream or do not start with its header.
///
/// Left in, such flaws and any unknown units would make the decoder complain on standard error.
fn needed_units(mut rest: &[u8]) -> Option<Vec<u8>> {
    const SEQUENCE_HEADER: u8 = 1;
    let mut needed = Vec::new();
    while let Some(&header) = rest.first() {
        let (kind, has_extension, has_size) = (header >> 3 & 0x0F, header & 4 != 0, header & 2 != 0);
        let mut length = rest.len();
        if has_size {
            let start = 1 + usize::from(has_extension);
            let end = start + 1 + rest.get(start..)?.iter().take(8).position(|byte| byte & 0x80 == 0)?;
            let size = rest[start..end].iter().rfold(0, |size, byte| size << 7 | u64::from(byte & 0x7F));
            length = end.checked_add(size.try_into().ok()?)?;
        }
        let (unit, after) = rest.split_at_checked(length)?;
        match kind {
            SEQUENCE_HEADER => needed.extend(unit),
            // These kinds are frames, their headers and their tiles.
            3 | 4 | 6 | 7 if needed.is_empty() => return None,
            3 | 4 | 6 | 7 => needed.extend(unit),
            _ => {}
        }
        rest = after;
    }
    (!needed.is_empty()).then_some(needed)
}

fn first_picture(stream: &[u8], max_pixels: u64) -> Result<Picture, Rav1dError> {
    let mut settings = Settings::new();
    // A panic on one of the decoder's own threads would leave this one waiting for ever.
    settings.set_n_threads(1);
    settings.set_max_frame_delay(1);
    // Only the last and best layer of a progressive file is wanted.
    settings.set_all_layers(false);
    settings.set_frame_size_limit(max_pixels.try_into().unwrap_or(u32::MAX));
    let mut decoder = Decoder::with_settings(&settings)?;
    match decoder.send_data(stream.into(), None, None, None) {
        Ok(()) | Err(Rav1dError::TryAgain) => decoder.get_picture(),
        Err(error) => Err(error),
    }
}

fn plane(picture: &Picture, component: PlanarImageComponent, (width, height): (usize, usize)) -> Plane {
    let bits = picture.bit_depth() as u8;
    let mut samples = Vec::with_capacity(width * height);
    for row in picture.plane(component).chunks(picture.stride(component) as usize).take(height) {
        if bits == 8 {
            samples.extend(row[..width].iter().copied().map(u16::from));
        } else {
            samples.extend(row.as_chunks().0[..width].iter().copied().map(u16::from_ne_bytes));
        }
    }
    Plane { samples, width, bits }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_decoder_gets_only_whole_units_that_it_knows() {
        let (header, frame, unknown): (&[u8], &[u8], &[u8]) = (&[0x0A, 1, 7], &[0x32, 0x82, 0, 7, 7], &[0x4A, 1, 7]);
        assert_eq!(needed_units(&[unknown, header, unknown, frame].concat()), Some([header, frame].concat()));
        for broken in [&[][..], frame, &[header, &frame[..4]].concat()] {
            assert_eq!(needed_units(broken), None);
        }
    }
}
