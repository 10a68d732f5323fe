//! The tools that lay pieces out.

use std::time::Duration;

use piecewise_core::jigsaw::{Group, Order, PIECE_SIZE, PieceId, Rect, Room, Tray};
use rustc_hash::FxHashSet;

use super::colours::{PieceColours, Sample};
use super::pending_sort::PendingSort;
use super::revisions::bounds_of;
use super::table::{GLIDE_TIME, Table};
use crate::View;
use crate::motion::Motion;
use crate::units::{TableBox, TablePoint, Zoom, table_box, whole_units};

/// A sort of more groups is planned in one frame and made in the next, so that neither takes long.
const MOST_AT_ONCE: usize = 20_000;

/// About how much room a piece takes in a sort, each way, in table units.
const CELL: f64 = 1.7 * PIECE_SIZE as f64;
/// The height of a family's label, in logical pixels.
const LABEL_HEIGHT: f64 = 24.0;
/// Pieces that were searched for are shown at least this many logical pixels across.
const SMALLEST_FOUND: f64 = 28.0;

/// A way to lay out the pieces of the [`Scope`].
#[derive(Clone, Copy)]
pub enum Sorting {
    Tidy,
    Gather,
    ByShape,
    ByColour,
    /// Lays the pieces in a grid.
    Pack,
    /// Lays the pieces that are most like this sample together, in sight.
    Like(Sample),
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

    /// At most `most` of `singles` that look like `sample`. In a tray or a selection there may be none, since the nearest
    /// there need not be alike at all.
    fn most_like(
        &self,
        sample: Sample,
        mut singles: Vec<PieceId>,
        most: usize,
        colours: &PieceColours,
    ) -> Vec<PieceId> {
        if self.scope() != Scope::Table {
            let all = Vec::from_iter(self.game().cut().piece_ids());
            let alike = FxHashSet::from_iter(colours.most_like(sample, &all, all.len()));
            singles.retain(|piece| alike.contains(piece));
        }
        colours.most_like(sample, &singles, most)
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
        if is_everything && !is_fetched {
            // Once the result is fitted, each aisle must have room for a label.
            let cell =
                (f64::from(room.shape[0]) * f64::from(room.shape[1]) / (2.0 * singles.len().max(1) as f64)).sqrt();
            room.aisle = (LABEL_HEIGHT / cell).ceil() as u8;
        }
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
                let mut most = (game.cut().piece_count() as usize / 12).clamp(4, 60);
                if room.uses_frame && tray.is_none() {
                    // The player is building in the middle of the view, so the pieces go along its lowest third.
                    let band =
                        TableBox::new(TablePoint::new(sight.min.x, sight.max.y - sight.height() / 3.0), sight.max);
                    (room.near, room.shape) = (Some(whole_units(band.center())), band.size().to_u32().to_array());
                    most = most
                        .min((band.width() / CELL - 2.0) as usize * ((band.height() / CELL - 0.5) as usize).max(1))
                        .max(4);
                }
                game.plan_families(&[self.most_like(sample, singles, most, colours)], by_looks, room)
            }
        };
        PendingSort {
            step,
            tray,
            is_whole: is_everything && !is_fetched,
            is_found: matches!(sorting, Sorting::Like(_)),
        }
    }

    /// Lays out the pieces in scope as `sorting` says, and returns how many groups were moved.
    pub fn sort(&mut self, sorting: Sorting, colours: &PieceColours, now: Duration) -> usize {
        self.tick(now);
        self.put_back();
        if !self.may_play() {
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

    pub(super) fn carry_out(&mut self, PendingSort { step, tray, is_whole, is_found }: PendingSort) {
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
