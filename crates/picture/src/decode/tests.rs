use jpeg_encoder::ColorType;
use moxcms::ColorProfile;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::test_files::{assert_close, exif_with_orientation, gradient, jpeg_with, marker_offset, noise, png_with};

/// A JPEG and a PNG of the picture, with the same metadata.
fn files_with(picture: &Picture, orientation: u8, profile: &ColorProfile) -> [(Format, Vec<u8>); 2] {
    let (exif, icc) = (exif_with_orientation(orientation), profile.encode().unwrap());
    let jpeg = jpeg_with(picture, ColorType::Rgba, |encoder| {
        encoder.add_exif_metadata(&exif).unwrap();
        encoder.add_icc_profile(&icc).unwrap();
    });
    let png = png_with(picture.width(), picture.height(), picture.rgba(), |info| {
        info.exif_metadata = Some(exif.into());
        info.icc_profile = Some(icc.into());
    });
    [(Format::Jpeg, jpeg), (Format::Png, png)]
}

#[test]
fn what_cannot_be_read_gets_a_message_that_names_the_cause() {
    for (bytes, message) in [
        (&b""[..], "the file is empty"),
        (b"Dear diary", "not a picture; use a JPEG or PNG file"),
        (b"GIF89a", "this kind of picture (GIF) is not supported yet; use a JPEG or PNG file"),
        (b"\xFF\xD8\xFF\xE0", "the JPEG file is truncated: part of the picture is missing"),
    ] {
        assert_eq!(probe(bytes).unwrap_err().to_string(), message);
        assert_eq!(decode(bytes).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_picture_is_turned_upright_once() {
    let stored = gradient(120, 80);
    let upright = Picture::from_fn(80, 120, |x, y| stored.pixel(y, 79 - x));
    for (format, file) in files_with(&stored, 6, &ColorProfile::new_srgb()) {
        assert_eq!(probe(&file), Ok(Header { format, width: 80, height: 120 }));
        assert_close(&decode(&file).unwrap(), &upright, 4);
    }
}

#[test]
fn an_embedded_profile_is_applied() {
    let stored = Picture::from_fn(16, 16, |_, _| [200, 100, 50]);
    for (_, file) in files_with(&stored, 1, &ColorProfile::new_display_p3()) {
        assert_close(&decode(&file).unwrap(), &Picture::from_fn(16, 16, |_, _| [215, 93, 31]), 3);
    }
}

#[test]
fn a_picture_over_the_limit_is_scaled_down() {
    for (_, file) in files_with(&gradient(400, 200), 1, &ColorProfile::new_srgb()) {
        assert_close(&decode_within(&file, 20_000).unwrap(), &gradient(200, 100), 5);
    }
}

#[test]
fn only_files_within_the_limit_are_portable() {
    assert!(Header { format: Format::Jpeg, width: 8000, height: 8000 }.is_portable());
    assert!(!Header { format: Format::Png, width: 8001, height: 8000 }.is_portable());
    assert!(!Header { format: Format::Heic, width: 1, height: 1 }.is_portable());
}

#[test]
fn very_long_pictures_are_read() {
    for (width, height) in [(65_535, 9), (9, 20_000)] {
        let picture = Picture::from_fn(width, height, |x, y| [((x + y) / 300) as u8, 90, 160]);
        for file in [picture.to_jpeg(95).unwrap(), picture.to_png()] {
            assert_close(&decode(&file).unwrap(), &picture, 4);
        }
    }
}

#[test]
fn a_huge_size_is_refused_from_the_header_alone() {
    let mut jpeg = gradient(8, 8).to_jpeg(90).unwrap();
    let size = marker_offset(&jpeg, 0xC0) + 5;
    jpeg[size..size + 4].copy_from_slice(&[15_001_u16, 20_000].map(u16::to_be_bytes).concat());
    let mut png = Vec::new();
    ::png::Encoder::new(&mut png, 20_000, 15_001).write_header().unwrap();
    for file in [jpeg, png] {
        let message = "the picture is too large: 20000x15001 is over 300 megapixels";
        assert_eq!(probe(&file).unwrap_err().to_string(), message);
        assert_eq!(decode(&file).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_panic_in_a_decoder_becomes_an_error() {
    let result = catching_panics::<()>(Format::Png, || panic!("index out of bounds"));
    assert_eq!(result, Err(PictureError::damaged(Format::Png, DECODER_PANICKED)));
}

#[test]
fn mutated_files_give_a_picture_or_a_one_line_error() {
    let picture = noise(24, 17);
    let [(_, jpeg), (_, png)] = files_with(&picture, 6, &ColorProfile::new_display_p3());
    let originals = [
        jpeg,
        png,
        jpeg_with(&picture, ColorType::Rgba, |encoder| encoder.set_progressive(true)),
        jpeg_with(&picture, ColorType::CmykAsYcck, |encoder| encoder.set_restart_interval(1)),
        jpeg_with(&picture, ColorType::Luma, |_| {}),
    ];
    let mut random = Pcg32::seed_from_u64(2);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let (mut opened, mut refused) = (0, 0);
    for original in originals.iter().cycle().take(3000) {
        let mut file = original.clone();
        for _ in 0..=below(3) {
            let at = below(file.len());
            match below(4) {
                0 => file[at] = below(256) as u8,
                1 => file[at] ^= 1 << below(8),
                2 => file.insert(at, 0xFF),
                _ => _ = file.remove(at),
            }
        }
        match decode(&file) {
            Ok(picture) => {
                let header = probe(&file).unwrap();
                assert_eq!((picture.width(), picture.height()), (header.width, header.height));
                assert!(picture.pixels().iter().all(|pixel| pixel[3] == u8::MAX));
                opened += 1;
            }
            Err(error) => {
                // A browser build cannot catch panics, so a caught one counts as a failure too.
                let message = error.to_string();
                assert!(!message.contains('\n') && !message.contains(DECODER_PANICKED), "{message}");
                refused += 1;
            }
        }
    }
    assert!(opened > 100 && refused > 100, "{opened} opened, {refused} refused");
}
