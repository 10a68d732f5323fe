//! Fishing boats, sloops and rowing boats.

use super::lights::{AMBER, FESTIVE, FLAME, IRON, lit};
use super::pen::Pen;
use super::people;
use super::scene::Scene;
use crate::toolkit::{Canvas, Colour, Point, Random, WIDTH, hex, pt, ramp, shapes};

const PAINTS: [u32; 5] = [0xe03038, 0x2078d8, 0x18a080, 0xf8b028, 0xf0e8e0];

pub fn paint_moored(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let mut x = random.between(30.0, 110.0);
    while x < WIDTH {
        let (scale, facing) = (scene.scale(x) * 0.62, random.pick(&[-1.0, 1.0]));
        if !(scene.bridge.start - 30.0..scene.bridge.end + 30.0).contains(&x) {
            let pen = Pen::new(pt(x, scene.shore(x) + random.between(14.0, 26.0) * scale), scale, facing);
            let boat = random.pick(&[sloop, trawler, sloop, skiff]);
            pen.float(canvas, random, boat);
        }
        x += random.between(170.0, 290.0) * scale;
    }
}

pub fn paint_under_way(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let inwards = (scene.jetty_side - scene.ship.x).signum();
    let place = pt(scene.ship.x + inwards * random.between(390.0, 520.0), random.between(735.0, 775.0));
    Pen::new(place, 1.5, random.pick(&[-1.0, 1.0])).float(canvas, random, trawler);
    Pen::new(scene.skiff(), 2.1, random.pick(&[-1.0, 1.0])).float(canvas, random, skiff);
}

/// Paints a hull, in planks from stern to stem. `size` is half the length, and the height amidships.
pub fn hull(canvas: &mut Canvas, random: &mut Random, pen: Pen, size: Point, paint: Colour) {
    let seam = |up: f32| {
        shapes::trace(16, |share| {
            let along = share * 2.0 - 1.0;
            let sheer = 1.0 + along * along * 0.34 + along * 0.12;
            pen.at(along * size.x * (0.78 + 0.22 * up.sqrt()), size.y * up * sheer)
        })
    };
    pen.paint(canvas, &shapes::band(&seam(0.0), &seam(1.0)), lit(paint.toned(0.4), 0.0));
    for plank in 0..6 {
        let up = plank as f32 / 6.0;
        let colour = lit(if plank == 5 { hex(0xfff0d0) } else { paint }, 0.3 + up + random.spread(0.08));
        pen.paint(canvas, &shapes::band(&seam(up + 0.025), &seam(up + 0.167)), colour);
    }
    pen.paint(canvas, &shapes::band(&seam(0.97), &seam(1.06)), hex(0xb86030));
    for _ in 0..8 {
        let place = (random.spread(size.x * 0.9), random.between(-1.5, 0.3));
        pen.block(canvas, place, (size.x * random.between(0.1, 0.3), 0.6), hex(0xb8d8ff).thinned(0.7));
    }
}

fn trawler(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    pen.block(canvas, (20.0, 14.0), (2.2, 76.0), hex(0xc88048));
    pen.line(canvas, &[(20.0, 30.0), (-8.0, 66.0)], 1.4, hex(0xc88048));
    pen.block(canvas, (-30.0, 42.0), (7.0, 14.0), lit(hex(0xe83830), 0.8));
    pen.block(canvas, (-30.0, 53.0), (7.4, 3.0), IRON);
    pen.block(canvas, (-20.0, 14.0), (36.0, 29.0), lit(hex(0xfff8f0), 0.8));
    pen.block(canvas, (-35.0, 14.0), (6.0, 29.0), lit(hex(0xfff8f0), 0.3));
    pen.block(canvas, (-20.0, 42.0), (41.0, 3.2), lit(hex(random.pick(&PAINTS)), 0.5));
    for x in [-27.0, -17.5, -8.0] {
        pen.block(canvas, (x, 28.0), (8.2, 11.0), hex(0x783828));
        pen.block(canvas, (x, 29.0), (6.4, 9.0), ramp(FLAME, 0.6));
    }
    people::figure(canvas, random, pen.moved(33.0, 13.0, 1.0));
    pen.block(canvas, (8.0, 16.0), (13.0, 8.0), hex(0xd89048));
    pen.garland(canvas, [(-56.0, 22.0), (20.0, 88.0)], 5.0, 11);
    pen.garland(canvas, [(57.0, 26.0), (20.0, 88.0)], 3.0, 8);
    let paint = hex(random.pick(&PAINTS));
    hull(canvas, random, pen, pt(58.0, 17.0), paint);
    for x in [-28.0, -4.0, 20.0] {
        pen.disc(canvas, (x, 11.0), 4.0, hex(0xff7838));
        pen.disc(canvas, (x, 11.0), 2.0, IRON);
    }
    pen.bulb(canvas, (20.0, 91.0), 2.8, AMBER);
}

fn sloop(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    pen.block(canvas, (8.0, 10.0), (2.2, 112.0), hex(0x482838));
    pen.smooth(
        canvas,
        &[(10.0, 26.0), (8.0, 38.0), (-20.0, 34.0), (-50.0, 34.0), (-48.0, 28.0)],
        lit(hex(0xfff0e0), 0.7),
    );
    pen.block(canvas, (-8.0, 10.0), (38.0, 12.0), hex(0xa85830));
    for x in [-19.0, -8.0, 3.0] {
        pen.disc(canvas, (x, 17.5), 2.4, ramp(FLAME, 0.8));
    }
    pen.garland(canvas, [(-52.0, 16.0), (8.0, 120.0)], 3.0, 12);
    pen.garland(canvas, [(54.0, 18.0), (8.0, 120.0)], 3.0, 11);
    let paint = hex(random.pick(&PAINTS));
    hull(canvas, random, pen, pt(54.0, 12.0), paint);
}

fn skiff(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    pen.smooth(canvas, &[(-44.0, 11.0), (-20.0, 14.0), (20.0, 14.5), (46.0, 13.0), (0.0, 4.0)], hex(0xd88840));
    for x in [-20.0, -11.0, 10.0] {
        people::seated(canvas, random, pen.moved(x, 8.0, 1.15));
    }
    pen.line(canvas, &[(33.0, 10.0), (35.0, 38.0), (42.0, 40.0), (42.0, 34.0)], 0.9, hex(0x582c28));
    pen.bulb(canvas, (42.0, 31.0), 3.8, hex(random.pick(&FESTIVE)).mix(AMBER, 0.6));
    let paint = hex(random.pick(&PAINTS));
    hull(canvas, random, pen, pt(40.0, 9.0), paint);
    pen.line(canvas, &[(12.0, 16.0), (-8.0, 2.0)], 1.1, hex(0xf0b868));
    pen.line(canvas, &[(-7.0, 2.7), (-13.0, -1.5)], 2.6, hex(0xf0b868));
}
