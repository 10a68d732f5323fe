//! What sways in the current: anemones, sponges, plumes and grass.

use super::patch::Patch;
use super::pigment::{LIME, Pigment};
use crate::toolkit::{Canvas, Point, Random, brush, pt, shapes};

pub fn anemone(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    let (mouth, current) = (foot - pt(0.0, 0.2 * size), pt(random.spread(0.1), -0.04) * size);
    canvas.fill(&shapes::blob(random, mouth + pt(0.0, size * 0.03), pt(0.24, 0.11) * size, 0.1), pigment.at(0.15));
    let count = (size * 1.2) as usize + 10;
    let width = (size * 0.04).min(2.6 + size * 0.017);
    for tentacle in 0..count {
        let (nearness, side) = (tentacle as f32 / count as f32, random.spread(1.0));
        let root = mouth + pt(side * (0.24 - 0.1 * nearness), 0.17 * nearness - 0.04) * size;
        let heading = Point::heading(0.75 + side * (0.22 + 0.28 * nearness * nearness * nearness));
        let tip = root + heading * (size * random.between(0.3, 0.44) * (1.0 - 0.6 * nearness)) + current;
        let spine = shapes::arc(root, tip, pt(random.spread(0.045), -0.05 * side.abs()) * size - current * 0.4);
        let tone = 0.42 + 0.2 * nearness - 0.08 * side + random.spread(0.08);
        canvas.fill(&shapes::taper(&spine, width * 1.25, width * 0.85), pigment.at(tone - 0.22));
        canvas.fill(&shapes::taper(&spine[3..], width * 0.15, width * 0.75), pigment.at(tone + 0.1));
        canvas.fill(&shapes::ellipse(tip, pt(0.56, 0.56) * width), pigment.at(tone + 0.32));
    }
}

pub fn tube_sponges(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    for (lean, height) in [(0.05, 0.95), (-0.2, 0.8), (0.3, 0.7), (-0.36, 0.48), (-0.05, 0.55), (0.2, 0.34)] {
        let top = foot + pt(lean + random.spread(0.05), -height * random.between(0.8, 1.05)) * size;
        let (root, radius) = (foot + pt(lean * 0.35 * size, 0.0), size * random.between(0.07, 0.095));
        let spine = shapes::trace(4, |up| shapes::on_arc(root, top, pt(lean * 0.18 * size, 0.0), up));
        let side = (top - spine[3]).unit().across() * radius;
        let girths = [0.5, 0.85, 1.1, 1.1, 0.95].map(|girth| girth + random.spread(0.1));
        let wall = |sign: f32| spine.iter().zip(girths).map(|(&point, girth)| point + side * (sign * girth)).collect();
        let tube = Patch::between(wall(-1.0), wall(1.0));
        tube.shade(canvas, 6, |across| pigment.at(0.74 - 0.75 * (across - 0.25).abs()));
        for depth in [0.45, 0.3, 0.15] {
            canvas.fill(&tube.bar(0.0, depth, 0.0), pigment.at(0.05).thinned(0.22));
        }
        for _ in 0..(size * height * 0.5) as usize {
            let (along, across) = (random.between(0.15, 0.95), random.between(0.1, 0.9));
            let colour = pigment.at(random.pick(&[0.4, 0.95]) - 0.4 * across);
            brush::dab(canvas, tube.at(along, across), pt(0.0, radius * 0.17), radius * 0.17, colour);
        }
        for (share, drop, tone) in [(1.04, 0.0, 0.9), (0.76, 0.0, 0.32), (0.6, 0.1, 0.02)] {
            let ring = shapes::trace(14, |turns| {
                let spoke = Point::heading(turns) * share;
                top + side * spoke.x + side.across() * (spoke.y * 0.52 + drop)
            });
            canvas.fill(&ring, pigment.at(tone));
        }
    }
}

pub fn sea_plumes(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    let current = random.spread(0.2);
    for (lean, tone) in [(-0.4, 0.5), (0.4, 0.42), (-0.15, 0.55), (0.2, 0.62), (0.0, 0.72)] {
        let tip = foot + pt(lean + current, lean.abs() * 0.6 - random.between(0.8, 1.15)) * size;
        let sag = pt(-0.25 * (lean + current), -0.08) * size;
        let spine = shapes::trace((size * 0.14) as usize + 6, |up| shapes::on_arc(foot, tip, sag, up));
        for (index, pair) in spine.windows(2).enumerate().skip(2) {
            let length = size * 0.06 * (1.15 - 0.7 * index as f32 / spine.len() as f32);
            for side in [-0.13, 0.13] {
                let barb = (pair[1] - pair[0]).unit().turned(side) * length;
                brush::dab(
                    canvas,
                    pair[0] + barb,
                    barb,
                    1.0 + size * 0.012,
                    pigment.at(tone - side + random.spread(0.1)),
                );
            }
        }
        canvas.fill(&shapes::taper(&spine, size * 0.018, size * 0.006), pigment.at(tone - 0.25));
    }
}

pub fn sea_grass(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    let (green, phase) = (Pigment { tones: LIME, ..pigment }, random.fraction());
    for blade in 0..22 {
        let (lean, height) = (random.spread(0.35), random.between(0.45, 1.0));
        let phase = phase + random.spread(0.15);
        let spine = shapes::trace(12, |up| {
            foot + pt(lean * (0.4 + up) + 0.08 * up * Point::heading(phase + up * 1.1).x, -height * up) * size
        });
        let tone = 0.25 + blade as f32 * 0.017 + random.spread(0.1);
        canvas.fill(&shapes::taper(&spine, size * 0.05, size * 0.012), green.at(tone));
        canvas.fill(&shapes::taper(&spine[3..], size * 0.004, size * 0.016), green.at(tone + 0.28));
    }
}
