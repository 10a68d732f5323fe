use jpeg_encoder::ColorType;
use moxcms::ColorProfile;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::picture_file::{DECODER_PANICKED, catching_panics};
use crate::test_files::heif::{self, Item};
use crate::test_files::tiff::{self, ICC_PROFILE, ORIENTATION};
use crate::test_files::{
    allocations, assert_close, bmp, exif_with_orientation, gif, gradient, jpeg_with, jpeg_xl, marker_offset, noise,
    png_with, svg, webp_with,
};

/// The picture in each format that can carry an orientation (1 or 6) and Display P3.
fn files_with(picture: &Picture, orientation: u8, is_display_p3: bool) -> [(Format, Vec<u8>); 6] {
    let profile = if is_display_p3 { ColorProfile::new_display_p3() } else { ColorProfile::new_srgb() };
    let (exif, icc) = (exif_with_orientation(orientation), profile.encode().unwrap());
    let jpeg = jpeg_with(picture, ColorType::Rgba, |encoder| {
        encoder.add_exif_metadata(&exif).unwrap();
        encoder.add_icc_profile(&icc).unwrap();
    });
    let png = png_with(picture.width(), picture.height(), picture.rgba(), |info| {
        info.exif_metadata = Some(exif.clone().into());
        info.icc_profile = Some(icc.clone().into());
    });
    let webp = webp_with(picture, |encoder| {
        encoder.set_exif_metadata(exif.clone());
        encoder.set_icc_profile(icc.clone());
    });
    let icc_numbers: Vec<u32> = icc.iter().copied().map(u32::from).collect();
    let tiff = tiff::rgb(picture, &[(ORIENTATION, &[orientation.into()]), (ICC_PROFILE, &icc_numbers)]);
    // As a phone does, this gives the orientation twice.
    let turn = if orientation == 6 { 3 } else { 0 };
    let photo = Item::hevc(picture).with(b"colr", &[b"prof", &icc[..]].concat()).with(b"irot", &[turn]);
    let heic = heif::file(b"heic", &[photo, Item::new(b"Exif", [&[0; 4], &exif[..]].concat()).refers(b"cdsc", &[1])]);
    let primaries = if is_display_p3 { jpeg_xl::P3 } else { jpeg_xl::SRGB_PRIMARIES };
    let jpeg_xl = jpeg_xl::file(picture, orientation, primaries, jpeg_xl::SRGB_CURVE);
    use Format::{Heic, Jpeg, JpegXl, Png, Tiff, WebP};
    [(Jpeg, jpeg), (Png, png), (WebP, webp), (Tiff, tiff), (Heic, heic), (JpegXl, jpeg_xl)]
}

fn file_of_each_format(width: u32, height: u32) -> Vec<(Format, Vec<u8>)> {
    let picture = noise(width, height);
    let indices: Vec<u8> = picture.pixels().iter().map(|pixel| pixel[0]).collect();
    let frame = ::gif::Frame::from_indexed_pixels(width as u16, height as u16, indices, None);
    let drawing = "<g opacity='.5'><circle r='9' fill='red'/><path d='M1 2L9 4Q3 9 2 7' stroke='blue'/></g>";
    let others = [
        (Format::Gif, gif(width as u16, height as u16, &[frame])),
        (Format::Bmp, bmp(&picture, &[])),
        (Format::Avif, heif::file(b"avif", &[Item::av1(width, height)])),
        (Format::Svg, svg(width, height, drawing)),
    ];
    files_with(&picture, 1, true).into_iter().chain(others).collect()
}

#[test]
fn what_cannot_be_read_gets_a_message_that_names_the_cause() {
    for (bytes, message) in [
        (&b""[..], "the file is empty"),
        (b"Dear diary", "not a picture; use JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC, AVIF, JPEG XL or SVG"),
        (b"8BPS", "this kind of picture (Photoshop) is not supported; use JPEG, "),
        (b"\xFF\xD8\xFF\xE0", "the JPEG file is truncated: part of the picture is missing"),
    ] {
        for error in [probe(bytes).unwrap_err(), decode(bytes).unwrap_err()] {
            assert!(error.to_string().starts_with(message), "{error}");
        }
    }
}

#[test]
fn every_format_is_recognised_and_read_down_to_one_pixel() {
    for (width, height) in [(1, 1), (37, 21)] {
        for (format, file) in file_of_each_format(width, height) {
            assert!(looks_like_picture(&file[..file.len().min(4096)]), "{format}");
            assert_eq!(probe(&file), Ok(Header { format, width, height }));
            assert_eq!(decode(&file).map(|picture| (picture.width(), picture.height())), Ok((width, height)));
        }
    }
}

#[test]
fn every_decoder_stops_once_cancelled() {
    let cancel = Cancel::default();
    cancel.clone().cancel();
    for (format, file) in file_of_each_format(37, 21) {
        assert!((reader(format).unwrap().samples)(&file, Purpose::Import, &cancel).is_err(), "{format}");
        assert_eq!(decode_for_play_until(&file, &cancel), Err(PictureError::Cancelled), "{format}");
        assert_eq!(thumbnail_until(&file, 9, 9, &cancel), Err(PictureError::Cancelled), "{format}");
    }
}

#[test]
fn a_picture_is_turned_upright_once() {
    let stored = gradient(120, 80);
    let upright = Picture::from_fn(80, 120, |x, y| stored.pixel(y, 79 - x));
    for (format, file) in files_with(&stored, 6, false) {
        assert_eq!(probe(&file), Ok(Header { format, width: 80, height: 120 }));
        assert_close(&decode(&file).unwrap(), &upright, 5);
    }
}

#[test]
fn an_embedded_profile_is_applied() {
    let stored = Picture::from_fn(16, 16, |_, _| [200, 100, 50]);
    let bmp = bmp(&stored, &ColorProfile::new_display_p3().encode().unwrap());
    for (format, file) in files_with(&stored, 1, true).into_iter().chain([(Format::Bmp, bmp)]) {
        println!("{format}");
        assert_close(&decode(&file).unwrap(), &Picture::from_fn(16, 16, |_, _| [215, 93, 31]), 3);
    }
}

#[test]
fn hdr_white_becomes_a_light_grey_with_room_for_highlights() {
    let white_in_pq = Picture::from_fn(16, 16, |_, _| [148; 3]);
    for file in [
        jpeg_xl::file(&white_in_pq, 1, jpeg_xl::BT_2100, jpeg_xl::PQ),
        heif::file(b"heic", &[Item::hevc(&white_in_pq).with_code_points(9, 16, 6, true)]),
    ] {
        assert_close(&decode(&file).unwrap(), &Picture::from_fn(16, 16, |_, _| [231; 3]), 2);
    }
}

#[test]
fn a_thumbnail_fits_its_bounds_upright() {
    let stored = gradient(320, 160);
    for (format, file) in files_with(&stored, 6, false) {
        for (bounds, (width, height)) in [((100, 100), (100, 50)), ((16, 99), (32, 16)), ((999, 999), (320, 160))] {
            println!("{format} within {bounds:?}");
            assert_close(&thumbnail(&file, bounds.0, bounds.1).unwrap(), &gradient(width, height).turned(1), 12);
        }
    }
}

#[test]
fn a_gif_gives_its_first_frame_on_a_white_screen() {
    let frame = |left, indices: [u8; 2]| ::gif::Frame {
        left,
        top: 1,
        ..::gif::Frame::from_indexed_pixels(2, 1, indices, Some(9))
    };
    for (screen_width, width) in [(4, 4), (1, 3)] {
        let expected = Picture::from_fn(width, 2, |x, y| if (x, y) == (1, 1) { [5, 250, 7] } else { [255; 3] });
        assert_eq!(decode(&gif(screen_width, 2, &[frame(1, [5, 9]), frame(0, [1, 2])])), Ok(expected));
    }
}

#[test]
fn only_files_within_the_limit_are_portable() {
    assert!(Header { format: Format::Jpeg, width: 8000, height: 8000 }.is_portable());
    assert!(Header { format: Format::WebP, width: 1, height: 1 }.is_portable());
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
    const WIDTH: u32 = 20_000;
    const HEIGHT: u32 = 15_001;
    let small = gradient(8, 8);
    let patched = |mut file: Vec<u8>, offset: usize, size: &[u8]| {
        file[offset..][..size.len()].copy_from_slice(size);
        file
    };
    let jpeg = small.to_jpeg(90).unwrap();
    let jpeg_size = marker_offset(&jpeg, 0xC0) + 5;
    let mut png = Vec::new();
    ::png::Encoder::new(&mut png, WIDTH, HEIGHT).write_header().unwrap();
    let webp = webp_with(&small, |encoder| encoder.set_exif_metadata(exif_with_orientation(1)));
    let speck = [1, 1, 1, 1, 0, 1, 0, 1].map(u32::to_be_bytes).concat();
    for file in [
        patched(jpeg, jpeg_size, &[HEIGHT as u16, WIDTH as u16].map(u16::to_be_bytes).concat()),
        png,
        patched(webp, 24, &[&(WIDTH - 1).to_le_bytes()[..3], &(HEIGHT - 1).to_le_bytes()[..3]].concat()),
        gif(WIDTH as u16, HEIGHT as u16, &[::gif::Frame::from_indexed_pixels(1, 1, [0], None)]),
        patched(bmp(&small, &[]), 18, &[WIDTH, HEIGHT].map(u32::to_le_bytes).concat()),
        tiff::file(WIDTH, HEIGHT, &[], &[0]),
        heif::file(b"heic", &[Item::grid(WIDTH, HEIGHT, 1, &[2]), Item::hevc(&small)]),
        heif::file(b"heic", &[Item::grid(WIDTH, HEIGHT, 1, &[2]).with(b"clap", &speck), Item::hevc(&small)]),
        heif::file(b"avif", &[Item::av1(WIDTH, HEIGHT)]),
        jpeg_xl::header(WIDTH, HEIGHT, 1, jpeg_xl::SRGB_PRIMARIES, jpeg_xl::SRGB_CURVE),
        svg(WIDTH, HEIGHT, ""),
    ] {
        let message = "the picture is too large: 20000x15001 is over 300 megapixels; \
                       save it as a baseline JPEG, a PNG without interlacing or a tiled TIFF";
        let (errors, largest) = allocations::largest_during(|| [probe(&file).err(), decode(&file).err()]);
        for error in errors {
            assert_eq!(error.map(|error| error.to_string()).as_deref(), Some(message), "{:?}", Format::of(&file));
        }
        assert!(largest < 1 << 20, "{:?}: {largest} bytes", Format::of(&file));
    }
}

#[test]
fn a_panic_in_a_decoder_becomes_an_error() {
    let result = catching_panics::<()>(Format::Png, || panic!("index out of bounds"));
    assert_eq!(result, Err(PictureError::damaged(Format::Png, DECODER_PANICKED)));
}

#[test]
fn a_file_cut_short_is_reported_unless_all_of_its_picture_is_there() {
    for (format, file) in file_of_each_format(24, 17) {
        let whole = decode(&file).unwrap();
        for length in (1..file.len()).filter(|&length| Format::of(&file[..length]) == Some(format)) {
            match decode(&file[..length]) {
                Ok(picture) => assert_eq!(picture, whole, "{format}, {length} of {} bytes", file.len()),
                Err(error) => assert_eq!(error, PictureError::Truncated(format), "{length} of {} bytes", file.len()),
            }
        }
    }
}

#[test]
fn mutated_files_give_a_picture_or_a_one_line_error() {
    let picture = noise(24, 17);
    let more_jpegs = [
        jpeg_with(&picture, ColorType::Rgba, |encoder| encoder.set_progressive(true)),
        jpeg_with(&picture, ColorType::CmykAsYcck, |encoder| encoder.set_restart_interval(1)),
        jpeg_with(&picture, ColorType::Luma, |_| {}),
    ];
    let mut random = Pcg32::seed_from_u64(2);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    for (format, original) in file_of_each_format(24, 17).into_iter().chain(more_jpegs.map(|file| (Format::Jpeg, file)))
    {
        let mut refused = 0;
        for _ in 0..500 {
            let mut file = original.clone();
            for _ in 0..=below(3) {
                // Headers are small, and where most can go wrong.
                let reach = [100, file.len()][below(2)];
                let at = below(reach.min(file.len()));
                match below(4) {
                    0 => file[at] = below(256) as u8,
                    1 => file[at] ^= 1 << below(8),
                    2 => file.insert(at, 0xFF),
                    _ => _ = file.remove(at),
                }
            }
            refused += usize::from(!opens_soundly(format, &file));
        }
        assert!((1..500).contains(&refused), "{format}: {refused} refused");
    }
}

/// Decodes the file, asserts that doing so does no harm, and returns whether it opened.
fn opens_soundly(format: Format, file: &[u8]) -> bool {
    let header = probe(file);
    if header.as_ref().is_ok_and(|header| u64::from(header.width) * u64::from(header.height) > 1 << 20) {
        return false; // Lawful, but slow.
    }
    let (result, largest) = allocations::largest_during(|| decode(file));
    // The TIFF decoder reserves up to this much, untouched, for the values that a tag claims to have.
    let limit = if format == Format::Tiff { 256 << 20 } else { 32 << 20 };
    assert!(largest <= limit, "{format}: {largest} bytes at once");
    match &result {
        Ok(picture) => {
            assert_eq!(header.map(|header| (header.width, header.height)), Ok((picture.width(), picture.height())));
            assert!(picture.pixels().iter().all(|pixel| pixel[3] == u8::MAX));
        }
        Err(error) => {
            let message = error.to_string();
            assert!(!message.contains(char::is_control), "{message}");
            // A browser build cannot catch panics, so in its formats a caught one counts as a failure too.
            let is_in_browser = matches!(format, Format::Jpeg | Format::Png | Format::WebP | Format::Gif | Format::Bmp);
            assert!(!(is_in_browser && message.contains(DECODER_PANICKED)), "{message}");
        }
    }
    result.is_ok()
}
