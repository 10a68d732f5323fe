//! What happens when a group is let go.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Group, Jigsaw, Join, Landing, Laying, Move, MoveError, PIECE_SIZE, PieceId, Point, TABLE_LIMIT, Tray, Turn,
};

/// Which groups snap into the frame and stay there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Locking {
    /// Any group locks when it is dropped near its home.
    AnyPiece,
    /// Only a group that holds a corner of the picture locks, or a piece of the border if the cut has no corners.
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

/// Where and how a group lies, or is about to.
#[derive(Clone, Copy)]
struct Pose {
    tray: Option<Tray>,
    offset: Point,
    turn: Turn,
    locked: bool,
}

/// Tells by a group's ID whether it is in another player's hand, so that nothing joins it where it lay.
pub(super) type IsTaken<'a> = &'a dyn Fn(PieceId) -> bool;

/// The groups that a drop brings together, the dropped one first.
struct Gathering<'a> {
    game: &'a Jigsaw,
    snap: Snap,
    is_taken: IsTaken<'a>,
    /// The groups that the same move has already laid or shifted, indexed by their IDs.
    moved: &'a [Option<Pose>],
    /// How the dropped group is let go, and in the end how all of them come to rest.
    pose: Pose,
    groups: Vec<&'a Group>,
    ids: BTreeSet<PieceId>,
}

impl<'a> Gathering<'a> {
    fn of(
        game: &'a Jigsaw,
        dropped: &'a Group,
        pose: Pose,
        (snap, is_taken): (Snap, IsTaken<'a>),
        moved: &'a [Option<Pose>],
    ) -> Self {
        let mut this =
            Self { game, snap, is_taken, moved, pose, groups: vec![dropped], ids: BTreeSet::from([dropped.id()]) };
        this.attract(dropped, pose.offset);
        let largest = this.groups[1..].iter().max_by_key(|group| (this.pose_of(group).locked, group.pieces().len()));
        let rest = largest.map_or(pose.offset, |group| this.pose_of(group).offset);
        let is_near_home = (pose.tray, pose.turn) == (None, Turn::NONE)
            && (snap.agree(pose.offset, Point::ZERO) || snap.agree(rest, Point::ZERO));
        if largest.is_some() && !this.locks(is_near_home) {
            this.settle_at(rest);
        }
        this.pose = Pose { offset: rest, locked: this.locks(is_near_home), ..pose };
        if this.pose.locked {
            this.pose.offset = Point::ZERO;
            this.settle_at(Point::ZERO);
        }
        this
    }

    fn pose_of(&self, group: &Group) -> Pose {
        let lying = Pose { tray: group.tray(), offset: group.offset(), turn: group.turn(), locked: group.is_locked() };
        self.moved.get(group.id().index()).copied().flatten().unwrap_or(lying)
    }

    /// Adds the neighbours of `group` that lie near `offset`.
    fn attract(&mut self, group: &'a Group, offset: Point) {
        for next in self.game.groups.neighbours_of(group).filter_map(|id| self.game.group_of(id)) {
            let pose = self.pose_of(next);
            let is_alike = (pose.turn, pose.tray) == (self.pose.turn, self.pose.tray);
            let is_near = is_alike && self.snap.agree(pose.offset, offset);
            if is_near && !(self.is_taken)(next.id()) && self.ids.insert(next.id()) {
                self.groups.push(next);
            }
        }
    }

    /// Gathers the further neighbours that each group meets when it shifts to `offset`.
    fn settle_at(&mut self, offset: Point) {
        let mut next = 0;
        while let Some(&group) = self.groups.get(next) {
            if next == 0 || self.pose_of(group).offset != offset {
                self.attract(group, offset);
            }
            next += 1;
        }
    }

    fn locks(&self, is_near_home: bool) -> bool {
        let may_lock = match self.snap.locking {
            Locking::AnyPiece => true,
            Locking::Corners => self.groups.iter().any(|group| group.state().holds_corner),
            Locking::Off => false,
        };
        (is_near_home && may_lock) || self.groups.iter().any(|group| self.pose_of(group).locked)
    }
}

fn within_the_table(offset: Point) -> Point {
    Point::new(offset.x.clamp(-TABLE_LIMIT, TABLE_LIMIT), offset.y.clamp(-TABLE_LIMIT, TABLE_LIMIT))
}

/// The joins of one laying, in which no group is twice.
#[derive(Default)]
struct Joins {
    /// A join that another has taken in is left without pieces.
    all: Vec<Join>,
    of_group: BTreeMap<PieceId, usize>,
}

impl Joins {
    /// Adds a join of these groups, which takes in the joins that any of them is in already. Returns the groups whose
    /// pose has changed by that.
    fn add(&mut self, groups: Vec<PieceId>, Pose { offset, locked: locks, .. }: Pose) -> Vec<PieceId> {
        let earlier = BTreeSet::from_iter(groups.iter().filter_map(|group| self.of_group.get(group).copied()));
        // The largest join grows, so that a long chain of joins is not copied again and again.
        let own = earlier.iter().copied().max_by_key(|&index| self.all[index].pieces.len()).unwrap_or_else(|| {
            self.all.push(Join { pieces: Vec::new(), offset, locks });
            self.all.len() - 1
        });
        let mut added = Vec::from_iter(groups.into_iter().filter(|group| !self.of_group.contains_key(group)));
        earlier.into_iter().filter(|&index| index != own).for_each(|index| added.append(&mut self.all[index].pieces));
        self.of_group.extend(added.iter().map(|&group| (group, own)));
        let join = &mut self.all[own];
        join.pieces.extend(&added);
        let has_shifted =
            (std::mem::replace(&mut join.offset, offset), std::mem::replace(&mut join.locks, locks)) != (offset, locks);
        if has_shifted { join.pieces.clone() } else { added }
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
        self.plan_drop_among(piece, landing.into(), snap, &|_| false)
    }

    pub(super) fn plan_drop_among(
        &self,
        piece: PieceId,
        Landing { offset, turn }: Landing,
        snap: Snap,
        is_taken: IsTaken,
    ) -> Result<Move, MoveError> {
        let dropped = self.movable_group(piece)?;
        let turn = Some(turn.unwrap_or(dropped.turn()))
            .filter(|&turn| self.params().allows(turn))
            .ok_or(MoveError::BadTurn)?;
        let released = Pose { tray: None, offset: within_the_table(offset), turn, locked: false };
        let Gathering { groups, pose, .. } = Gathering::of(self, dropped, released, (snap, is_taken), &[]);
        let rights_itself = turn != Turn::NONE && groups.len() == self.groups().len();
        let landing = if rights_itself { (Point::ZERO, Turn::NONE) } else { (pose.offset, turn) };
        Ok(Move::drop(piece, landing, groups[1..].iter().map(|group| group.id()).collect(), pose.locked))
    }

    /// What results from letting go of several groups at once, in `tray` or else on the table. `offsets` has a piece of
    /// each group with the offset at which it is let go, and all of them are turned further by `turn`.
    ///
    /// Each group joins and locks as it would in [`Self::plan_drop`], though nothing locks in a tray. A picture that is
    /// completed in a tray goes into the frame.
    ///
    /// # Errors
    ///
    /// As [`Self::plan_drop`], or [`MoveError::BadSpot`] if a group is named twice.
    pub fn plan_lay(
        &self,
        tray: Option<Tray>,
        turn: Turn,
        offsets: &[(PieceId, Point)],
        snap: Snap,
    ) -> Result<Laying, MoveError> {
        self.plan_lay_among(tray, turn, offsets, snap, &|_| false)
    }

    pub(super) fn plan_lay_among(
        &self,
        tray: Option<Tray>,
        turn: Turn,
        offsets: &[(PieceId, Point)],
        snap: Snap,
        is_taken: IsTaken,
    ) -> Result<Laying, MoveError> {
        if !self.params().allows(turn) {
            return Err(MoveError::BadTurn);
        }
        let offsets = Vec::from_iter(offsets.iter().map(|&(piece, offset)| (piece, within_the_table(offset))));
        let (mut moved, mut joins) = (vec![None; self.cut().piece_count() as usize], Joins::default());
        for &(piece, offset) in &offsets {
            let group = self.movable_group(piece)?;
            if moved[group.id().index()]
                .replace(Pose { tray, offset, turn: group.turn() + turn, locked: false })
                .is_some()
            {
                return Err(MoveError::BadSpot(piece));
            }
        }
        for group in offsets.iter().filter_map(|&(piece, _)| self.group_of(piece)) {
            let Some(pose) = moved[group.id().index()] else { continue };
            let Gathering { groups, pose: rest, .. } = Gathering::of(self, group, pose, (snap, is_taken), &moved);
            if groups.len() > 1 || rest.locked {
                let shifted = joins.add(groups.iter().map(|group| group.id()).collect(), rest);
                shifted.into_iter().for_each(|group| moved[group.index()] = Some(rest));
            }
        }
        let mut joins = Vec::from_iter(joins.all.into_iter().filter(|join| !join.pieces.is_empty()));
        for join in joins.iter_mut().filter(|join| join.pieces.len() == self.groups().len()) {
            let is_upright =
                moved[join.pieces[0].index()].is_some_and(|pose| (pose.tray, pose.turn) == (None, Turn::NONE));
            join.offset = if is_upright { join.offset } else { Point::ZERO };
        }
        Ok(Laying { tray, turn, offsets, joins, families: Vec::new() })
    }
}
