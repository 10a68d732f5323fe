//! Copies the segments that a JPEG's first picture needs, and leaves all else behind.

use super::markers::{self, END_OF_IMAGE, Progress, START_OF_SCAN, Segment};
use super::{Mode, UNREAD_IF_WHOLE, orientation, read_samples, read_whole};
use crate::orientation::Orientation;
use crate::{Cancel, Format, probe};

const NUMBER_OF_LINES: u8 = 0xDC;

/// The same compressed JPEG, with no metadata but its orientation and its colour profile. Thumbnails, further
/// pictures and whatever follows the picture are gone too.
///
/// `None` for any other format, and for a JPEG whose picture cannot be told from the rest.
pub fn without_metadata(bytes: &[u8]) -> Option<Vec<u8>> {
    with_only_orientation(bytes, orientation(bytes))
}

/// A copy of a stored JPEG that is turned as release 0.1.0 turned it. `None` if the file is still turned that way.
///
/// Of several EXIF blocks, that release took the last for the orientation, where other viewers take the first.
pub fn with_former_orientation(bytes: &[u8]) -> Option<Vec<u8>> {
    let former = Orientation::from_exif(markers::exif_blocks(bytes).last());
    if former == orientation(bytes) { None } else { with_only_orientation(bytes, former) }
}

fn with_only_orientation(bytes: &[u8], orientation: Orientation) -> Option<Vec<u8>> {
    if Format::of(bytes) != Some(Format::Jpeg) {
        return None;
    }
    probe(bytes).ok()?;
    let Stripped { mut start, is_end_marked, .. } = Stripped::new(bytes, orientation)?;
    if !is_end_marked {
        start.truncate(length_without_trailer(&start, bytes)?);
    }
    start.extend([0xFF, END_OF_IMAGE]);
    Some(start)
}

/// Without an end marker, only decoding tells where the last scan stops and a trailer starts.
fn length_without_trailer(start: &[u8], original: &[u8]) -> Option<usize> {
    /// A trailer counts as coded data up to its first byte that looks like a marker.
    const MAX_TRAILER_BYTES: usize = 4096;
    /// The last bits of a scan may change no pixel, but a decoder still reads them.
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

pub(super) struct Stripped {
    /// The new file, but for its end marker.
    pub start: Vec<u8>,
    /// Whether an end marker follows the last scan. If not, that scan may be cut short or may run into a trailer.
    pub is_end_marked: bool,
    pub has_all_scans: bool,
}

impl Stripped {
    /// `None` if the picture breaks off between its scans.
    pub fn new(file: &[u8], orientation: Orientation) -> Option<Self> {
        let mut start = vec![0xFF, 0xD8];
        let mut exif = (orientation != Orientation::default()).then(|| orientation.to_exif());
        let mut progress = Progress::new();
        let mut has_frame = false;
        for segment @ Segment { marker, body, after } in markers::segments(file) {
            // A JFIF segment must stay the first.
            if let Some(exif) = exif.take_if(|_| marker != 0xE0) {
                append(&mut start, 0xE1, &[b"Exif\0\0", &exif[..]].concat());
            }
            match marker {
                END_OF_IMAGE => return Some(Self { start, is_end_marked: true, has_all_scans: false }),
                0xC0..=0xC3 | 0xC9..=0xCB if std::mem::replace(&mut has_frame, true) => return None,
                _ => append_if_needed(&mut start, marker, body),
            }
            progress.record(segment);
            if marker == START_OF_SCAN {
                let (coded, mut rest) = split_coded_data(after);
                start.extend(coded);
                if progress.has_all_scans() {
                    if let [0xFF, NUMBER_OF_LINES, 0, 4, high, low, after @ ..] = rest {
                        append(&mut start, NUMBER_OF_LINES, &[*high, *low]);
                        rest = after;
                    }
                    let is_end_marked = rest.starts_with(&[0xFF, END_OF_IMAGE]);
                    return Some(Self { start, is_end_marked, has_all_scans: true });
                }
            }
        }
        None
    }
}

/// Coded data runs up to the next marker that is not a restart.
fn split_coded_data(bytes: &[u8]) -> (&[u8], &[u8]) {
    let end = bytes.windows(2).position(|pair| matches!(pair, [0xFF, 0x01..=0xCF | 0xD8..=0xFE]));
    let (coded, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
    (coded.strip_suffix(&[0xFF]).unwrap_or(coded), rest)
}

/// Segments that only say how to read the colours are written afresh, since they may hold a thumbnail or more.
fn append_if_needed(file: &mut Vec<u8>, marker: u8, body: &[u8]) {
    match (marker, body) {
        // The frame, tables, scan headers, the height and the restart interval.
        (0xC0..=0xC7 | 0xC9..=0xCF | 0xDA..=0xDD, _) => append(file, marker, body),
        (0xE0, _) if body.len() >= 14 && body.starts_with(b"JFIF\0") => {
            append(file, marker, b"JFIF\0\x01\x01\0\0\x01\0\x01\0\0");
        }
        // A video's frame, which uses the standard tables without listing them.
        (0xE0, _) if body.starts_with(b"AVI1\0") => append(file, marker, b"AVI1\0"),
        (0xE2, _) if body.starts_with(b"ICC_PROFILE\0") => append(file, marker, body),
        (0xEE, &[b'A', b'd', b'o', b'b', b'e', _, _, _, _, _, _, transform, ..]) => {
            append(file, marker, &[b'A', b'd', b'o', b'b', b'e', 0, 100, 0, 0, 0, 0, transform]);
        }
        _ => {}
    }
}

fn append(file: &mut Vec<u8>, marker: u8, body: &[u8]) {
    let [high, low] = (body.len() as u16 + 2).to_be_bytes();
    file.extend([0xFF, marker, high, low]);
    file.extend(body);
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
