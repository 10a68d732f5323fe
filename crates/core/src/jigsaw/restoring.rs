//! Putting groups back as they lay, which may part them.

use std::collections::{BTreeSet, VecDeque};

use super::applying::part_of;
use super::groups::{Division, State};
use super::moves::Effect;
use super::{Change, Group, Jigsaw, MoveError, Part, PieceId, Placement, Restoring};

impl Jigsaw {
    /// Whether chains of members link all of `ends`. The search stops once it has met them all, so a hole in a large
    /// group costs only the way around it.
    fn are_linked(&self, mut ends: BTreeSet<PieceId>, is_member: impl Fn(PieceId) -> bool) -> bool {
        let mut frontier = VecDeque::from_iter(ends.pop_first());
        let mut reached = BTreeSet::from_iter(frontier.iter().copied());
        while let Some(piece) = frontier.pop_front().filter(|_| !ends.is_empty()) {
            for next in self.cut().known_piece(piece).neighbours().map(|next| next.id()) {
                if is_member(next) && reached.insert(next) {
                    ends.remove(&next);
                    frontier.push_back(next);
                }
            }
        }
        ends.is_empty()
    }

    /// The group that a legal restoring acts on.
    pub(super) fn check_restoring(&self, Restoring { rest, parts }: &Restoring) -> Result<&Group, MoveError> {
        let &[id] = &rest.pieces[..] else { return Err(MoveError::BadParts) };
        let group = self.group_of(id).ok_or(MoveError::NoSuchPiece(id))?;
        let mut leaving = BTreeSet::new();
        let mut can_leave = |&piece: &PieceId| piece != id && self.is_joined(piece, id) && leaving.insert(piece);
        let hangs_together = |part: &Placement| {
            let members = BTreeSet::from_iter(part.pieces.iter().copied());
            !members.is_empty() && self.are_linked(members.clone(), |piece| members.contains(&piece))
        };
        if group.id() != id
            || !parts.iter().chain([rest]).all(|placement| placement.is_possible(self.params()))
            || !parts.iter().all(|part| part.pieces.iter().all(&mut can_leave) && hangs_together(part))
        {
            return Err(MoveError::BadParts);
        }
        let stays = |piece| self.is_joined(piece, id) && !leaving.contains(&piece);
        let around = leaving.iter().flat_map(|&piece| self.cut().known_piece(piece).neighbours());
        let rim = around.map(|next| next.id()).filter(|&next| stays(next)).collect();
        if self.are_linked(rim, stays) { Ok(group) } else { Err(MoveError::BadParts) }
    }

    fn with_family(&self, state: State, size: usize) -> State {
        let is_single = size == 1 && !state.locked;
        State { family: is_single.then(|| self.family_at(state.tray, state.bounds().centre())).flatten(), ..state }
    }

    pub(super) fn restore(&mut self, groups: &[Restoring]) -> Result<Change, MoveError> {
        let parts = groups.iter().map(|group| self.check_restoring(group).map(part_of));
        let (parts, mut named) = (parts.collect::<Result<Vec<Part>, _>>()?, BTreeSet::new());
        if let Some(repeated) = parts.iter().find(|part| !named.insert(part.id)) {
            return Err(MoveError::BadSpot(repeated.id));
        }
        let (mut divisions, mut states) = (Vec::new(), Vec::new());
        for (&Part { id, size, state }, Restoring { rest, parts: leaving }) in parts.iter().zip(groups) {
            let &Placement { offset, turn, tray, locked, .. } = rest;
            if leaving.is_empty() {
                states.push(self.with_family(State { offset, turn, tray, locked, ..state }, size as usize));
                continue;
            }
            let stated = |(stamp, part): (u64, &Placement)| {
                let state = State::of(self.cut(), &part.pieces, part, stamp);
                (part.pieces.clone(), self.with_family(state, part.pieces.len()))
            };
            let made = (self.next_stamp..).zip(leaving).map(stated).collect();
            self.next_stamp += leaving.len() as u64;
            let tail = self.groups.divide(id, made);
            divisions.push(Division { id, made: leaving.iter().map(|part| part.pieces[0]).collect(), tail });
            let pieces = self.group_of(id).map_or(&rest.pieces[..], Group::pieces);
            states.push(self.with_family(State::of(self.cut(), pieces, rest, 0), pieces.len()));
        }
        self.restack(&parts, states);
        Ok(Change { parts, effect: Effect::Restored(divisions) })
    }

    pub(super) fn take_back_restoring(&mut self, parts: &[Part], divisions: &[Division]) {
        divisions.iter().rev().for_each(|division| self.groups.reunite(division));
        self.groups.set_states(parts.iter().map(|part| (part.id, part.state)));
        self.next_stamp -= (parts.len() + divisions.iter().map(|division| division.made.len()).sum::<usize>()) as u64;
    }
}
