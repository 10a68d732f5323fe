//! Selecting pieces. A selection lies on the table or in one tray, never in both.

use piecewise_core::jigsaw::{Family, Group, Jigsaw, PIECE_SIZE, PieceId, Rect, Tray};

use super::table::Table;
use crate::units::{LogicalPoint, TableBox, table_point};

impl Table {
    /// The IDs of the selected groups.
    pub fn selection(&self) -> &[PieceId] {
        &self.selection
    }

    /// The tray that the selection lies in.
    pub fn selection_tray(&self) -> Option<Tray> {
        self.game().group_of(*self.selection.first()?)?.tray()
    }

    pub(super) fn selection_bounds(&self) -> Option<Rect> {
        self.selection.iter().filter_map(|&id| self.game().group_of(id)).map(Group::bounds).reduce(Rect::union)
    }

    /// The piece that was last taken or selected, unless it can no longer be moved.
    pub fn chosen(&self) -> Option<PieceId> {
        self.chosen.filter(|&piece| self.game().group_of(piece).is_some_and(|group| !group.is_locked()))
    }

    pub fn choose(&mut self, piece: PieceId) {
        self.chosen = Some(piece);
    }

    pub fn select(&mut self, groups: Vec<PieceId>) {
        if self.selection != groups {
            self.selection = groups;
            self.revisions.add(None);
            self.forget_the_unseen();
        }
    }

    /// Selects all groups in the open tray, or else the loose pieces on the table.
    pub fn select_all(&mut self) {
        self.put_back();
        let tray = self.tray_in_scope();
        let groups = self.game().groups().filter(|group| group.tray() == tray && (group.is_single() || tray.is_some()));
        self.select(groups.map(Group::id).collect());
    }

    /// Selects a family, or ends the selection if it is just that family. With Shift, the family is added.
    pub fn select_family(&mut self, family: Family) {
        self.put_back();
        let members = self.members_of(family);
        match self.is_shifted || self.options.is_selecting {
            true => self.add_to_selection(members, family.tray()),
            false => self.select(if self.selection == members { Vec::new() } else { members }),
        }
    }

    pub(super) fn members_of(&self, family: Family) -> Vec<PieceId> {
        self.game().groups().filter(|group| family.has(group)).map(Group::id).collect()
    }

    fn add_to_selection(&mut self, mut groups: Vec<PieceId>, tray: Option<Tray>) {
        if self.selection_tray() == tray {
            groups.extend(&self.selection);
        }
        groups.sort_unstable();
        groups.dedup();
        self.select(groups);
    }

    pub(super) fn toggle_selected(&mut self, at: LogicalPoint) {
        let Some((piece, group)) = self.piece_at(at).and_then(|piece| Some((piece, self.game().group_of(piece)?)))
        else {
            return self.select(Vec::new());
        };
        let (id, tray) = (group.id(), group.tray());
        self.choose(piece);
        match self.selection.contains(&id) {
            true => self.select(self.selection.iter().copied().filter(|&other| other != id).collect()),
            false => self.add_to_selection(vec![id], tray),
        }
    }

    /// Adds to the selection the groups whose middles lie in `area` of the active pane.
    pub(super) fn select_within(&mut self, area: TableBox) {
        let tray = self.panes.active_tray();
        let within = self
            .game()
            .groups()
            .filter(|group| group.tray() == tray && area.contains(table_point(self.anchor_of(group))));
        self.add_to_selection(within.map(Group::id).collect(), tray);
    }
}

/// Puts `groups` in reading order. The order of their IDs, or of the stack, would give the solution away.
pub(super) fn as_they_lie(game: &Jigsaw, mut groups: Vec<PieceId>) -> Vec<PieceId> {
    let middle = |&id: &PieceId| game.group_of(id).map(|group| group.bounds().centre());
    groups.sort_by_cached_key(|id| middle(id).map(|middle| (middle.y.div_euclid(2 * PIECE_SIZE), middle.x)));
    groups
}
