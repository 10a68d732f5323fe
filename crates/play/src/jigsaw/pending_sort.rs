//! A sort that is worked out, but not yet made.

use piecewise_core::jigsaw::{Move, Tray};

pub(super) struct PendingSort {
    pub(super) step: Move,
    /// The tray that the pieces are laid in; `None` for the table.
    pub(super) tray: Option<Tray>,
    /// Whether the sort rearranges that whole tray or table, so that all of it is then fitted.
    pub(super) is_whole: bool,
    /// Whether the pieces were searched for, so that they must be large enough to be noticed.
    pub(super) is_found: bool,
}
