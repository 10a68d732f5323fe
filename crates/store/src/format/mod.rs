//! A save as bytes: a header, a snapshot, perhaps the picture, then appended entries.

mod jigsaw;
mod maze;
mod parts;
mod results;
mod slide;
mod sorts;
mod sudoku;
mod wire;

use self::parts::{Next, Parts};
pub use self::results::as_in_a_save;
use crate::{ContentHash, Entry, Save};

const MAGIC: &[u8; 12] = b"\x89PIECEWISE\r\n";
/// The format that is written. All earlier ones are read too.
pub const VERSION: u32 = 3;
pub const EXTENSION: &str = "piecewise";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("not a Piecewise game")]
    NotASave,
    #[error("saved by a newer Piecewise (format {0}; this one reads up to {VERSION}); update to open it")]
    Newer(u32),
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

impl FormatError {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// How the appended entries end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Whole,
    /// The last one is unfinished, as after a crash or while it is being written.
    Torn,
    /// One in the middle is unreadable, and what follows it is left out.
    Damaged,
}

#[derive(Debug)]
pub struct Decoded<'a> {
    pub version: u32,
    pub save: Save,
    pub picture: Option<&'a [u8]>,
    pub tail: Tail,
}

pub fn is_save(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// With `picture`, the result is self-contained. A game that leaves the machine goes through [`crate::export`].
pub fn encode(save: &Save, picture: Option<&[u8]>) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
    parts::push(&mut bytes, &wire::write_snapshot(save, picture.is_some()));
    if let Some(picture) = picture {
        parts::push(&mut bytes, picture);
    }
    bytes
}

/// The bytes to append to a save for these entries.
pub fn encode_entries(entries: &[Entry]) -> Vec<u8> {
    let mut bytes = Vec::new();
    entries.iter().for_each(|entry| parts::push(&mut bytes, &wire::write_entry(entry)));
    bytes
}

/// A save's format version, and the parts that follow it.
fn split_header(bytes: &[u8]) -> Result<(u32, &[u8]), FormatError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or(FormatError::NotASave)?;
    let (version, rest) = rest.split_first_chunk().ok_or(FormatError::damaged("it is cut short"))?;
    match u32::from_le_bytes(*version) {
        0 => Err(FormatError::damaged("its format version is 0")),
        newer if newer > VERSION => Err(FormatError::Newer(newer)),
        known => Ok((known, rest)),
    }
}

/// The picture that a save names, even if it is damaged further on. Fails only for a newer save, which may name any.
pub(crate) fn picture_named_in(bytes: &[u8]) -> Result<Option<ContentHash>, FormatError> {
    match split_header(bytes) {
        Ok((_, parts)) => Ok(parts.get(parts::PAYLOAD_START..).and_then(wire::picture_named_in)),
        Err(newer @ FormatError::Newer(_)) => Err(newer),
        Err(_) => Ok(None),
    }
}

pub fn decode(bytes: &[u8]) -> Result<Decoded<'_>, FormatError> {
    let (version, rest) = split_header(bytes)?;
    let mut parts = Parts::new(rest);
    let mut required = |what: &str| match parts.next_part() {
        Next::Part(payload) => Ok(payload),
        _ => Err(FormatError::damaged(format!("its {what} is cut short or fails its checksum"))),
    };
    let (mut save, embeds_picture) = wire::read_snapshot(required("snapshot")?, version)?;
    let picture = embeds_picture.then(|| required("picture")).transpose()?;
    if picture.is_some_and(|picture| Some(ContentHash::of(picture)) != save.picture) {
        return Err(FormatError::damaged("it holds another picture than it names"));
    }

    let tail = loop {
        match parts.next_part() {
            Next::Part(payload) if wire::read_entry(payload).is_ok_and(|entry| save.record(entry)) => {}
            Next::Part(_) => break Tail::Damaged,
            Next::End(tail) => break tail,
        }
    };
    Ok(Decoded { version, save, picture, tail })
}
