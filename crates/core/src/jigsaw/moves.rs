use serde::{Deserialize, Serialize};

use super::groups::{Division, State};
use super::{Family, Group, PieceId, Placement, Point, Rect, Tray, Turn};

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
    /// Lays any number of groups on the table or in a tray, where they may turn, join and form families.
    Lay(Laying),
    /// Puts groups back as they once lay, and may part and unlock them. A [shared table](super::shared) undoes a move
    /// this way, since other moves may have followed it.
    Restore(Vec<Restoring>),
}

/// What a [`Move::Restore`] does to one group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restoring {
    /// Where the group comes to lie. Its list of pieces holds only the group's ID, which stands for all that stay.
    pub rest: Placement,
    /// The groups that are parted from it. Each of them, and the rest, must hang together.
    pub parts: Vec<Placement>,
}

/// What a [`Move::Lay`] does. [`Jigsaw::plan_lay`](super::Jigsaw::plan_lay) and the plans for sorting work it out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Laying {
    /// The tray that the groups are laid in; `None` for the table.
    pub tray: Option<Tray>,
    /// How much further each of the groups is turned.
    pub turn: Turn,
    /// A piece of each group that moves, and that group's new offset. They are stacked in this order.
    pub offsets: Vec<(PieceId, Point)>,
    /// The joins that follow, once all those groups lie there.
    pub joins: Vec<Join>,
    /// An area for each new [`Family`](super::Family), which consists of the single pieces that are laid on it.
    pub families: Vec<Rect>,
}

/// Groups that become one, or one group that locks, in a [`Laying`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    /// A piece of each group. The first group must not be locked.
    pub pieces: Vec<PieceId>,
    /// The offset at which the result comes to rest. A whole picture comes to rest upright, and on the table.
    pub offset: Point,
    /// Whether the result is fixed in the frame.
    pub locks: bool,
}

/// Where a group can be put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spot {
    /// On the table, at this offset.
    Table(Point),
    /// At the next place of a grid in this tray. Only a single piece can go there, and the grid knows only of the pieces
    /// that moves have put there this way. [`Jigsaw::plan_move`](super::Jigsaw::plan_move) finds free places for any groups.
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

    /// A piece of each group that the move takes up, apart from those that it only joins.
    pub fn moved_pieces(&self) -> Vec<PieceId> {
        match self {
            Self::Drop { piece, .. } => vec![*piece],
            Self::Arrange(spots) => spots.iter().map(|&(piece, _)| piece).collect(),
            Self::Lay(laying) => laying.offsets.iter().map(|&(piece, _)| piece).collect(),
            Self::NameTray(..) => Vec::new(),
            Self::Restore(groups) => groups.iter().flat_map(|group| &group.rest.pieces).copied().collect(),
        }
    }

    /// Whether the move joins or locks anything.
    pub fn makes_progress(&self) -> bool {
        match self {
            Self::Drop { joins, locks, .. } => *locks || !joins.is_empty(),
            Self::Lay(laying) => !laying.joins.is_empty(),
            Self::Arrange(_) | Self::NameTray(..) | Self::Restore(_) => false,
        }
    }

    /// By how many the move lowers the number of groups. It is negative if the move parts any.
    pub fn joins(&self) -> i64 {
        match self {
            Self::Drop { joins, .. } => joins.len() as i64,
            Self::Lay(laying) => laying.joins.iter().map(|join| join.pieces.len() as i64 - 1).sum(),
            Self::Arrange(_) | Self::NameTray(..) => 0,
            Self::Restore(groups) => groups.iter().map(|group| -(group.parts.len() as i64)).sum(),
        }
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
    /// This piece's group is named twice, does not border the others, is turned another way, or lies elsewhere.
    #[error("piece {} does not join there", .0.0)]
    NoFit(PieceId),
    /// The pieces of this jigsaw do not turn, or not by that much.
    #[error("the pieces cannot be turned that way")]
    BadTurn,
    /// This piece's group is arranged twice, or is too large for a [`Spot::Tray`].
    #[error("piece {} cannot be put there", .0.0)]
    BadSpot(PieceId),
    /// The tray's name is longer than [`Tray::LONGEST_NAME`] bytes.
    #[error("a tray's name has at most {} bytes", Tray::LONGEST_NAME)]
    LongName,
    /// The move lays out more than [`Family::MOST_IN_A_MOVE`] families.
    #[error("a move lays out at most {} families", Family::MOST_IN_A_MOVE)]
    TooManyFamilies,
    /// A [`Join`] names no piece.
    #[error("a join names no piece")]
    EmptyJoin,
    /// A [`Restoring`] does not divide one group into parts that hang together and lie where they can.
    #[error("the group cannot be parted that way")]
    BadParts,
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
    Arranged {
        /// How many families the move began.
        families: usize,
        /// The tray of each piece that went to a [`Spot::Tray`].
        trayed: Vec<Tray>,
    },
    /// An arrangement and the merges that followed it. The groups that live on are the first of the parts.
    Joined {
        steps: Vec<Change>,
        survivors: usize,
    },
    /// A tray was renamed. The string is its old name.
    Named(Tray, String),
    /// Groups were put back, and some were parted.
    Restored(Vec<Division>),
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

    /// A rectangle around the group, where it lay on the table or in its tray.
    pub fn bounds(&self) -> Rect {
        self.state.bounds()
    }

    /// A rectangle around the group's pieces in the solved picture.
    pub fn home(&self) -> Rect {
        self.state.home
    }

    /// The tray that the group was in, if any.
    pub fn tray(&self) -> Option<Tray> {
        self.state.tray
    }

    /// Whether the group was fixed in the frame.
    pub fn was_locked(&self) -> bool {
        self.state.locked
    }

    /// Whether this part had the tray, the offset and the turn that `group` has.
    pub fn lay_like(&self, group: &Group) -> bool {
        (self.state.tray, self.state.offset, self.state.turn) == (group.tray(), group.offset(), group.turn())
    }
}

impl Change {
    /// Each group that took part, as it was before the move. Of those that a drop joined, the largest is first.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The ID and bounds of each group that took part, as it was before the move.
    pub fn before(&self) -> impl ExactSizeIterator<Item = (PieceId, Rect)> {
        self.parts.iter().map(|part| (part.id, part.state.bounds()))
    }

    /// The ID of each group that resulted from the move.
    pub fn after(&self) -> impl ExactSizeIterator<Item = PieceId> {
        let count = match self.effect {
            Effect::Merged => 1,
            Effect::Joined { survivors, .. } => survivors,
            Effect::Arranged { .. } | Effect::Named(..) | Effect::Restored(_) => self.parts.len(),
        };
        let made = match &self.effect {
            Effect::Restored(divisions) => Vec::from_iter(divisions.iter().flat_map(|it| &it.made).copied()),
            _ => Vec::new(),
        };
        (0..count + made.len()).map(move |index| if index < count { self.parts[index].id } else { made[index - count] })
    }
}
