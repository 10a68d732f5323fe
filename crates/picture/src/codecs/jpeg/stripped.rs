//! Copies the segments that a JPEG's first picture needs, and leaves all else behind.

use super::markers::{self, END_OF_IMAGE, Progress, START_OF_SCAN, Segment};
use crate::orientation::Orientation;

const NUMBER_OF_LINES: u8 = 0xDC;

pub(super) struct Stripped {
    /// The new file, without its end marker.
    pub start: Vec<u8>,
    /// Whether an end marker follows the last scan. If not, that scan may be cut short or may run into a trailer.
    pub is_end_marked: bool,
    pub has_all_scans: bool,
}

impl Stripped {
    /// Strips `file` and gives it `orientation`. `None` if the picture breaks off between its scans.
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

/// Splits `bytes` where the coded data ends, at the next marker that is not a restart.
fn split_coded_data(bytes: &[u8]) -> (&[u8], &[u8]) {
    let end = bytes.windows(2).position(|pair| matches!(pair, [0xFF, 0x01..=0xCF | 0xD8..=0xFE]));
    let (coded, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
    (coded.strip_suffix(&[0xFF]).unwrap_or(coded), rest)
}

/// Appends a segment if the picture needs it. JFIF and Adobe segments are rewritten, since they may hide a thumbnail.
fn append_if_needed(file: &mut Vec<u8>, marker: u8, body: &[u8]) {
    match (marker, body) {
        // These markers are the frame, tables, scan headers, the height and the restart interval.
        (0xC0..=0xC7 | 0xC9..=0xCF | 0xDA..=0xDD, _) => append(file, marker, body),
        (0xE0, _) if body.len() >= 14 && body.starts_with(b"JFIF\0") => {
            append(file, marker, b"JFIF\0\x01\x01\0\0\x01\0\x01\0\0");
        }
        // This segment marks a video's frame, which uses the standard tables without listing them.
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
