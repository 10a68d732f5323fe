use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::groups::{Groups, State, is_on_table};
use super::moves::Part;
use super::scatter::scatter;
use super::{Change, Cut, Group, Layout, LayoutError, Move, MoveError, Params, PieceId, Placement, Point, Rect};
use crate::game::sealed::{Latest, Sealed};
use crate::{Game, Status, Undo};

/// A jigsaw in play: its cut, and where its groups lie.
#[derive(Clone, Debug)]
pub struct Jigsaw {
    params: Params,
    cut: Cut,
    pub(super) groups: Groups,
    next_stamp: u64,
}

impl Jigsaw {
    /// Shuffles the pieces around the empty frame, without overlap, so that the table suits a view of this shape.
    /// [`Game::generate`] does so for 16:9.
    pub fn scattered(params: &Params, view_width: u32, view_height: u32) -> Self {
        let cut = Cut::new(params);
        let groups = Groups::new(&cut, scatter(&cut, params.seed(), view_width, view_height));
        Self::assemble(params, cut, groups)
    }

    /// All pieces joined and locked in the frame.
    pub fn solved(params: &Params) -> Self {
        let cut = Cut::new(params);
        let groups = Groups::new(&cut, Layout::solved(&cut));
        Self::assemble(params, cut, groups)
    }

    /// The pieces as `layout` has them.
    pub fn with_layout(params: &Params, layout: Layout) -> Result<Self, LayoutError> {
        let cut = Cut::new(params);
        let groups = Groups::checked(&cut, layout)?;
        Ok(Self::assemble(params, cut, groups))
    }

    fn assemble(params: &Params, cut: Cut, groups: Groups) -> Self {
        Self { params: params.clone(), next_stamp: cut.piece_count().into(), cut, groups }
    }

    /// What it was cut from.
    pub fn params(&self) -> &Params {
        &self.params
    }

    /// The shapes of its pieces.
    pub fn cut(&self) -> &Cut {
        &self.cut
    }

    /// All groups, in the order to draw them: locked ones, then from large to small, then the last dropped on top.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = &Group> + ExactSizeIterator {
        self.groups.bottom_to_top()
    }

    /// The group that holds `piece`.
    pub fn group_of(&self, piece: PieceId) -> Option<&Group> {
        self.groups.of(piece)
    }

    /// A rectangle that closely holds every piece.
    pub fn bounds(&self) -> Rect {
        self.groups().map(Group::bounds).reduce(Rect::union).unwrap_or(self.cut.frame())
    }

    /// How far along it is, in pieces: each join counts one, and so does each group locked in the frame. It equals
    /// the piece count only when the jigsaw is solved.
    pub fn progress(&self) -> u32 {
        let (pieces, groups) = (self.cut.piece_count(), self.groups().len() as u32);
        let locked = self.groups().take_while(|group| group.is_locked()).count() as u32;
        if groups == 1 { pieces } else { (pieces - groups + locked).min(pieces - 1) }
    }

    /// Where everything lies, for saving.
    pub fn layout(&self) -> Layout {
        let place = |group: &Group| Placement {
            pieces: group.pieces().to_vec(),
            offset: group.offset(),
            locked: group.is_locked(),
        };
        Layout::new(self.groups().map(place).collect())
    }

    pub(super) fn movable_group(&self, piece: PieceId) -> Result<&Group, MoveError> {
        let group = self.group_of(piece).ok_or(MoveError::NoSuchPiece(piece))?;
        if group.is_locked() { Err(MoveError::Locked(piece)) } else { Ok(group) }
    }

    /// The groups that a legal drop merges, largest first.
    fn check_drop(
        &self,
        piece: PieceId,
        offset: Point,
        joins: &[PieceId],
        locks: bool,
    ) -> Result<Vec<&Group>, MoveError> {
        let mut groups = vec![self.movable_group(piece)?];
        if !is_on_table(offset) {
            return Err(MoveError::OffTable);
        }
        if locks && offset != Point::ZERO {
            return Err(MoveError::NotAtHome);
        }
        let mut ids = BTreeSet::from([groups[0].id()]);
        for &join in joins {
            let group = self.group_of(join).ok_or(MoveError::NoSuchPiece(join))?;
            if group.is_locked() && !locks {
                return Err(MoveError::Locked(join));
            }
            if !ids.insert(group.id()) {
                return Err(MoveError::NoFit(join));
            }
            groups.push(group);
        }
        groups.sort_by_key(|group| Reverse(group.pieces().len()));
        match self.first_stray(&groups, ids) {
            Some(stray) => Err(MoveError::NoFit(stray)),
            None => Ok(groups),
        }
    }

    /// One of `groups` that no chain of the others links to the first. The first, being the largest, is never searched.
    fn first_stray(&self, groups: &[&Group], mut strays: BTreeSet<PieceId>) -> Option<PieceId> {
        let mut links: BTreeMap<PieceId, BTreeSet<PieceId>> = BTreeMap::new();
        for group in &groups[1..] {
            for next in self.neighbouring_groups(group).filter(|next| strays.contains(next)) {
                links.entry(next).or_default().insert(group.id());
                links.entry(group.id()).or_default().insert(next);
            }
        }
        let mut frontier = vec![groups[0].id()];
        while let Some(id) = frontier.pop() {
            strays.remove(&id);
            frontier.extend(links.remove(&id).unwrap_or_default());
        }
        strays.first().copied()
    }

    /// The ID of the group across each open side of `group`, repeats included.
    pub(super) fn neighbouring_groups(&self, group: &Group) -> impl Iterator<Item = PieceId> {
        let across = group.pieces().iter().flat_map(|&piece| self.cut.known_piece(piece).neighbours());
        across.map(|next| self.groups.id_of(next.id())).filter(|&id| id != group.id())
    }
}

impl Sealed for Jigsaw {}

impl Game for Jigsaw {
    type Params = Params;
    type Move = Move;
    type Change = Change;
    type Error = MoveError;

    fn generate(params: &Params) -> Self {
        Self::scattered(params, 16, 9)
    }

    fn apply(&mut self, step: &Move) -> Result<Change, MoveError> {
        let &Move::Drop { piece, offset, ref joins, locks } = step;
        let part = |group: &Group| Part { id: group.id(), size: group.pieces().len() as u32, state: group.state() };
        let parts: Vec<Part> = self.check_drop(piece, offset, joins, locks)?.into_iter().map(part).collect();
        let state = State {
            offset,
            locked: locks,
            holds_corner: parts.iter().any(|part| part.state.holds_corner),
            stamp: self.next_stamp,
            home: parts.iter().fold(parts[0].state.home, |sum, part| sum.union(part.state.home)),
        };
        self.groups.merge(&parts.iter().map(|part| part.id).collect::<Vec<_>>(), state);
        self.next_stamp += 1;
        Ok(Change { parts })
    }

    fn status(&self) -> Status {
        if self.groups().len() == 1 { Status::Solved } else { Status::Playing }
    }
}

impl Undo for Jigsaw {
    fn revert(&mut self, change: &Change, _: Latest) {
        self.groups.split(change.parts[0].id, change.parts.iter().map(|part| (part.size, part.state)));
        self.next_stamp -= 1;
    }
}
