//! The edges of a given cut as polylines, on which its geometry is checked exactly.

use std::ops::Range;

use super::error::CutError;
use crate::jigsaw::{Curve, PIECE_SIZE, Point, Rect};

/// The most points in all polylines. The most intricate style needs a tenth of this for its largest count.
pub(super) const MOST_POINTS: usize = 24_000_000;
/// The side of the cells in which crossings are looked for.
const CELL: i32 = PIECE_SIZE / 8;
/// How many pairs of segments may be compared for each segment, beyond a first million.
const PAIRS_PER_SEGMENT: usize = 200;

#[derive(Default)]
pub(super) struct Lines {
    points: Vec<Point>,
    /// Whether each point is the first or the last of its edge.
    is_end: Vec<bool>,
    edges: Vec<Range<usize>>,
}

impl Lines {
    /// Adds the next edge, which must lie within `frame`.
    pub(super) fn add(&mut self, curves: &[Curve], frame: Rect) -> Result<(), CutError> {
        let (first, broken) = (self.points.len(), CutError::BrokenEdge(self.edges.len()));
        self.points.push(curves.first().ok_or(broken.clone())?.0[0]);
        // Rounding may leave a round border a little outside, and its handles are further out still.
        let (room, handle_room) = (frame.grown(PIECE_SIZE / 256), frame.grown(frame.max.x.max(frame.max.y)));
        for curve in curves {
            if self.points.last() != Some(&curve.0[0]) {
                return Err(broken);
            }
            if let Some(&stray) = curve.0.iter().find(|&&point| !handle_room.contains(point)) {
                return Err(CutError::OutsideFrame(stray));
            }
            for point in curve.polyline() {
                if self.points.last() != Some(&point) {
                    self.points.push(point);
                }
            }
            if self.points.len() > MOST_POINTS {
                return Err(CutError::TooIntricate);
            }
        }
        if let Some(&stray) = self.points[first..].iter().find(|&&point| !room.contains(point)) {
            return Err(CutError::OutsideFrame(stray));
        }
        let count = self.points.len() - first;
        self.is_end.extend((0..count).map(|index| index == 0 || index + 1 == count));
        self.edges.push(first..self.points.len());
        if count < 2 { Err(broken) } else { Ok(()) }
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// The points of an edge. There are at least two, and no two in a row are the same.
    pub(super) fn of(&self, edge: usize) -> &[Point] {
        &self.points[self.edges[edge].clone()]
    }

    /// Checks that edges meet only at their ends.
    pub(super) fn check_crossings(&self) -> Result<(), CutError> {
        let mut budget = self.points.len().saturating_mul(PAIRS_PER_SEGMENT).saturating_add(1_000_000);
        for cell in self.segments_by_cell()?.chunk_by(|a, b| a.0 == b.0) {
            budget = budget.checked_sub(cell.len().saturating_mul(cell.len()) / 2).ok_or(CutError::TooIntricate)?;
            for (index, &(_, first)) in cell.iter().enumerate() {
                if let Some(&(_, second)) =
                    cell[..index].iter().find(|other| self.cross(first as usize, other.1 as usize))
                {
                    let ends = |segment: u32| [0, 1].map(|end| self.points[segment as usize + end]);
                    let [from, to] =
                        std::cmp::min_by_key(ends(first), ends(second), |[from, to]| from.squared_distance(*to));
                    return Err(CutError::Crossing(from.midpoint(to)));
                }
            }
        }
        Ok(())
    }

    /// Each cell that a segment passes through, with the index of the segment's first point, in order.
    fn segments_by_cell(&self) -> Result<Vec<(u32, u32)>, CutError> {
        let mut entries = Vec::with_capacity(self.points.len() * 3 / 2);
        for segment in self.edges.iter().flat_map(|points| points.start..points.end - 1) {
            let (from, step) = (self.points[segment], self.points[segment + 1] - self.points[segment]);
            let parts = i64::from(step.x.abs().max(step.y.abs()) / CELL + 1);
            let share = |length: i32, part: i64| (i64::from(length) * part / parts) as i32;
            let along = |part: i64| Rect::at(from + Point::new(share(step.x, part), share(step.y, part)));
            for part in 0..parts {
                let Rect { min, max } = along(part).union(along(part + 1)).grown(1);
                let cells = |low: i32, high: i32| ((low + CELL) / CELL) as u32..=((high + CELL) / CELL) as u32;
                for row in cells(min.y, max.y) {
                    entries.extend(cells(min.x, max.x).map(|column| (row << 16 | column, segment as u32)));
                }
            }
            if entries.len() > 2 * MOST_POINTS {
                return Err(CutError::TooIntricate);
            }
        }
        entries.sort_unstable_by_key(|&(cell, segment)| u64::from(cell) << 32 | u64::from(segment));
        entries.dedup();
        Ok(entries)
    }

    /// Whether the segments that start at these points have more in common than a corner at which they may meet.
    fn cross(&self, first: usize, second: usize) -> bool {
        let [a, b, c, d] = [first, first + 1, second, second + 1].map(|index| self.points[index]);
        if !Rect::at(a).union(Rect::at(b)).meets(Rect::at(c).union(Rect::at(d))) {
            return false;
        }
        for (own, other) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let (here, there) = (first + own, second + other);
            if self.points[here] == self.points[there] && (here == there || self.is_end[here] && self.is_end[there]) {
                let (corner, one, another) = (self.points[here], [b, a][own], [d, c][other]);
                let signs = |step: Point| [step.x.signum(), step.y.signum()];
                return one.side_of(corner, another) == 0 && signs(one - corner) == signs(another - corner);
            }
        }
        let parts =
            |from, to, one: Point, another: Point| one.side_of(from, to).signum() * another.side_of(from, to).signum();
        parts(a, b, c, d) <= 0 && parts(c, d, a, b) <= 0
    }
}
