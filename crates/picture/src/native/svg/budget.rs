//! Bounds the work of reading a drawing. A few lines of SVG can stand for billions of shapes.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::{Cancel, Format, PictureError};

/// A second of work, whose unit is about a nanosecond of one core. Work is estimated from the file and never timed, so
/// that every computer accepts the same files.
pub(super) const SECOND: u64 = 1_000_000_000;
const MAX_READING: u64 = 4 * SECOND;

/// The work done so far on one file and on the pictures embedded in it.
pub(super) struct Budget<'a> {
    spent: AtomicU64,
    pub cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    pub fn new(cancel: &'a Cancel) -> Self {
        Self { spent: AtomicU64::new(0), cancel }
    }

    /// Adds `work` to the total. Returns `None` once the budget is exceeded or the decoding is cancelled.
    pub fn spend(&self, work: u64) -> Option<()> {
        self.spent.store(self.spent().saturating_add(work), Relaxed);
        (self.spent() <= MAX_READING && !self.cancel.is_cancelled()).then_some(())
    }

    /// Spends like [`Self::spend`], but fails with an error that gives `what` as the cause.
    pub fn spend_on(&self, work: u64, what: &str) -> Result<(), PictureError> {
        self.spend(work).ok_or_else(|| too_costly(what))
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }
}

pub(super) fn too_costly(what: &str) -> PictureError {
    PictureError::TooCostly { format: Format::Svg, cause: what.to_owned() }
}
