//! A sort while it is being worked out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::floor::{Floor, Use};
use super::order::{Order, share_out};
use super::plots::{self, Cell, Plot};
use super::room::Room;
use crate::jigsaw::{Group, Jigsaw, Laying, Move, PieceId, Point, Rect, Spot};

pub(super) struct Plan<'a> {
    game: &'a Jigsaw,
    room: Room<'a>,
    floor: Floor,
    offsets: Vec<(PieceId, Point)>,
    families: Vec<Rect>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(game: &'a Jigsaw, moving: &[&Group], room: Room<'a>) -> Self {
        let (floor, offsets) = (Floor::new(game, moving, room), Vec::with_capacity(moving.len()));
        Self { game, room, floor, offsets, families: Vec::new() }
    }

    fn put(&mut self, piece: PieceId, middle: Point) {
        self.offsets.extend(self.game.group_of(piece).map(|group| (piece, group.state().offset_for(middle))));
    }

    fn fill(&mut self, singles: &[&Group], cells: Vec<Cell>, order: Order) {
        for (piece, cell) in share_out(self.game, singles, cells, order) {
            self.put(piece, self.floor.centre_of(cell));
        }
    }

    /// Lays single pieces on the nearest free cells.
    pub(super) fn spread(&mut self, singles: &[&Group], order: Order) {
        let cells = self.floor.take_nearest(singles.len());
        self.fill(singles, cells, order);
    }

    /// Lays single pieces in a grid, in reading order.
    pub(super) fn pack(&mut self, singles: &[&Group]) {
        let columns = (singles.len() * 3 / 2).isqrt().max(1);
        let cells =
            match self.floor.find([columns as i32, singles.len().div_ceil(columns).max(1) as i32], [0, 0], Use::Free) {
                Some(plot) => {
                    self.floor.take(plot);
                    plot.cells().collect()
                }
                None => self.floor.take_nearest(singles.len()),
            };
        singles.iter().zip(cells).for_each(|(group, cell)| self.put(group.id(), self.floor.centre_of(cell)));
    }

    /// Finds places for joined groups and oversize pieces, the largest first.
    pub(super) fn place_joined(&mut self, mut joined: Vec<&Group>) {
        joined.sort_by_key(|group| Reverse(group.pieces().len()));
        // A group goes on with the search of the last one of its size, or thousands of them would take minutes.
        let mut searches = BTreeMap::new();
        for group in joined {
            let size = self.floor.cells_for(group.bounds().size());
            let search = searches.entry(size).or_insert_with(|| self.floor.places(size, [0, 0]));
            if let Some(plot) = search.find(|&plot| self.floor.is_clear(plot, Use::Free)) {
                self.floor.take(plot);
                self.put(group.id(), self.floor.centre_of(plot.first).midpoint(self.floor.centre_of(plot.last())));
            }
        }
    }

    /// The plots for families of these sizes, in one block. Of several shapes it takes the one that lands nearest.
    fn block(&self, sizes: &[i32], aisle: i32) -> Vec<Plot> {
        let shapes = [self.room.shape, [1, 1], [2, 1], [1, 2]];
        let placed = shapes.into_iter().enumerate().map(|(index, shape)| {
            let plots = plots::in_rows(sizes, aisle, shape);
            let whole = Plot::around(plots.iter().copied()).grown(1);
            let found = self.floor.find(whole.size, [0, 0], Use::Aisle).unwrap_or(whole);
            // The view's own shape is given up only for a place that is clearly nearer.
            let distance = found.middle().map(i32::abs).into_iter().sum::<i32>() + if index == 0 { 0 } else { 3 };
            let shift = [0, 1].map(|axis| found.first[axis] - whole.first[axis]);
            (distance, Vec::from_iter(plots.into_iter().map(|plot| plot.moved(shift))))
        });
        placed.min_by_key(|&(distance, _)| distance).map(|(_, plots)| plots).unwrap_or_default()
    }

    /// Lays out families of single pieces, none of them empty.
    pub(super) fn lay_families(&mut self, families: &[Vec<&Group>], order: Order) {
        let sizes = Vec::from_iter(families.iter().map(|family| family.len() as i32));
        let aisle = plots::aisle(sizes.iter().sum(), self.room.aisle);
        let wanted = match self.room {
            _ if sizes.is_empty() => return,
            Room { tray: None, near: None, shape, .. } => {
                plots::around(self.floor.frame_plot(self.game), &sizes, aisle, shape)
            }
            _ => self.block(&sizes, aisle),
        };
        // The families whose plots are free keep them, and the others then go as near to theirs as they can.
        let are_free = Vec::from_iter(wanted.iter().map(|&plot| self.floor.is_clear(plot, Use::Aisle)));
        wanted.iter().zip(&are_free).filter(|&(_, &is_free)| is_free).for_each(|(&plot, _)| self.floor.take(plot));
        let mut homeless = Vec::new();
        for ((family, plot), is_free) in families.iter().zip(wanted).zip(are_free) {
            let nearby = || Some(self.floor.find(plot.grown(aisle).size, plot.middle(), Use::Aisle)?.grown(-aisle));
            let Some(plot) = is_free.then_some(plot).or_else(nearby) else {
                homeless.extend(family);
                continue;
            };
            self.floor.mark(plot.grown(aisle), Use::Aisle);
            self.floor.take(plot);
            let cells = Vec::from_iter(plot.cells().take(family.len()));
            self.families.push(self.floor.area_of(Plot::around(cells.iter().map(|&cell| Plot::between(cell, cell)))));
            self.fill(family, cells, order);
        }
        self.spread(&homeless, order);
    }

    /// The move, with the pieces stacked by ID as in a new game.
    pub(super) fn stacked_by_id(mut self) -> Move {
        self.offsets.sort_unstable_by_key(|&(piece, _)| piece);
        self.into_move()
    }

    pub(super) fn into_move(self) -> Move {
        let Self { room: Room { tray, .. }, offsets, families, .. } = self;
        match tray.is_none() && families.is_empty() {
            true => Move::Arrange(offsets.into_iter().map(|(piece, offset)| (piece, Spot::Table(offset))).collect()),
            false => Move::Lay(Laying { tray, offsets, families, ..Laying::default() }),
        }
    }
}
