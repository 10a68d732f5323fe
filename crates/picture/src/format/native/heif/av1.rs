//! One AV1 picture.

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
    let picture = (!stream.is_empty()).then(|| first_picture(&stream, max_pixels).ok()).flatten();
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

fn first_picture(stream: &[u8], max_pixels: u64) -> Result<Picture, Rav1dError> {
    let mut settings = Settings::new();
    // A panic on one of the decoder's own threads would leave this one waiting for ever.
    settings.set_n_threads(1);
    settings.set_max_frame_delay(1);
    // Of a progressive file, only the last and best layer.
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
