//! A coarse raster of a region.

use kurbo::{Point, Size};

use super::line;

/// The side of a cell.
pub const CELL: f64 = 1.0 / 6.0;

#[derive(Clone)]
pub struct Mask {
    columns: usize,
    rows: usize,
    pub cells: Vec<bool>,
}

impl Mask {
    /// The cells whose middles lie within closed lines, by the even-odd rule.
    pub fn new<'a>(size: Size, loops: impl IntoIterator<Item = &'a Vec<Point>>) -> Self {
        let [columns, rows] = [size.width, size.height].map(|length| (length / CELL) as usize + 1);
        let mut mask = Self { columns, rows, cells: vec![false; columns * rows] };
        mask.fill(loops, true);
        mask
    }

    pub fn fill<'a>(&mut self, loops: impl IntoIterator<Item = &'a Vec<Point>>, value: bool) {
        let first_after = |length: f64, count: usize| ((length / CELL + 0.5) as usize).min(count);
        let mut crossings = Vec::new();
        for pair in loops.into_iter().flat_map(|points| points.windows(2)) {
            let [top, bottom] = [pair[0].y.min(pair[1].y), pair[0].y.max(pair[1].y)].map(|y| (y / CELL) as usize);
            for row in top..self.rows.min(bottom + 1) {
                let x = line::crossing_at(pair[0], pair[1], (row as f64 + 0.5) * CELL);
                crossings.extend(x.map(|x| row * self.columns + first_after(x, self.columns)));
            }
        }
        crossings.sort_unstable();
        crossings.chunks_exact(2).for_each(|span| self.cells[span[0]..span[1]].fill(value));
    }

    pub fn middle(&self, cell: usize) -> Point {
        Point::new(((cell % self.columns) as f64 + 0.5) * CELL, ((cell / self.columns) as f64 + 0.5) * CELL)
    }

    /// The cells that are set.
    pub fn set_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell])
    }

    pub fn contains(&self, point: Point) -> bool {
        let (column, row) = ((point.x / CELL) as usize, (point.y / CELL) as usize);
        point.x.min(point.y) >= 0.0
            && column < self.columns
            && row < self.rows
            && self.cells[row * self.columns + column]
    }

    /// Calls `visit` with each cell within `radius` of `point`, and its squared distance.
    pub fn around(&self, point: Point, radius: f64, mut visit: impl FnMut(usize, f64)) {
        let span =
            |at: f64, count: usize| ((at - radius) / CELL) as usize..count.min(((at + radius) / CELL) as usize + 1);
        for row in span(point.y, self.rows) {
            for column in span(point.x, self.columns) {
                let squared =
                    Point::new((column as f64 + 0.5) * CELL, (row as f64 + 0.5) * CELL).distance_squared(point);
                if squared <= radius * radius {
                    visit(row * self.columns + column, squared);
                }
            }
        }
    }

    /// Clears the cells within `radius` of a line.
    pub fn clear_along(&mut self, points: &[Point], radius: f64) {
        let mut cells = std::mem::take(&mut self.cells);
        for point in line::resampled(points, CELL) {
            self.around(point, radius, |cell, _| cells[cell] = false);
        }
        self.cells = cells;
    }
}
