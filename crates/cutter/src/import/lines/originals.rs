//! Gives an edge the curves that the drawing had there, or fits new ones where that would make too many.

use kurbo::{CubicBez, ParamCurve, ParamCurveNearest, PathSeg, Point};

use super::network::SPACING;
use super::sources::Source;
use crate::import::edges::Edge;
use crate::import::fit::{self, Precision};
use crate::polylines::nearest;

/// An edge of no more curves than this is kept as it is drawn.
const FEW_CURVES: usize = 8;

/// The curves for an edge of a puzzle whose pieces are this wide.
pub(super) fn curves(edge: &Edge, sources: &[Source], piece: f64) -> Vec<PathSeg> {
    let tolerance = piece / 400.0;
    let precision =
        Precision { tolerance, straightness: tolerance / 2.0, reach: piece / 60.0, corner: 35.0, smoothing: 2 };
    let Some(drawn) = drawn(edge, sources, tolerance / 4.0) else { return fit::curves(&edge.points, precision) };
    let lines = drawn.iter().filter(|curve| matches!(curve, PathSeg::Line(_))).count();
    if drawn.len() <= FEW_CURVES || 3 * lines < drawn.len() && edge.length() > drawn.len() as f64 * piece / 30.0 {
        return drawn;
    }
    let fitted = fit::curves(&edge.points, precision);
    if 3 * fitted.len() < 2 * drawn.len() { fitted } else { drawn }
}

/// The parts of the drawing's curves that the edge follows. Straight lines that continue each other become one.
fn drawn(edge: &Edge, sources: &[Source], straightness: f64) -> Option<Vec<PathSeg>> {
    let cubic = |source: u32| match sources.get(source as usize)?.curve {
        PathSeg::Cubic(cubic) => Some(cubic),
        _ => None,
    };
    let (mut curves, mut start) = (Vec::new(), 0);
    for run in edge.sources.chunk_by(|&one, &other| one == other || cubic(one).or(cubic(other)).is_none()) {
        let points = &edge.points[start..=start + run.len()];
        start += run.len();
        match cubic(run[0]).and_then(|cubic| part(cubic, points)) {
            Some(part) => curves.push(PathSeg::Cubic(part)),
            None => curves.extend(fit::lines(points, straightness)),
        }
    }
    Some(curves).filter(|curves| !curves.is_empty())
}

/// The part of the curve that runs along these points, from the first to the last, unless that is straight.
fn part(curve: CubicBez, points: &[Point]) -> Option<CubicBez> {
    let (from, to) = (points[0], points[points.len() - 1]);
    let share = |point: Point| match point {
        _ if point.distance(curve.p0) < SPACING => 0.0,
        _ if point.distance(curve.p3) < SPACING => 1.0,
        _ => curve.nearest(point, 0.5).t,
    };
    let part = curve.subsegment(share(from)..share(to));
    let part = CubicBez::new(from, part.p1 + (from - part.p0), part.p2 + (to - part.p3), to);
    let is_on = |polyline: &[Point], point: Point, tolerance: f64| {
        polyline.windows(2).any(|pair| nearest(kurbo::Line::new(pair[0], pair[1]), point).1 < tolerance * tolerance)
    };
    let is_straight = is_on(&[from, to], part.p1, 1.0) && is_on(&[from, to], part.p2, 1.0);
    // A curve that meets itself has two parts between the same points.
    (from != to && !is_straight && is_on(points, part.eval(0.5), 2.0 * SPACING)).then_some(part)
}
