//! Checksummed parts: a length, its CRC-32, the payload, and its CRC-32, all little-endian.
//!
//! The length has a checksum of its own, or a damaged one would pass for a torn tail and silently lose what follows.

/// How the appended entries end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Whole,
    /// The last entry is unfinished, as after a crash or while it is being written.
    Torn,
    /// An entry in the middle is unreadable, and what follows it is left out.
    Damaged,
}

/// A part's payload comes after its length and that length's checksum.
pub(super) const PAYLOAD_START: usize = 8;

pub(super) fn push(bytes: &mut Vec<u8>, payload: &[u8]) {
    for field in [&(payload.len() as u32).to_le_bytes()[..], payload] {
        bytes.extend_from_slice(field);
        bytes.extend_from_slice(&crc32fast::hash(field).to_le_bytes());
    }
}

pub(super) enum Next<'a> {
    Part(&'a [u8]),
    End(Tail),
}

pub(super) struct Parts<'a> {
    rest: &'a [u8],
}

impl<'a> Parts<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes }
    }

    pub(super) fn next_part(&mut self) -> Next<'a> {
        if self.rest.is_empty() {
            return Next::End(Tail::Whole);
        }
        let little_endian = |bytes: &[u8]| bytes.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
        self.field(4).and_then(|length| self.field(little_endian(length))).map_or_else(Next::End, Next::Part)
    }

    fn field(&mut self, length: usize) -> Result<&'a [u8], Tail> {
        let (field, rest) = self.rest.split_at_checked(length).ok_or(Tail::Torn)?;
        let (checksum, rest) = rest.split_first_chunk().ok_or(Tail::Torn)?;
        if crc32fast::hash(field) != u32::from_le_bytes(*checksum) {
            // After a power cut a file can end in zeros.
            return Err(if rest.iter().all(|&byte| byte == 0) { Tail::Torn } else { Tail::Damaged });
        }
        self.rest = rest;
        Ok(field)
    }
}
