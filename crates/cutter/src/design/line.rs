//! Polylines. Lengths are in pieces: an ordinary piece has an area of 1. The y axis points down, so a clockwise loop
//! has a positive area, and `Vec2::turn_90` points to the right.

use kurbo::{CubicBez, ParamCurve, Point, Rect, Vec2};

/// The longest segment of an edge.
pub const STEP: f64 = 0.03;

pub fn distance(from: Point, to: Point) -> f64 {
    from.distance_squared(to).sqrt()
}

/// The direction from one point to another, which is zero if they are the same.
pub fn heading(from: Point, to: Point) -> Vec2 {
    (to - from) / distance(from, to).max(1e-12)
}

/// `vector`, turned clockwise.
pub fn turned(vector: Vec2, angle: f64) -> Vec2 {
    vector.rotate_scale(Vec2::from_angle(angle))
}

pub fn length(points: &[Point]) -> f64 {
    points.windows(2).map(|pair| distance(pair[0], pair[1])).sum()
}

/// How far along the line each point lies.
pub fn lengths(points: &[Point]) -> Vec<f64> {
    let (mut sum, mut last) = (0.0, points[0]);
    let along = points.iter().map(|&point| {
        sum += distance(std::mem::replace(&mut last, point), point);
        sum
    });
    along.collect()
}

/// The area that the line sweeps as seen from the origin. For a closed line, it is the area inside.
pub fn swept_area(points: &[Point]) -> f64 {
    points.windows(2).map(|pair| pair[0].to_vec2().cross(pair[1].to_vec2())).sum::<f64>() / 2.0
}

pub fn bounds<'a>(points: impl IntoIterator<Item = &'a Point>) -> Rect {
    let nothing = Rect::new(f64::INFINITY, f64::INFINITY, f64::NEG_INFINITY, f64::NEG_INFINITY);
    points.into_iter().fold(nothing, |all, &point| all.union_pt(point))
}

/// Where a segment crosses the level `y`. Its upper end counts and its lower end does not.
pub fn crossing_at(from: Point, to: Point, y: f64) -> Option<f64> {
    ((from.y > y) != (to.y > y)).then(|| from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x))
}

/// Whether a closed line surrounds `point`.
pub fn surrounds(points: &[Point], point: Point) -> bool {
    let crossings = points.windows(2).filter_map(|pair| crossing_at(pair[0], pair[1], point.y));
    crossings.filter(|&x| x < point.x).count() % 2 == 1
}

/// The shares of two segments at which they cross.
pub fn crossing([a, b]: [Point; 2], [c, d]: [Point; 2]) -> Option<[f64; 2]> {
    let side = |from: Point, to: Point, point: Point| (to - from).cross(point - from);
    let (first, second) = ([side(c, d, a), side(c, d, b)], [side(a, b, c), side(a, b, d)]);
    let parts = |[one, other]: [f64; 2]| (one > 0.0) != (other > 0.0);
    (parts(first) && parts(second)).then(|| [first, second].map(|[one, other]| one / (one - other)))
}

/// The same line with more points, so that no segment is longer than `step`.
pub fn subdivided(points: &[Point], step: f64) -> Vec<Point> {
    let mut all = vec![points[0]];
    for pair in points.windows(2).filter(|pair| pair[0] != pair[1]) {
        let parts = (distance(pair[0], pair[1]) / step).ceil() as usize;
        all.extend((1..parts).map(|part| pair[0].lerp(pair[1], part as f64 / parts as f64)));
        all.push(pair[1]);
    }
    all
}

/// The line with evenly spaced points, at most `step` apart. Its ends stay exactly where they are.
pub fn resampled(points: &[Point], step: f64) -> Vec<Point> {
    let (along, last) = (lengths(points), points.len() - 1);
    let parts = (along[last] / step).ceil().max(1.0) as usize;
    let (mut all, mut index) = (Vec::with_capacity(parts + 1), 0);
    all.push(points[0]);
    for wanted in (1..parts).map(|part| along[last] * part as f64 / parts as f64) {
        while along[index + 1] < wanted {
            index += 1;
        }
        all.push(points[index].lerp(points[index + 1], (wanted - along[index]) / (along[index + 1] - along[index])));
    }
    all.push(points[last]);
    all
}

/// The direction of the line at one of its points.
pub fn tangent(points: &[Point], index: usize) -> Vec2 {
    heading(points[index.saturating_sub(1)], points[(index + 1).min(points.len() - 1)])
}

/// Adds points along a curve, after its start and up to its end.
pub fn add_curve(points: &mut Vec<Point>, curve: CubicBez) {
    let parts = (length(&[curve.p0, curve.p1, curve.p2, curve.p3]) / STEP * 1.5).ceil().max(2.0) as usize;
    points.extend((1..parts).map(|part| curve.eval(part as f64 / parts as f64)));
    points.push(curve.p3);
}

/// A curve that leaves and arrives in these directions. Their lengths are those of its handles.
pub fn curve(from: Point, leaving: Vec2, arriving: Vec2, to: Point) -> Vec<Point> {
    let mut points = vec![from];
    add_curve(&mut points, CubicBez::new(from, from + leaving, to - arriving, to));
    points
}

/// Moves each point but the ends towards its neighbours, `passes` times.
pub fn smooth(points: &mut [Point], passes: usize) {
    for _ in 0..passes {
        let mut before = points[0];
        for index in 1..points.len() - 1 {
            let smoothed = points[index].midpoint(before.midpoint(points[index + 1]));
            before = std::mem::replace(&mut points[index], smoothed);
        }
    }
}

/// How far along a Hilbert curve through `bounds` a point lies. Close numbers belong to close points.
pub fn hilbert_index(point: Point, bounds: Rect) -> u32 {
    let scale = f64::from(u16::MAX) / bounds.width().max(bounds.height());
    let [mut x, mut y] = [point.x - bounds.x0, point.y - bounds.y0].map(|length| (length * scale) as u16);
    (0..u16::BITS).rev().fold(0, |index, bit| {
        let (right, down) = (x >> bit & 1, y >> bit & 1);
        if down == 0 {
            (x, y) = if right == 1 { (!y, !x) } else { (y, x) };
        }
        index << 2 | u32::from((3 * right) ^ down)
    })
}
