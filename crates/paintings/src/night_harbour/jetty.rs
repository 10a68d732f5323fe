//! The jetty in the foreground, with a lamp, cargo, and two people watching the fireworks.

use super::lights::{self, AMBER, IRON, lit};
use super::pen::Pen;
use super::quay;
use super::scene::Scene;
use crate::toolkit::{Canvas, Colour, HEIGHT, Random, brush, hex, pt, ramp, shapes};

const WOOD: Colour = hex(0xd08850);

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let pen = Pen::new(pt(scene.jetty_side, HEIGHT), 1.0, if scene.jetty_side > 0.0 { -1.0 } else { 1.0 });
    let lamp = random.between(70.0, 110.0);
    for x in [20.0, 170.0, 335.0] {
        post(canvas, pen.moved(x, 80.0, 0.8));
    }
    pen.fill(canvas, &[(0.0, 0.0), (0.0, 92.0), (350.0, 92.0), (432.0, 0.0)], hex(0x241430));
    for plank in -2..15 {
        let at = |across: f32, back: f32| ((plank as f32 + across) * (28.6 - 5.4 * back), back * 92.0);
        let warmth = 1.05 - (at(0.5, 0.5).0 - lamp - 50.0).abs() / 380.0 + random.spread(0.1);
        let board = pen.points(&[at(0.04, 0.0), at(0.04, 1.0), at(0.96, 1.0), at(0.96, 0.0)]);
        canvas.blend(&board, (pen.at(0.0, 92.0), lit(WOOD, warmth)), (pen.at(0.0, 0.0), lit(WOOD, warmth - 0.45)));
        for _ in 0..12 {
            let (across, back) = (random.between(0.15, 0.85), random.between(0.0, 0.7));
            let grain = lit(WOOD.toned(random.pick(&[0.6, 1.25])), warmth).thinned(0.5);
            pen.line(canvas, &[at(across, back), at(across, back + 0.3)], 0.9, grain);
        }
        for (across, back) in [(0.3, 0.15), (0.7, 0.15), (0.3, 0.88), (0.7, 0.88)] {
            pen.disc(canvas, at(across, back), 1.2, IRON);
        }
    }
    quay::street_lamp(canvas, pen.moved(lamp, 58.0, 4.3));
    watcher(canvas, pen.moved(232.0, 70.0, 1.0), hex(0x2868c8), hex(0xffc838), 3.0);
    watcher(canvas, pen.moved(274.0, 69.0, 0.9), hex(0xe03048), hex(0x40d8c0), -7.0);
    let storm_lantern = pen.moved(328.0, 34.0, 1.0);
    lights::halo(canvas, storm_lantern.at(0.0, 12.0), 62.0, AMBER.thinned(0.7));
    storm_lantern.arch(canvas, (0.0, 0.0), (20.0, 34.0), hex(0x882028));
    storm_lantern.block(canvas, (0.0, 4.0), (15.0, 20.0), AMBER);
    storm_lantern.bulb(canvas, (0.0, 13.0), 4.5, AMBER);
    storm_lantern.line(canvas, &[(-9.0, 27.0), (-7.0, 41.0), (0.0, 44.0), (7.0, 41.0), (9.0, 27.0)], 1.3, IRON);
    barrel(canvas, pen.moved(24.0, 26.0, 1.15));
    tulips(canvas, random, pen.moved(lamp + 52.0, 14.0, 1.0));
    post(canvas, pen.moved(402.0, -8.0, 1.15));
}

fn post(canvas: &mut Canvas, pen: Pen) {
    for (x, width, warmth) in [(0.0, 24.0, 0.0), (-3.0, 16.0, 0.4), (-6.0, 6.0, 0.8)] {
        pen.block(canvas, (x, 0.0), (width, 62.0), lit(WOOD.toned(0.8), warmth));
    }
    canvas.fill(&shapes::ellipse(pen.at(0.0, 62.0), pt(12.0, 4.0) * pen.scale), lit(WOOD.toned(1.2), 0.9));
    for y in [34.0, 39.0, 44.0] {
        let coil = shapes::arc(pen.at(-12.5, y), pen.at(12.5, y + 1.0), pt(0.0, 3.0));
        canvas.line(&coil, 4.2 * pen.scale, lit(hex(0xf0d8a0), 0.6));
    }
}

fn barrel(canvas: &mut Canvas, pen: Pen) {
    let at = |across: f32, up: f32| pen.at(across * (23.0 + 22.0 * up * (1.0 - up)), up * 62.0 + 5.0 * across * across);
    for stave in 0..7 {
        let edge = |share: f32| shapes::trace(8, |up| at((stave as f32 + share) / 3.5 - 1.0, up));
        canvas.fill(&shapes::band(&edge(0.0), &edge(1.0)), hex(0x381c30));
        canvas.fill(&shapes::band(&edge(0.06), &edge(0.94)), lit(WOOD, 0.1 + stave as f32 * 0.13));
    }
    for up in [0.12, 0.3, 0.7, 0.88] {
        canvas.line(&shapes::trace(8, |share| at(share * 2.0 - 1.0, up)), 3.4, hex(0x383058));
    }
    canvas.fill(&shapes::ellipse(pen.at(0.0, 67.0), pt(23.5, 6.0) * pen.scale), lit(WOOD, 1.1));
}

fn tulips(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    for stem in 0..46 {
        let (lean, height) = (random.spread(1.0), 92.0 - stem as f32 + random.spread(6.0));
        let (root, head) = (pen.at(lean * 22.0, 26.0), pen.at(lean * 46.0, height - 12.0 * lean * lean));
        let (green, up) = (ramp(&[0x144848, 0x38904c, 0xa0c850], random.fraction()), (head - root).unit());
        canvas.line(&[root, head], 1.4, green);
        brush::dab(canvas, root.towards(head, 0.4), (head - root).turned(random.spread(0.05)) * 0.4, 6.0, green);
        let petals = hex(random.pick(&[0xff3848, 0xffc830, 0xff78b0, 0xff7828]));
        for (aside, tone) in [(-2.4, 0.75), (2.4, 0.9), (0.0, 1.12)] {
            brush::dab(canvas, head + up.across() * aside, up * 7.0, 6.0, petals.toned(tone));
        }
    }
    for slat in [0.0, 10.5, 21.0] {
        pen.block(canvas, (0.0, slat), (68.0, 10.5), hex(0x14283c));
        pen.block(canvas, (0.0, slat + 1.0), (68.0, 9.5), lit(hex(0x28a8b0), 0.4 + slat / 40.0));
    }
}

/// Paints someone sitting with their back to the viewer, with their head tilted by `lean`.
fn watcher(canvas: &mut Canvas, pen: Pen, coat: Colour, wool: Colour, lean: f32) {
    let back = [
        (-27.0, -4.0),
        (-26.0, 16.0),
        (lean - 22.0, 56.0),
        (lean, 62.0),
        (lean + 22.0, 56.0),
        (26.0, 16.0),
        (27.0, -4.0),
    ];
    canvas.fill(&shapes::ellipse(pen.at(6.0, -2.0), pt(34.0, 9.0)), hex(0x181040).thinned(0.5));
    pen.moved(-1.5, 1.0, 1.02).smooth(canvas, &back, lit(coat, 1.1).mix(AMBER, 0.4));
    let outline = shapes::rounded(&shapes::rounded(&pen.points(&back)));
    canvas.blend(&outline, (pen.at(-24.0, 40.0), lit(coat, 0.9)), (pen.at(22.0, 20.0), lit(coat, 0.1)));
    for side in [-1.0, 1.0] {
        pen.line(
            canvas,
            &[(lean * 0.6 + 14.0 * side, 42.0), (16.0 * side, 24.0), (19.0 * side, 14.0)],
            1.2,
            lit(coat.toned(0.5), 0.1),
        );
    }
    let head = pen.moved(lean * 1.5, 69.0, 1.0);
    head.disc(canvas, (0.0, 0.0), 11.5, hex(0x582c28));
    head.arch(canvas, (0.0, 0.0), (24.0, 16.0), lit(wool, 0.7));
    head.block(canvas, (0.0, -1.0), (25.0, 5.0), lit(hex(0xffffff), 0.7));
    head.disc(canvas, (0.0, 18.0), 4.2, lit(hex(0xffffff), 0.9));
    head.smooth(canvas, &[(-14.0, -6.0), (14.0, -6.0), (14.0, -17.0), (-14.0, -17.0)], lit(wool, 0.8));
    for stripe in 0..6 {
        let colour = if stripe % 2 == 0 { wool } else { hex(0xffffff) };
        head.block(canvas, (-4.0 - stripe as f32 * 0.4, -19.0 - stripe as f32 * 4.0), (8.0, 4.2), lit(colour, 0.7));
    }
}
