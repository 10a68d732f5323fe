//! The classic cutter: rows and columns, with slightly wandering corners.

use super::knob::{self, Site};
use super::{Cut, PieceId, SideShape};
use crate::chance::{Chance, Purpose};
use crate::jigsaw::grid::Grid;
use crate::jigsaw::{Curve, PIECE_SIZE, Point};

/// How far a corner strays from the grid, in table units.
const CORNER_JITTER: i32 = PIECE_SIZE * 3 / 100;
/// How steeply a line may pass through a corner, in ten-thousandths.
const CORNER_SLOPE: i32 = 1300;
/// One knob in this many breaks the chequerboard, so about half the pieces have two opposite knobs, as in cardboard.
const ODD_KNOB: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Across = 0,
    Down = 1,
}

struct Corner {
    point: Point,
    /// By heading.
    slopes: [i32; 2],
}

struct Cutter {
    grid: Grid,
    frame: Point,
    seed: u64,
    parity: u32,
    corners: Vec<Corner>,
}

pub(super) fn carve(cut: &mut Cut, grid: Grid, seed: u64) {
    let parity = Chance::new(seed, Purpose::KnobParity, 0).below(2);
    let mut cutter = Cutter { grid, frame: cut.frame.max, seed, parity, corners: Vec::new() };
    cutter.corners = cells(grid.columns + 1, grid.rows + 1).map(|(x, y)| cutter.make_corner(x, y)).collect();
    cut.curves.reserve_exact(6 * grid.count() as usize);

    let mut edges = |heading, columns, rows| -> Vec<u32> {
        cells(columns, rows).map(|(column, row)| cutter.add_edge(cut, heading, column, row)).collect()
    };
    let across = edges(Heading::Across, grid.columns, grid.rows + 1);
    let down = edges(Heading::Down, grid.columns + 1, grid.rows);
    for (column, row) in cells(grid.columns, grid.rows) {
        let top = (row * grid.columns + column) as usize;
        let left = top + row as usize;
        let sides = [across[top], down[left + 1], across[top + grid.columns as usize], down[left]];
        cut.add_piece(cutter.centre(column, row), &sides);
    }
}

fn cells(columns: u32, rows: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
}

impl Cutter {
    fn corner_index(&self, column: u32, row: u32) -> u32 {
        row * (self.grid.columns + 1) + column
    }

    fn corner(&self, column: u32, row: u32) -> &Corner {
        &self.corners[self.corner_index(column, row) as usize]
    }

    fn make_corner(&self, column: u32, row: u32) -> Corner {
        let mut chance = Chance::new(self.seed, Purpose::Corner, self.corner_index(column, row));
        let mut place = |line: u32, lines: u32, length: i32| {
            let jitter = chance.around(CORNER_JITTER);
            let on_grid = (i64::from(length) * i64::from(line) / i64::from(lines)) as i32;
            if line == 0 || line == lines { on_grid } else { on_grid + jitter }
        };
        let point =
            Point::new(place(column, self.grid.columns, self.frame.x), place(row, self.grid.rows, self.frame.y));
        Corner { point, slopes: [chance.around(CORNER_SLOPE), chance.around(CORNER_SLOPE)] }
    }

    fn centre(&self, column: u32, row: u32) -> Point {
        let middle = |cell: u32, cells: u32, length: i32| {
            (i64::from(length) * i64::from(2 * cell + 1) / i64::from(2 * cells)) as i32
        };
        Point::new(middle(column, self.grid.columns, self.frame.x), middle(row, self.grid.rows, self.frame.y))
    }

    /// Adds the edge that starts at this corner.
    fn add_edge(&self, cut: &mut Cut, heading: Heading, column: u32, row: u32) -> u32 {
        let cell = |column: Option<u32>, row: Option<u32>| {
            column.zip(row).filter(|&(column, row)| column < self.grid.columns && row < self.grid.rows)
        };
        let here = cell(Some(column), Some(row));
        let (end, left, right) = match heading {
            Heading::Across => (self.corner(column + 1, row), cell(Some(column), row.checked_sub(1)), here),
            Heading::Down => (self.corner(column, row + 1), here, cell(column.checked_sub(1), Some(row))),
        };
        let start = self.corner(column, row);
        // Going clockwise, a piece has itself on the right.
        let owners = [right, left].map(|cell| cell.map(|(column, row)| PieceId(row * self.grid.columns + column)));
        let Some((left, right)) = left.zip(right) else {
            return cut.add_edge(&[Curve::line(start.point, end.point)], owners, SideShape::Flat);
        };

        let mut chance = Chance::new(self.seed, Purpose::Edge, 2 * self.corner_index(column, row) + heading as u32);
        let knob_left = (column + row + self.parity).is_multiple_of(2) != (chance.below(ODD_KNOB) == 0);
        let short_side = (self.frame.x / self.grid.columns as i32).min(self.frame.y / self.grid.rows as i32);
        let site = Site {
            from: start.point,
            to: end.point,
            centres: [left, right].map(|(column, row)| self.centre(column, row)),
            slopes: [start, end].map(|corner| corner.slopes[heading as usize]),
            knob_scale: short_side.midpoint(PIECE_SIZE),
        };
        let shape = if knob_left { SideShape::Knob } else { SideShape::Socket };
        cut.add_edge(&knob::shape(&site, knob_left, &mut chance), owners, shape)
    }
}
