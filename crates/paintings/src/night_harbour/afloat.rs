//! Swans and floating candles, in the nearest water.

use super::lights::{self, FLAME};
use super::pen::Pen;
use super::scene::Scene;
use crate::toolkit::{Bounds, Canvas, Colour, Point, Random, brush, hex, pt, ramp, shapes};

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let inwards = (scene.jetty_side - scene.ship.x).signum();
    let swans = scene.skiff() - pt(inwards * random.between(300.0, 380.0), random.between(-30.0, 10.0));
    let mut taken = vec![(scene.skiff(), 115.0), (swans, 125.0), (pt(scene.jetty_side, 950.0), 450.0)];
    for _ in 0..60 {
        let place = random.within(Bounds { left: 20.0, top: 830.0, right: 1480.0, bottom: 990.0 });
        if taken.iter().all(|&(other, reach)| (place - other).stretched(pt(1.0, 1.5)).length() > reach) {
            taken.push((place, 78.0));
            let (size, paper) =
                ((place.y - 690.0) / 230.0, hex(random.pick(&[0xff5888, 0xff8830, 0xffc040, 0xe870e0])));
            lights::trail(canvas, random, place, pt(11.0, 52.0) * size, paper.mix(lights::AMBER, 0.5));
            lotus(canvas, place, size, paper);
        }
    }
    for (x, y, size, facing) in [(52.0, -8.0, 1.0, -1.0), (-52.0, 0.0, 1.1, 1.0)] {
        Pen::new(swans + pt(x, y), size, facing).float(canvas, random, swan);
    }
}

/// Paints a candle in a paper flower.
fn lotus(canvas: &mut Canvas, foot: Point, size: f32, paper: Colour) {
    let petal = |canvas: &mut Canvas, lean: f32, length: f32, colour: Colour| {
        let reach = Point::heading(0.75 + lean) * (length * size);
        brush::dab(canvas, foot + reach, reach, 8.5 * size, colour);
    };
    lights::halo(canvas, foot - pt(0.0, 10.0 * size), 32.0 * size, paper.thinned(0.6));
    for lean in [-0.14, 0.14, -0.05, 0.05] {
        petal(canvas, lean, 11.0, paper.mix(ramp(FLAME, 0.8), 0.6));
    }
    lights::bulb(canvas, foot - pt(0.0, 14.0 * size), 3.6 * size, ramp(FLAME, 0.9));
    for (lean, length, tone) in
        [(-0.23, 10.5, 0.75), (0.23, 10.5, 0.75), (-0.13, 8.0, 0.95), (0.13, 8.0, 0.95), (0.0, 6.0, 1.2)]
    {
        petal(canvas, lean, length, paper.toned(tone));
    }
}

fn swan(canvas: &mut Canvas, _: &mut Random, pen: Pen) {
    let plumage = |tone: f32| ramp(&[0x6868b8, 0xb0b0e8, 0xf4ecf4, 0xfff8e0], tone);
    let body = [(-26.0, -2.0), (-38.0, 12.0), (-48.0, 24.0), (-20.0, 18.0), (16.0, 20.0), (34.0, 12.0), (28.0, -2.0)];
    pen.smooth(canvas, &body, plumage(0.4));
    let neck = [
        shapes::arc(pen.at(22.0, 6.0), pen.at(19.0, 34.0), pen.at(3.5, 0.0) - pen.at(0.0, 0.0)),
        shapes::arc(pen.at(18.4, 36.0), pen.at(30.0, 53.0), pen.at(-6.5, 6.0) - pen.at(0.0, 0.0)),
    ];
    pen.paint(canvas, &shapes::taper(&neck.concat(), 11.0 * pen.scale, 5.0 * pen.scale), plumage(0.8));
    pen.fill(canvas, &[(32.0, 54.0), (41.0, 43.0), (30.0, 48.0)], hex(0xff7828));
    pen.disc(canvas, (29.0, 52.5), 4.3, plumage(0.9));
    pen.line(canvas, &[(30.0, 52.6), (33.6, 51.0)], 1.8, lights::IRON);
    for feather in 0..7 {
        let rank = feather as f32;
        let tip = (-16.0 - 4.5 * rank, 40.0 - 4.4 * rank);
        let outline = [(20.0, 6.0), (10.0, tip.1 * 0.8), tip, tip, (tip.0 * 0.5, tip.1 * 0.35), (4.0, 2.0)];
        pen.smooth(canvas, &outline, plumage(1.0 - 0.05 * rank - 0.2 * (feather % 2) as f32));
    }
}
