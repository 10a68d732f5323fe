//! Firs and flowering trees.

use crate::toolkit::foliage::{self, Tones};
use crate::toolkit::{Canvas, Light, Point, Random, brush, hex, pt, ramp, shapes};

const NEEDLES: Tones = &[0x0d2638, 0x123f44, 0x1f6248, 0x558e3e, 0xb4c452];
pub const PINK_BLOSSOM: Tones = &[0x7a3c7c, 0xb85896, 0xec88b0, 0xffc0cc, 0xfff0ea];
pub const WHITE_BLOSSOM: Tones = &[0x38684c, 0x88a078, 0xe4d4d4, 0xfff0e4, 0xfffff4];
pub const FRESH_LEAF: Tones = &[0x1a4c44, 0x2f7840, 0x6cac38, 0xb8d444, 0xf4f080];

pub fn fir(canvas: &mut Canvas, random: &mut Random, foot: Point, height: f32, light: Light) {
    let (top, girth) = (foot - pt(0.0, height), height * random.between(0.2, 0.27));
    let freshness = random.spread(0.1);
    let tone = |share: f32| light.veil(ramp(NEEDLES, share + freshness));
    let skirt = foot - pt(0.0, height * 0.08);
    canvas.fill(&shapes::taper(&[foot, top], height * 0.045, 0.2), light.on(hex(0x4c3028), 0.3));
    canvas.fill(&[top, skirt + pt(girth * 0.8, 0.0), skirt - pt(girth * 0.8, 0.0)], tone(0.12));
    let boughs = (height * 0.7 + height * height * 0.012) as usize;
    for bough in 0..boughs {
        let (down, side) = ((1.0 - bough as f32 / boughs as f32).sqrt(), random.spread(1.0));
        let down = down * down * 0.35 + down * 0.65 - 0.05;
        let place = top.towards(skirt, down) + pt(side * girth * down * 0.9, 0.0);
        let reach = pt(side * 1.3, 0.75).unit() * (1.4 + height * 0.045 * (0.35 + down));
        let colour = tone(0.42 - 0.4 * side + random.spread(0.2));
        brush::dab(canvas, place, reach, 1.1 + height * 0.014, colour);
    }
}

/// Paints a spreading tree whose boughs show between its clumps.
pub fn orchard_tree(canvas: &mut Canvas, random: &mut Random, foot: Point, height: f32, tones: Tones, light: Light) {
    let fork = foot + pt(random.spread(0.05), -0.26) * height;
    let crown = fork - pt(0.0, 0.36 * height);
    let bark = light.on(hex(0x5c3c30), 0.45);
    brush::dab(canvas, foot + pt(0.22 * height, 2.0), pt(0.55 * height, 0.0), 0.11 * height, light.shadow(0.4));
    foliage::bush(canvas, random, crown, pt(0.34, 0.24) * height, &tones[..3], light);
    canvas
        .fill(&shapes::taper(&shapes::arc(foot, fork, pt(-0.015 * height, 0.0)), 0.08 * height, 0.055 * height), bark);
    let sunny_side = [foot - pt(0.025 * height, 0.0), fork - pt(0.02 * height, 0.0)];
    canvas.fill(&shapes::taper(&sunny_side, 0.025 * height, 0.012 * height), light.on(hex(0xa87c58), 1.0));
    for side in [-0.38, -0.18, 0.02, 0.2, 0.38] {
        let bough = shapes::arc(fork, crown + pt(side, side * side - 0.12) * height, pt(side * 0.1, 0.03) * height);
        canvas.fill(&shapes::taper(&bough, 0.035 * height, 0.006 * height), bark);
    }
    for clump in 0..36 {
        let spot = Point::heading(clump as f32 * 0.382) * (1.0 - clump as f32 / 36.0).sqrt();
        let centre = crown + pt(spot.x * 0.5, spot.y.min(0.6) * 0.35) * height + random.in_disc() * (0.06 * height);
        let tones = if spot.x + spot.y < 0.3 { &tones[1..] } else { &tones[..4] };
        let radii = pt(0.092, 0.06) * (height * random.between(0.75, 1.2));
        foliage::clump(canvas, random, centre, radii, tones, light);
    }
}
