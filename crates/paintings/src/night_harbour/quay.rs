//! The quay walls, and the lamps and crowds along them.

use super::lights::{self, AMBER, FLAME, IRON, lit};
use super::pen::Pen;
use super::scene::{QUAY_HEIGHT, Scene};
use super::{fair, people};
use crate::toolkit::{Canvas, Random, WIDTH, hex, pt, ramp, shapes};

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    fair::paint_stalls(canvas, random, scene);
    for (start, end) in [(0.0, scene.bridge.start + 8.0), (scene.bridge.end - 8.0, WIDTH)] {
        let level = |height: f32| [start, end].map(|x| scene.above_quay(x, height));
        canvas.fill(&shapes::band(&level(0.0), &level(-QUAY_HEIGHT - 2.0)), hex(0x281c48));
        canvas.fill(&shapes::band(&level(1.0), &level(-5.0)), hex(0xf8b868));
        for course in 0..3 {
            let mut x = start + random.between(0.0, 8.0);
            while x < end {
                let (pen, width) = (Pen::on_quay(scene, x), random.between(8.0, 15.0));
                let stone = lit(hex(0xc89888), 0.6 - course as f32 * 0.25).varied(random, 0.06);
                pen.block(canvas, (width / 2.0, -10.5 - course as f32 * 5.4), (width - 0.9, 4.6), stone);
                x += width * pen.scale;
            }
        }
        for _ in 0..((end - start) / 17.0) as usize {
            let (x, size) = (random.between(start, end), random.pick(&[0.6, 0.85, 0.9, 0.95]));
            people::figure(canvas, random, Pen::on_quay(scene, x).moved(0.0, -2.0, size));
        }
    }
    for x in scene.lamps() {
        let pen = Pen::on_quay(scene, x).moved(0.0, -4.0, 1.0);
        street_lamp(canvas, pen);
        pen.block(canvas, (16.0, -19.0), (4.0, 23.0), hex(0x482838));
        pen.block(canvas, (16.0, 3.0), (4.4, 2.5), lit(hex(0xffffff), 0.9));
    }
}

pub fn street_lamp(canvas: &mut Canvas, pen: Pen) {
    lights::halo(canvas, pen.at(0.0, 50.0), 24.0 * pen.scale, AMBER.thinned(0.75));
    pen.fill(
        canvas,
        &[(-2.6, 0.0), (-1.8, 9.0), (-0.9, 11.0), (-0.7, 45.0), (0.7, 45.0), (0.9, 11.0), (1.8, 9.0), (2.6, 0.0)],
        IRON,
    );
    pen.block(canvas, (0.0, 40.0), (9.0, 0.8), IRON);
    let glass = [(-2.4, 45.0), (-4.2, 55.0), (4.2, 55.0), (2.4, 45.0)];
    pen.fill(canvas, &glass, ramp(FLAME, 0.7));
    canvas.fill(&shapes::ellipse(pen.at(0.0, 50.5), pt(2.2, 3.6) * pen.scale), ramp(FLAME, 1.0));
    pen.line(canvas, &[glass[1], glass[0], glass[3], glass[2]], 0.55, IRON);
    pen.fill(canvas, &[(-5.2, 54.6), (-1.2, 58.5), (0.0, 62.0), (1.2, 58.5), (5.2, 54.6)], IRON);
}
