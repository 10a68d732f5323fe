//! The graded hint: first where a piece belongs, and then a piece that fits it.

use piecewise_core::jigsaw::{Jigsaw, PieceId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub piece: PieceId,
    /// From the second hint on: a piece of the same group, and one that fits it.
    pub fit: Option<(PieceId, PieceId)>,
    /// The size of the piece's group when the hint was given.
    pub(super) group_size: usize,
}

impl Hint {
    pub(super) fn is_followed(&self, game: &Jigsaw) -> bool {
        game.group_of(self.piece).is_none_or(|group| group.is_locked() || group.pieces().len() != self.group_size)
    }
}
