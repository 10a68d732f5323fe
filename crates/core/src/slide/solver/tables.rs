//! The 4×4 pattern databases, as a frontend builds and caches them.

use std::fmt;
use std::sync::Arc;

use super::budget::Budget;
use super::optimal::{Layout, Patterns, PatternsBuilder};
use crate::slide::Size;

const MAGIC: &[u8; 8] = b"PWSLIDE\0";
/// The version of the cached tables. Raise it whenever their bytes change.
const VERSION: u32 = 1;

/// The group of the tile that belongs in each cell.
#[rustfmt::skip]
const GROUPS: [u8; 15] = [
    0, 0, 0, 0,
    0, 0, 0, 2,
    1, 1, 1, 1,
    1, 1, 1,
];

fn layout() -> Layout {
    Layout::new(Size::CLASSIC, &GROUPS)
}

/// Lookup tables for optimal 4×4 search. A clone shares them.
#[derive(Clone)]
pub struct Tables(Arc<Patterns>);

/// The error for bytes that are not valid [`Tables`]. Build the tables again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver's tables are damaged or of another version")]
#[non_exhaustive]
pub struct TablesError;

impl Tables {
    /// Runs a [`TablesBuilder`] to its end, which takes two or three seconds.
    pub fn build() -> Self {
        let mut builder = TablesBuilder::new();
        loop {
            if let Some(tables) = builder.step(u32::MAX) {
                return tables;
            }
        }
    }

    /// The tables as bytes to cache: 33 MiB with a magic number, a version and a checksum, the same on every device.
    pub fn to_bytes(&self) -> Vec<u8> {
        let words = self.0.words();
        let mut bytes = Vec::with_capacity(MAGIC.len() + 2 * size_of::<u32>() + size_of_val(words));
        bytes.extend(MAGIC);
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads what [`Self::to_bytes`] wrote. The checksum finds damage, but not forgery, so read only your own cache.
    ///
    /// # Errors
    ///
    /// If the bytes are damaged, or of another version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, TablesError> {
        let (checked, checksum) = bytes.split_last_chunk().ok_or(TablesError)?;
        let body = checked.strip_prefix(MAGIC).and_then(|rest| rest.strip_prefix(&VERSION.to_le_bytes()));
        let (body, layout) = (body.ok_or(TablesError)?, layout());
        if body.len() != layout.words() * size_of::<u64>() || crc32fast::hash(checked).to_le_bytes() != *checksum {
            return Err(TablesError);
        }
        let words = body.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        Ok(Self(Arc::new(Patterns::new(layout, words))))
    }

    /// Whether [`Search::optimal`](super::Search::optimal) needs tables for a board of this size.
    pub fn are_needed_for(size: Size) -> bool {
        size == Size::CLASSIC
    }

    pub(super) fn patterns(&self) -> Arc<Patterns> {
        Arc::clone(&self.0)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}

/// Builds [`Tables`] in steps. Drop it to cancel it.
pub struct TablesBuilder(PatternsBuilder);

impl TablesBuilder {
    /// A builder that has built nothing yet.
    pub fn new() -> Self {
        Self(PatternsBuilder::new(layout()))
    }

    /// Does about `budget` units of work, as [`Search::step`](super::Search::step) does.
    ///
    /// Returns the tables once they are built, and again on every later call.
    pub fn step(&mut self, budget: u32) -> Option<Tables> {
        self.0.advance(&mut Budget::new(budget)).map(Tables)
    }

    /// How much of the tables is built, from 0 to 1. The value never falls.
    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}

impl Default for TablesBuilder {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for TablesBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TablesBuilder").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
