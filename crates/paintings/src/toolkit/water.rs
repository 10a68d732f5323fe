//! Reflections, ripples and foam.

use std::ops::Range;

use super::{Canvas, Colour, Noise, Point, Random, brush, lerp, pt};

/// Carries the colours above a shore up to `reach` down into the water, stroke by stroke.
/// `shore` gives the waterline at any x.
pub fn reflect(canvas: &mut Canvas, random: &mut Random, across: Range<f32>, reach: f32, shore: impl Fn(f32) -> f32) {
    let (sway, swell) = (Noise::new(random), Noise::new(random));
    let mut depth = 1.5;
    while depth < reach {
        let (thickness, fade) = (2.0 + depth * 0.006, depth / reach);
        let mut x = across.start + random.between(0.0, 12.0);
        while x < across.end {
            let half_length = random.between(4.0, 9.0) * (1.0 + fade);
            // The near face of each swell shows the water's own colour, and more so away from the shore.
            if swell.at(x / 42.0 + depth * 0.1, depth / 4.5) + random.spread(0.2) < 0.7 - 1.5 * fade {
                let source = pt(x, shore(x) - 4.0 - depth.min(20.0) * 1.2 - depth * 0.65);
                let [left, middle, right] = [-3.0, 0.0, 3.0].map(|aside| canvas.colour_at(source + pt(aside, aside)));
                let colour = left.mix(right, 0.5).mix(middle, 0.34).saturated(1.25);
                let aside = sway.at(x / 60.0, depth / 5.0) * (3.0 + 9.0 * fade);
                let centre = pt(x + aside, shore(x) + depth + random.spread(0.8));
                brush::dab(
                    canvas,
                    centre,
                    pt(half_length * (1.25 + 0.6 * fade), 0.0),
                    thickness * 1.35,
                    colour.thinned(0.95 - 0.4 * fade),
                );
            }
            x += half_length * 1.25;
        }
        depth += thickness;
    }
}

/// Paints the broken reflection of one convex shape that stands on `waterline`.
pub fn reflect_shape(canvas: &mut Canvas, random: &mut Random, outline: &[Point], waterline: f32, colour: Colour) {
    let height = outline.iter().map(|point| waterline - point.y).fold(0.0, f32::max);
    let mut depth = 0.5;
    while depth < height {
        let level = waterline - depth;
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let crossings = edges
            .filter(|(from, to)| (from.y < level) != (to.y < level))
            .map(|(from, to)| lerp(from.x, to.x, (level - from.y) / (to.y - from.y)));
        let (left, right) = crossings.fold((f32::MAX, f32::MIN), |(left, right), x| (left.min(x), right.max(x)));
        let thickness = 1.2 + height * random.between(0.01, 0.035);
        if left < right {
            let centre = pt((left + right) / 2.0 + random.spread(2.0 + depth * 0.07), waterline + depth * 0.85);
            let reach = pt((right - left) * random.between(0.42, 0.62) + 1.0, 0.0);
            brush::dab(canvas, centre, reach, thickness, colour.thinned(1.0 - 0.5 * depth / height));
        }
        depth += thickness * (0.8 + 0.7 * depth / height);
    }
}

/// Paints one wavelet: a thin crescent.
pub fn ripple(canvas: &mut Canvas, centre: Point, half_length: f32, thickness: f32, colour: Colour) {
    let outline =
        [(-1.0, 0.4), (-0.5, 0.0), (-0.1, -0.7), (0.35, -0.15), (1.0, 0.3), (0.4, 0.55), (-0.05, 0.35), (-0.5, 0.6)];
    canvas.fill(&outline.map(|(x, y)| centre + pt(x * half_length, y * thickness)), colour);
}

/// Paints broken water around something that stands in it.
pub fn foam(canvas: &mut Canvas, random: &mut Random, centre: Point, half_width: f32, colour: Colour) {
    for _ in 0..3 + (half_width / 3.0) as usize {
        let place = centre + pt(random.spread(half_width * 1.2), random.between(-1.0, 5.0));
        ripple(
            canvas,
            place,
            random.between(3.0, 9.0),
            random.between(0.8, 2.0),
            colour.thinned(random.between(0.5, 1.0)),
        );
    }
}
