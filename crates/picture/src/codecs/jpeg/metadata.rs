//! Removes a JPEG's metadata without recompressing it.

use super::markers::{self, END_OF_IMAGE};
use super::read::{Mode, READER, UNREAD_IF_WHOLE, orientation, read_samples, read_whole};
use super::stripped::Stripped;
use crate::orientation::Orientation;
use crate::picture_file::PictureFile;
use crate::{Cancel, Format};

/// Copies a JPEG without recompressing it, and keeps no metadata but its orientation and colour profile. Thumbnails,
/// further pictures and whatever follows the picture are dropped too.
///
/// Returns `None` for any other format, and for a JPEG whose picture cannot be told from the rest.
pub fn without_metadata(bytes: &[u8]) -> Option<Vec<u8>> {
    with_only_orientation(bytes, orientation(bytes))
}

/// Copies a stored JPEG with the orientation that release 0.1.0 gave it. `None` if the file is still turned that way.
///
/// That release took the orientation from the last of several EXIF blocks, where other viewers take the first.
pub fn with_former_orientation(bytes: &[u8]) -> Option<Vec<u8>> {
    let former = Orientation::from_exif(markers::exif_blocks(bytes).last());
    if former == orientation(bytes) { None } else { with_only_orientation(bytes, former) }
}

fn with_only_orientation(bytes: &[u8], orientation: Orientation) -> Option<Vec<u8>> {
    PictureFile::open(bytes, |format| (format == Format::Jpeg).then_some(READER)).ok()?;
    let Stripped { mut start, is_end_marked, .. } = Stripped::new(bytes, orientation)?;
    if !is_end_marked {
        start.truncate(length_without_trailer(&start, bytes)?);
    }
    start.extend([0xFF, END_OF_IMAGE]);
    Some(start)
}

/// Finds where the last scan stops and a trailer starts. Without an end marker, only decoding can tell.
fn length_without_trailer(start: &[u8], original: &[u8]) -> Option<usize> {
    /// How far back the search goes. A trailer passes for coded data up to its first byte that looks like a marker.
    const MAX_TRAILER_BYTES: usize = 4096;
    /// The bytes kept past the last that changes a pixel, since a decoder may still read them.
    const SPARE_BYTES: usize = 2;
    let cancel = &Cancel::default();
    let whole = read_whole(original, cancel).ok()?.bytes;
    let is_whole = |length: usize, padding: &[u8]| {
        let file = [&start[..length], padding, &[0xFF, END_OF_IMAGE]].concat();
        read_samples(&file, Mode::Lenient, cancel).is_ok_and(|samples| samples.bytes == whole)
    };
    let (mut too_short, mut enough) = (start.len().saturating_sub(MAX_TRAILER_BYTES), start.len());
    if is_whole(too_short, UNREAD_IF_WHOLE) {
        return None;
    }
    while too_short + 1 < enough {
        let middle = too_short.midpoint(enough);
        if is_whole(middle, UNREAD_IF_WHOLE) { enough = middle } else { too_short = middle }
    }
    let length = start.len().min(enough + SPARE_BYTES);
    is_whole(length, &[]).then_some(length)
}

#[cfg(test)]
mod tests {
    use jpeg_encoder::ColorType;
    use moxcms::ColorProfile;

    use super::super::tests::{arrangements, video, with_segment};
    use super::*;
    use crate::decode;
    use crate::test_files::{exif_with_orientation, jpeg_with, noise};

    const SECRET: &[u8] = b"52.37 N, 4.89 E";

    fn exif(tag: u8) -> Vec<u8> {
        [b"Exif\0\0", &exif_with_orientation(tag)[..], SECRET].concat()
    }

    fn holds(file: &[u8], part: &[u8]) -> bool {
        file.windows(part.len()).any(|window| window == part)
    }

    #[test]
    fn only_the_picture_its_orientation_and_its_profile_are_kept() {
        let profile = ColorProfile::new_display_p3().encode().unwrap();
        for colour in [ColorType::Rgba, ColorType::Luma, ColorType::Cmyk, ColorType::CmykAsYcck] {
            for tag in 1..=8 {
                let plain = jpeg_with(&noise(40, 24), colour, |encoder| {
                    encoder.set_progressive(tag % 2 == 0);
                    encoder.add_icc_profile(&profile).unwrap();
                });
                let others = (0xE0..=0xEF).chain([0xFE]);
                let file = others.fold(plain, |file, marker| with_segment(&file, marker, SECRET));
                let file = with_segment(&file, 0xE0, &[b"JFIF\0\x01\x01\0\0\x01\0\x01\x05\x01", SECRET].concat());
                let file = with_segment(&file, 0xE1, &exif(tag));
                let stripped = without_metadata(&file).unwrap();
                assert_eq!(decode(&stripped), Ok(decode(&file).unwrap()), "{colour:?}, tag {tag}");
                assert!(!holds(&stripped, SECRET) && holds(&stripped, &profile));
                assert_eq!(holds(&stripped, b"Exif"), tag != 1);
            }
        }
    }

    #[test]
    fn nothing_after_the_picture_is_kept() {
        let second_picture = with_segment(&noise(9, 9).to_jpeg(80).unwrap(), 0xFE, SECRET);
        for (name, file) in arrangements(&noise(40, 24)) {
            let expected = without_metadata(&file).unwrap();
            for trailer in [&[][..], SECRET, &second_picture, &[SECRET, &video()].concat()] {
                assert_eq!(without_metadata(&[&file, trailer].concat()).as_ref(), Some(&expected), "{name}");
                let unmarked = without_metadata(&[&file[..file.len() - 2], trailer].concat()).unwrap();
                assert_eq!(decode(&unmarked), decode(&file), "{name}");
                assert!(unmarked.len() <= expected.len() + 2, "{name}");
            }
        }
    }

    #[test]
    fn other_formats_and_broken_files_give_nothing() {
        assert_eq!(without_metadata(&noise(8, 8).to_png()), None);
        for (name, file) in arrangements(&noise(40, 24)) {
            for length in (0..file.len() - 2).step_by(7) {
                assert_eq!(without_metadata(&file[..length]), None, "{name}, {length} bytes");
            }
        }
    }

    #[test]
    fn the_first_of_two_exif_blocks_counts_but_the_former_orientation_is_on_offer() {
        let plain = noise(40, 24).to_jpeg(90).unwrap();
        let picture = decode(&plain).unwrap();
        let with_tags = |first, last| with_segment(&with_segment(&plain, 0xE1, &exif(last)), 0xE1, &exif(first));
        assert_eq!(decode(&with_tags(6, 3)), Ok(picture.turned(1)));
        assert_eq!(decode(&with_former_orientation(&with_tags(6, 3)).unwrap()), Ok(picture.turned(2)));
        assert_eq!(with_former_orientation(&with_tags(6, 6)), None);
        assert_eq!(with_former_orientation(&plain), None);
    }
}
