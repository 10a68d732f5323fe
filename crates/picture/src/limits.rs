//! The largest pictures that are played, and that are read at all.

/// Larger pictures are scaled down to this.
pub const MAX_PIXELS: u64 = 64_000_000;

/// Larger pictures are refused before any memory is set aside for them.
pub(crate) const MAX_SOURCE_PIXELS: u64 = 300_000_000;
