//! What a table keeps while it is shared.

use piecewise_core::Clock;
use piecewise_core::jigsaw::shared::{Action, Player, Refusal};
use piecewise_core::jigsaw::{Locking, PieceId, Point};

use super::others::Others;
use crate::units::LogicalPoint;

/// What the player may do at a shared table just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Permission {
    pub may_play: bool,
    pub may_rearrange: bool,
    /// The table's locking, which takes the place of the player's own.
    pub locking: Option<Locking>,
    pub undo_and_redo_counts: [usize; 2],
}

/// What the player has asked of a shared table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asked {
    /// The move that is expected of this action has been made, unless it is an undo.
    Act(Action),
    Redo,
    /// Something that the rules would refuse, which was therefore not done.
    InVain(Refusal),
}

/// What is in the player's hand, by the groups' IDs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnHand {
    pub carried: Vec<PieceId>,
    pub waiting: Vec<PieceId>,
    pub grip: Point,
}

pub(super) struct Sharing {
    pub(super) permission: Permission,
    pub(super) asked: Vec<Asked>,
    pub(super) others: Others,
    /// The table's clock, which does not stop for one player.
    pub(super) clock: Clock,
    /// Where the mouse or a finger last was.
    pub(super) pointed: Option<LogicalPoint>,
    pub(super) followed: Option<Player>,
}
