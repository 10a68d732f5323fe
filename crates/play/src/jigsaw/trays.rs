//! Opening trays, naming them, and sending pieces to them.

use std::time::Duration;

use piecewise_core::jigsaw::{Family, Group, Jigsaw, Move, Order, PieceId, Rect, Room, Tray};

use super::table::Table;
use crate::units::{LogicalBox, LogicalPoint, table_box};

/// This many pieces that are sent at once stay together as a family.
const SMALLEST_FAMILY: usize = 8;

impl Table {
    pub fn open_tray(&self) -> Option<Tray> {
        self.panes.open_tray()
    }

    /// Opens a tray below the table, or with `None` closes the open one.
    pub fn set_open_tray(&mut self, tray: Option<Tray>) {
        if self.panes.open_tray() != tray {
            self.panes.open(tray, self.history.game());
            self.revisions.add(None);
            self.forget_the_unseen();
        }
    }

    /// The share of the room that the open tray takes, from 0 to 1.
    pub fn tray_share(&self) -> f64 {
        self.panes.share()
    }

    pub fn set_tray_share(&mut self, share: f64) {
        self.panes.set_share(share);
        self.forget_the_unseen();
    }

    /// The tray that the pointer or the crosshair is in; `None` for the table.
    pub fn active_tray(&self) -> Option<Tray> {
        self.panes.active_tray()
    }

    /// Moves the crosshair, with what it holds, into the open tray or onto the table.
    pub fn enter_tray(&mut self, is_in_tray: bool) {
        self.panes.enter(self.open_tray().filter(|_| is_in_tray));
    }

    /// The part of the window that shows a tray, or with `None` the table, if any does.
    pub fn area_of(&self, tray: Option<Tray>) -> Option<LogicalBox> {
        self.panes.area_of(tray)
    }

    /// Where a part of the table, or of the open tray, lies in the window.
    pub fn on_screen(&self, tray: Option<Tray>, area: Rect) -> Option<LogicalBox> {
        let (camera, area) = (self.panes.of(tray)?, table_box(area));
        Some(LogicalBox::new(camera.to_window(area.min), camera.to_window(area.max)))
    }

    /// Sets where in the window a dropped piece is sent to a tray. The first zone that holds the pointer counts.
    pub fn set_tray_zones(&mut self, zones: Vec<(LogicalBox, Tray)>) {
        self.tray_zones = zones;
    }

    /// Sends to `tray` what is held; or else the piece at `aim`, unless that is selected; or else the selection. The
    /// table's view stays as it is. Returns how many pieces went.
    pub fn send_to_tray(&mut self, tray: Tray, aim: Option<LogicalPoint>, now: Duration) -> usize {
        self.now = self.now.max(now);
        self.plan.take().into_iter().for_each(|plan| self.carry_out(plan));
        let pointed = aim.and_then(|at| self.game().group_of(self.piece_at(at)?)).map(Group::id);
        let groups = match (&self.hand, pointed) {
            (Some(held), _) => held.groups.clone(),
            (_, Some(group)) if !self.selection.contains(&group) => vec![group],
            _ => self.selection.clone(),
        };
        let (is_selection, count) =
            (groups.first().is_some_and(|group| self.selection.contains(group)), self.send(groups, tray));
        if count > 0 {
            if is_selection {
                self.select(Vec::new());
            }
            if let Some(held) = self.hand.take() {
                self.take_next(held.carrier, held.at);
            }
        }
        count
    }

    /// Sends a family to `tray`, and returns how many pieces went.
    pub fn send_family_to_tray(&mut self, family: Family, tray: Tray, now: Duration) -> usize {
        self.tick(now);
        self.put_back();
        self.select(Vec::new());
        self.send(self.members_of(family), tray)
    }

    fn send(&mut self, mut groups: Vec<PieceId>, tray: Tray) -> usize {
        let (game, mut room) = (self.game(), Room::from(self.panes.tray_shape()));
        room.tray = Some(tray);
        groups.retain(|&id| game.group_of(id).is_some_and(|group| group.tray() != Some(tray)));
        let step = match groups.len() {
            ..SMALLEST_FAMILY => game.plan_move(&groups, room),
            _ => game.plan_families(&by_family(self.game(), &groups), Order::AsTheyLie, room),
        };
        let before = game.tray_size(tray);
        if self.make(step) {
            self.keep_pane_fitted(Some(tray));
        }
        (self.game().tray_size(tray) - before) as usize
    }

    pub fn name_tray(&mut self, tray: Tray, name: &str, now: Duration) {
        self.tick(now);
        if self.game().tray_name(tray).unwrap_or_default() != name {
            self.make(Move::NameTray(tray, name[..name.floor_char_boundary(Tray::LONGEST_NAME)].to_owned()));
        }
    }
}

/// Divides `groups` by the families that they are in. Those that are in none form the last list.
pub(super) fn by_family(game: &Jigsaw, groups: &[PieceId]) -> Vec<Vec<PieceId>> {
    let mut rest = Vec::from_iter(groups.iter().filter_map(|&id| game.group_of(id)));
    let (mut lists, mut strays) = (Vec::new(), Vec::new());
    for family in game.families() {
        let members = Vec::from_iter(rest.extract_if(.., |group| family.has(group)).map(Group::id));
        // A few pieces from each of many families are better laid together.
        match members.len() < SMALLEST_FAMILY.min(family.size() as usize) {
            true => strays.extend(members),
            false => lists.push(members),
        }
    }
    lists.reverse();
    strays.extend(rest.into_iter().map(Group::id));
    lists.push(strays);
    lists
}
