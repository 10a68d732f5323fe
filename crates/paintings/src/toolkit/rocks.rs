//! Boulders and crags.

use super::{Canvas, Colour, Light, Point, Random, brush, pt, shapes};

/// Paints a faceted rock standing on `foot`. `size` is half its width, and its height.
pub fn rock(canvas: &mut Canvas, random: &mut Random, foot: Point, size: Point, stone: Colour, light: Light) {
    let stone = stone.varied(random, 0.05);
    let corners =
        [(-1.0, 0.0), (-0.9, -0.5), (-0.5, -0.92), (0.25, -1.0), (0.8, -0.68), (1.0, 0.0), (0.15, 0.06), (0.0, -0.66)];
    let [left, flank, shoulder, top, far, right, toe, knuckle] =
        corners.map(|(x, y)| foot + (pt(x, y) + pt(random.spread(0.22), random.spread(0.16) * y)).stretched(size));
    let waist = knuckle.towards(toe, 0.5) + pt(random.spread(0.3) * size.x, 0.0);
    let shaded = worn(random, &[left, flank, shoulder, top, far, right, toe]);
    canvas.blend(
        &shaded,
        (top, light.on(stone.toned(0.9), 0.05)),
        (toe, light.on(stone.mix(light.shade, 0.4).toned(0.5), 0.0)),
    );
    let sunny = worn(random, &[left, flank, shoulder, knuckle, waist, toe.towards(left, 0.4)]);
    canvas.blend(&sunny, (flank, light.on(stone, 1.0)), (toe, light.on(stone.toned(0.75), 0.3)));
    let cap = worn(random, &[flank.towards(shoulder, 0.6), shoulder, top, top.towards(far, 0.6), knuckle]);
    canvas.fill(&cap, light.on(stone.toned(1.14), random.between(0.85, 1.0)));
    for _ in 0..(size.x * size.y / 45.0) as usize {
        let spot = foot + (random.in_disc().stretched(pt(0.7, 0.36)) - pt(0.0, 0.42)).stretched(size);
        let reach = pt(size.x * random.between(0.12, 0.35), 0.0).turned(-0.06);
        let colour = if random.bool(0.6) { light.shadow(0.3) } else { light.on(stone.toned(1.2), 1.0).thinned(0.4) };
        brush::dab(canvas, spot, reach, random.between(0.8, 2.8), colour);
    }
    canvas.fill(&shapes::taper(&[knuckle, waist, toe], 0.2, size.x * 0.1), light.shadow(0.4));
}

/// An outline with its straight edges chipped and its corners blunted.
fn worn(random: &mut Random, outline: &[Point]) -> Vec<Point> {
    let mut chipped = Vec::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        chipped.extend(
            [0.1, 0.36, 0.64, 0.9].map(|share| from.towards(to, share) + (to - from).across() * random.spread(0.09)),
        );
    }
    chipped
}
