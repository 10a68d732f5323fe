//! JPEG. Of a file with several pictures (MPO, gain maps), the first is read.

mod markers;
mod metadata;
mod read;
mod stripped;
#[cfg(test)]
mod tests;
mod unsupported;
mod write;

pub use self::metadata::{with_former_orientation, without_metadata};
pub(super) use self::read::READER;
