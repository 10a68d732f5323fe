//! What a seeded cutter knows of its pieces, worked out for a given cut from its polylines.

use std::cmp::Reverse;

use crate::jigsaw::{PIECE_SIZE, Point, Rect, SideShape};

/// An edge that keeps this near to its chord is flat.
const LEAST_KNOB: i64 = PIECE_SIZE as i64 / 9;
/// How many level lines are tried for the middle of a piece, and how many of their stretches within it.
const TRIES: i32 = 7;

pub(super) fn bounds(points: &[Point]) -> Rect {
    // A curve bulges a little between its points.
    points.iter().fold(Rect::at(points[0]), |all, &point| all.union(Rect::at(point))).grown(PIECE_SIZE / 512)
}

/// The shape of an inner edge for the piece on its right, going by the point that is furthest from its chord.
pub(super) fn side_shape(points: &[Point]) -> SideShape {
    let (from, to) = (points[0], points[points.len() - 1]);
    let furthest = points.iter().map(|point| point.side_of(from, to)).max_by_key(|reach| reach.abs()).unwrap_or(0);
    match furthest / from.squared_distance(to).isqrt().max(1) as i64 {
        reach if reach <= -LEAST_KNOB => SideShape::Knob,
        LEAST_KNOB.. => SideShape::Socket,
        _ => SideShape::Flat,
    }
}

fn distance_to_segment(point: Point, from: Point, to: Point) -> u64 {
    let [to_from, to_end, length] = [(point, from), (point, to), (from, to)].map(|(a, b)| a.squared_distance(b));
    match to_from.abs_diff(to_end) < length {
        true => (point.side_of(from, to).unsigned_abs() / length.isqrt()).pow(2),
        false => to_from.min(to_end),
    }
}

/// A point inside the piece that has these edges, far from all of them.
pub(super) fn middle(edges: &[&[Point]]) -> Point {
    let segments = || edges.iter().flat_map(|points| points.windows(2)).map(|pair| (pair[0], pair[1]));
    let (top, bottom) = segments()
        .fold((i32::MAX, i32::MIN), |(top, bottom), (a, b)| (top.min(a.y.min(b.y)), bottom.max(a.y.max(b.y))));
    let mut stretches = Vec::new();
    for y in (1..=TRIES).map(|step| top + (bottom - top) * step / (TRIES + 1)) {
        let crossing =
            |(a, b): (Point, Point)| a.x + (i64::from(y - a.y) * i64::from(b.x - a.x) / i64::from(b.y - a.y)) as i32;
        let mut crossings = Vec::from_iter(segments().filter(|(a, b)| (a.y > y) != (b.y > y)).map(crossing));
        crossings.sort_unstable();
        stretches.extend(
            crossings.chunks_exact(2).map(|ends| (ends[1] - ends[0], Point::new(ends[0].midpoint(ends[1]), y))),
        );
    }
    stretches.sort_by_key(|&(width, _)| Reverse(width));
    let clearance = |point: &Point| segments().map(|(from, to)| distance_to_segment(*point, from, to)).min();
    stretches.into_iter().take(TRIES as usize).map(|(_, point)| point).max_by_key(clearance).unwrap_or(edges[0][0])
}
