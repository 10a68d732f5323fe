//! Finds the edges that cross once they have their curves and are rounded to the table's units.

use kurbo::{Line, Point, Rect, Shape};
use piecewise_core::jigsaw::{self, Curve};
use rustc_hash::FxHashSet;

use super::PIECE;
use super::assemble::unrounded;
use super::grid::Grid;
use crate::CutterError;

/// The edges that cross or leave the frame. The core names only the first such place, so all are sought here at once.
/// If there are none, they are the edges near the `trouble` that it named.
pub(super) fn tangled(
    live: &[(usize, &[Curve])],
    trouble: jigsaw::Point,
    size: jigsaw::Point,
) -> Result<FxHashSet<usize>, CutterError> {
    let (mut parts, mut found) = (Vec::new(), FxHashSet::default());
    let frame = Rect::ZERO.union_pt(unrounded(size)).inflate(PIECE / 256.0, PIECE / 256.0);
    for &(edge, curves) in live {
        let mut points =
            Vec::from_iter([curves[0].0[0]].into_iter().chain(curves.iter().flat_map(|curve| curve.polyline())));
        points.dedup();
        found.extend(points.iter().any(|&point| !frame.contains(unrounded(point))).then_some(edge));
        for (index, pair) in points.windows(2).enumerate() {
            let line = Line::new(unrounded(pair[0]), unrounded(pair[1]));
            parts.push(Part { line, edge, is_end: [index == 0, index + 2 == points.len()] });
        }
    }
    let grid = Grid::new(parts.iter().map(|part| part.line), 1.0)?;
    for cell in grid.cells() {
        for (index, &(_, first)) in cell.iter().enumerate() {
            for &(_, second) in cell[..index].iter().filter(|other| other.1 != first) {
                let [one, other] = [first.min(second), first.max(second)].map(|part| &parts[part as usize]);
                if one.meets(other, one.edge == other.edge && first.abs_diff(second) == 1) {
                    found.extend([one.edge, other.edge]);
                }
            }
        }
    }
    if found.is_empty() {
        found.extend(grid.near(unrounded(trouble), PIECE / 8.0).map(|part| parts[part].edge));
    }
    Ok(found)
}

/// A straight part of an edge, between whole coordinates, so that its arithmetic is exact.
struct Part {
    line: Line,
    edge: usize,
    /// Whether its start and its end are ends of the edge.
    is_end: [bool; 2],
}

impl Part {
    /// Whether the two share more than a junction, or than the corner at which `other` follows this part.
    fn meets(&self, other: &Part, follows: bool) -> bool {
        let (own, others) = ([self.line.p0, self.line.p1], [other.line.p0, other.line.p1]);
        for (here, there) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let may_meet = self.is_end[here] && other.is_end[there] || follows && (here, there) == (1, 0);
            if may_meet && own[here] == others[there] {
                let (one, another) = (own[1 - here] - own[here], others[1 - there] - own[here]);
                return one.cross(another) == 0.0 && one.dot(another) > 0.0;
            }
        }
        let straddles = |[from, to]: [Point; 2], [one, another]: [Point; 2]| {
            (to - from).cross(one - from) * (to - from).cross(another - from) <= 0.0
        };
        self.line.bounding_box().overlaps(other.line.bounding_box()) && straddles(own, others) && straddles(others, own)
    }
}
