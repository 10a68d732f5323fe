//! What happens when a group is let go.

use std::collections::BTreeSet;

use super::{Group, Jigsaw, Landing, Move, MoveError, PIECE_SIZE, PieceId, Point, TABLE_LIMIT, Turn};

/// Which groups snap into the frame and stay there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Locking {
    /// Any group locks when it is dropped near its home.
    AnyPiece,
    /// Only a group that holds a corner of the picture locks.
    Corners,
    /// No group locks.
    Off,
}

impl Locking {
    /// The default for a puzzle of this size. In a large one, locking anywhere would give pieces away by accident.
    pub fn default_for(piece_count: u32) -> Self {
        // A puzzle of "100 pieces" may have 5% more.
        if piece_count <= 105 { Self::AnyPiece } else { Self::Corners }
    }
}

/// How forgiving a drop is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snap {
    tolerance: u32,
    locking: Locking,
}

impl Snap {
    /// The usual tolerance on screen, in logical pixels. Divide it by the zoom to get table units.
    pub const SCREEN_TOLERANCE: f64 = 15.0;
    /// The largest tolerance, in table units: a third of a piece.
    const MAX_TOLERANCE: u32 = PIECE_SIZE as u32 / 3;

    /// A snap that joins groups whose offsets differ by at most `tolerance` table units, capped at a third of a piece.
    pub fn new(tolerance: u32, locking: Locking) -> Self {
        Self { tolerance: tolerance.min(Self::MAX_TOLERANCE), locking }
    }

    fn agree(self, a: Point, b: Point) -> bool {
        a.squared_distance(b) <= u64::from(self.tolerance).pow(2)
    }
}

/// The groups that a drop brings together, the dropped one first.
struct Gathering<'a> {
    game: &'a Jigsaw,
    snap: Snap,
    turn: Turn,
    groups: Vec<&'a Group>,
    ids: BTreeSet<PieceId>,
}

impl<'a> Gathering<'a> {
    /// Adds the neighbours of `group` that lie near `offset`.
    fn attract(&mut self, group: &'a Group, offset: Point) {
        for next in self.game.neighbouring_groups(group).filter_map(|id| self.game.group_of(id)) {
            let is_alike = next.turn() == self.turn && next.tray().is_none();
            if is_alike && self.snap.agree(next.offset(), offset) && self.ids.insert(next.id()) {
                self.groups.push(next);
            }
        }
    }

    /// Gathers the further neighbours that each group meets when it shifts to `offset`.
    fn settle_at(&mut self, offset: Point) {
        let mut next = 0;
        while let Some(&group) = self.groups.get(next) {
            if next == 0 || group.offset() != offset {
                self.attract(group, offset);
            }
            next += 1;
        }
    }

    fn locks(&self, near_home: bool) -> bool {
        let may_lock = match self.snap.locking {
            Locking::AnyPiece => true,
            Locking::Corners => self.groups.iter().any(|group| group.state().holds_corner),
            Locking::Off => false,
        };
        (near_home && may_lock) || self.groups.iter().any(|group| group.is_locked())
    }
}

impl Jigsaw {
    /// The move that results from letting go of `piece`'s group at `landing`: an offset, or an offset and a turn.
    /// Without a turn the group keeps its own. Nothing changes until the move is applied.
    ///
    /// True neighbours that are turned alike, and whose offsets agree, join all at once. They meet in the frame if one
    /// is locked or the result may lock there, and otherwise where the largest of the resting groups lies. A picture
    /// that is completed turned is set upright in the frame.
    ///
    /// # Errors
    ///
    /// [`MoveError::NoSuchPiece`], [`MoveError::Locked`] or [`MoveError::BadTurn`]. An offset beyond the table is
    /// brought back to its edge.
    pub fn plan_drop(&self, piece: PieceId, landing: impl Into<Landing>, snap: Snap) -> Result<Move, MoveError> {
        let (dropped, Landing { offset, turn }) = (self.movable_group(piece)?, landing.into());
        let turn = Some(turn.unwrap_or(dropped.turn()))
            .filter(|&turn| self.params().allows(turn))
            .ok_or(MoveError::BadTurn)?;
        let released = Point::new(offset.x.clamp(-TABLE_LIMIT, TABLE_LIMIT), offset.y.clamp(-TABLE_LIMIT, TABLE_LIMIT));
        let mut gathering =
            Gathering { game: self, snap, turn, groups: vec![dropped], ids: BTreeSet::from([dropped.id()]) };
        gathering.attract(dropped, released);

        let largest = gathering.groups[1..].iter().max_by_key(|group| (group.is_locked(), group.pieces().len()));
        let mut rest = largest.map_or(released, |group| group.offset());
        let near_home = turn == Turn::NONE && (snap.agree(released, Point::ZERO) || snap.agree(rest, Point::ZERO));
        if largest.is_some() && !gathering.locks(near_home) {
            gathering.settle_at(rest);
        }
        let locks = gathering.locks(near_home);
        if locks {
            rest = Point::ZERO;
            gathering.settle_at(rest);
        }
        let rights_itself = turn != Turn::NONE && gathering.groups.len() == self.groups().len();
        let (rest, turn) = if rights_itself { (Point::ZERO, Turn::NONE) } else { (rest, turn) };
        Ok(Move::drop(piece, (rest, turn), gathering.groups[1..].iter().map(|group| group.id()).collect(), locks))
    }
}
