//! Lamplight: its colours, its halos and its trails on the water.

use crate::toolkit::{Canvas, Colour, Point, Random, brush, hex, pt, ramp, shapes};

pub const AMBER: Colour = hex(0xffc050);
pub const IRON: Colour = hex(0x1c1434);
pub const FESTIVE: [u32; 6] = [0xffd040, 0xff5060, 0xffe8a0, 0x50e8b0, 0xff9030, 0x70b8ff];
/// The colours of lamplight, from the dimmest corner of a lit room to the flame.
pub const FLAME: &[u32] = &[0xc84820, 0xf88c28, 0xffc848, 0xffec90, 0xfffce0];

/// A surface's colour by moonlight alone (a `warmth` of 0) or close to a lamp (1).
pub fn lit(surface: Colour, warmth: f32) -> Colour {
    let moonlit = Colour { red: surface.red * 0.42, green: surface.green * 0.38, blue: surface.blue * 0.6, ..surface };
    let lamplit = Colour { red: surface.red * 1.08, blue: surface.blue * 0.86, ..surface };
    moonlit.mix(hex(0x201468), 0.24).mix(lamplit.mix(AMBER, 0.07), warmth.clamp(0.0, 1.1))
}

/// Paints a soft halo, whose centre has about the opacity of `colour`.
pub fn halo(canvas: &mut Canvas, centre: Point, radius: f32, colour: Colour) {
    let rings = (radius / 5.0).clamp(3.0, 10.0) as usize;
    for ring in 1..=rings {
        let share = ring as f32 / rings as f32;
        let outline = shapes::ellipse(centre, pt(radius, radius) * (0.25 + 0.75 * share * share));
        canvas.fill(&outline, colour.thinned((1.7 - 1.2 * share) / rings as f32));
    }
}

pub fn bulb(canvas: &mut Canvas, centre: Point, radius: f32, colour: Colour) {
    halo(canvas, centre, radius * 3.6, colour.thinned(0.6));
    canvas.fill(&shapes::ellipse(centre, pt(1.15, 1.15) * radius), colour);
    canvas.fill(&shapes::ellipse(centre, pt(0.75, 0.75) * radius), colour.mix(ramp(FLAME, 1.0), 0.8));
}

/// Paints the ladder of glints that a light lays on the water, from `top` towards the viewer.
pub fn trail(canvas: &mut Canvas, random: &mut Random, top: Point, size: Point, colour: Colour) {
    let mut depth = 0.0;
    while depth < size.y {
        let (fade, thickness) = (depth / size.y, random.between(1.2, 2.6) + depth * 0.005);
        let centre = top + pt(random.spread(size.x * (0.3 + 0.7 * fade)), depth);
        let reach = pt(size.x * random.between(0.35, 1.2), 0.0);
        brush::dab(canvas, centre, reach * 1.7, thickness * 2.2, colour.thinned(0.22 * (1.0 - fade)));
        let core = colour.mix(hex(0xfffce0), random.between(0.0, 0.6) * (1.0 - fade));
        brush::dab(canvas, centre, reach, thickness, core.thinned(1.0 - 0.65 * fade));
        depth += thickness * (1.0 + 1.6 * fade * random.fraction());
    }
}
