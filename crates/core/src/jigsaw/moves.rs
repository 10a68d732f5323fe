use serde::{Deserialize, Serialize};

use super::groups::State;
use super::{PieceId, Point, Rect, Tray, Turn};

/// One step of play. It spells out its joins and locks, because the snap tolerance that led to them depends on the
/// zoom. [`Jigsaw::plan_drop`](super::Jigsaw::plan_drop) works them out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Move {
    /// Puts a group down on the table. Made with [`Move::drop`].
    #[non_exhaustive]
    Drop {
        /// Any piece of the group that moves.
        piece: PieceId,
        /// The [offset](super::Group::offset) at which it comes to rest, together with all that it joins.
        offset: Point,
        /// Which way up.
        turn: Turn,
        /// A piece of each group that it joins.
        joins: Vec<PieceId>,
        /// Whether the result is fixed in the frame.
        locks: bool,
    },
    /// Moves the groups of these pieces, in this order. It never joins, locks or turns any.
    Arrange(Vec<(PieceId, Spot)>),
    /// Gives a tray a name of at most [`Tray::LONGEST_NAME`] bytes, or with an empty one takes its name away.
    NameTray(Tray, String),
}

/// Where a group can be put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Spot {
    /// At this offset.
    Table(Point),
    /// A tray holds only single pieces.
    Tray(Tray),
}

impl Move {
    /// A [`Move::Drop`] of an upright group. It is checked when it is applied.
    pub fn drop(piece: PieceId, offset: Point, joins: Vec<PieceId>, locks: bool) -> Self {
        Self::turned_drop(piece, offset, Turn::NONE, joins, locks)
    }

    /// A [`Move::Drop`]. It is checked when it is applied.
    pub fn turned_drop(piece: PieceId, offset: Point, turn: Turn, joins: Vec<PieceId>, locks: bool) -> Self {
        Self::Drop { piece, offset, turn, joins, locks }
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
    /// The move locks a group away from its home, or turned.
    #[error("a group can be locked only at its place in the frame")]
    NotAtHome,
    /// This piece's group is named twice, does not border the others, is turned another way, or is in a tray.
    #[error("piece {} does not join there", .0.0)]
    NoFit(PieceId),
    /// The pieces of this jigsaw do not turn, or not by that much.
    #[error("the pieces cannot be turned that way")]
    BadTurn,
    /// This piece's group is arranged twice, or is too large for a tray.
    #[error("piece {} cannot be put there", .0.0)]
    BadSpot(PieceId),
    /// The name is too long.
    #[error("a tray's name has at most {} bytes", Tray::LONGEST_NAME)]
    LongName,
}

/// What a move did: some groups ceased to be, and others took their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// In a merge the largest, whose ID lives on, comes first.
    pub(crate) parts: Vec<Part>,
    pub(crate) effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Merged,
    Arranged,
    /// With the name that it had.
    Named(Tray, String),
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
        self.parts.iter().map(|part| (part.id, part.state.bounds()))
    }

    /// The ID of each group that the move left in their place.
    pub fn after(&self) -> impl ExactSizeIterator<Item = PieceId> {
        let count = if self.effect == Effect::Merged { 1 } else { self.parts.len() };
        self.parts[..count].iter().map(|part| part.id)
    }
}
