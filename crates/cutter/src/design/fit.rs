//! Fits few cubic Bézier curves to a polyline, by least squares.

use kurbo::{CubicBez, Line, ParamCurve, ParamCurveDeriv, Point, Vec2};

use super::line;
use crate::polylines::{best_handles, nearest};

/// The cosine of the least turn that is kept as a corner.
const CORNER: f64 = 0.72;
/// How often the points are matched to the curve anew.
const ROUNDS: usize = 6;

/// Curves that stay within `tolerance` of the points. A straight stretch has both handles at its middle.
pub fn curves(points: &[Point], tolerance: f64) -> Vec<CubicBez> {
    let is_corner = |&index: &usize| {
        line::heading(points[index - 1], points[index]).dot(line::heading(points[index], points[index + 1])) < CORNER
    };
    let (mut curves, mut first) = (Vec::new(), 0);
    for last in (1..points.len() - 1).filter(is_corner).chain([points.len() - 1]) {
        add_smooth(&points[first..=last], tolerance, &mut curves);
        first = last;
    }
    curves
}

/// The direction at a point of the circle through it and its neighbours.
fn tangent(points: &[Point], index: usize) -> Vec2 {
    if points.len() < 3 {
        return line::tangent(points, index);
    }
    let middle = index.clamp(1, points.len() - 2);
    let [a, b, c] = [middle - 1, middle, middle + 1].map(|index| points[index]);
    let (before, after) = (line::heading(a, b), line::heading(b, c));
    let through = line::heading(Point::ZERO, (before * line::distance(b, c) + after * line::distance(a, b)).to_point());
    let chord = if index < middle { before } else { after };
    if index == middle { through } else { chord * 2.0 * chord.dot(through) - through }
}

/// Adds one curve after another, each nearly as long as it can be.
fn add_smooth(points: &[Point], tolerance: f64, curves: &mut Vec<CubicBez>) {
    let (mut first, end) = (0, points.len() - 1);
    let middle = points[0].midpoint(points[end]);
    let is_on_chord = |&at: &Point| nearest(Line::new(points[0], points[end]), at).1.sqrt() < 2e-4;
    if points.iter().all(is_on_chord) {
        return curves.push(CubicBez::new(points[0], middle, middle, points[end]));
    }
    while first < end {
        let fit = |last: usize| fit(&points[first..=last], [first, last].map(|at| tangent(points, at)), tolerance);
        let (from, to) = (points[first], points[first + 1]);
        let mut best = (first + 1, CubicBez::new(from, from.midpoint(to), from.midpoint(to), to));
        let (mut too_far, mut last) = (end + 1, end.min(first + 16));
        while too_far - best.0 > 1 + (best.0 - first) / 6 || too_far > end && best.0 < end {
            match fit(last) {
                Some(curve) => best = (last, curve),
                None => too_far = last,
            }
            last = if too_far > end { end.min(2 * last - first) } else { best.0.midpoint(too_far) };
        }
        curves.push(best.1);
        first = best.0;
    }
}

fn fit(points: &[Point], [leaving, arriving]: [Vec2; 2], tolerance: f64) -> Option<CubicBez> {
    let (from, to, mut times) = (points[0], points[points.len() - 1], line::lengths(points));
    let length = times[points.len() - 1];
    times.iter_mut().for_each(|time| *time /= length);
    for round in 0..ROUNDS {
        let samples = times.iter().copied().zip(points.iter().copied());
        let is_sound =
            |handles: &[f64; 2]| points.len() >= 5 && handles.iter().all(|own| (0.06 * length..length).contains(own));
        let handles =
            best_handles([from, to], [leaving, arriving], samples).filter(is_sound).unwrap_or([length / 3.0; 2]);
        let curve = CubicBez::new(from, from + leaving * handles[0], to - arriving * handles[1], to);
        let (speed, mut worst) = (curve.deriv(), 0.0_f64);
        for (&point, t) in points.iter().zip(&mut times) {
            let (miss, heading) = (point - curve.eval(*t), speed.eval(*t).to_vec2());
            *t = (*t + miss.dot(heading) / heading.hypot2().max(1e-12)).clamp(0.0, 1.0);
            worst = worst.max(curve.eval(*t).distance_squared(point));
        }
        if worst <= tolerance * tolerance {
            return Some(curve);
        }
        // Each round gains less than half, so a curve that is this far off will not come right.
        if worst.sqrt() > tolerance * 2.0 * (ROUNDS - round) as f64 {
            break;
        }
    }
    None
}
