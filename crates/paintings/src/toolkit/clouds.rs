//! Heaped and streaky clouds. Their tones run from deepest shade to brightest light.

use super::{Canvas, Point, Random, brush, pt, ramp, shapes};

/// Paints a heap of billows on a flat base. `size` is half its width, and its height.
pub fn cumulus(canvas: &mut Canvas, random: &mut Random, base: Point, size: Point, tones: &[u32]) {
    let peak = random.spread(0.35);
    let towards_sun = pt(-0.78, -0.62);
    let tiers = 7;
    for tier in 0..tiers {
        let lowness = tier as f32 / (tiers - 1) as f32;
        for puff in 0..4 + tier * 2 {
            let across = peak * (1.0 - lowness) + random.spread(0.22 + 0.7 * lowness);
            let bulk = if puff < 3 { random.between(0.2, 0.27) } else { random.between(0.08, 0.17) };
            let radius = size.y * bulk * (1.0 - 0.4 * across.abs());
            let radii = pt(radius * (1.15 + lowness * 0.8), radius * (1.0 - 0.25 * lowness));
            let rise = size.y * (1.0 - lowness) * random.between(0.6, 0.85) * (1.0 - 0.5 * across.abs());
            let centre = base + pt(across * size.x, -rise - radii.y * 0.6);
            let tone = 0.9 - 0.26 * lowness - 0.26 * across + random.spread(0.1);
            let lit = (centre + towards_sun.stretched(radii), ramp(tones, tone + 0.16));
            let shaded = (centre - towards_sun.stretched(radii) * 0.6, ramp(tones, tone - 0.44));
            canvas.blend(&billow(random, centre, radii), lit, shaded);
            for _ in 0..(radius * 0.4) as usize {
                let spot = random.in_disc() * 0.8;
                let colour = ramp(tones, tone - 0.16 + 0.4 * spot.dot(towards_sun) + random.spread(0.12)).thinned(0.55);
                let reach = (spot.across().unit() * spot.y.signum() - pt(0.8, 0.0)).unit() * (3.0 + radius * 0.15);
                brush::stroke(canvas, random, centre + spot.stretched(radii), reach, 2.0 + radius * 0.08, colour);
            }
        }
    }
    for _ in 0..26 {
        let across = random.spread(1.05);
        let centre = base + pt(across * size.x, size.y * random.between(-0.08, 0.06));
        // A low sun catches the very underside.
        let tone = if centre.y > base.y { 0.72 - 0.2 * across } else { random.between(0.05, 0.3) };
        let reach = pt(size.x * random.between(0.15, 0.4), 0.0);
        brush::dab(canvas, centre, reach, size.y * random.between(0.03, 0.09), ramp(tones, tone).thinned(0.8));
    }
}

/// Paints a long wisp, lit from below. `reach` runs from its centre to one end.
pub fn streak(canvas: &mut Canvas, random: &mut Random, centre: Point, reach: Point, depth: f32, tones: &[u32]) {
    for layer in 0..22 {
        let (along, lowness) = (random.spread(0.8), layer as f32 / 21.0);
        let place = centre + reach * along + pt(0.0, (lowness - 0.5) * depth * (1.0 - along.abs()));
        let colour = ramp(tones, 0.2 + 0.75 * lowness + random.spread(0.1)).thinned(0.7);
        let (length, width) = (random.between(0.15, 0.5), depth * random.between(0.12, 0.34));
        brush::dab(canvas, place, reach * length, width, colour);
    }
}

/// Paints a shoal of little cloudlets, largest in its middle. `reach` runs from its centre to one end.
pub fn mackerel(canvas: &mut Canvas, random: &mut Random, centre: Point, reach: Point, depth: f32, tones: &[u32]) {
    for _ in 0..26 {
        let spot = random.in_disc() * 0.8;
        let veil = ramp(tones, random.between(0.3, 0.75)).thinned(0.11);
        brush::stroke(
            canvas,
            random,
            centre + reach * spot.x + pt(0.0, depth * spot.y),
            reach * 0.42,
            depth * 0.55,
            veil,
        );
    }
    for _ in 0..(reach.length() * depth / 150.0) as usize {
        let spot = random.in_disc().stretched(pt(1.0, 0.8));
        let place = centre + reach * spot.x + pt(0.0, depth * spot.y);
        let (size, density) = ((1.3 - spot.length()) * random.between(12.0, 27.0), 1.05 - 0.7 * spot.length());
        let tone = random.between(0.3, 0.5) + 0.15 * spot.y;
        let (top, underside) = (ramp(tones, tone).thinned(density * 0.25), ramp(tones, tone + 0.38).thinned(density));
        let outline: Vec<Point> = billow(random, pt(0.0, 0.0), pt(1.0, 0.3))
            .iter()
            .map(|point| place + (reach.unit() * point.x + pt(0.0, point.y)) * size)
            .collect();
        canvas.blend(&outline, (place - pt(-0.06, 0.3) * size, top), (place + pt(-0.06, 0.3) * size, underside));
    }
}

/// An outline of small scallops.
fn billow(random: &mut Random, centre: Point, radii: Point) -> Vec<Point> {
    let start = random.fraction();
    let mut corners: Vec<Point> = (0..10)
        .map(|corner| Point::heading(start + corner as f32 / 10.0 + random.spread(0.035)) * random.between(0.8, 1.05))
        .map(|spoke| centre + spoke.stretched(radii))
        .collect();
    corners.push(corners[0]);
    corners.windows(2).flat_map(|pair| shapes::arc(pair[0], pair[1], (pair[0] - pair[1]).across() * 0.22)).collect()
}
