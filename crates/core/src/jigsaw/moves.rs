use serde::{Deserialize, Serialize};

use super::groups::State;
use super::{PieceId, Point, Rect};

/// One step of play. It spells out its joins and locks, because the snap tolerance that led to them depends on the
/// zoom. [`Jigsaw::plan_drop`](super::Jigsaw::plan_drop) works them out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Move {
    /// Puts a group down. Made with [`Move::drop`].
    #[non_exhaustive]
    Drop {
        /// Any piece of the group that moves.
        piece: PieceId,
        /// Where it comes to rest, together with all that it joins.
        offset: Point,
        /// A piece of each group that it joins.
        joins: Vec<PieceId>,
        /// Whether the result is fixed in the frame.
        locks: bool,
    },
}

impl Move {
    /// A [`Move::Drop`]. It is checked when it is applied.
    pub fn drop(piece: PieceId, offset: Point, joins: Vec<PieceId>, locks: bool) -> Self {
        Self::Drop { piece, offset, joins, locks }
    }
}

/// Why a move is illegal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cut has no such piece.
    #[error("there is no piece {}", .0.0)]
    NoSuchPiece(PieceId),
    /// The move would shift or free this piece's locked group.
    #[error("piece {} is locked in the frame", .0.0)]
    Locked(PieceId),
    /// The offset is beyond [`TABLE_LIMIT`](super::TABLE_LIMIT).
    #[error("that place is off the table")]
    OffTable,
    /// The move locks a group away from its home.
    #[error("a group can be locked only at its place in the frame")]
    NotAtHome,
    /// This piece's group is named twice, or does not border the others.
    #[error("piece {} does not join there", .0.0)]
    NoFit(PieceId),
}

/// What a move did: some groups ceased to be, and others took their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The largest, whose ID lives on, comes first.
    pub(crate) parts: Vec<Part>,
}

/// A group as it was before a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub(crate) id: PieceId,
    pub(crate) size: u32,
    pub(crate) state: State,
}

impl Change {
    /// The ID and bounds of each group that took part, as it was before the move.
    pub fn before(&self) -> impl ExactSizeIterator<Item = (PieceId, Rect)> {
        self.parts.iter().map(|part| (part.id, part.state.home.moved(part.state.offset)))
    }

    /// The ID of each group that the move left in their place.
    pub fn after(&self) -> impl ExactSizeIterator<Item = PieceId> {
        std::iter::once(self.parts[0].id)
    }
}
