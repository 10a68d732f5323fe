//! A swipe that is under way.

use piecewise_core::maze::Direction;

use crate::Pointer;
use crate::units::LogicalPoint;

/// A pointer that is down.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) pointer: Pointer,
    /// Where it went down, or last completed a swipe.
    pub(super) from: LogicalPoint,
    /// `None` while it may still be a tap.
    pub(super) swiped: Option<Direction>,
}
