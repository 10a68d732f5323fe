//! A fawn standing side on, with its head turned to the viewer.

use super::scene::Scene;
use super::sketch::{Drawing, Sketch};
use crate::toolkit::{Colour, Random, hex, pt};

const CHESTNUT: &[u32] = &[0x542c24, 0x94502c, 0xcc8440, 0xecb060, 0xfcdc9c];
const CREAM: Colour = hex(0xfff4e0);
const INK: Colour = hex(0x20141c);

const HIND_LEG: Drawing =
    &[(-9.0, -62.0), (13.0, -62.0), (8.0, -42.0), (-1.0, -27.0), (0.5, 2.0), (-4.5, 2.0), (-8.0, -28.0), (-5.0, -38.0)];
const FORELEG: Drawing =
    &[(-7.0, -60.0), (7.0, -60.0), (3.0, -36.0), (3.4, -24.0), (2.2, 2.0), (-2.4, 2.0), (-2.2, -24.0), (-4.0, -36.0)];
const BODY: Drawing = &[
    (-46.0, -72.0),
    (-12.0, -72.0),
    (10.0, -73.0),
    (14.0, -102.0),
    (33.0, -102.0),
    (33.0, -70.0),
    (26.0, -42.0),
    (-4.0, -40.0),
    (-24.0, -46.0),
    (-46.0, -42.0),
];
const HEAD: Drawing = &[
    (0.0, -17.0),
    (14.0, -14.0),
    (16.0, 0.0),
    (8.0, 11.0),
    (4.0, 19.0),
    (-4.0, 19.0),
    (-8.0, 11.0),
    (-16.0, 0.0),
    (-14.0, -14.0),
];

pub fn paint(mut sketch: Sketch, random: &mut Random) {
    sketch.oval((-6.0, 1.0), (46.0, 6.0), Scene::light(0.0).shadow(0.5));
    sketch.curve(&[(-38.0, -68.0), (-50.0, -80.0), (-56.0, -78.0), (-52.0, -64.0), (-40.0, -58.0)], CREAM);
    for (leg, x, tones) in [
        (HIND_LEG, -24.0, &CHESTNUT[..3]),
        (FORELEG, 23.0, &CHESTNUT[..3]),
        (HIND_LEG, -36.0, CHESTNUT),
        (FORELEG, 12.0, CHESTNUT),
    ] {
        let mut limb = Sketch { origin: sketch.at(x, 0.0), scale: sketch.scale, canvas: sketch.canvas };
        limb.coat(random, leg, tones, (0.0, 1.6));
    }
    sketch.coat(random, BODY, CHESTNUT, (-1.6, 0.8));
    sketch.coat(
        random,
        &[(27.0, -77.0), (32.0, -77.0), (31.0, -58.0), (23.0, -45.0), (17.0, -60.0)],
        &[0xdca868, 0xfce8c0],
        (0.0, 1.6),
    );
    sketch.oval((24.0, -86.0), (8.5, 6.0), hex(CHESTNUT[1]).thinned(0.6));
    for (row, spots) in [7, 6, 5].into_iter().enumerate() {
        for spot in 0..spots {
            let (x, y) = (-35.0 + 7.0 * spot as f32 + 3.5 * row as f32, -66.5 + 6.0 * row as f32);
            sketch.oval((x + random.spread(1.5), y + random.spread(1.3)), (1.8, 1.3), CREAM);
        }
    }
    let (origin, scale, canvas) = (sketch.at(24.0, -104.0), sketch.scale, sketch.canvas);
    for side in [-1.0, 1.0] {
        let mut half = Sketch { canvas, origin, scale: scale.stretched(pt(side, 1.0)) };
        half.curve(
            &[(7.0, -10.0), (15.0, -26.0), (33.0, -30.0), (33.0, -30.0), (30.0, -11.0), (12.0, -3.0)],
            hex(CHESTNUT[1]),
        );
        half.curve(&[(11.0, -9.0), (17.0, -23.0), (31.0, -28.0), (27.5, -13.0)], CREAM);
        half.curve(&[(12.0, -9.0), (19.0, -20.0), (28.0, -24.0), (23.0, -13.0)], hex(0xe0a094));
    }
    Sketch { canvas, origin, scale }.coat(random, HEAD, &CHESTNUT[1..], (0.0, -1.0));
    for side in [-1.0, 1.0] {
        let mut half = Sketch { canvas, origin, scale: scale.stretched(pt(side, 1.0)) };
        half.oval((8.6, -2.2), (4.4, 3.9), CREAM.thinned(0.4));
        half.curve(&[(5.0, 2.0), (5.0, 2.0), (5.5, -5.0), (13.5, -4.8), (13.5, -4.8), (11.5, 1.8)], INK);
        half.oval((8.8 - side, -2.8), (0.9, 0.9), CREAM);
    }
    let mut face = Sketch { canvas, origin, scale };
    face.oval((0.0, 14.5), (5.8, 4.6), CREAM);
    face.oval((0.0, 12.4), (3.5, 2.6), INK);
    face.oval((-0.7, 11.4), (1.2, 0.5), hex(0x9890a8));
}
