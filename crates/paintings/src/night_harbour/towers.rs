//! The clock tower and the windmill.

use super::lights::{self, AMBER, FLAME, IRON, lit};
use super::pen::Pen;
use super::scene::Scene;
use crate::toolkit::{Canvas, Point, Random, hex, pt, ramp, shapes};

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let (mill, tower) = (random.between(0.85, 1.05), random.between(0.95, 1.15));
    windmill(canvas, random, Pen::new(pt(scene.windmill, 565.0), mill, 1.0));
    clock_tower(canvas, random, Pen::new(pt(scene.clock_tower, 580.0), tower, 1.0));
}

fn clock_tower(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    let (brick, stone, copper) = (hex(random.pick(&[0xe87850, 0xf0c088])), hex(0xfff0d0), hex(0x48d0b0));
    for (base, width, height) in [(0.0, 58.0, 262.0), (262.0, 42.0, 44.0)] {
        pen.block(canvas, (0.0, base), (width, height), lit(brick, 0.6));
        for _ in 0..height as usize {
            let place = (random.spread(width / 2.0 - 3.0), base + random.between(0.0, height - 2.0));
            pen.block(canvas, place, (6.0, 2.0), lit(brick, random.between(0.3, 0.9)));
        }
        pen.block(canvas, (width * 0.41, base), (width * 0.18, height), lit(brick, 0.15));
        pen.block(canvas, (0.0, base + height - 7.0), (width, 4.0), lit(brick, 0.0));
        pen.block(canvas, (0.0, base + height - 3.0), (width + 8.0, 5.0), lit(stone, 0.9));
    }
    pen.block(canvas, (0.0, 200.0), (62.0, 3.0), lit(stone, 0.9));
    for (x, y) in [(-12.0, 270.0), (-1.0, 270.0), (10.0, 270.0), (-14.0, 165.0), (6.0, 165.0), (-4.0, 120.0)] {
        pen.arch(canvas, (x, y - 1.0), (9.5, 27.0), hex(0x68282c));
        pen.arch(canvas, (x, y), (6.5, 24.0), ramp(FLAME, 0.7));
    }
    for (base, half, height) in [(308.0, 22.0, 40.0), (354.0, 11.0, 52.0)] {
        pen.block(canvas, (0.0, base - 14.0 * (base - 308.0) / 46.0), (13.0, 16.0), ramp(FLAME, 0.6));
        for (share, warmth) in [(1.0, 0.1), (0.5, 0.45), (-0.1, 0.8), (-0.7, 0.5)] {
            let flank = |side: f32| {
                let girths = [(0.85, 0.0), (1.08, 0.14), (1.0, 0.3), (0.55, 0.5), (0.22, 0.7), (0.06, 1.0)];
                pen.points(&girths.map(|(x, y)| (x * half * side, base + y * height)))
            };
            canvas.fill(&shapes::band(&flank(-1.0), &flank(share)), lit(copper, warmth));
        }
    }
    pen.bulb(canvas, (0.0, 408.0), 2.6, AMBER);
    for x in [-28.0, 28.0] {
        pen.fill(canvas, &[(x - 4.5, 264.0), (x, 290.0), (x + 4.5, 264.0)], lit(copper, 0.6));
    }
    let face = pen.moved(-4.0, 229.0, 1.0);
    lights::halo(canvas, face.at(0.0, 0.0), 44.0, AMBER.thinned(0.6));
    face.disc(canvas, (0.0, 0.0), 20.0, hex(0x68282c));
    face.disc(canvas, (0.0, 0.0), 17.5, ramp(FLAME, 0.92));
    for hour in 0..12 {
        let Point { x, y } = Point::heading(hour as f32 / 12.0);
        face.line(canvas, &[(x * 12.5, y * 12.5), (x * 16.0, y * 16.0)], 1.3, IRON);
    }
    face.line(canvas, &[(-2.0, 9.5), (0.0, 0.0), (-10.5, 8.0)], 1.7, IRON);
}

fn windmill(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    let thatch = hex(0xb86850);
    for (left, right, warmth) in [(-1.0, -0.4, 0.75), (-0.4, 0.45, 0.45), (0.45, 1.0, 0.05)] {
        let face = [(left * 32.0, 0.0), (left * 14.0, 116.0), (right * 14.0, 116.0), (right * 32.0, 0.0)];
        pen.fill(canvas, &face, lit(thatch, warmth));
    }
    pen.arch(canvas, (0.0, 112.0), (34.0, 24.0), lit(hex(0x40a090), 0.3));
    for y in [24.0, 58.0, 86.0] {
        pen.arch(canvas, (0.0, y), (7.0, 13.0), ramp(FLAME, 0.7));
    }
    pen.block(canvas, (0.0, 44.0), (76.0, 3.0), IRON);
    pen.garland(canvas, [(-38.0, 52.0), (38.0, 52.0)], 1.0, 9);
    let (hub, start) = (pen.moved(0.0, 120.0, 1.0), random.between(0.06, 0.19));
    for sail in 0..4 {
        let at = |out: f32, aside: f32| {
            let Point { x, y } = pt(out, aside).turned(start + sail as f32 / 4.0);
            (x, y)
        };
        hub.fill(canvas, &[at(18.0, 0.0), at(88.0, 0.0), at(88.0, 19.0), at(18.0, 16.0)], hex(0xffd090).thinned(0.85));
        for rung in 0..11 {
            hub.line(
                canvas,
                &[at(18.0 + rung as f32 * 7.0, -3.0), at(18.0 + rung as f32 * 7.0, 19.0)],
                0.9,
                hex(0x683040),
            );
        }
        hub.line(canvas, &[at(0.0, 0.0), at(92.0, 0.0)], 2.8, hex(0x48203c));
        hub.line(canvas, &[at(18.0, 17.0), at(88.0, 19.0)], 1.0, hex(0x683040));
    }
    hub.disc(canvas, (0.0, 0.0), 4.0, hex(0xe83830));
}
