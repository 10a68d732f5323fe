//! Selecting, trays, and the tools that lay pieces out.

use std::time::Duration;

use piecewise_core::jigsaw::{Move, Order, PIECE_SIZE, PieceId, Spot, Tray};

use super::gesture::Gesture;
use super::groups::is_shown;
use super::revisions::bounds_of;
use super::sort_plan::Plan;
use super::table::{GLIDE_TIME, Table};
use crate::Phase;
use crate::motion::Motion;
use crate::units::{LogicalPoint, TableBox, table_box, table_point, whole_units};

/// A sort of more groups is planned in one frame and made in the next, so that neither takes long.
const MOST_AT_ONCE: usize = 20_000;

/// A way to lay pieces out. Colours are three numbers, in a space where near means alike, and are listed by piece.
#[derive(Clone, Copy)]
pub enum Sorting<'a> {
    Tidy,
    Gather,
    ByShape,
    ByColour(&'a [[i32; 3]]),
    /// Lays the selection in a grid.
    Pack,
    /// Selects the loose pieces that are most like this colour, and lays them in a grid.
    Like([i32; 3], &'a [[i32; 3]]),
    /// Empties a tray onto a free part of the table.
    Empty(Tray),
}

impl Table {
    /// The IDs of the selected groups.
    pub fn selection(&self) -> &[PieceId] {
        &self.selection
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

    pub fn select_all(&mut self) {
        self.select(self.game().loose_pieces().collect());
    }

    pub(super) fn toggle_selected(&mut self, at: LogicalPoint) {
        let Some(piece) = self.piece_at(at) else { return self.select(Vec::new()) };
        let (mut selection, id) =
            (self.selection.clone(), self.game().group_of(piece).map_or(piece, |group| group.id()));
        if selection.extract_if(.., |other| *other == id).count() == 0 {
            selection.push(id);
        }
        self.choose(piece);
        self.select(selection);
    }

    /// Adds to the selection the groups whose middles lie in `area`.
    pub(super) fn select_within(&mut self, area: TableBox) {
        let within = self.game().groups().filter(|group| area.contains(table_point(group.bounds().centre())));
        let mut selection: Vec<PieceId> =
            within.map(|group| group.id()).chain(self.selection.iter().copied()).collect();
        selection.sort_unstable();
        selection.dedup();
        self.select(selection);
    }

    /// Sends to `tray` what is held; or else the piece at `pointer`, unless that is selected; or else the selection.
    /// Only single pieces go. Returns how many did.
    pub fn send_to_tray(&mut self, tray: Tray, pointer: Option<LogicalPoint>, now: Duration) -> usize {
        self.now = self.now.max(now);
        self.plan.take().into_iter().for_each(|plan| self.carry_out(plan));
        let pointed = pointer.and_then(|at| self.piece_at(at)).filter(|piece| !self.selection.contains(piece));
        let groups = match (&self.gesture, pointed) {
            (Gesture::Holding(_, held), _) => held.groups.clone(),
            (_, Some(piece)) => vec![piece],
            _ => self.selection.clone(),
        };
        let singles = self
            .as_they_lie(groups)
            .into_iter()
            .filter(|&id| self.game().group_of(id).is_some_and(|group| group.is_single()));
        let spots: Vec<_> = singles.map(|id| (id, Spot::Tray(tray))).collect();
        let count = spots.len();
        if !self.make(Move::Arrange(spots)) {
            return 0;
        }
        self.gesture = Gesture::Idle;
        count
    }

    pub fn name_tray(&mut self, tray: Tray, name: &str, now: Duration) {
        self.tick(now);
        if self.game().tray_name(tray).unwrap_or_default() != name {
            self.make(Move::NameTray(tray, name[..name.floor_char_boundary(Tray::LONGEST_NAME)].to_owned()));
        }
    }

    /// Lays pieces out as `sorting` says, and returns how many groups were moved.
    pub fn sort(&mut self, sorting: Sorting, now: Duration) -> usize {
        self.tick(now);
        self.put_back();
        let (game, shape) = (self.game(), self.camera.viewport().fit_area().size().to_u32().to_array());
        let (loose, sight): (Vec<PieceId>, _) =
            (game.loose_pieces().collect(), whole_units(self.camera.to_table(self.crosshair())));
        let selected = self
            .selection
            .iter()
            .filter_map(|&id| game.group_of(id))
            .map(|group| group.bounds())
            .reduce(|all, next| all.union(next));
        let is_seen = |piece| game.group_of(piece).is_some_and(|group| is_shown(game, group, self.options.border_only));
        let spread = |order| game.plan_spread(&loose, is_seen, order, shape);
        let step = match sorting {
            Sorting::Tidy => spread(Order::AsTheyLie),
            Sorting::ByShape => spread(Order::Shape),
            Sorting::ByColour(colours) => spread(Order::Likeness(colours)),
            Sorting::Gather => game.plan_gather(shape),
            Sorting::Pack => game
                .plan_pack(&self.as_they_lie(self.selection.clone()), selected.map_or(sight, |bounds| bounds.centre())),
            Sorting::Empty(tray) => game.plan_pack(&game.pieces_in(tray).collect::<Vec<_>>(), sight),
            Sorting::Like(colour, colours) => game.plan_pack(&self.most_like(colour, colours, loose.clone()), sight),
        };
        let count = if let Move::Arrange(spots) = &step { spots.len() } else { 0 };
        let plan = Plan { step, packs: matches!(sorting, Sorting::Pack | Sorting::Empty(_) | Sorting::Like(..)) };
        match self.phase {
            Phase::Playing if count > MOST_AT_ONCE => self.plan = Some(plan),
            Phase::Playing => self.carry_out(plan),
            _ => return 0,
        }
        count
    }

    pub(super) fn carry_out(&mut self, Plan { step, packs }: Plan) {
        let moved: Vec<PieceId> =
            if let Move::Arrange(spots) = &step { spots.iter().map(|&(piece, _)| piece).collect() } else { Vec::new() };
        if !self.make(step) {
            return;
        }
        let glide = Motion::new(self.moment(), GLIDE_TIME);
        if packs {
            let grid = bounds_of(self.game(), &moved).map(table_box);
            grid.into_iter().for_each(|grid| self.camera.bring_into_sight(grid, glide));
            self.select(moved);
        } else {
            self.camera.fit_all(glide);
        }
    }

    /// Puts `groups` in reading order. The order of their IDs, or of the stack, would give the solution away.
    fn as_they_lie(&self, mut groups: Vec<PieceId>) -> Vec<PieceId> {
        let middle = |&id: &PieceId| self.game().group_of(id).map(|group| group.bounds().centre());
        groups.sort_by_cached_key(|id| middle(id).map(|middle| (middle.y.div_euclid(2 * PIECE_SIZE), middle.x)));
        groups
    }

    /// The loose pieces most like `colour`: enough to choose from, and few enough to see at once in any puzzle.
    fn most_like(&self, colour: [i32; 3], colours: &[[i32; 3]], mut loose: Vec<PieceId>) -> Vec<PieceId> {
        let game = self.game();
        let unlikeness = |piece: &PieceId| {
            colours
                .get(piece.index())
                .map(|own| (0..3).map(|axis| i64::from(own[axis] - colour[axis]).pow(2)).sum::<i64>())
        };
        loose
            .retain(|&piece| game.group_of(piece).is_some_and(|group| is_shown(game, group, self.options.border_only)));
        let mut loose = self.as_they_lie(loose);
        loose.sort_by_cached_key(unlikeness);
        loose.truncate((game.cut().piece_count() as usize / 12).clamp(4, 60));
        loose
    }
}
