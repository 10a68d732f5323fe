//! A save as bytes: a header, a snapshot, perhaps the picture, then appended entries.

mod earlier;
mod file;
mod kinds;
mod parts;
pub mod with_detail;

pub use file::{Decoded, Summary, decode, encode, encode_entries, is_save, summary_of};
pub use kinds::{Formats, GameFormat};
pub use parts::Tail;

pub use crate::error::FORMAT_VERSION as VERSION;
pub use crate::folders::EXTENSION;

/// A save is rewritten once its appended entries outweigh both this and its snapshot.
pub(crate) const SMALLEST_COMPACTED_TAIL: u64 = 64 << 10;
