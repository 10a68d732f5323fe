//! A self-contained game with a large picture: a start of its own, the save, and then the picture's detail file.

const MAGIC: &[u8; 12] = b"\x89PIECEWIS+\r\n";
pub const START_BYTES: usize = MAGIC.len() + 8;

pub(crate) fn start(save: &[u8]) -> Vec<u8> {
    [&MAGIC[..], &(save.len() as u64).to_le_bytes()].concat()
}

/// The offset at which the detail begins, if a file that starts with these bytes is of this kind.
pub fn offset_of_detail(start: &[u8]) -> Option<u64> {
    Some(u64::from_le_bytes(*start.strip_prefix(MAGIC)?.first_chunk()?).saturating_add(START_BYTES as u64))
}

/// The save in the bytes of any game's file, and whatever of a detail file follows it.
pub(crate) fn split(bytes: &[u8]) -> (&[u8], &[u8]) {
    let Some(offset) = offset_of_detail(bytes) else { return (bytes, &[]) };
    let (before, detail) = bytes.split_at(offset.min(bytes.len() as u64) as usize);
    (&before[START_BYTES..], detail)
}
