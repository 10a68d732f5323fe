//! A sort that is worked out, but not yet made.

use piecewise_core::jigsaw::Move;

pub(super) struct Plan {
    pub(super) step: Move,
    /// Its pieces end up in a grid, and selected.
    pub(super) packs: bool,
}
