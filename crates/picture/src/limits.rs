//! The largest pictures that are played, and that are read at all.

/// The most pixels that a decoded picture keeps. A larger one is scaled down.
pub const MAX_PIXELS: u64 = 64_000_000;

/// The most pixels that a file may have. A larger one is refused before any memory is set aside for it.
pub(crate) const MAX_SOURCE_PIXELS: u64 = 300_000_000;
