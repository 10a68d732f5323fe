//! Outlines, as lists of points.

use super::{Point, Random, lerp, pt};

/// `steps + 1` points along a curve, whose argument runs from 0 to 1.
pub fn trace(steps: usize, mut curve: impl FnMut(f32) -> Point) -> Vec<Point> {
    (0..=steps).map(|step| curve(step as f32 / steps.max(1) as f32)).collect()
}

pub fn ellipse(centre: Point, radii: Point) -> Vec<Point> {
    let steps = (8.0 + radii.x.max(radii.y) * 1.5).min(48.0) as usize;
    trace(steps, |turns| centre + Point::heading(turns).stretched(radii))
}

/// An ellipse whose radius strays by up to the share `roughness`.
pub fn blob(random: &mut Random, centre: Point, radii: Point, roughness: f32) -> Vec<Point> {
    let corners: Vec<Point> = (0..11)
        .map(|corner| centre + Point::heading(corner as f32 / 11.0).stretched(radii) * (1.0 + random.spread(roughness)))
        .collect();
    rounded(&corners)
}

/// A closed outline with its corners cut off; twice gives a smooth curve.
pub fn rounded(outline: &[Point]) -> Vec<Point> {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    edges.flat_map(|(&from, &to)| [from.towards(to, 0.25), from.towards(to, 0.75)]).collect()
}

/// A point on the curve between two ends whose middle is pushed aside by `sag`.
pub fn on_arc(from: Point, to: Point, sag: Point, share: f32) -> Point {
    from.towards(to, share) + sag * (4.0 * share * (1.0 - share))
}

pub fn arc(from: Point, to: Point, sag: Point) -> Vec<Point> {
    trace(12, |share| on_arc(from, to, sag, share))
}

/// The area between two lines that run the same way.
pub fn band(first: &[Point], second: &[Point]) -> Vec<Point> {
    first.iter().chain(second.iter().rev()).copied().collect()
}

/// A line with a width that changes evenly from end to end.
pub fn taper(spine: &[Point], first_width: f32, last_width: f32) -> Vec<Point> {
    let last = spine.len().saturating_sub(1);
    let side = |sign: f32| -> Vec<Point> {
        let offset = |index: usize| {
            let along = spine[(index + 1).min(last)] - spine[index.saturating_sub(1)];
            let width = lerp(first_width, last_width, index as f32 / last.max(1) as f32);
            spine[index] + along.unit().across() * (sign * width / 2.0)
        };
        (0..spine.len()).map(offset).collect()
    };
    band(&side(1.0), &side(-1.0))
}

/// A drawing in its own small units, scaled and moved into place. A negative x scale flips it.
pub fn placed(drawing: &[(f32, f32)], origin: Point, scale: Point) -> Vec<Point> {
    drawing.iter().map(|&(x, y)| origin + pt(x, y).stretched(scale)).collect()
}
