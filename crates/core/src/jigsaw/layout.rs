use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cut, Params, PieceId, Point, TABLE_LIMIT, Tray, Turn};

pub(crate) fn is_on_table(offset: Point) -> bool {
    [offset.x, offset.y].iter().all(|along| (-TABLE_LIMIT..=TABLE_LIMIT).contains(along))
}

/// Where one group lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placement {
    /// The group's pieces, which must be connected. The first gives the group its ID.
    pub pieces: Vec<PieceId>,
    /// How far the group lies from its place in the frame, in table units. The offset is added after the turn.
    pub offset: Point,
    /// Which way up the group lies.
    pub turn: Turn,
    /// The tray that the group is in, if any. A locked group cannot be in one.
    pub tray: Option<Tray>,
    /// Whether the group is fixed in the frame. It must then be upright, and its offset zero.
    pub locked: bool,
}

impl Placement {
    /// An upright group on the table that can be moved.
    pub fn loose(pieces: Vec<PieceId>, offset: Point) -> Self {
        Self { pieces, offset, turn: Turn::NONE, tray: None, locked: false }
    }

    /// A group that is fixed in the frame.
    pub fn locked(pieces: Vec<PieceId>) -> Self {
        Self { locked: true, ..Self::loose(pieces, Point::ZERO) }
    }

    /// Whether a group of a jigsaw with these parameters can lie so.
    pub(crate) fn is_possible(&self, params: &Params) -> bool {
        let is_at_home = (self.tray, self.offset, self.turn) == (None, Point::ZERO, Turn::NONE);
        is_on_table(self.offset) && params.allows(self.turn) && (is_at_home || !self.locked)
    }
}

/// Where all groups lie, unchecked. [`Jigsaw::with_layout`](super::Jigsaw::with_layout) makes it a game.
/// It does not say which pieces form a [`Family`](super::Family).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Layout {
    /// The groups, from the bottom of the stack to the top.
    pub groups: Vec<Placement>,
    /// The name of each tray that has one.
    pub tray_names: BTreeMap<Tray, String>,
}

impl Layout {
    /// A layout of these groups, from the bottom of the stack to the top.
    pub fn new(groups: Vec<Placement>) -> Self {
        Self { groups, tray_names: BTreeMap::new() }
    }

    pub(crate) fn solved(cut: &Cut) -> Self {
        Self::new(vec![Placement::locked(cut.piece_ids().collect())])
    }
}

/// Why a layout does not fit a cut.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The cut has no such piece.
    #[error("there is no piece {}", .0.0)]
    NoSuchPiece(PieceId),
    /// The piece is in no group, or in several.
    #[error("piece {} does not lie on the table exactly once", .0.0)]
    NotOnce(PieceId),
    /// A group has no pieces.
    #[error("a group is empty")]
    EmptyGroup,
    /// The pieces of this group are not connected.
    #[error("the group of piece {} does not hang together", .0.0)]
    Disconnected(PieceId),
    /// This group is off the table, locked away from the frame, or turned as it cannot be.
    #[error("the group of piece {} lies where it cannot", .0.0)]
    Misplaced(PieceId),
    /// A tray's name is too long.
    #[error("a tray's name has at most {} bytes", Tray::LONGEST_NAME)]
    LongName,
}
