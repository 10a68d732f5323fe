//! The file that keeps a large picture's detail: a header, JPEG tiles in any order, and an index of them.

mod copy;
mod file;
mod format;

pub use copy::DetailCopy;
pub use file::DetailFile;
pub use format::DetailHeader;
pub(crate) use format::DetailWriter;

pub const EXTENSION: &str = "detail";
