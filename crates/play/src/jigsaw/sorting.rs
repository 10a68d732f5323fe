//! The tools that lay pieces out.

use std::time::Duration;

use piecewise_core::jigsaw::{Group, PIECE_SIZE, PieceId, Tray};

use super::colours::PieceColours;
use super::revisions::bounds_of;
use super::slow_moves::MOST_AT_ONCE;
use super::sort_plan::{PlannedSort, Scope, SortOrder, SortResult, Sorting};
use super::table::{GLIDE_TIME, Table};
use crate::View;
use crate::motion::Motion;
use crate::units::{Zoom, table_box};

/// Pieces that were searched for are shown at least this many logical pixels across.
const SMALLEST_FOUND: f64 = 28.0;

impl Table {
    /// The selection if there is one, or else the open tray unless it is empty, or else the table.
    pub fn scope(&self) -> Scope {
        match self.tray_in_scope() {
            _ if !self.selection.is_empty() => Scope::Selection,
            Some(tray) => Scope::Tray(tray),
            None => Scope::Table,
        }
    }

    pub(super) fn tray_in_scope(&self) -> Option<Tray> {
        self.open_tray().filter(|&tray| self.game().tray_size(tray) > 0 || self.panes.is_table_covered())
    }

    /// The width and height of the pane that shows a tray or the table.
    pub(super) fn shape_of(&self, tray: Option<Tray>) -> [u32; 2] {
        self.panes.of(tray).unwrap_or(&self.panes.table).viewport().fit_area().size().to_u32().to_array()
    }

    /// All that a sort of the groups in scope depends on, beside the game.
    fn sort_order(&self, sorting: Sorting, colours: &PieceColours) -> SortOrder {
        let scope = self.scope();
        let from = if let Scope::Tray(tray) = scope { Some(tray) } else { self.selection_tray() };
        let tray = from.filter(|_| !matches!(sorting, Sorting::ToTable));
        SortOrder {
            sorting,
            scope,
            from,
            tray,
            selection: self.selection.clone(),
            border_since: self.border_since,
            taken: self.taken_by_others().to_vec(),
            sight: self.panes.of(tray).unwrap_or(&self.panes.table).in_sight(),
            shape: self.shape_of(tray),
            colours: colours.clone(),
        }
    }

    /// Lays out the pieces in scope as `sorting` says, and returns how many groups were moved. A huge jigsaw is
    /// sorted [meanwhile](Self::is_busy), and all of its groups count.
    pub fn sort(&mut self, sorting: Sorting, colours: &PieceColours, now: Duration) -> usize {
        self.tick(now);
        self.put_back();
        if !self.may_play() {
            return 0;
        }
        let order = self.sort_order(sorting, colours);
        if self.is_huge() {
            self.sort_meanwhile(order);
            return self.game().groups().len();
        }
        let plan = order.plan(self.game());
        let count = plan.step.moved_pieces().len();
        // A large sort is planned in one frame and made in the next, so that neither takes long.
        if count > MOST_AT_ONCE {
            self.plan = Some(plan)
        } else {
            self.carry_out(plan)
        }
        count
    }

    pub(super) fn carry_out(&mut self, PlannedSort { step, result }: PlannedSort) {
        let moved = if result.is_whole { Vec::new() } else { step.moved_pieces() };
        if self.make(step) {
            self.show_sorted(moved, result);
        }
    }

    /// Shows the groups that a sort has `moved`, or everything if none is named.
    pub(super) fn show_sorted(&mut self, moved: Vec<PieceId>, SortResult { tray, is_found, .. }: SortResult) {
        self.select(Vec::new());
        let is_spent = |open| self.panes.is_table_covered() || self.game().tray_size(open) == 0;
        if tray.is_none() && !moved.is_empty() && self.open_tray().is_some_and(is_spent) {
            self.set_open_tray(None);
        }
        let whole_groups = Vec::from_iter(
            moved.into_iter().filter_map(|id| self.game().group_of(id)).flat_map(Group::pieces).copied(),
        );
        let (result, glide) = (bounds_of(self.game(), &whole_groups), Motion::new(self.moment(), GLIDE_TIME));
        match (self.panes.of_mut(tray), result) {
            (Some(camera), Some(result))
                if is_found && camera.view().zoom.get() * f64::from(PIECE_SIZE) < SMALLEST_FOUND / 2.0 =>
            {
                let zoom = Zoom::new(SMALLEST_FOUND / f64::from(PIECE_SIZE));
                let aside = camera.viewport().centre() - camera.viewport().table_area().center();
                camera.glide_to(View { centre: table_box(result).center() + aside / zoom, zoom }, glide);
            }
            (Some(camera), Some(result)) => camera.bring_into_sight(table_box(result.grown(PIECE_SIZE / 2)), glide),
            (Some(camera), None) => camera.fit_all(glide),
            (None, _) => {}
        }
    }
}
