use serde::{Deserialize, Serialize};

use super::groups::State;
use super::{Group, PieceId, Point, Rect, Tray, Turn};

/// One step of play. It spells out its joins and locks, because the snap tolerance that led to them depends on the
/// zoom. [`Jigsaw::plan_drop`](super::Jigsaw::plan_drop) works them out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Puts a group down on the table. Made with [`Move::drop`].
    Drop {
        /// Any piece of the group that moves.
        piece: PieceId,
        /// The [offset](super::Group::offset) at which the group comes to rest, together with all that it joins.
        offset: Point,
        /// Which way up the group lands.
        turn: Turn,
        /// A piece of each group that the dropped group joins.
        joins: Vec<PieceId>,
        /// Whether the result is fixed in the frame.
        locks: bool,
    },
    /// Moves the groups of these pieces, in this order. It never joins, locks or turns any.
    Arrange(Vec<(PieceId, Spot)>),
    /// Gives a tray a name of at most [`Tray::LONGEST_NAME`] bytes. An empty name removes the old one.
    NameTray(Tray, String),
}

/// Where a group can be put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spot {
    /// On the table, at this offset.
    Table(Point),
    /// In this tray, which holds only single pieces.
    Tray(Tray),
}

/// Where a group is dropped. Make it from an offset, or from an offset and a [`Turn`] as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub(super) offset: Point,
    pub(super) turn: Option<Turn>,
}

impl From<Point> for Landing {
    fn from(offset: Point) -> Self {
        Self { offset, turn: None }
    }
}

impl From<(Point, Turn)> for Landing {
    fn from((offset, turn): (Point, Turn)) -> Self {
        Self { offset, turn: Some(turn) }
    }
}

impl Move {
    /// A [`Move::Drop`], which is upright unless `landing` has a turn. It is checked when it is applied.
    pub fn drop(piece: PieceId, landing: impl Into<Landing>, joins: Vec<PieceId>, locks: bool) -> Self {
        let Landing { offset, turn } = landing.into();
        Self::Drop { piece, offset, turn: turn.unwrap_or(Turn::NONE), joins, locks }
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
    /// The tray's name is longer than [`Tray::LONGEST_NAME`] bytes.
    #[error("a tray's name has at most {} bytes", Tray::LONGEST_NAME)]
    LongName,
}

/// What a move did: some groups ceased to be, and others took their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The groups as they were before the move. In a merge the largest, whose ID lives on, comes first.
    pub(crate) parts: Vec<Part>,
    pub(crate) effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Merged,
    Arranged,
    /// A tray was renamed. The string is its old name.
    Named(Tray, String),
}

/// A group as it was before a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub(crate) id: PieceId,
    pub(crate) size: u32,
    pub(crate) state: State,
}

impl Part {
    /// The ID that the group had.
    pub fn id(&self) -> PieceId {
        self.id
    }

    /// How many pieces the group had.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// A rectangle around the group, where it lay on the table.
    pub fn bounds(&self) -> Rect {
        self.state.bounds()
    }

    /// A rectangle around the group's pieces in the solved picture.
    pub fn home(&self) -> Rect {
        self.state.home
    }

    /// Whether the group was fixed in the frame.
    pub fn was_locked(&self) -> bool {
        self.state.locked
    }

    /// Whether this part had the offset and the turn that `group` has.
    pub fn lay_like(&self, group: &Group) -> bool {
        (self.state.offset, self.state.turn) == (group.offset(), group.turn())
    }
}

impl Change {
    /// Each group that took part, as it was before the move. Of groups that were joined, the largest is first.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The ID and bounds of each group that took part, as it was before the move.
    pub fn before(&self) -> impl ExactSizeIterator<Item = (PieceId, Rect)> {
        self.parts.iter().map(|part| (part.id, part.state.bounds()))
    }

    /// The ID of each group that resulted from the move.
    pub fn after(&self) -> impl ExactSizeIterator<Item = PieceId> {
        let count = if self.effect == Effect::Merged { 1 } else { self.parts.len() };
        self.parts[..count].iter().map(|part| part.id)
    }
}
