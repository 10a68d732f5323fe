//! The geometry of polylines that designing and importing both need.

use kurbo::{Line, Point, Vec2};

/// A longer run of points is never split very near its ends, which keeps the work of thinning close to linear.
const LONGEST_RUN: usize = 600;

/// The share of the way along the line at which it is nearest to the point, and the square of that distance.
pub(crate) fn nearest(line: Line, point: Point) -> (f64, f64) {
    let (step, offset) = (line.p1 - line.p0, point - line.p0);
    let share = (offset.dot(step) / step.hypot2().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    (share, (offset - step * share).hypot2())
}

/// The polyline as straight lines, without the points that lie within `tolerance` of the line past them.
pub(crate) fn thinned(points: &[Point], tolerance: f64) -> Vec<Line> {
    let (mut lines, mut waiting) = (Vec::new(), vec![points]);
    while let Some(run) = waiting.pop() {
        let chord = Line::new(run[0], run[run.len() - 1]);
        let distances = run.iter().map(|&point| nearest(chord, point).1).enumerate();
        match distances.skip(1).take(run.len() - 2).max_by(|one, other| one.1.total_cmp(&other.1)) {
            Some((furthest, squared)) if squared > tolerance * tolerance + 1e-12 => {
                let split = if run.len() > LONGEST_RUN {
                    furthest.clamp(run.len() / 16, run.len() - run.len() / 16)
                } else {
                    furthest
                };
                waiting.extend([&run[split..], &run[..=split]]);
            }
            _ => lines.push(chord),
        }
    }
    lines
}

/// The lengths of the handles of the curve from `from` to `to` that passes nearest to each sample at its time, by least
/// squares. `None` if the samples do not settle them.
pub(crate) fn best_handles(
    [from, to]: [Point; 2],
    [leaving, arriving]: [Vec2; 2],
    samples: impl Iterator<Item = (f64, Point)>,
) -> Option<[f64; 2]> {
    let ([mut aa, mut ab, mut bb], [mut a_rest, mut b_rest]) = ([0.0; 3], [0.0; 2]);
    for (t, point) in samples {
        let (near, far) = (3.0 * t * (1.0 - t) * (1.0 - t), 3.0 * t * t * (1.0 - t));
        let (a, b, rest) = (leaving * near, -arriving * far, point - from.lerp(to, far + t * t * t));
        [aa, ab, bb] = [aa + a.dot(a), ab + a.dot(b), bb + b.dot(b)];
        [a_rest, b_rest] = [a_rest + a.dot(rest), b_rest + b.dot(rest)];
    }
    let determinant = aa * bb - ab * ab;
    (determinant > 1e-9).then(|| [a_rest * bb - b_rest * ab, b_rest * aa - a_rest * ab].map(|sum| sum / determinant))
}
