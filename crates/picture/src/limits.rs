//! The largest pictures that are played, and that are read at all.

/// The most pixels that a decoded picture keeps. A larger one is scaled down, and its detail is kept in tiles.
pub const MAX_PIXELS: u64 = 64_000_000;

/// The most pixels of a file that is decoded whole. A larger one is refused before any memory is set aside for it.
pub(crate) const MAX_SOURCE_PIXELS: u64 = 300_000_000;

/// The most pixels of a file that is read a few rows at a time. A browser must hold all of its tiles in memory once.
pub const MAX_STREAMED_PIXELS: u64 = if cfg!(target_family = "wasm") { MAX_SOURCE_PIXELS } else { 2_200_000_000 };

/// The longest side of a picture in tiles, which bounds the memory for a row of them.
pub(crate) const LONGEST_TILED_SIDE: u32 = 1 << 17;
