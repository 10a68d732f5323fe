//! Finds the lines that lie near each other, or near a point.

use kurbo::{Line, Point, Rect};

use super::{MOST_LINES, PIECE, TOO_MANY_LINES};
use crate::CutterError;

const CELL: f64 = PIECE / 16.0;
/// The greatest length that all lines together may have.
pub(super) const MOST_LENGTH: f64 = MOST_LINES as f64 * CELL;

/// A cell's row and column, and the index of a line that passes through it.
pub(super) type Entry = ([i32; 2], u32);

pub(super) struct Grid(Vec<Entry>);

fn cell(coordinate: f64) -> i32 {
    (coordinate / CELL).floor() as i32
}

impl Grid {
    /// Lists each line in every cell that comes within `margin` of it.
    pub fn new(lines: impl Iterator<Item = Line>, margin: f64) -> Result<Self, CutterError> {
        let mut entries = Vec::new();
        for (index, line) in lines.enumerate() {
            let step = line.p1 - line.p0;
            let parts = ((step.x.abs().max(step.y.abs()) / CELL) as usize).saturating_add(1);
            if entries.len().saturating_add(parts) > 3 * MOST_LINES {
                return Err(TOO_MANY_LINES);
            }
            let along = |part: usize| line.p0 + step * (part as f64 / parts as f64);
            let mut last = [i32::MAX; 4];
            for part in 0..parts {
                let Rect { x0, y0, x1, y1 } = Rect::from_points(along(part), along(part + 1)).inflate(margin, margin);
                let now @ [left, top, right, bottom] = [x0, y0, x1, y1].map(cell);
                for row in top..=bottom {
                    let is_new =
                        |column: &i32| !(last[0]..=last[2]).contains(column) || !(last[1]..=last[3]).contains(&row);
                    entries.extend((left..=right).filter(is_new).map(|column| ([row, column], index as u32)));
                }
                last = now;
            }
        }
        entries.sort_unstable_by_key(|&([row, column], _)| (i64::from(row) << 32) + i64::from(column));
        Ok(Self(entries))
    }

    pub fn cells(&self) -> impl Iterator<Item = &[Entry]> {
        self.0.chunk_by(|one, other| one.0 == other.0)
    }

    /// The lines that may be within `reach` of the point. Some come more than once.
    pub fn near(&self, point: Point, reach: f64) -> impl Iterator<Item = usize> {
        (cell(point.y - reach)..=cell(point.y + reach)).flat_map(move |row| {
            let first = self.0.partition_point(|entry| entry.0 < [row, cell(point.x - reach)]);
            let entries = self.0[first..].iter().take_while(move |entry| entry.0 <= [row, cell(point.x + reach)]);
            entries.map(|entry| entry.1 as usize)
        })
    }

    /// The lines in the cells from the point leftwards, each with the x at which its cell ends.
    pub fn leftwards(&self, point: Point) -> impl Iterator<Item = (f64, usize)> {
        let start = [cell(point.y), cell(point.x)];
        let before = &self.0[..self.0.partition_point(|entry| entry.0 <= start)];
        let in_row = before.iter().rev().take_while(move |entry| entry.0[0] == start[0]);
        in_row.map(|&([_, column], line)| ((f64::from(column) + 1.0) * CELL, line as usize))
    }
}
