//! The bougainvillea that fills the corner beneath the town.

use super::lemons;
use super::scene::Scene;
use crate::toolkit::leaves::{self, Flower};
use crate::toolkit::{Canvas, Point, Random, hex, lerp, profile, pt, shapes};

const MAGENTA: Flower = Flower {
    petals: 3,
    plump: 0.92,
    tones: &[0x3c1048, 0x7c1462, 0xc01c7c, 0xee3f98, 0xff86b4, 0xffc8cc],
    heart: hex(0xfff2c0),
};
const CORAL: Flower = Flower { tones: &[0x5c1840, 0xa82444, 0xe84a48, 0xff7e54, 0xffb078, 0xffdca8], ..MAGENTA };
const VIOLET: Flower = Flower { tones: &[0x281450, 0x502080, 0x8830a8, 0xb858cc, 0xe090e0, 0xf8c8ec], ..MAGENTA };

pub fn paint(canvas: &mut Canvas, random: &mut Random, _: &Scene) {
    let mound = [pt(1060.0, 1020.0), pt(1190.0, 945.0), pt(1320.0, 895.0), pt(1430.0, 830.0), pt(1520.0, 720.0)]
        .map(|point| point + pt(0.0, random.spread(16.0)));
    let inside = |random: &mut Random, depth: f32| {
        let x = lerp(1070.0, 1515.0, random.fraction().sqrt());
        pt(x, lerp(profile(&mound, x), 1025.0, depth))
    };
    let mut heart: Vec<Point> = mound.iter().map(|&point| point + pt(10.0, 18.0)).collect();
    heart.push(pt(1530.0, 1040.0));
    canvas.fill(&heart, hex(0x122836));
    for cane in 0..9 {
        let x = 1110.0 + 48.0 * cane as f32;
        let root = pt(x + 20.0, profile(&mound, x) + 25.0);
        let tip = root + Point::heading(random.between(0.56, 0.68) + 0.008 * cane as f32) * random.between(70.0, 135.0);
        spray(canvas, random, &shapes::arc(root, tip, pt(10.0, -16.0)));
    }
    for leaf in 0..520 {
        let depth = random.fraction();
        let (stalk, reach) = (inside(random, depth), Point::heading(random.fraction()) * random.between(20.0, 32.0));
        leaves::leaf(canvas, random, stalk, reach, 0.32, lemons::LEAF, 0.14 + leaf as f32 / 1100.0 - 0.2 * depth);
    }
    let companion = random.pick(&[CORAL, VIOLET]);
    for truss in 0..50 {
        let depth = random.fraction();
        let (centre, reach) = (inside(random, depth), random.between(15.0, 29.0));
        let flower = if centre.x + random.spread(50.0) < 1260.0 { companion } else { MAGENTA };
        flower.cluster(canvas, random, centre, reach, 10.5, 0.3 + truss as f32 / 150.0 - 0.16 * depth);
        let heading = Point::heading(random.between(0.0, 0.5));
        leaves::leaf(canvas, random, centre + heading * (reach * 0.8), heading * 27.0, 0.32, lemons::LEAF, 0.58);
    }
}

/// Paints an arching cane that flowers along its length.
fn spray(canvas: &mut Canvas, random: &mut Random, cane: &[Point]) {
    canvas.fill(&shapes::taper(cane, 3.6, 1.2), hex(0x4a3028));
    for (joint, pair) in cane.windows(2).enumerate() {
        let side = if joint % 2 == 0 { 0.17 } else { -0.17 };
        let (reach, tone) = ((pair[1] - pair[0]).unit().turned(side) * (29.0 - joint as f32), random.between(0.3, 0.7));
        leaves::leaf(canvas, random, pair[1], reach, 0.3, lemons::LEAF, tone);
    }
    for (joint, &centre) in cane.iter().enumerate().skip(3).step_by(3) {
        MAGENTA.cluster(canvas, random, centre, 21.0 - joint as f32, 9.0, 0.56);
    }
}
