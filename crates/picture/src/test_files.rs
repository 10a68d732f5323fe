//! Pictures and files for tests, made on the spot.

use jpeg_encoder::{ColorType, Encoder};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::Picture;

/// Smooth, so that it survives JPEG, and different in each corner.
pub fn gradient(width: u32, height: u32) -> Picture {
    Picture::from_fn(width, height, |x, y| [(20 + 200 * x / width) as u8, (20 + 200 * y / height) as u8, 60])
}

pub fn noise(width: u32, height: u32) -> Picture {
    let mut random = Pcg32::seed_from_u64(1);
    Picture::from_fn(width, height, |_, _| [(); 3].map(|()| random.next_u32() as u8))
}

pub fn exif_with_orientation(tag: u8) -> Vec<u8> {
    [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[tag], &[0; 6]].concat()
}

/// Stores `picture` as grey (its green), in inks without black, or otherwise in colour.
pub fn jpeg_with(picture: &Picture, colour: ColorType, configure: impl FnOnce(&mut Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let pixels = picture.pixels().iter();
    let samples: Vec<u8> = match colour {
        ColorType::Luma => pixels.map(|pixel| pixel[1]).collect(),
        ColorType::Cmyk | ColorType::CmykAsYcck => pixels.flat_map(|pixel| pixel.map(|light| !light)).collect(),
        _ => picture.rgba().to_vec(),
    };
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 95);
    configure(&mut encoder);
    encoder.encode(&samples, picture.width() as u16, picture.height() as u16, colour).unwrap();
    file
}

/// `rows` are RGBA8 unless `configure` says otherwise.
pub fn png_with(width: u32, height: u32, rows: &[u8], configure: impl FnOnce(&mut png::Info<'static>)) -> Vec<u8> {
    let mut info = png::Info::with_size(width, height);
    info.color_type = png::ColorType::Rgba;
    configure(&mut info);
    let mut file = Vec::new();
    let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    writer.write_image_data(rows).unwrap();
    writer.finish().unwrap();
    file
}

/// Where a JPEG marker first occurs.
pub fn marker_offset(file: &[u8], marker: u8) -> usize {
    file.windows(2).position(|pair| pair == [0xFF, marker]).unwrap()
}

#[track_caller]
pub fn assert_close(actual: &Picture, expected: &Picture, tolerance: u8) {
    assert_eq!((actual.width(), actual.height()), (expected.width(), expected.height()));
    let worst = actual.rgba().iter().zip(expected.rgba()).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
    assert!(worst <= tolerance, "a channel is off by {worst}");
    assert!(actual.pixels().iter().all(|pixel| pixel[3] == u8::MAX), "a pixel is not opaque");
}
