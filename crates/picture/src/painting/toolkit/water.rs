//! Reflections, ripples and foam.

use super::{Bounds, Canvas, Chance, Colour, Noise, Point, brush, lerp, pt, smoothstep};

/// Mirrors what is already painted above a shore into the water below it. `shore` gives the waterline at any x, and
/// `strength` how much shows at any place.
pub fn reflect(
    canvas: &mut Canvas,
    chance: &mut Chance,
    area: Bounds,
    shore: impl Fn(f32) -> f32,
    strength: impl Fn(Point) -> f32,
) {
    let (sway, swell) = (Noise::new(chance), Noise::new(chance));
    canvas.wash(area, 0.5, |canvas, place| {
        let waterline = shore(place.x);
        let depth = place.y - waterline;
        if depth < 0.0 {
            return None;
        }
        // Ripples spread out towards the viewer.
        let row = (depth + 60.0).sqrt() * 6.5;
        let (aside, tilt) = (sway.at(place.x / 34.0, row * 1.2), swell.at(place.x / 26.0 + aside_drift(row), row));
        let source = place + pt(aside * (2.5 + depth * 0.05), -2.0 * depth + tilt * depth * 0.1 - 1.0);
        let water = canvas.colour_at(place);
        // The near face of each ripple shows the water's own colour, and more so away from the shore.
        let threshold = 0.85 - depth / 230.0;
        let share = strength(place) * (1.0 - 0.8 * smoothstep(threshold - 0.08, threshold + 0.08, tilt));
        Some(water.mix(canvas.colour_at(source), share))
    });
}

/// Staggers the rows of ripples, which would otherwise line up in columns.
fn aside_drift(row: f32) -> f32 {
    row * 0.37
}

/// The broken reflection of one convex shape that stands on `waterline`.
pub fn reflect_shape(canvas: &mut Canvas, chance: &mut Chance, outline: &[Point], waterline: f32, colour: Colour) {
    let height = outline.iter().map(|point| waterline - point.y).fold(0.0, f32::max);
    let mut depth = 0.5;
    while depth < height {
        let level = waterline - depth;
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let crossings = edges
            .filter(|(from, to)| (from.y < level) != (to.y < level))
            .map(|(from, to)| lerp(from.x, to.x, (level - from.y) / (to.y - from.y)));
        let (left, right) = crossings.fold((f32::MAX, f32::MIN), |(left, right), x| (left.min(x), right.max(x)));
        let thickness = 1.2 + height * chance.between(0.01, 0.035);
        if left < right {
            let centre = pt((left + right) / 2.0 + chance.spread(2.0 + depth * 0.07), waterline + depth * 0.85);
            let reach = pt((right - left) * chance.between(0.42, 0.62) + 1.0, 0.0);
            brush::dab(canvas, centre, reach, thickness, colour.thinned(1.0 - 0.5 * depth / height));
        }
        depth += thickness * (0.8 + 0.7 * depth / height);
    }
}

/// One wavelet: a thin crescent.
pub fn ripple(canvas: &mut Canvas, centre: Point, half_length: f32, thickness: f32, colour: Colour) {
    let outline =
        [(-1.0, 0.4), (-0.5, 0.0), (-0.1, -0.7), (0.35, -0.15), (1.0, 0.3), (0.4, 0.55), (-0.05, 0.35), (-0.5, 0.6)];
    canvas.fill(&outline.map(|(x, y)| centre + pt(x * half_length, y * thickness)), colour);
}

/// Broken water around something that stands in it.
pub fn foam(canvas: &mut Canvas, chance: &mut Chance, centre: Point, half_width: f32, colour: Colour) {
    for _ in 0..3 + (half_width / 3.0) as usize {
        let place = centre + pt(chance.spread(half_width * 1.2), chance.between(-1.0, 5.0));
        ripple(
            canvas,
            place,
            chance.between(3.0, 9.0),
            chance.between(0.8, 2.0),
            colour.thinned(chance.between(0.5, 1.0)),
        );
    }
}
