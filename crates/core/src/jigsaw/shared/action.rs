use serde::{Deserialize, Serialize};

use crate::jigsaw::{Jigsaw, Laying, Locking, Move, MoveError, PieceId, Point, Rect, Snap, Tray, Turn};

/// One of a table's players. They are numbered from 0, in the order in which they first came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Player(pub u16);

/// What a player does, before the rules have worked out what joins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Lets go of one group on the table, as in [`Jigsaw::plan_drop`].
    Drop {
        /// Any piece of the group.
        piece: PieceId,
        /// The offset at which it is let go.
        offset: Point,
        /// Which way up it is let go.
        turn: Turn,
        /// How near it must be to snap, as in [`Snap::new`].
        tolerance: u32,
    },
    /// Lets go of any groups, as in [`Jigsaw::plan_lay`].
    Lay {
        /// The tray that they are let go in; `None` for the table.
        tray: Option<Tray>,
        /// How much further each of them is turned.
        turn: Turn,
        /// A piece of each group, and the offset at which that group is let go.
        offsets: Vec<(PieceId, Point)>,
        /// The areas of the families that they form.
        families: Vec<Rect>,
        /// How near each must be to snap.
        tolerance: u32,
    },
    /// A move that joins, locks and parts nothing, such as a sort or the naming of a tray.
    Plain(Move),
    /// Takes back the player's own last move.
    Undo,
}

/// Why a player may not do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Another player holds the pieces, or has moved them since this one last heard.
    #[error("someone else got there first")]
    Taken,
    /// The action moves most of the table's pieces, and this player may not.
    #[error("only the host may rearrange the whole table")]
    Rearranging,
    /// The player has no move to undo.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// The move cannot be undone, because its pieces have been moved or joined since.
    #[error("someone has built on that move")]
    BuiltOn,
    /// The move is illegal, or the jigsaw is finished.
    #[error("that move is not possible")]
    Impossible,
    /// The table's owner has no room to store the move.
    #[error("there is no room to store more moves")]
    NoRoom,
}

impl From<MoveError> for Refusal {
    fn from(_: MoveError) -> Self {
        Self::Impossible
    }
}

impl Action {
    /// A piece of each group that the action takes up.
    pub fn pieces(&self) -> Vec<PieceId> {
        match self {
            Self::Drop { piece, .. } => vec![*piece],
            Self::Lay { offsets, .. } => offsets.iter().map(|&(piece, _)| piece).collect(),
            Self::Plain(step) => step.moved_pieces(),
            Self::Undo => Vec::new(),
        }
    }

    /// The move that results from the action. `is_taken` tells by a group's ID whether another player has it. Such a
    /// group is neither moved nor joined. A move that is planned can still be illegal.
    ///
    /// # Errors
    ///
    /// [`Refusal::Taken`] if all the groups are taken, and [`Refusal::Impossible`] for an undo or an illegal action.
    pub fn plan(&self, game: &Jigsaw, locking: Locking, is_taken: &dyn Fn(PieceId) -> bool) -> Result<Move, Refusal> {
        self.plan_apart(game, locking, is_taken, is_taken)
    }

    /// As [`Self::plan`], but tells apart the groups that may not be moved and those that may not be joined.
    pub(super) fn plan_apart(
        &self,
        game: &Jigsaw,
        locking: Locking,
        is_fixed: &dyn Fn(PieceId) -> bool,
        is_taken: &dyn Fn(PieceId) -> bool,
    ) -> Result<Move, Refusal> {
        let is_free = |piece| game.group_of(piece).is_none_or(|group| !is_fixed(group.id()));
        Ok(match *self {
            Self::Drop { piece, .. } if !is_free(piece) => return Err(Refusal::Taken),
            Self::Drop { piece, offset, turn, tolerance } => {
                game.plan_drop_among(piece, (offset, turn).into(), Snap::new(tolerance, locking), is_taken)?
            }
            Self::Lay { tray, turn, ref offsets, ref families, tolerance } => {
                let (offsets, snap) = (those_free(offsets, is_free)?, Snap::new(tolerance, locking));
                Move::Lay(Laying {
                    families: families.clone(),
                    ..game.plan_lay_among(tray, turn, &offsets, snap, is_taken)?
                })
            }
            Self::Plain(Move::Arrange(ref spots)) => Move::Arrange(those_free(spots, is_free)?),
            Self::Plain(Move::Lay(Laying { tray, turn, ref offsets, ref joins, ref families })) if joins.is_empty() => {
                let (offsets, families) = (those_free(offsets, is_free)?, families.clone());
                Move::Lay(Laying { tray, turn, offsets, joins: Vec::new(), families })
            }
            Self::Plain(ref naming @ Move::NameTray(..)) => naming.clone(),
            Self::Plain(_) | Self::Undo => return Err(Refusal::Impossible),
        })
    }
}

fn those_free<T: Copy>(
    places: &[(PieceId, T)],
    is_free: impl Fn(PieceId) -> bool,
) -> Result<Vec<(PieceId, T)>, Refusal> {
    let free = Vec::from_iter(places.iter().copied().filter(|&(piece, _)| is_free(piece)));
    match free.is_empty() {
        true if places.is_empty() => Err(Refusal::Impossible),
        true => Err(Refusal::Taken),
        false => Ok(free),
    }
}
