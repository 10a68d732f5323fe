//! Heaped and streaky clouds. Their tones run from deepest shade to brightest light.

use super::{Canvas, Chance, Point, brush, pt, ramp, shapes};

/// A heap of billows on a flat base. `size` is half its width, and its height.
pub fn cumulus(canvas: &mut Canvas, chance: &mut Chance, base: Point, size: Point, tones: &[u32]) {
    let peak = chance.spread(0.35);
    let towards_sun = pt(-0.78, -0.62);
    let tiers = 5;
    for tier in 0..tiers {
        let lowness = tier as f32 / (tiers - 1) as f32;
        for _ in 0..3 + tier * 3 {
            let across = peak * (1.0 - lowness) + chance.spread(0.2 + 0.7 * lowness);
            let radius = size.y * chance.between(0.15, 0.3) * (1.0 - 0.45 * across.abs());
            let radii = pt(radius * (1.15 + lowness), radius * (1.0 - 0.3 * lowness));
            let rise = size.y * (1.0 - lowness) * chance.between(0.55, 0.75) * (1.0 - 0.5 * across.abs());
            let centre = base + pt(across * size.x, -rise - radii.y * 0.6);
            let tone = 0.92 - 0.34 * lowness - 0.24 * across + chance.spread(0.1);
            let lit = (centre + towards_sun.stretched(radii), ramp(tones, tone + 0.14));
            let shaded = (centre - towards_sun.stretched(radii) * 0.7, ramp(tones, tone - 0.42));
            canvas.blend(&billow(chance, centre, radii), lit, shaded);
        }
    }
    for _ in 0..26 {
        let across = chance.spread(1.05);
        let centre = base + pt(across * size.x, size.y * chance.between(-0.08, 0.06));
        // A low sun catches the very underside.
        let tone = if centre.y > base.y { 0.72 - 0.2 * across } else { chance.between(0.05, 0.3) };
        let reach = pt(size.x * chance.between(0.15, 0.4), 0.0);
        brush::dab(canvas, centre, reach, size.y * chance.between(0.03, 0.09), ramp(tones, tone).thinned(0.8));
    }
}

/// A long wisp, lit from below. `reach` runs from its centre to one end.
pub fn streak(canvas: &mut Canvas, chance: &mut Chance, centre: Point, reach: Point, depth: f32, tones: &[u32]) {
    for layer in 0..22 {
        let (along, lowness) = (chance.spread(0.8), layer as f32 / 21.0);
        let place = centre + reach * along + pt(0.0, (lowness - 0.5) * depth * (1.0 - along.abs()));
        let colour = ramp(tones, 0.2 + 0.75 * lowness + chance.spread(0.1)).thinned(0.7);
        let (length, width) = (chance.between(0.15, 0.5), depth * chance.between(0.12, 0.34));
        brush::dab(canvas, place, reach * length, width, colour);
    }
}

/// An outline of small scallops.
fn billow(chance: &mut Chance, centre: Point, radii: Point) -> Vec<Point> {
    let start = chance.share();
    let mut corners: Vec<Point> = (0..10)
        .map(|corner| Point::heading(start + corner as f32 / 10.0 + chance.spread(0.035)) * chance.between(0.8, 1.05))
        .map(|spoke| centre + spoke.stretched(radii))
        .collect();
    corners.push(corners[0]);
    corners.windows(2).flat_map(|pair| shapes::arc(pair[0], pair[1], (pair[0] - pair[1]).across() * 0.22)).collect()
}
