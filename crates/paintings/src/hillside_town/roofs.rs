//! Tiled roofs, chimneys and roof terraces.

use super::wall::Block;
use super::{facade, people};
use crate::toolkit::{Canvas, Colour, Light, Point, Random, brush, foliage, hex, pt};

const TERRACOTTA: [u32; 5] = [0xd9622f, 0xc8502e, 0xe27a3a, 0xb84a32, 0xd46c40];

/// Paints a roof that slopes on all four sides. `pitch` is its height.
pub fn hipped(canvas: &mut Canvas, random: &mut Random, block: &Block, pitch: f32) {
    let [left, near, right, far] = block.top(0.13);
    let (clay, light, rise) = (hex(random.pick(&TERRACOTTA)), block.sunny.light, pt(0.0, -pitch));
    let (start, end) = (left.towards(far, 0.5) + rise, near.towards(right, 0.5) + rise);
    let inset = (0.6 * block.shady.width / block.sunny.width).min(0.5);
    let (start, end) = (start.towards(end, inset), end.towards(start, inset));
    tiles(canvas, random, [near, right, end, end], clay, light, 0.1);
    tiles(canvas, random, [left, near, end, start], clay, light, 1.0);
    canvas.line(&[start, end, near], 1.3, light.on(clay.mix(hex(0xffe0a8), 0.5), 1.0));
}

/// Paints a roof with its gable over the shady wall, or over the sunny one.
pub fn gabled(canvas: &mut Canvas, random: &mut Random, block: &Block, pitch: f32, plaster: Colour, sunny_gable: bool) {
    let (clay, light, rise) = (hex(random.pick(&TERRACOTTA)), block.sunny.light, pt(0.0, -pitch));
    let ([left, near, right, far], flush) = (block.top(0.1), block.top(0.0));
    let (wall, verge, eave, gable_foot) =
        if sunny_gable { (block.sunny, left, right, flush[0]) } else { (block.shady, right, left, flush[2]) };
    let (apex, back) = (near.towards(verge, 0.5) + rise, eave.towards(far, 0.5) + rise);
    let sink = pt(0.0, 1.0);
    canvas.fill(&[gable_foot + sink, flush[1] + sink, near, apex, verge], wall.lit(plaster));
    canvas.line(&[verge + sink * 2.0, apex + sink * 2.2, near + sink * 2.0], 2.6, light.shadow(0.35));
    let vent = apex.towards(near.towards(verge, 0.5), 0.68);
    brush::dab(canvas, vent, pt(0.0, pitch * 0.15), pitch * 0.24, wall.lit(facade::DARK_ROOM));
    tiles(canvas, random, [eave, near, apex, back], clay, light, if sunny_gable { 0.35 } else { 1.0 });
    canvas.line(&[verge, apex, near], 1.9, light.on(clay, 0.8));
    canvas.line(&[apex, back], 1.3, light.on(clay.mix(hex(0xffe0a8), 0.5), 1.0));
}

/// Paints a flat roof that is lived on.
pub fn terrace(canvas: &mut Canvas, random: &mut Random, block: &Block, plaster: Colour, storey: f32) {
    let light = block.sunny.light;
    let ([left, near, right, _], floor) = (block.top(0.0), block.top(-0.14));
    canvas.fill(&block.top(0.02), light.on(plaster.mix(hex(0xffffff), 0.6), 1.0));
    canvas.fill(&floor, light.on(hex(0xcf8560), 0.55));
    let middle = left.towards(right, 0.5);
    if random.bool(0.55) {
        people::figure(canvas, random, middle.towards(left, 0.5), storey * 0.55, light);
        people::parasol(canvas, random, middle, storey * 0.75, light);
    } else {
        let posts = [floor[0], floor[2]].map(|foot| [foot, foot - pt(0.0, storey * 0.7)]);
        for post in posts {
            canvas.line(&post, 0.9, light.on(hex(0x54382e), 0.5));
        }
        facade::washing(canvas, random, posts[0][1], posts[1][1], storey * 0.3, light);
    }
    for pot in [left.towards(near, 0.1), near, near.towards(right, 0.8)] {
        let tones = random.pick(&[foliage::BROADLEAF, facade::BLOSSOM]);
        foliage::clump(canvas, random, pot - pt(0.0, 2.0), pt(0.22, 0.17) * storey, tones, light);
    }
}

pub fn chimney(canvas: &mut Canvas, random: &mut Random, block: &Block, pitch: f32, plaster: Colour) {
    let ([left, _, right, _], light) = (block.top(0.0), block.sunny.light);
    let foot = left.towards(right, random.between(0.3, 0.6)) - pt(0.0, pitch * 0.3);
    brush::dab(canvas, foot + pt(pitch * 0.4, -1.5), pt(pitch * 0.45, -1.5), 3.0, light.shadow(0.4));
    let stack = Block::new(foot, pitch * 0.3, pitch * 0.2, pitch * random.between(0.6, 0.9), light);
    for wall in stack.walls() {
        canvas.fill(&wall.stripe(0.0, wall.height, 0.1), wall.lit(plaster));
        canvas.fill(&wall.stripe(wall.height, 1.6, 0.8), wall.lit(hex(0x9a4430)));
    }
}

/// Paints one slope, given as its eave and then its ridge, in order around it.
fn tiles(canvas: &mut Canvas, random: &mut Random, slope: [Point; 4], clay: Colour, light: Light, sunniness: f32) {
    let at = |along: f32, up: f32| slope[0].towards(slope[1], along).towards(slope[3].towards(slope[2], along), up);
    canvas.fill(&slope, light.on(clay.toned(0.8), sunniness * 0.75));
    canvas.line(&slope[..2], 1.4, light.on(clay.toned(0.55), 0.2));
    let columns = ((slope[1] - slope[0]).length() / 3.9) as usize + 1;
    for column in 0..columns {
        let along = (column as f32 + 0.5) / columns as f32;
        for up in [0.14, 0.48, 0.82] {
            let tile = clay.mix(hex(0xffc880), random.fraction() * random.fraction() * 0.7).varied(random, 0.05);
            brush::dab(
                canvas,
                at(along, up),
                at(along, up + 0.19) - at(along, up),
                2.3 - up * 0.7,
                light.on(tile, sunniness),
            );
        }
    }
}
