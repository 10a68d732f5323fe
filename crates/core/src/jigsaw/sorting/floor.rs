//! The table or a tray as a grid of cells that each hold one piece, some of them taken.

use super::plots::{Cell, Plot, aisle};
use super::room::Room;
use crate::jigsaw::puzzle::GAP;
use crate::jigsaw::{Group, Jigsaw, PIECE_SIZE, PieceId, Point, Rect, TABLE_LIMIT};

const FRAME_MARGIN: i32 = PIECE_SIZE / 4;
/// How far a family's area reaches beyond its cells.
const FAMILY_MARGIN: i32 = PIECE_SIZE / 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    Free,
    /// The cell is beside a family. Only another family, which keeps its own distance, may be laid on it.
    Aisle,
    Taken,
}

pub(super) struct Floor {
    middle: Point,
    side: i32,
    /// How many cells the floor reaches from its middle, each way.
    reach: i32,
    uses: Vec<Use>,
    shape: [u32; 2],
}

impl Floor {
    /// The floor of `room`, on which all but the `moving` groups take up cells, and so do their families.
    pub(super) fn new(game: &Jigsaw, moving: &[&Group], room: Room) -> Self {
        let (frame, side) = (game.cut().frame(), game.cell_side);
        // Every plan uses the same cells, so that later pieces line up with earlier ones.
        let origin = if room.tray.is_some() { Point::ZERO } else { frame.centre() };
        let near = room.near.unwrap_or(origin) - origin;
        let snapped = |along: i32| (along.clamp(-TABLE_LIMIT / 2, TABLE_LIMIT / 2) + side / 2).div_euclid(side) * side;
        // Wherever the middle is, this reach leaves enough cells free of the frame and the other pieces.
        let reach =
            2 * game.cut().piece_count().isqrt() as i32 + (frame.size().x.max(frame.size().y) / side).min(600) + 40;
        let mut floor = Self {
            middle: origin + Point::new(snapped(near.x), snapped(near.y)),
            side,
            reach,
            uses: vec![Use::Free; (2 * reach as usize + 1).pow(2)],
            shape: room.shape,
        };

        let mut is_away = vec![false; game.cut().piece_count() as usize];
        let unseen = room.unseen.iter().filter_map(|&piece| game.group_of(piece));
        moving.iter().copied().chain(unseen).for_each(|group| is_away[group.id().index()] = true);
        let keeps_frame_clear = room.tray.is_none() && !room.uses_frame;
        if keeps_frame_clear {
            floor.take(floor.plot_under(frame.grown(FRAME_MARGIN)));
        }
        let aisle = if room.tray.is_some() { 1 } else { aisle(game.cut().piece_count() as i32, 1) };
        let mut families = Vec::from_iter(game.families().filter(|family| family.tray() == room.tray));
        for group in game.groups().filter(|group| group.tray() == room.tray && !is_away[group.id().index()]) {
            if group.state().family.is_some() {
                for family in families.extract_if(.., |family| family.has(group)) {
                    let plot = floor.plot_under(family.area().grown(-FAMILY_MARGIN - GAP));
                    floor.mark(plot.grown(aisle), Use::Aisle);
                    floor.take(plot);
                }
            }
            if !(keeps_frame_clear && group.is_locked()) {
                let bounds = |&piece: &PieceId| group.place_of_rect(game.cut().known_piece(piece).bounds());
                group.pieces().iter().map(bounds).for_each(|bounds| floor.take(floor.plot_under(bounds)));
            }
        }
        floor
    }

    pub(super) fn centre_of(&self, [column, row]: Cell) -> Point {
        self.middle + Point::new(column * self.side, row * self.side)
    }

    /// The area of a family that lies on `plot`.
    pub(super) fn area_of(&self, plot: Plot) -> Rect {
        Rect { min: self.centre_of(plot.first), max: self.centre_of(plot.last()) }.grown(self.side / 2 + FAMILY_MARGIN)
    }

    /// How many cells something of this size needs, each way.
    pub(super) fn cells_for(&self, size: Point) -> Cell {
        [size.x, size.y].map(|length| (length + GAP) / self.side + 1)
    }

    /// The cells that the frame takes.
    pub(super) fn frame_plot(&self, game: &Jigsaw) -> Plot {
        self.plot_under(game.cut().frame().grown(FRAME_MARGIN))
    }

    /// Takes the nearest free cells.
    pub(super) fn take_nearest(&mut self, count: usize) -> Vec<Cell> {
        let cells: Vec<Cell> =
            rings(self.reach, self.shape).filter(|&cell| self.use_of(cell) == Use::Free).take(count).collect();
        cells.iter().for_each(|&cell| self.take(Plot::between(cell, cell)));
        cells
    }

    /// The plots of this size that are worth trying, those with their middles nearest to `near` first.
    pub(super) fn places(&self, size: Cell, near: Cell) -> impl Iterator<Item = Plot> + use<> {
        // A large plot is tried only every few cells, or the search would take seconds.
        let stride = size[0].min(size[1]) / 12 + 1;
        let centred = Plot { first: [0, 1].map(|axis| near[axis] - size[axis] / 2), size };
        rings(self.reach / stride, self.shape).map(move |step| centred.moved(step.map(|steps| steps * stride)))
    }

    /// The nearest plot of this size that is clear.
    pub(super) fn find(&self, size: Cell, near: Cell, allowed: Use) -> Option<Plot> {
        self.places(size, near).find(|&plot| self.is_clear(plot, allowed))
    }

    /// Whether no cell of `plot` is used more than is `allowed`.
    pub(super) fn is_clear(&self, plot: Plot, allowed: Use) -> bool {
        [plot.last(), plot.middle()].into_iter().chain(plot.cells()).all(|cell| self.use_of(cell) <= allowed)
    }

    pub(super) fn take(&mut self, plot: Plot) {
        self.mark(plot, Use::Taken);
    }

    pub(super) fn mark(&mut self, plot: Plot, wanted: Use) {
        for cell in plot.cells() {
            if let Some(index) = self.index_of(cell) {
                self.uses[index] = self.uses[index].max(wanted);
            }
        }
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        let is_on_it = cell.iter().all(|along| along.abs() <= self.reach);
        is_on_it.then(|| ((cell[1] + self.reach) * (2 * self.reach + 1) + cell[0] + self.reach) as usize)
    }

    fn use_of(&self, cell: Cell) -> Use {
        self.index_of(cell).map_or(Use::Taken, |index| self.uses[index])
    }

    fn plot_under(&self, area: Rect) -> Plot {
        let cell = |point: Point| {
            let from_corner = point - self.middle + Point::new(self.side / 2, self.side / 2);
            [from_corner.x, from_corner.y]
                .map(|along| along.div_euclid(self.side).clamp(-self.reach - 1, self.reach + 1))
        };
        Plot::between(cell(area.min), cell(area.max))
    }
}

/// All cells within `reach`, in the order in which a growing rectangle of this shape covers them.
fn rings(reach: i32, shape: [u32; 2]) -> impl Iterator<Item = Cell> {
    let [wide, high] = shape.map(|side| i64::from(side.max(1)));
    let (mut across, mut down) = (0, 0);
    let outwards = |reach: i32| (0..=2 * reach).map(|step| if step % 2 == 0 { step / 2 } else { -step / 2 - 1 });
    let grown = (0..2 * reach).flat_map(move |_| -> Vec<Cell> {
        if down == reach || across < reach && i64::from(across) * high <= i64::from(down) * wide {
            across += 1;
            outwards(down).flat_map(|row| [[across, row], [-across, row]]).collect()
        } else {
            down += 1;
            outwards(across).flat_map(|column| [[column, down], [column, -down]]).collect()
        }
    });
    std::iter::once([0, 0]).chain(grown)
}
