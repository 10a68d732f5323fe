//! A piece's outline as straight segments, in a tree of boxes that finds the segments near a place.

use std::ops::Range;

use kurbo::{Point, Rect};
use piecewise_core::jigsaw::{Piece, Side};

/// How many segments share the smallest box.
const LEAF: usize = 8;

/// A corner of an outline, and the segment from it to the next. The piece lies on the right.
pub(super) struct Corner {
    pub(super) before: Point,
    pub(super) at: Point,
    pub(super) after: Point,
    /// The number of the corner's loop, and how far along that loop it lies.
    ring: usize,
    along: f64,
}

pub(super) struct Outline {
    pub(super) corners: Vec<Corner>,
    loop_lengths: Vec<f64>,
    /// A binary tree in a list: node `n` holds nodes `2n` and `2n + 1`, and the second half of the list are leaves.
    boxes: Vec<Option<Rect>>,
}

impl Outline {
    pub(super) fn of(piece: Piece) -> Self {
        let (mut corners, mut loop_lengths) = (Vec::new(), Vec::new());
        for (ring, sides) in piece.loops().enumerate() {
            let points = sides.flat_map(Side::curves).flat_map(|curve| curve.polyline());
            let mut points = Vec::from_iter(points.map(|point| Point::new(point.x.into(), point.y.into())));
            points.dedup();
            if points.len() > 1 && points.first() == points.last() {
                points.pop();
            }
            let (mut along, count) = (0.0, points.len());
            for (index, &at) in points.iter().enumerate() {
                let (before, after) = (points[(index + count - 1) % count], points[(index + 1) % count]);
                corners.push(Corner { before, at, after, ring, along });
                along += at.distance_squared(after).sqrt();
            }
            loop_lengths.push(along);
        }
        let leaves = corners.len().div_ceil(LEAF).next_power_of_two();
        let mut boxes = vec![None; 2 * leaves];
        for (leaf, run) in boxes[leaves..].iter_mut().zip(corners.chunks(LEAF)) {
            let first = Rect::from_points(run[0].at, run[0].after);
            *leaf = Some(run.iter().fold(first, |all, corner| all.union_pt(corner.after)));
        }
        for node in (1..leaves).rev() {
            boxes[node] = boxes[2 * node].into_iter().chain(boxes[2 * node + 1]).reduce(|all, next| all.union(next));
        }
        Self { corners, loop_lengths, boxes }
    }

    /// Calls `visit` with every segment whose boxes all pass `may_hold`.
    pub(super) fn search(&self, may_hold: &impl Fn(Rect) -> bool, visit: &mut impl FnMut(&Corner)) {
        self.search_below(1, may_hold, visit);
    }

    fn search_below(&self, node: usize, may_hold: &impl Fn(Rect) -> bool, visit: &mut impl FnMut(&Corner)) {
        if !self.boxes[node].is_some_and(may_hold) {
            return;
        }
        match node.checked_sub(self.boxes.len() / 2) {
            Some(leaf) => self.corners[self.run(leaf)].iter().for_each(visit),
            None => (0..2).for_each(|child| self.search_below(2 * node + child, may_hold, visit)),
        }
    }

    fn run(&self, leaf: usize) -> Range<usize> {
        leaf * LEAF..self.corners.len().min((leaf + 1) * LEAF)
    }

    /// The shorter way along the outline from `from` to `point` on the segment of `to`. Between loops there is none.
    pub(super) fn way_round(&self, from: &Corner, to: &Corner, point: Point) -> f64 {
        if from.ring != to.ring {
            return f64::INFINITY;
        }
        let forwards = (to.along + to.at.distance(point) - from.along).abs();
        forwards.min(self.loop_lengths[from.ring] - forwards)
    }
}

impl Corner {
    /// The point of the segment that is nearest to `point`.
    pub(super) fn nearest(&self, point: Point) -> Point {
        let step = self.after - self.at;
        match (point - self.at).dot(step) {
            reach if reach <= 0.0 => self.at,
            reach if reach >= step.hypot2() => self.after,
            reach => self.at + step * (reach / step.hypot2()),
        }
    }
}
