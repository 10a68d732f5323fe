//! The arched bridge between the quays.

use super::lights::{AMBER, FLAME, IRON, lit};
use super::pen::Pen;
use super::scene::Scene;
use super::{people, quay};
use crate::toolkit::{Canvas, Point, Random, hex, pt, ramp, shapes};

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let half = (scene.bridge.end - scene.bridge.start) / 2.0;
    let middle = scene.bridge.start + half;
    let pen = Pen::new(pt(middle, scene.shore(middle)), 1.0, 1.0);
    let (deck, stone) = (|x: f32| 58.0 - 32.0 * x * x / (half * half), hex(0xe09878));
    let along = |rise: f32| {
        shapes::trace(30, |share| pen.at((share * 2.0 - 1.0) * half, deck((share * 2.0 - 1.0) * half) + rise))
    };
    for _ in 0..16 {
        let x = random.spread(half * 0.9);
        people::figure(canvas, random, pen.moved(x, deck(x), 0.8));
    }
    canvas.fill(&shapes::band(&along(0.0), &pen.points(&[(-half, -2.0), (half, -2.0)])), lit(stone, 0.2));
    for _ in 0..420 {
        let x = random.spread(half - 4.0);
        let y = random.below((deck(x) / 4.0) as usize) as f32 * 4.0;
        pen.block(canvas, (x, y), (8.0, 3.2), lit(stone, random.between(0.2, 0.8)));
    }
    canvas.line(&along(0.0), 3.0, lit(hex(0xfff0d8), 0.8));
    canvas.line(&along(10.0), 1.3, IRON);
    for post in 0..=50 {
        let x = (post as f32 / 25.0 - 1.0) * half;
        pen.block(canvas, (x, deck(x)), (0.9, 10.0), IRON);
    }
    for (x, width, height) in [(-0.6, 0.2, 28.0), (0.0, 0.3, 45.0), (0.6, 0.2, 28.0)] {
        let rim = |turns: f32, grown: f32| {
            let spoke = Point::heading(turns).stretched(pt(width * half + grown, height + grown));
            (x * half + spoke.x, spoke.y - 1.0)
        };
        let curve = |grown: f32| pen.points(&(0..=20).map(|step| rim(step as f32 / 40.0, grown)).collect::<Vec<_>>());
        canvas.fill(&curve(5.0), lit(hex(0xffe0b8), 0.85));
        canvas.fill(&curve(0.0), ramp(FLAME, 0.1));
        canvas.blend(&curve(-4.0), (pen.at(0.0, height), hex(0x201858)), (pen.at(0.0, 0.0), ramp(scene.sky, 0.62)));
        for _ in 0..14 {
            let place = (x * half + random.spread(width * half * 0.65), random.between(1.0, height * 0.45));
            pen.block(canvas, place, (random.between(3.0, 9.0), 1.0), ramp(FLAME, random.fraction()));
        }
        for bulb in 0..=12 {
            pen.bulb(canvas, rim(bulb as f32 / 24.0, 2.5), 1.4, AMBER);
        }
    }
    for x in [-0.35 * half, 0.35 * half] {
        quay::street_lamp(canvas, pen.moved(x, deck(x), 0.7));
    }
}
