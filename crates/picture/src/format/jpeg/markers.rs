//! Walks a JPEG's markers, without decoding, to see how the file ends.

pub(super) const END_OF_IMAGE: u8 = 0xD9;
pub(super) const START_OF_SCAN: u8 = 0xDA;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The first picture has all its scans and its end marker.
    Marked,
    /// The end marker is missing, and the last scan may or may not be whole.
    Unmarked,
    /// The picture stops before its last scan begins.
    ScansMissing,
}

pub(super) fn ending(file: &[u8]) -> Ending {
    // For each component's id, one bit per coefficient that no scan has given its full precision yet.
    let mut unfinished = [0_u64; 256];
    let mut is_progressive = false;
    for (marker, body) in segments(file) {
        match (marker, body) {
            (END_OF_IMAGE, _) if unfinished == [0; 256] => return Ending::Marked,
            (END_OF_IMAGE, _) => return Ending::ScansMissing,
            (0xC0..=0xC3 | 0xC9..=0xCB, [_, _, _, _, _, _, components @ ..]) => {
                is_progressive = matches!(marker, 0xC2 | 0xCA);
                components.iter().step_by(3).for_each(|&id| unfinished[usize::from(id)] = u64::MAX);
            }
            (START_OF_SCAN, [_, components @ .., first, last, precision]) => {
                let finished = match (is_progressive, precision & 0x0F) {
                    (false, _) => u64::MAX,
                    (true, 0) => (*first..=*last.min(&63)).fold(0, |bits, index| bits | 1 << index),
                    (true, _) => 0,
                };
                components.iter().step_by(2).for_each(|&id| unfinished[usize::from(id)] &= !finished);
            }
            _ => {}
        }
    }
    if unfinished == [0; 256] { Ending::Unmarked } else { Ending::ScansMissing }
}

/// Each marker with its body. Skipping bodies keeps a thumbnail's markers out; coded data holds only restarts.
fn segments(mut rest: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    std::iter::from_fn(move || {
        let start = rest.windows(2).position(|pair| matches!(pair, [0xFF, 0xC0..=0xCF | 0xD9..=0xFE]))?;
        let marker = rest[start + 1];
        rest = &rest[start + 2..];
        if marker == END_OF_IMAGE {
            return Some((marker, &[][..]));
        }
        let (segment, after) = rest.split_at_checked(u16::from_be_bytes(*rest.first_chunk()?).into())?;
        rest = after;
        Some((marker, segment.get(2..).unwrap_or_default()))
    })
}
