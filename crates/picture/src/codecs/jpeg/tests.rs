use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use super::markers::{END_OF_IMAGE, START_OF_SCAN};
use super::read::{Mode, TRUNCATED, read_samples};
use crate::test_files::{assert_close, gradient, jpeg_with, marker_offset, noise};
use crate::{Cancel, Picture, PictureError, decode};

/// The same picture in each arrangement of scans.
pub(super) fn arrangements(picture: &Picture) -> [(&'static str, Vec<u8>); 4] {
    let thumbnail = gradient(8, 8).to_jpeg(50).unwrap();
    [
        ("baseline", jpeg_with(picture, ColorType::Rgba, |encoder| encoder.add_app_segment(9, thumbnail).unwrap())),
        ("restarts", jpeg_with(picture, ColorType::Rgba, |encoder| encoder.set_restart_interval(2))),
        (
            "a scan per component",
            jpeg_with(picture, ColorType::Rgba, |encoder| encoder.set_optimized_huffman_tables(true)),
        ),
        ("progressive", jpeg_with(picture, ColorType::Rgba, |encoder| encoder.set_progressive(true))),
    ]
}

/// The file with one more segment, before all others.
pub(super) fn with_segment(file: &[u8], marker: u8, body: &[u8]) -> Vec<u8> {
    [&file[..2], &[0xFF, marker], &(body.len() as u16 + 2).to_be_bytes(), body, &file[2..]].concat()
}

/// A stand-in for a motion photo's video, which is full of bytes that look like markers.
pub(super) fn video() -> Vec<u8> {
    b"\0\0\0\x18ftypmp42".iter().copied().chain(noise(300, 300).pixels().iter().map(|pixel| pixel[0])).collect()
}

#[test]
fn a_written_picture_reads_back_closely() {
    let picture = gradient(131, 97);
    assert_close(&decode(&picture.to_jpeg(92).unwrap()).unwrap(), &picture, 5);
}

#[test]
fn reading_in_bands_gives_the_same_pixels_as_reading_at_once() {
    for (name, file) in arrangements(&noise(801, 703)) {
        let [in_bands, at_once] =
            [Mode::Strict, Mode::Lenient].map(|mode| read_samples(&file, mode, &Cancel::default()).unwrap().bytes);
        assert!(in_bands == at_once, "{name}");
        assert_eq!(decode(&file[..file.len() / 2]), Err(TRUNCATED), "{name}");
    }
}

#[test]
fn a_side_beyond_the_format_cannot_be_written() {
    assert!(matches!(gradient(65_536, 1).to_jpeg(90), Err(PictureError::Unwritable { .. })));
}

#[test]
fn every_colour_model_and_sampling_is_read() {
    let colourful = gradient(131, 97);
    let grey = Picture::from_fn(131, 97, |x, y| [colourful.pixel(x, y)[1]; 3]);
    for colour in [ColorType::Rgba, ColorType::Luma, ColorType::Cmyk, ColorType::CmykAsYcck] {
        for sampling in [SamplingFactor::F_1_1, SamplingFactor::F_2_1, SamplingFactor::F_1_2, SamplingFactor::F_2_2] {
            for progressive in [false, true] {
                let file = jpeg_with(&colourful, colour, |encoder| {
                    encoder.set_sampling_factor(sampling);
                    encoder.set_progressive(progressive);
                });
                println!("{colour:?}, {sampling:?}, progressive: {progressive}");
                assert_close(&decode(&file).unwrap(), if colour == ColorType::Luma { &grey } else { &colourful }, 6);
            }
        }
    }
}

#[test]
fn components_marked_as_rgb_are_taken_as_they_are() {
    let picture = gradient(131, 97);
    let rgb: Vec<u8> = picture.pixels().iter().flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 95);
    encoder.add_app_segment(14, b"Adobe\0\x64\0\0\0\0\0".to_vec()).unwrap();
    encoder.encode(&rgb, 131, 97, ColorType::Ycbcr).unwrap();
    // A JFIF segment would imply YCbCr.
    let jfif = marker_offset(&file, 0xE0);
    file[jfif + 1] = 0xE9;
    assert_close(&decode(&file).unwrap(), &picture, 4);
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for (name, file) in arrangements(&noise(40, 24)) {
        for length in 3..file.len() - 2 {
            assert_eq!(decode(&file[..length]), Err(TRUNCATED), "{name}, {length} of {} bytes", file.len());
        }
    }
}

#[test]
fn half_a_file_is_refused_even_with_an_end_marker() {
    // A progressive file may lawfully stop early: it is then a whole picture with less detail.
    let [sequential @ .., _progressive] = arrangements(&noise(96, 96));
    for (name, file) in sequential {
        let patched = [&file[..file.len() / 2], &[0xFF, END_OF_IMAGE]].concat();
        assert_eq!(decode(&patched), Err(TRUNCATED), "{name}");
    }
}

#[test]
fn harmless_flaws_do_not_change_the_picture() {
    for (name, file) in arrangements(&noise(40, 24)) {
        let (body, end) = file.split_at(file.len() - 2);
        let (before_jfif, from_jfif) = file.split_at(2);
        let (jfif, after_jfif) = from_jfif.split_at(18);
        let expected = decode(&file).unwrap();
        for (flaw, flawed) in [
            ("no end marker", body.to_vec()),
            ("a video instead of the end marker", [body, &video()].concat()),
            ("a short Adobe segment", with_segment(&file, 0xEE, b"Adobe")),
            ("half an end marker", [body, &end[..1]].concat()),
            ("trailing bytes", [&file[..], b"\0\0trailer\xFF"].concat()),
            ("a second picture", [file.clone(), gradient(9, 9).to_jpeg(80).unwrap()].concat()),
            ("padding before the end marker", [body, &[0; 40], end].concat()),
            ("stray bytes between headers", [before_jfif, jfif, b"stray", after_jfif].concat()),
        ] {
            assert_eq!(decode(&flawed).as_ref(), Ok(&expected), "{name} with {flaw}");
        }
    }
}

#[test]
fn zeroed_scan_parameters_as_some_phones_write_are_accepted() {
    let mut file = noise(40, 24).to_jpeg(90).unwrap();
    let expected = decode(&file).unwrap();
    let last_coefficient = marker_offset(&file, START_OF_SCAN) + 12;
    assert_eq!(std::mem::take(&mut file[last_coefficient]), 63);
    assert_eq!(decode(&file), Ok(expected));
}

#[test]
fn stray_bytes_do_not_make_a_grey_corner_pass_for_missing_data() {
    let file = Picture::from_fn(32, 32, |_, _| [128; 3]).to_jpeg(90).unwrap();
    let tables = marker_offset(&file, 0xDB);
    assert_eq!(decode(&[&file[..tables], b"stray", &file[tables..]].concat()), Ok(decode(&file).unwrap()));
}

#[test]
fn a_refusal_names_its_cause_in_plain_words() {
    let file = noise(40, 24).to_jpeg(90).unwrap();
    let frame = marker_offset(&file, 0xC0);
    for (changes, cause) in [
        (&[(1, 0xC5)][..], "uses hierarchical compression"),
        (&[(1, 0xC1), (4, 12)], "uses 12 bits a channel"),
        (&[(11, 0x31)], "uses colour at a third of the resolution"),
        (&[(10, 1), (13, 1), (16, 1)], "uses one number for several colour channels"),
        (&[(12, 9)], "is damaged (its header is invalid)"),
    ] {
        let mut changed = file.clone();
        changes.iter().for_each(|&(offset, byte)| changed[frame + offset] = byte);
        let message = decode(&changed).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_picture_that_is_encoded_in_bands_decodes_as_one_that_is_encoded_whole() {
    for height in [9, 512, 1031] {
        let picture = crate::test_files::noise(21, height);
        assert_eq!(decode(&picture.to_jpeg_in_bands(95).unwrap()), decode(&picture.to_jpeg(95).unwrap()));
    }
}
