//! Reads and writes JPEG. Only the first picture of a file with several (MPO, gain maps) is read.

mod markers;
mod metadata;
mod read;
mod rows;
mod stripped;
#[cfg(test)]
mod tests;
mod unsupported;
mod write;

pub use self::metadata::{with_former_orientation, without_metadata};
pub(super) use self::read::READER;
pub(super) use self::rows::ROW_READER;
