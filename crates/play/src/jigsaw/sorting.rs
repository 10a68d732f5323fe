//! The tools that lay pieces out.

use std::time::Duration;

use piecewise_core::jigsaw::{Group, Order, PIECE_SIZE, Rect, Room, Tray};

use super::colours::{PieceColours, Sample};
use super::pending_sort::PendingSort;
use super::revisions::bounds_of;
use super::table::{GLIDE_TIME, Table};
use crate::Phase;
use crate::motion::Motion;
use crate::units::{table_box, whole_units};

/// A sort of more groups is planned in one frame and made in the next, so that neither takes long.
const MOST_AT_ONCE: usize = 20_000;

/// A way to lay out the pieces of the [`Scope`].
#[derive(Clone, Copy)]
pub enum Sorting<'a> {
    Tidy,
    Gather,
    ByShape,
    ByColour,
    /// Lays the pieces in a grid.
    Pack,
    /// Lays the pieces that are most like this sample together, in sight.
    Like(&'a Sample),
    /// Takes the pieces out of their tray, to a free part of the table in sight.
    ToTable,
}

/// What the tools act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Selection,
    Tray(Tray),
    Table,
}

impl Table {
    /// The selection if there is one, or else the open tray unless it is empty, or else the table.
    pub fn scope(&self) -> Scope {
        match self.open_tray().filter(|&tray| self.game().tray_size(tray) > 0 || self.panes.is_table_covered()) {
            _ if !self.selection.is_empty() => Scope::Selection,
            Some(tray) => Scope::Tray(tray),
            None => Scope::Table,
        }
    }

    /// The width and height of the pane that shows a tray or the table.
    pub(super) fn shape_of(&self, tray: Option<Tray>) -> [u32; 2] {
        self.panes.of(tray).unwrap_or(&self.panes.table).viewport().fit_area().size().to_u32().to_array()
    }

    /// Works out a sort of the groups in scope.
    fn plan_sort(&self, sorting: Sorting, colours: &PieceColours) -> PendingSort {
        let (game, scope, hidden) = (self.game(), self.scope(), self.hidden_pieces());
        let from = if let Scope::Tray(tray) = scope { Some(tray) } else { self.selection_tray() };
        let all = || game.groups().filter(|group| !group.is_locked() && self.shown(from).includes(game, group));
        let groups: Vec<&Group> = match scope {
            Scope::Selection => self.selection.iter().filter_map(|&id| game.group_of(id)).collect(),
            Scope::Tray(_) | Scope::Table => all().collect(),
        };
        let ids = || Vec::from_iter(groups.iter().map(|group| group.id()));
        let singles = Vec::from_iter(groups.iter().filter(|group| group.is_single()).map(|group| group.id()));
        let is_everything =
            scope != Scope::Selection || singles.len() == all().filter(|group| group.is_single()).count();

        let (tray, is_fetched) = (
            from.filter(|_| !matches!(sorting, Sorting::ToTable)),
            matches!(sorting, Sorting::Like(_) | Sorting::ToTable),
        );
        let (sight, frame) = (self.panes.of(tray).unwrap_or(&self.panes.table).in_sight(), game.cut().frame());
        let middle = groups.iter().map(|group| group.bounds()).reduce(Rect::union).map(Rect::centre);
        let mut room = Room::from(self.shape_of(tray));
        (room.tray, room.unseen) = (tray, &hidden);
        room.near = match sorting {
            _ if is_fetched => Some(whole_units(sight.center())),
            Sorting::Pack => middle,
            _ => middle.filter(|_| !is_everything || tray.is_some()),
        };
        // The frame is kept clear while all of it is in sight, since there is then free table in sight too.
        let is_already_there = !is_fetched
            && !is_everything
            && middle
                .is_some_and(|middle| frame.contains(middle) && groups.iter().all(|group| group.bounds().meets(frame)));
        room.uses_frame = room.near.is_some() && (is_already_there || !sight.contains_box(&table_box(frame)));

        let by_looks = Order::Likeness(&colours.perceived);
        let step = match sorting {
            Sorting::Tidy => game.plan_spread(&singles, |_| true, Order::AsTheyLie, room),
            Sorting::ByShape => game.plan_families(&game.families_by_shape(&singles), by_looks, room),
            Sorting::ByColour => game.plan_families(&colours.families(&singles), by_looks, room),
            Sorting::Gather if scope == Scope::Table => game.plan_gather(room),
            Sorting::Gather => game.plan_move(&ids(), room),
            Sorting::Pack => game.plan_pack(&self.as_they_lie(singles), room),
            Sorting::ToTable => game.plan_families(&self.by_family(&ids()), Order::AsTheyLie, room),
            Sorting::Like(sample) => {
                // These are enough to choose from, and few enough to see at once in any puzzle.
                let most = (game.cut().piece_count() as usize / 12).clamp(4, 60);
                game.plan_families(
                    &[colours.most_like(sample.clone(), &self.as_they_lie(singles), most)],
                    by_looks,
                    room,
                )
            }
        };
        PendingSort { step, tray, is_whole: is_everything && !is_fetched }
    }

    /// Lays out the pieces in scope as `sorting` says, and returns how many groups were moved.
    pub fn sort(&mut self, sorting: Sorting, colours: &PieceColours, now: Duration) -> usize {
        self.tick(now);
        self.put_back();
        if self.phase != Phase::Playing {
            return 0;
        }
        let plan = self.plan_sort(sorting, colours);
        let count = plan.step.moved_pieces().len();
        if count > MOST_AT_ONCE {
            self.plan = Some(plan)
        } else {
            self.carry_out(plan)
        }
        count
    }

    pub(super) fn carry_out(&mut self, PendingSort { step, tray, is_whole }: PendingSort) {
        let moved = if is_whole { Vec::new() } else { step.moved_pieces() };
        if !self.make(step) {
            return;
        }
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
            (Some(camera), Some(result)) => camera.bring_into_sight(table_box(result.grown(PIECE_SIZE / 2)), glide),
            (Some(camera), None) => camera.fit_all(glide),
            (None, _) => {}
        }
    }
}
