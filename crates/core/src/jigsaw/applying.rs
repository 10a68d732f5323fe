//! Checking moves, making them, and taking them back.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::family::FamilyArea;
use super::groups::State;
use super::layout::is_on_table;
use super::moves::{Effect, Part};
use super::tray::next_cell;
use super::{Change, Family, Group, Jigsaw, Join, Laying, MoveError, PieceId, Point, Rect, Spot, Tray, Turn};

pub(super) fn part_of(group: &Group) -> Part {
    Part { id: group.id(), size: group.pieces().len() as u32, state: group.state() }
}

impl Jigsaw {
    /// The groups that a legal drop merges, largest first.
    fn check_drop(
        &self,
        piece: PieceId,
        tray: Option<Tray>,
        (offset, turn): (Point, Turn),
        joins: &[PieceId],
        locks: bool,
    ) -> Result<Vec<&Group>, MoveError> {
        let mut groups = vec![self.movable_group(piece)?];
        if !is_on_table(offset) {
            return Err(MoveError::OffTable);
        }
        if !self.params().allows(turn) {
            return Err(MoveError::BadTurn);
        }
        if locks && (tray, offset, turn) != (None, Point::ZERO, Turn::NONE) {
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
            if !ids.insert(group.id()) || group.turn() != joined_turn || group.tray() != tray {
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
            for next in self.groups.neighbours_of(group).filter(|next| strays.contains(next)) {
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

    pub(super) fn drop_group(
        &mut self,
        piece: PieceId,
        tray: Option<Tray>,
        (offset, turn): (Point, Turn),
        joins: &[PieceId],
        locks: bool,
    ) -> Result<Change, MoveError> {
        let parts =
            Vec::from_iter(self.check_drop(piece, tray, (offset, turn), joins, locks)?.into_iter().map(part_of));
        let mut state = State {
            offset,
            turn,
            tray: tray.filter(|_| parts.len() < self.groups().len()),
            locked: locks,
            holds_corner: parts.iter().any(|part| part.state.holds_corner),
            family: None,
            stamp: self.next_stamp,
            home: parts.iter().fold(parts[0].state.home, |sum, part| sum.union(part.state.home)),
        };
        if matches!(parts[..], [Part { size: 1, .. }]) && !locks {
            state.family = self.family_at(tray, state.bounds().centre());
        }
        self.groups.merge(&Vec::from_iter(parts.iter().map(|part| part.id)), state);
        self.next_stamp += 1;
        Ok(Change { parts, effect: Effect::Merged })
    }

    /// The groups of these pieces, each of which must be movable, pass `check`, and be named only once.
    fn movable_parts<T: Copy>(
        &self,
        places: &[(PieceId, T)],
        check: impl Fn(&Group, PieceId, T) -> Result<(), MoveError>,
    ) -> Result<Vec<Part>, MoveError> {
        let mut is_named = vec![false; if places.len() > 1 { self.cut().piece_count() as usize } else { 0 }];
        let part = |&(piece, place): &(PieceId, T)| {
            let group = self.movable_group(piece)?;
            check(group, piece, place)?;
            match is_named.get_mut(group.id().index()).is_some_and(|is_named| std::mem::replace(is_named, true)) {
                true => Err(MoveError::BadSpot(piece)),
                false => Ok(part_of(group)),
            }
        };
        places.iter().map(part).collect()
    }

    /// Gives groups new states, and stacks them in this order.
    pub(super) fn restack(&mut self, parts: &[Part], states: Vec<State>) {
        let first = self.next_stamp;
        self.next_stamp += parts.len() as u64;
        let stamped = parts.iter().zip(states).enumerate();
        self.groups.set_states(
            stamped.map(|(index, (part, state))| (part.id, State { stamp: first + index as u64, ..state })),
        );
    }

    pub(super) fn arrange(&mut self, spots: &[(PieceId, Spot)]) -> Result<Change, MoveError> {
        let parts = self.movable_parts(spots, |group, piece, spot| match spot {
            Spot::Table(offset) if !is_on_table(offset) => Err(MoveError::OffTable),
            Spot::Tray(_) if !group.is_single() => Err(MoveError::BadSpot(piece)),
            _ => Ok(()),
        })?;
        let mut trayed = Vec::new();
        let place = |(Part { state, .. }, &(_, spot)): (&Part, &(PieceId, Spot))| match spot {
            Spot::Table(offset) => State { offset, tray: None, family: None, ..*state },
            Spot::Tray(tray) => {
                let places = self.tray_places.entry(tray).or_default();
                let [x, y] = next_cell(*places).map(|cells| cells * self.cell_side);
                *places += 1;
                trayed.push(tray);
                State { offset: state.offset_for(Point::new(x, y)), tray: Some(tray), family: None, ..*state }
            }
        };
        let states = parts.iter().zip(spots).map(place).collect();
        self.restack(&parts, states);
        Ok(Change { parts, effect: Effect::Arranged { families: 0, trayed } })
    }

    /// Makes the part of a laying that comes before its joins.
    fn place(&mut self, &Laying { tray, turn, ref offsets, ref families, .. }: &Laying) -> Result<Change, MoveError> {
        if !self.params().allows(turn) {
            return Err(MoveError::BadTurn);
        }
        if families.len() > Family::MOST_IN_A_MOVE {
            return Err(MoveError::TooManyFamilies);
        }
        let parts =
            self.movable_parts(offsets, |_, _, offset| is_on_table(offset).then_some(()).ok_or(MoveError::OffTable))?;
        let mut members: Vec<Option<Rect>> = vec![None; families.len()];
        let place = |(part, &(_, offset)): (&Part, &(PieceId, Point))| {
            let state = State { offset, turn: part.state.turn + turn, tray, ..part.state };
            let middle = state.bounds().centre();
            let new = families.iter().position(|area| area.contains(middle));
            let family = match new {
                _ if part.size > 1 => None,
                Some(index) => {
                    members[index] = Some(members[index].map_or(state.bounds(), |all| all.union(state.bounds())));
                    Some((self.family_areas.len() + index) as u32)
                }
                None if parts.len() == 1 => self.family_at(tray, middle),
                None => None,
            };
            State { family, ..state }
        };
        let states = parts.iter().zip(offsets).map(place).collect();
        // An area reaches no further than half a cell beyond its pieces, so it cannot grow as they are turned again and again.
        let (margin, mark) = (self.cell_side / 2, self.next_stamp);
        let trimmed = |(area, members): (&Rect, Option<Rect>)| {
            let area =
                members.and_then(|members| area.intersection(members.grown(margin))).unwrap_or(Rect::at(area.min));
            FamilyArea { tray, area, mark }
        };
        self.family_areas.extend(families.iter().zip(members).map(trimmed));
        self.restack(&parts, states);
        Ok(Change { parts, effect: Effect::Arranged { families: families.len(), trayed: Vec::new() } })
    }

    fn join(&mut self, tray: Option<Tray>, &Join { ref pieces, offset, locks }: &Join) -> Result<Change, MoveError> {
        let (&piece, joins) = pieces.split_first().ok_or(MoveError::EmptyJoin)?;
        let group = self.movable_group(piece)?;
        if group.tray() != tray
            || joins.first().and_then(|&join| self.group_of(join)).is_some_and(|other| other.turn() != group.turn())
        {
            return Err(MoveError::NoFit(piece));
        }
        let turn = if pieces.len() == self.groups().len() { Turn::NONE } else { group.turn() };
        self.drop_group(piece, tray, (offset, turn), joins, locks)
    }

    pub(super) fn lay(&mut self, laying: &Laying) -> Result<Change, MoveError> {
        let placed = self.place(laying)?;
        if laying.joins.is_empty() {
            return Ok(placed);
        }
        let mut steps = vec![placed];
        for join in &laying.joins {
            match self.join(laying.tray, join) {
                Ok(step) => steps.push(step),
                Err(error) => {
                    steps.iter().rev().for_each(|step| self.take_back(step));
                    return Err(error);
                }
            }
        }
        let mut seen = BTreeSet::new();
        let firsts = steps.iter().flat_map(|step| &step.parts).filter(|part| seen.insert(part.id)).cloned();
        let (mut parts, gone): (Vec<Part>, Vec<Part>) = firsts.partition(|part| self.groups.id_of(part.id) == part.id);
        let survivors = parts.len();
        parts.extend(gone);
        Ok(Change { parts, effect: Effect::Joined { steps, survivors } })
    }

    pub(super) fn take_back(&mut self, change: &Change) {
        match &change.effect {
            Effect::Merged => {
                self.groups.split(change.parts[0].id, change.parts.iter().map(|part| (part.size, part.state)));
                self.next_stamp -= 1;
            }
            Effect::Arranged { families, trayed } => {
                self.groups.set_states(change.parts.iter().map(|part| (part.id, part.state)));
                self.next_stamp -= change.parts.len() as u64;
                self.family_areas.truncate(self.family_areas.len() - families);
                trayed.iter().for_each(|&tray| *self.tray_places.entry(tray).or_default() -= 1);
            }
            Effect::Joined { steps, .. } => steps.iter().rev().for_each(|step| self.take_back(step)),
            Effect::Restored(divisions) => self.take_back_restoring(&change.parts, divisions),
            Effect::Named(tray, name) => drop(self.tray_names.insert(*tray, name.clone())),
        }
    }
}
