//! Fits a few smooth curves to a polyline, and keeps its corners.

use kurbo::{CubicBez, Line, ParamCurve, ParamCurveDeriv, PathSeg, Point, Vec2};

use crate::polylines::{best_handles, nearest, thinned};

/// Longer runs of points are halved before they are fitted, which keeps the work linear.
const LONGEST_RUN: usize = 600;
/// Points are spaced at this fraction of the reach.
const POINTS_IN_REACH: usize = 5;

/// How exact a polyline is.
#[derive(Clone, Copy)]
pub(super) struct Precision {
    /// How far the curves may stray from the smoothed polyline.
    pub tolerance: f64,
    /// How far the polyline may stray from a straight line that stands for it.
    pub straightness: f64,
    /// The distance over which a direction is measured.
    pub reach: f64,
    /// The least turn, in degrees, that is a corner.
    pub corner: f64,
    /// How often neighbouring points are averaged.
    pub smoothing: usize,
}

impl Precision {
    /// For a polyline that runs along the sides of pixels.
    pub fn of_pixels() -> Self {
        Self { tolerance: 0.5, straightness: 1.05, reach: 5.0, corner: 52.0, smoothing: 12 }
    }

    /// For a polyline that antialiasing has placed within pixels, around pieces that are so many pixels wide. It has no
    /// corners, since antialiasing has rounded them.
    pub fn of_antialiased(piece: f64) -> Self {
        let (tolerance, reach) = ((piece / 250.0).max(0.25), (piece / 40.0).max(2.0));
        Self { tolerance, straightness: tolerance, reach, corner: f64::INFINITY, smoothing: 8 }
    }
}

/// The polyline as few straight lines.
pub(super) fn lines(points: &[Point], tolerance: f64) -> Vec<PathSeg> {
    thinned(points, tolerance).into_iter().map(PathSeg::Line).collect()
}

/// Curves that follow the polyline from its very start to its very end.
pub(super) fn curves(points: &[Point], precision: Precision) -> Vec<PathSeg> {
    let mut lengths = vec![0.0];
    for (index, pair) in points.windows(2).enumerate() {
        lengths.push(lengths[index] + pair[0].distance(pair[1]));
    }
    let polyline = Polyline { points, lengths };
    let mut curves = Vec::new();
    for pair in polyline.corners(precision).windows(2) {
        let run = &points[pair[0]..=pair[1]];
        let chord = Line::new(run[0], run[run.len() - 1]);
        if run.iter().all(|&point| nearest(chord, point).1 <= precision.straightness.powi(2)) {
            curves.push(PathSeg::Line(chord));
            continue;
        }
        let (from, length) = (polyline.lengths[pair[0]], polyline.lengths[pair[1]] - polyline.lengths[pair[0]]);
        let steps = (length / precision.reach * POINTS_IN_REACH as f64).ceil() as usize;
        // A few very long lines must not become millions of points.
        let steps = steps.clamp(2, LONGEST_RUN * 4 + run.len() * 20);
        let inner = (1..steps).map(|step| polyline.at(from + length * step as f64 / steps as f64));
        let even = Vec::from_iter([chord.p0].into_iter().chain(inner).chain([chord.p1]));
        let fitted = fit_smooth(&smoothed(even, precision.smoothing), precision.tolerance);
        // A polygon with shallow corners is better left a polygon.
        let straight = lines(run, precision.straightness);
        curves.extend(if 3 * straight.len() <= 2 * fitted.len() { straight } else { fitted });
    }
    curves
}

struct Polyline<'a> {
    points: &'a [Point],
    /// How far along the polyline each point is.
    lengths: Vec<f64>,
}

impl Polyline<'_> {
    fn at(&self, length: f64) -> Point {
        let next = self.lengths.partition_point(|&before| before < length).clamp(1, self.points.len() - 1);
        let share = (length - self.lengths[next - 1]) / (self.lengths[next] - self.lengths[next - 1]).max(1e-12);
        self.points[next - 1].lerp(self.points[next], share.clamp(0.0, 1.0))
    }

    /// The indices of the corners, with both ends.
    fn corners(&self, Precision { reach, corner, .. }: Precision) -> Vec<usize> {
        let last = self.points.len() - 1;
        let turn = |index: usize, reach: f64| {
            let (here, length) = (self.points[index], self.lengths[index]);
            let (before, after) = (here - self.at(length - reach), self.at(length + reach) - here);
            before.cross(after).atan2(before.dot(after)).abs().to_degrees()
        };
        let mut found: Vec<(usize, f64)> = Vec::new();
        for index in
            (1..last).filter(|&index| (reach / 2.0..self.lengths[last] - reach / 2.0).contains(&self.lengths[index]))
        {
            let near = turn(index, reach);
            // Over twice the distance a bend turns twice as far, and a corner no further.
            if near < corner || turn(index, 2.0 * reach) > 1.25 * near {
                continue;
            }
            match found.last_mut() {
                Some(before) if self.lengths[index] - self.lengths[before.0] < reach => {
                    *before = if near > before.1 { (index, near) } else { *before };
                }
                _ => found.push((index, near)),
            }
        }
        [0].into_iter().chain(found.into_iter().map(|(index, _)| index)).chain([last]).collect()
    }
}

/// Averages neighbouring points, and adds back the average of what that took away, so that bends do not shrink.
fn smoothed(points: Vec<Point>, passes: usize) -> Vec<Point> {
    let blurred = |mut values: Vec<Vec2>| {
        for _ in 0..passes {
            let mut before = values[0];
            for index in 1..values.len() - 1 {
                let mean = (before + 2.0 * values[index] + values[index + 1]) / 4.0;
                before = std::mem::replace(&mut values[index], mean);
            }
        }
        values
    };
    let once = blurred(points.iter().map(|point| point.to_vec2()).collect());
    let lost = blurred(points.iter().zip(&once).map(|(point, &once)| point.to_vec2() - once).collect());
    once.into_iter().zip(lost).map(|(once, lost)| (once + lost).to_point()).collect()
}

/// Fits curves that share their tangents. Each reaches as far along the evenly spaced points as the tolerance allows.
fn fit_smooth(points: &[Point], tolerance: f64) -> Vec<PathSeg> {
    let last = points.len() - 1;
    let tangent = |index: usize| {
        let step = points[(index + POINTS_IN_REACH).min(last)] - points[index.saturating_sub(POINTS_IN_REACH)];
        step / step.hypot().max(1e-12)
    };
    let (mut curves, mut start) = (Vec::new(), 0);
    while start < last {
        let attempt = |end: usize| fit_one(&points[start..=end], [tangent(start), tangent(end)], tolerance);
        let (mut end, mut best) = (start + 1, PathSeg::Line(Line::new(points[start], points[start + 1])));
        let (mut too_far, mut span) = ((start + LONGEST_RUN).min(last) + 1, 32);
        // The span doubles until a curve fails, and is then narrowed down roughly.
        while too_far - end > 1 + (end - start) / 8 || (too_far > last && end < last) {
            let tried = (end + span.min((too_far - end) / if too_far > last { 1 } else { 2 })).min(too_far - 1);
            match attempt(tried) {
                Some(curve) => (end, best, span) = (tried, PathSeg::Cubic(curve), span * 2),
                None => too_far = tried,
            }
        }
        curves.push(best);
        start = end;
    }
    curves
}

/// The least-squares curve with these directions at its ends, if it comes within the tolerance of every point.
fn fit_one(points: &[Point], [leaving, arriving]: [Vec2; 2], tolerance: f64) -> Option<CubicBez> {
    const MOST_SAMPLES: usize = 24;
    let (from, to) = (points[0], points[points.len() - 1]);
    let stride = points.len().div_ceil(MOST_SAMPLES);
    let mut length = 0.0;
    let mut samples = Vec::with_capacity(MOST_SAMPLES);
    for (index, pair) in points.windows(2).enumerate() {
        length += pair[0].distance(pair[1]);
        samples.extend((index % stride == stride / 2).then_some((length, pair[1])));
    }
    samples.iter_mut().for_each(|sample| sample.0 /= length.max(1e-12));
    for round in 0..12 {
        let handles = best_handles([from, to], [leaving, arriving], samples.iter().copied())
            .map_or([length / 3.0; 2], |handles| handles.map(|handle| handle.clamp(length / 20.0, length)));
        let curve = CubicBez::new(from, from + leaving * handles[0], to - arriving * handles[1], to);
        let (slope, mut worst) = (curve.deriv(), 0.0_f64);
        for (t, point) in &mut samples {
            let along = slope.eval(*t).to_vec2();
            *t = (*t + (*point - curve.eval(*t)).dot(along) / along.hypot2().max(1e-12)).clamp(0.0, 1.0);
            worst = worst.max(point.distance_squared(curve.eval(*t)));
        }
        if worst <= tolerance * tolerance {
            return Some(curve);
        }
        if round > 0 && worst > (8.0 * tolerance).powi(2) {
            break;
        }
    }
    None
}
