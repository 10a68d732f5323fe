//! The table as a grid of cells that each hold one piece, some of them taken.

use crate::jigsaw::{Group, Jigsaw, PIECE_SIZE, PieceId, Point, Rect, TABLE_LIMIT};

const GAP: i32 = PIECE_SIZE / 12;
const FRAME_MARGIN: i32 = PIECE_SIZE / 4;

/// A column and a row, counted from the floor's middle.
pub(super) type Cell = [i32; 2];

pub(super) struct Floor {
    middle: Point,
    side: i32,
    /// How many cells the floor reaches from its middle, each way.
    reach: i32,
    is_taken: Vec<bool>,
    shape: [u32; 2],
}

impl Floor {
    /// A floor around `middle`, with cells that suit the single pieces among `moving`. The cells under the frame and
    /// all other groups are taken. Nearness is measured so that the filled area has the `shape` of a view.
    pub(super) fn new(game: &Jigsaw, moving: &[&Group], middle: Point, shape: [u32; 2]) -> Self {
        let longest = |group: &&Group| group.bounds().size().x.max(group.bounds().size().y);
        let side =
            moving.iter().filter(|group| group.pieces().len() == 1).map(longest).max().unwrap_or(PIECE_SIZE) + GAP;
        // Wherever the middle is, this reach leaves enough cells free of the frame and the other pieces.
        let frame = game.cut().frame().size();
        let reach = 2 * game.cut().piece_count().isqrt() as i32 + (frame.x.max(frame.y) / side).min(600) + 4;
        let limit = TABLE_LIMIT / 2;
        let mut floor = Self {
            middle: Point::new(middle.x.clamp(-limit, limit), middle.y.clamp(-limit, limit)),
            side,
            reach,
            is_taken: vec![false; (2 * reach as usize + 1).pow(2)],
            shape,
        };

        let mut is_moving = vec![false; game.cut().piece_count() as usize];
        moving.iter().for_each(|group| is_moving[group.id().index()] = true);
        let margin = Point::new(FRAME_MARGIN, FRAME_MARGIN);
        floor.take(Rect { min: Point::ZERO - margin, max: frame + margin });
        for group in
            game.groups().filter(|group| group.tray().is_none() && !group.is_locked() && !is_moving[group.id().index()])
        {
            let bounds = |&piece: &PieceId| group.place_of_rect(game.cut().known_piece(piece).bounds());
            group.pieces().iter().map(bounds).for_each(|bounds| floor.take(bounds));
        }
        floor
    }

    pub(super) fn centre_of(&self, [column, row]: Cell) -> Point {
        self.middle + Point::new(column * self.side, row * self.side)
    }

    /// How many cells something of this size needs, each way.
    pub(super) fn cells_for(&self, size: Point) -> Cell {
        [size.x, size.y].map(|length| (length + GAP) / self.side + 1)
    }

    /// Takes the nearest free cells.
    pub(super) fn take_nearest(&mut self, count: usize) -> Vec<Cell> {
        let cells: Vec<Cell> = rings(self.reach, self.shape).filter(|&cell| self.is_free(cell)).take(count).collect();
        cells.iter().for_each(|&cell| self.take_cells(cell, cell));
        cells
    }

    /// Takes the nearest free rectangle of this many cells, and returns its first and last cell.
    pub(super) fn take_block(&mut self, [columns, rows]: Cell) -> Option<[Cell; 2]> {
        // A large block is tried only every few cells, or the search would take seconds.
        let stride = columns.min(rows) / 6 + 1;
        let corners =
            |[x, y]: Cell| [[x - columns / 2, y - rows / 2], [x - columns / 2 + columns - 1, y - rows / 2 + rows - 1]];
        let is_free = |&[first, last]: &[Cell; 2]| {
            self.is_free(last)
                && (first[1]..=last[1]).all(|row| (first[0]..=last[0]).all(|column| self.is_free([column, row])))
        };
        let [first, last] = rings(self.reach, self.shape)
            .filter(|[x, y]| x % stride == 0 && y % stride == 0)
            .map(corners)
            .find(is_free)?;
        self.take_cells(first, last);
        Some([first, last])
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        let is_on_it = cell.iter().all(|along| along.abs() <= self.reach);
        is_on_it.then(|| ((cell[1] + self.reach) * (2 * self.reach + 1) + cell[0] + self.reach) as usize)
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.index_of(cell).is_some_and(|index| !self.is_taken[index])
    }

    fn take(&mut self, area: Rect) {
        let cell = |point: Point| {
            let from_corner = point - self.middle + Point::new(self.side / 2, self.side / 2);
            [from_corner.x, from_corner.y]
                .map(|along| along.div_euclid(self.side).clamp(-self.reach - 1, self.reach + 1))
        };
        self.take_cells(cell(area.min), cell(area.max));
    }

    fn take_cells(&mut self, first: Cell, last: Cell) {
        for cell in (first[1]..=last[1]).flat_map(|row| (first[0]..=last[0]).map(move |column| [column, row])) {
            if let Some(index) = self.index_of(cell) {
                self.is_taken[index] = true;
            }
        }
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
