//! Follows edges that do not cross into closed loops, and checks that each place has one owner.

use std::cmp::Ordering;

use super::error::CutError;
use super::lines::{Lines, MOST_POINTS};
use crate::jigsaw::{PieceId, Point};

/// The piece on the right of an edge, and the one on its left.
pub(super) type Owners = [Option<PieceId>; 2];

/// A closed chain of edges that has its owner on the right.
pub(super) struct Loop {
    pub(super) owner: Option<PieceId>,
    pub(super) edges: Vec<u32>,
    /// Twice the area inside, which is negative if the loop runs anticlockwise, as around a hole.
    pub(super) double_area: i64,
}

/// Orders directions clockwise, from the right.
fn by_bearing(one: Point, other: Point) -> Ordering {
    let is_upwards = |step: Point| step.y < 0 || step.y == 0 && step.x < 0;
    is_upwards(one).cmp(&is_upwards(other)).then(one.side_of(Point::ZERO, other).cmp(&0))
}

/// Traces all loops. A *way* is an edge in one direction: twice its index, plus one if it is followed backwards.
pub(super) fn trace(lines: &Lines, owners: &[Owners]) -> Result<Vec<Loop>, CutError> {
    let first_step = |way: usize| match (lines.of(way / 2), way % 2) {
        (&[from, to, ..], 0) | (&[.., to, from], _) => (from, to - from),
        _ => (Point::ZERO, Point::ZERO),
    };
    let mut ways = Vec::from_iter((0..2 * lines.edge_count()).map(|way| (first_step(way), way)));
    ways.sort_unstable_by(|((a, one), _), ((b, other), _)| {
        (a.y, a.x).cmp(&(b.y, b.x)).then_with(|| by_bearing(*one, *other))
    });
    let (owner, mut next) = (|way: usize| owners[way / 2][way % 2], vec![None; ways.len()]);
    for fan in ways.chunk_by(|a, b| a.0.0 == b.0.0) {
        // Who arrives along a way's edge leaves by the sharpest turn to the right.
        for (&((corner, _), back), &(_, onward)) in fan.iter().zip(fan.iter().cycle().skip(fan.len() - 1)) {
            if owner(back ^ 1) != owner(onward) {
                return Err(CutError::Open(corner));
            }
            next[back ^ 1] = Some(onward);
        }
    }
    let mut loops = Vec::new();
    for first in 0..next.len() {
        let (origin, mut way) = (first_step(first).0, first);
        let mut found = Loop { owner: owner(first), edges: Vec::new(), double_area: 0 };
        while let Some(onward) = next[way].take() {
            let sweeps = lines.of(way / 2).windows(2).map(|pair| pair[1].side_of(origin, pair[0]));
            let swept = sweeps.fold(0, i64::wrapping_add).wrapping_mul([1, -1][way % 2]);
            found.double_area = found.double_area.wrapping_add(swept);
            found.edges.push((way / 2) as u32);
            way = onward;
        }
        loops.extend(Some(found).filter(|found| !found.edges.is_empty()));
    }
    Ok(loops)
}

/// Checks that each island of edges lies in the piece that it names as its surroundings. It walks along level lines, of
/// which one passes through every island, and sees that each piece is left before the next is entered.
pub(super) fn check_nesting(lines: &Lines, owners: &[Owners], loops: &[Loop]) -> Result<(), CutError> {
    let heights = |island: &Loop| {
        let points = island.edges.iter().flat_map(|&edge| lines.of(edge as usize));
        points.fold((i32::MIN, i32::MAX), |(bottom, top), point| (bottom.max(point.y), top.min(point.y)))
    };
    let mut islands = Vec::from_iter(loops.iter().filter(|found| found.double_area < 0).map(heights));
    islands.sort_unstable();
    // Each line runs half a unit below its level, so it meets no corner.
    let mut levels = Vec::new();
    for (bottom, top) in islands {
        if levels.last().is_none_or(|&level| level < top) {
            levels.push(bottom - 1);
        }
    }
    const FRACTION_BITS: u32 = 60;
    let mut crossings = Vec::new();
    for (edge, &[right, left]) in owners.iter().enumerate() {
        for pair in lines.of(edge).windows(2) {
            let (top, bottom, sides) = if pair[0].y < pair[1].y {
                (pair[0], pair[1], [right, left])
            } else {
                (pair[1], pair[0], [left, right])
            };
            let below = &levels[levels.partition_point(|&level| level < top.y)..];
            for &level in below.iter().take_while(|&&level| level < bottom.y) {
                let run = i128::from(2 * (level - top.y) + 1) * i128::from(bottom.x - top.x);
                let x =
                    (i128::from(top.x) << FRACTION_BITS) + (run << FRACTION_BITS) / i128::from(2 * (bottom.y - top.y));
                crossings.push((level, x, sides));
            }
            if crossings.len() > MOST_POINTS / 8 {
                return Err(CutError::TooIntricate);
            }
        }
    }
    crossings.sort_unstable_by_key(|&(level, x, _)| (level, x));
    let mut inside = None;
    for (level, x, [before, after]) in crossings {
        if std::mem::replace(&mut inside, after) != before {
            return Err(CutError::Overlap(Point::new((x >> FRACTION_BITS) as i32, level)));
        }
    }
    Ok(())
}
