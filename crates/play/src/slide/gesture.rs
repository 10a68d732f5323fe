//! What the pointers are doing.

use crate::Pointer;
use crate::units::LogicalPoint;

#[derive(Default)]
pub(super) struct Pointers {
    /// The pointers that are down and not yet a swipe, and where they went down. Two thumbs may overlap.
    pub(super) pressed: Vec<(Pointer, LogicalPoint)>,
    /// Where the mouse is, unless a key or a finger has been used since it moved.
    pub(super) mouse: Option<LogicalPoint>,
}

impl Pointers {
    pub(super) fn let_go(&mut self) {
        self.pressed.clear();
    }
}
