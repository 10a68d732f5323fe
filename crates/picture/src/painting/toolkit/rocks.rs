//! Boulders and crags.

use super::{Canvas, Chance, Colour, Light, Point, brush, pt, shapes};

/// A faceted rock standing on `foot`. `size` is half its width, and its height.
pub fn rock(canvas: &mut Canvas, chance: &mut Chance, foot: Point, size: Point, stone: Colour, light: Light) {
    let stone = stone.varied(chance, 0.05);
    let corners =
        [(-1.0, 0.0), (-0.9, -0.5), (-0.5, -0.92), (0.25, -1.0), (0.8, -0.68), (1.0, 0.0), (0.15, 0.06), (0.0, -0.66)];
    let [left, flank, shoulder, top, far, right, toe, knuckle] =
        corners.map(|(x, y)| foot + (pt(x, y) + pt(chance.spread(0.22), chance.spread(0.16) * y)).stretched(size));
    let waist = knuckle.towards(toe, 0.5) + pt(chance.spread(0.3) * size.x, 0.0);
    let shaded = [left, flank, shoulder, top, far, right, toe];
    canvas.blend(&shaded, (top, light.on(stone, 0.2)), (toe, light.on(stone.toned(0.55), 0.0)));
    let sunny = [left, flank, shoulder, knuckle, waist, toe];
    canvas.blend(&sunny, (shoulder, light.on(stone, 1.0)), (toe, light.on(stone.toned(0.8), 0.4)));
    canvas.fill(&[shoulder, top, far, knuckle], light.on(stone.toned(1.14), chance.between(0.7, 1.0)));
    for _ in 0..(size.x * size.y / 45.0) as usize {
        let spot = foot + (chance.in_disc().stretched(pt(0.7, 0.36)) - pt(0.0, 0.42)).stretched(size);
        let reach = pt(size.x * chance.between(0.12, 0.35), 0.0).turned(-0.06);
        let colour = if chance.odds(0.6) { light.shadow(0.3) } else { light.on(stone.toned(1.2), 1.0).thinned(0.4) };
        brush::dab(canvas, spot, reach, chance.between(0.8, 2.8), colour);
    }
    canvas.fill(&shapes::taper(&[knuckle, waist, toe], 0.2, size.x * 0.1), light.shadow(0.4));
}
