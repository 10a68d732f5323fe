//! A sort that is worked out, but not yet made.

use piecewise_core::jigsaw::Move;

pub(super) struct Plan {
    pub(super) step: Move,
    /// Whether the sorted pieces end up in a grid, and selected.
    pub(super) packs: bool,
}
