use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::groups::{Groups, State, is_on_table};
use super::moves::{Effect, Part};
use super::scatter::scatter;
use super::{
    Change, Cut, Group, Layout, LayoutError, Move, MoveError, Params, PieceId, Placement, Point, Rect, Spot, Tray, Turn,
};
use crate::{Game, Kind, Latest, RestoreError, Status, Undo};

/// A jigsaw in play: its cut, and where its groups lie.
#[derive(Clone, Debug)]
pub struct Jigsaw {
    params: Params,
    cut: Cut,
    pub(super) groups: Groups,
    tray_names: BTreeMap<Tray, String>,
    next_stamp: u64,
}

impl Jigsaw {
    /// Shuffles the pieces around the empty frame, without overlap, so that the table suits a view of this shape.
    /// [`Game::generate`] does so for 16:9.
    pub fn scattered(params: &Params, view_width: u32, view_height: u32) -> Self {
        let cut = Cut::new(params);
        let groups = Groups::new(&cut, scatter(&cut, params, view_width, view_height));
        Self::assemble(params, cut, groups)
    }

    /// A solved jigsaw, with all pieces joined and locked in the frame.
    pub fn solved(params: &Params) -> Self {
        let cut = Cut::new(params);
        let groups = Groups::new(&cut, Layout::solved(&cut));
        Self::assemble(params, cut, groups)
    }

    /// A jigsaw whose pieces lie as `layout` says.
    ///
    /// # Errors
    ///
    /// Unless the layout has each piece once, in connected groups that lie where they can.
    pub fn with_layout(params: &Params, mut layout: Layout) -> Result<Self, LayoutError> {
        let tray_names = std::mem::take(&mut layout.tray_names);
        if tray_names.values().any(|name| name.len() > Tray::LONGEST_NAME) {
            return Err(LayoutError::LongName);
        }
        let cut = Cut::new(params);
        let groups = Groups::checked(params, &cut, layout)?;
        Ok(Self { tray_names, ..Self::assemble(params, cut, groups) })
    }

    fn assemble(params: &Params, cut: Cut, groups: Groups) -> Self {
        Self { params: params.clone(), next_stamp: cut.piece_count().into(), cut, groups, tray_names: BTreeMap::new() }
    }

    /// The parameters that the jigsaw was cut from.
    pub fn params(&self) -> &Params {
        &self.params
    }

    /// The shapes of the jigsaw's pieces.
    pub fn cut(&self) -> &Cut {
        &self.cut
    }

    /// All groups, those in trays too, in drawing order: locked ones, then large to small, then oldest to newest.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = &Group> + ExactSizeIterator {
        self.groups.bottom_to_top()
    }

    /// The group that holds `piece`.
    pub fn group_of(&self, piece: PieceId) -> Option<&Group> {
        self.groups.of(piece)
    }

    /// Whether the two pieces are in one group.
    pub fn is_joined(&self, piece: PieceId, other: PieceId) -> bool {
        piece.0.max(other.0) < self.cut.piece_count() && self.groups.id_of(piece) == self.groups.id_of(other)
    }

    /// A rectangle that closely holds every piece on the table.
    pub fn bounds(&self) -> Rect {
        self.groups()
            .filter(|group| group.tray().is_none())
            .map(Group::bounds)
            .reduce(Rect::union)
            .unwrap_or(self.cut.frame())
    }

    /// The jigsaw's progress, in pieces: each join counts one, and so does each group locked in the frame. It equals
    /// the piece count only when the jigsaw is solved.
    pub fn progress(&self) -> u32 {
        let (pieces, groups) = (self.cut.piece_count(), self.groups().len() as u32);
        let locked = self.groups().take_while(|group| group.is_locked()).count() as u32;
        if groups == 1 { pieces } else { (pieces - groups + locked).min(pieces - 1) }
    }

    /// The pieces in a tray, in the order in which they were put there.
    pub fn pieces_in(&self, tray: Tray) -> impl Iterator<Item = PieceId> {
        self.groups().filter(move |group| group.tray() == Some(tray)).map(Group::id)
    }

    /// The name that a tray was given.
    pub fn tray_name(&self, tray: Tray) -> Option<&str> {
        self.tray_names.get(&tray).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// Where everything lies, for saving.
    pub fn layout(&self) -> Layout {
        let place = |group: &Group| Placement {
            pieces: group.pieces().to_vec(),
            offset: group.offset(),
            turn: group.turn(),
            tray: group.tray(),
            locked: group.is_locked(),
        };
        let named = Tray::all().filter_map(|tray| Some((tray, self.tray_name(tray)?.to_owned())));
        Layout { groups: self.groups().map(place).collect(), tray_names: named.collect() }
    }

    pub(super) fn movable_group(&self, piece: PieceId) -> Result<&Group, MoveError> {
        let group = self.group_of(piece).ok_or(MoveError::NoSuchPiece(piece))?;
        if group.is_locked() { Err(MoveError::Locked(piece)) } else { Ok(group) }
    }

    /// The groups that a legal drop merges, largest first.
    fn check_drop(
        &self,
        piece: PieceId,
        (offset, turn): (Point, Turn),
        joins: &[PieceId],
        locks: bool,
    ) -> Result<Vec<&Group>, MoveError> {
        let mut groups = vec![self.movable_group(piece)?];
        if !is_on_table(offset) {
            return Err(MoveError::OffTable);
        }
        if !self.params.allows(turn) {
            return Err(MoveError::BadTurn);
        }
        if locks && (offset, turn) != (Point::ZERO, Turn::NONE) {
            return Err(MoveError::NotAtHome);
        }
        let mut ids = BTreeSet::from([groups[0].id()]);
        // The last join may set upright a picture that was put together turned.
        let is_last = joins.len() + 1 == self.groups().len();
        let joined_turn =
            joins.first().and_then(|&join| self.group_of(join)).filter(|_| is_last).map_or(turn, Group::turn);
        for &join in joins {
            let group = self.group_of(join).ok_or(MoveError::NoSuchPiece(join))?;
            if group.is_locked() && !locks {
                return Err(MoveError::Locked(join));
            }
            if !ids.insert(group.id()) || group.turn() != joined_turn || group.tray().is_some() {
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

    fn arrange(&mut self, spots: &[(PieceId, Spot)]) -> Result<Vec<Part>, MoveError> {
        let mut is_named = vec![false; self.cut.piece_count() as usize];
        let check = |&(piece, spot): &(PieceId, Spot)| match (self.movable_group(piece)?, spot) {
            (_, Spot::Table(offset)) if !is_on_table(offset) => Err(MoveError::OffTable),
            (group, Spot::Tray(_)) if !group.is_single() => Err(MoveError::BadSpot(piece)),
            (group, _) if std::mem::replace(&mut is_named[group.id().index()], true) => Err(MoveError::BadSpot(piece)),
            (group, _) => Ok(part_of(group)),
        };
        let parts: Vec<Part> = spots.iter().map(check).collect::<Result<_, _>>()?;
        self.groups.set_states(parts.iter().zip(spots).map(|(Part { id, state, .. }, &(_, spot))| {
            let (offset, tray) = match spot {
                Spot::Table(offset) => (offset, None),
                Spot::Tray(tray) => (state.offset, Some(tray)),
            };
            self.next_stamp += 1;
            (*id, State { offset, tray, stamp: self.next_stamp - 1, ..*state })
        }));
        Ok(parts)
    }

    /// The ID of the group across each open side of `group`, repeats included.
    pub(super) fn neighbouring_groups(&self, group: &Group) -> impl Iterator<Item = PieceId> {
        let across = group.pieces().iter().flat_map(|&piece| self.cut.known_piece(piece).neighbours());
        across.map(|next| self.groups.id_of(next.id())).filter(|&id| id != group.id())
    }
}

fn part_of(group: &Group) -> Part {
    Part { id: group.id(), size: group.pieces().len() as u32, state: group.state() }
}

impl Game for Jigsaw {
    const KIND: Kind = super::KIND;

    type Params = Params;
    type Move = Move;
    type Change = Change;
    type Error = MoveError;
    type Position = Layout;

    fn generate(params: &Params) -> Self {
        Self::scattered(params, 16, 9)
    }

    fn generate_for(params: &Params, [width, height]: [u32; 2]) -> Self {
        Self::scattered(params, width, height)
    }

    fn apply(&mut self, step: &Move) -> Result<Change, MoveError> {
        let (piece, offset, turn, joins, locks) = match *step {
            Move::Drop { piece, offset, turn, ref joins, locks } => (piece, offset, turn, joins, locks),
            Move::Arrange(ref spots) => return Ok(Change { parts: self.arrange(spots)?, effect: Effect::Arranged }),
            Move::NameTray(_, ref name) if name.len() > Tray::LONGEST_NAME => return Err(MoveError::LongName),
            Move::NameTray(tray, ref name) => {
                let before = self.tray_names.insert(tray, name.clone()).unwrap_or_default();
                return Ok(Change { parts: Vec::new(), effect: Effect::Named(tray, before) });
            }
        };
        let parts: Vec<Part> = self.check_drop(piece, (offset, turn), joins, locks)?.into_iter().map(part_of).collect();
        let state = State {
            offset,
            turn,
            tray: None,
            locked: locks,
            holds_corner: parts.iter().any(|part| part.state.holds_corner),
            stamp: self.next_stamp,
            home: parts.iter().fold(parts[0].state.home, |sum, part| sum.union(part.state.home)),
        };
        self.groups.merge(&parts.iter().map(|part| part.id).collect::<Vec<_>>(), state);
        self.next_stamp += 1;
        Ok(Change { parts, effect: Effect::Merged })
    }

    fn params(&self) -> &Params {
        &self.params
    }

    fn progress(&self) -> u32 {
        self.progress()
    }

    fn full_progress(&self) -> Option<u32> {
        Some(self.cut.piece_count())
    }

    fn position(&self) -> Self::Position {
        self.layout()
    }

    fn from_position(params: &Params, layout: &Layout) -> Result<Self, RestoreError> {
        Self::with_layout(params, layout.clone()).map_err(RestoreError::new)
    }

    fn status(&self) -> Status {
        if self.groups().len() == 1 { Status::Solved } else { Status::Playing }
    }
}

impl Undo for Jigsaw {
    fn revert(&mut self, change: &Change, _: Latest) {
        match &change.effect {
            Effect::Merged => {
                self.groups.split(change.parts[0].id, change.parts.iter().map(|part| (part.size, part.state)));
                self.next_stamp -= 1;
            }
            Effect::Arranged => {
                self.groups.set_states(change.parts.iter().map(|part| (part.id, part.state)));
                self.next_stamp -= change.parts.len() as u64;
            }
            Effect::Named(tray, name) => drop(self.tray_names.insert(*tray, name.clone())),
        }
    }
}
