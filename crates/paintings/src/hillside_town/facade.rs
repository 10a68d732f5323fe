//! What hangs on a wall: windows, shutters, balconies, doors, awnings and washing.

use super::wall::Wall;
use crate::toolkit::foliage::{self, Tones};
use crate::toolkit::{Canvas, Colour, Light, Point, Random, brush, hex, pt, shapes};

pub const DARK_ROOM: Colour = hex(0x2b2846);
pub const BLOSSOM: Tones = &[0x45184f, 0x8a1c66, 0xcf2a80, 0xf55b9c, 0xffa9bc];
pub const CLOTH: [u32; 8] = [0xffffff, 0xe23c38, 0x2f7fd0, 0xffffff, 0xffcb35, 0xf58fb0, 0x22a39a, 0xf47b2a];
const TRIM: Colour = hex(0xfff5e2);
const IRON: Colour = hex(0x2c2a3c);

/// Paints a window of `size`, with shutters open or closed.
pub fn window(canvas: &mut Canvas, random: &mut Random, wall: &Wall, sill: Point, size: Point, shutter: Colour) {
    canvas.fill(&wall.panel(sill - pt(0.0, 1.0), size.x + 2.2, size.y + 2.6), wall.lit(TRIM).thinned(0.85));
    canvas.fill(&wall.panel(sill + pt(0.8, -2.4), size.x + 2.6, 1.4), wall.light.shadow(0.35));
    let upright = |aside: f32| [wall.at(sill.x + aside, sill.y), wall.at(sill.x + aside, sill.y + size.y)];
    if random.bool(0.22) {
        canvas.fill(&wall.panel(sill, size.x, size.y), wall.lit(shutter));
        canvas.line(&upright(0.0), 0.5, wall.lit(shutter.toned(0.5)));
        return;
    }
    let lamplit = random.bool(0.3 - 0.22 * wall.sunniness);
    let glass = if lamplit { hex(0xffc94e) } else { DARK_ROOM.mix(hex(0x4f7fae), random.fraction() * 0.35) };
    canvas.fill(&wall.panel(sill, size.x, size.y), wall.light.veil(glass));
    let bars = if lamplit { hex(0x9a5230) } else { wall.lit(TRIM).thinned(0.6) };
    canvas.line(&upright(0.0), 0.5, bars);
    canvas.fill(&wall.panel(sill + pt(0.0, size.y * 0.62), size.x, 0.5), bars);
    for side in [-0.78, 0.78] {
        let hinge = sill + pt(side * size.x, 0.0);
        canvas.fill(&wall.panel(hinge + pt(0.9, -0.6), size.x * 0.55, size.y), wall.light.shadow(0.3));
        canvas.fill(&wall.panel(hinge, size.x * 0.55, size.y), wall.lit(shutter));
    }
    if random.bool(0.22) {
        flowers(canvas, random, wall.at(sill.x, sill.y), size.x * 0.8, wall.light);
    }
}

pub fn balcony(canvas: &mut Canvas, random: &mut Random, wall: &Wall, floor: Point, size: Point) {
    let (left, right) = (floor.x - size.x / 2.0, floor.x + size.x / 2.0);
    let shadow = [(left, 0.0), (right, 0.0), (right + 3.0, -size.y * 0.8), (left + 4.0, -size.y * 0.8)];
    canvas.fill(&shadow.map(|(along, up)| wall.at(along.min(wall.width), floor.y + up)), wall.light.shadow(0.33));
    canvas.fill(&wall.panel(floor - pt(0.0, 1.6), size.x, 1.8), wall.lit(TRIM));
    let iron = wall.lit(random.pick(&[IRON, IRON, TRIM]));
    for foot in shapes::trace((size.x / 2.2) as usize, |share| wall.at(left + size.x * share, floor.y)) {
        canvas.line(&[foot, foot - pt(0.0, size.y)], 0.5, iron);
    }
    canvas.fill(&wall.panel(floor + pt(0.0, size.y), size.x, 0.9), iron);
    if random.bool(0.7) {
        let place = wall.at(floor.x + random.spread(size.x * 0.3), floor.y + size.y * 0.8);
        flowers(canvas, random, place, size.y * 0.9, wall.light);
    }
}

pub fn door(canvas: &mut Canvas, wall: &Wall, along: f32, size: Point, wood: Colour) {
    let step = pt(along, 0.0);
    canvas.fill(&wall.arch(step, size.x + 3.0, size.y + 1.5), wall.lit(TRIM));
    canvas.fill(&wall.arch(step, size.x, size.y), wall.lit(DARK_ROOM));
    canvas.fill(&wall.arch(step + pt(0.8, 0.0), size.x - 1.6, size.y - 1.6), wall.lit(wood.toned(0.85)));
    canvas.fill(&wall.panel(step + pt(0.8, 0.0), 0.5, size.y - 2.0), wall.lit(DARK_ROOM));
}

/// Paints a lit shop window under a striped awning.
pub fn shop(canvas: &mut Canvas, random: &mut Random, wall: &Wall, storey: f32) {
    let front = wall.panel(pt(wall.width / 2.0, 0.0), wall.width * 0.8, storey * 0.9);
    canvas.blend(&front, (front[1], hex(0x3a2238)), (front[0], hex(0xe08f3a)));
    for post in [0.1, 0.37, 0.63, 0.9] {
        canvas.fill(&wall.panel(pt(wall.width * post, 0.0), 1.5, storey * 0.9), wall.lit(hex(0x5a3028)));
    }
    let cloth = hex(random.pick(&[0xd8322f, 0x1f6fc0, 0x16896a, 0xf0901e]));
    let stripes = (wall.width / 4.2) as usize | 1;
    let (drop, valance) = (pt(-0.16, 0.36) * storey, pt(0.0, storey * 0.12));
    for stripe in 0..stripes {
        let [from, to] = [stripe, stripe + 1]
            .map(|edge| wall.at(wall.width * (0.07 + 0.9 * edge as f32 / stripes as f32), storey * 1.08));
        let colour = if stripe % 2 == 0 { cloth } else { TRIM };
        canvas.fill(&[from, to, to + drop, from + drop], wall.light.on(colour, 1.0));
        canvas.fill(&shapes::arc(from + drop, to + drop, valance), wall.light.on(colour, 0.5));
    }
}

/// Paints a line of washing; `size` is the length of a shirt.
pub fn washing(canvas: &mut Canvas, random: &mut Random, from: Point, to: Point, size: f32, light: Light) {
    const SHEET: &[(f32, f32)] = &[(-0.45, 0.0), (0.45, 0.0), (0.55, 1.25), (0.05, 1.15), (-0.35, 1.3)];
    const SHIRT: &[(f32, f32)] =
        &[(-0.4, 0.0), (0.4, 0.0), (0.58, 0.4), (0.3, 0.42), (0.36, 1.0), (-0.24, 1.0), (-0.28, 0.42), (-0.55, 0.4)];
    const TROUSERS: &[(f32, f32)] =
        &[(-0.3, 0.0), (0.3, 0.0), (0.45, 1.3), (0.17, 1.3), (0.02, 0.45), (-0.05, 1.3), (-0.32, 1.3)];
    let sag = pt(0.0, (to.x - from.x).abs() * 0.09);
    canvas.line(&shapes::arc(from, to, sag), 0.5, light.veil(IRON));
    let count = ((to - from).length() / (size * 1.15)) as usize;
    for item in 0..count {
        let peg = shapes::on_arc(from, to, sag, (item as f32 + 0.5) / count as f32);
        let (garment, scale) = (random.pick(&[SHEET, SHIRT, TROUSERS]), pt(size, size * random.between(0.8, 1.15)));
        canvas.fill(&shapes::placed(garment, peg + pt(1.6, 1.4), scale), light.shadow(0.3));
        canvas.fill(&shapes::placed(garment, peg, scale), light.veil(hex(random.pick(&CLOTH))));
    }
}

fn flowers(canvas: &mut Canvas, random: &mut Random, centre: Point, reach: f32, light: Light) {
    let bloom = hex(random.pick(&[0xf0302c, 0xff5fa0, 0xf0302c, 0xfff0f0]));
    for dab in 0..11 {
        let (colour, size) = if dab < 6 {
            (hex(random.pick(&[foliage::BROADLEAF[1], foliage::BROADLEAF[2]])), 2.0)
        } else {
            (bloom, 1.2)
        };
        let place = centre + random.in_disc().stretched(pt(reach, reach * 0.45));
        brush::dab(canvas, place, pt(size, 0.4), size * 1.5, light.veil(colour));
    }
}
