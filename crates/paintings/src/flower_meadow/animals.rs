//! The fox, the hare and the cows, each drawn facing right.

use super::scene::Scene;
use super::sketch::{Drawing, Sketch};
use crate::toolkit::{Canvas, Colour, Point, Random, hex, pt};

const RUSSET: &[u32] = &[0x5c2420, 0xa03c1c, 0xdc6820, 0xf89838, 0xffc870];
const CREAM: &[u32] = &[0x9c88a4, 0xd4c4c8, 0xf8ecdc, 0xfffcf0, 0xffffff];
const SOOT: &[u32] = &[0x1c1420, 0x34202a, 0x5c3428];
const FAWN: &[u32] = &[0x443030, 0x7c5438, 0xb48450, 0xdcb478, 0xf8e0b0];
const INK: Colour = hex(0x1e1420);

const FOX_TAIL: Drawing =
    &[(-12.0, 3.0), (-44.0, 4.0), (-60.0, -16.0), (-57.0, -40.0), (-40.0, -36.0), (-34.0, -18.0), (-14.0, -16.0)];
const FOX_TAIL_TIP: Drawing =
    &[(-58.0, -26.0), (-59.0, -42.0), (-47.0, -55.0), (-47.0, -55.0), (-41.0, -40.0), (-40.0, -29.0)];
const FOX_BODY: Drawing = &[
    (-8.0, -70.0),
    (-16.0, -48.0),
    (-32.0, -26.0),
    (-29.0, 3.0),
    (17.0, 3.0),
    (20.0, -34.0),
    (22.0, -54.0),
    (16.0, -70.0),
];
const FOX_BIB: Drawing = &[(-7.0, -68.0), (-6.0, -48.0), (7.0, -27.0), (7.0, -27.0), (19.0, -48.0), (18.0, -68.0)];
const FOX_HEAD: Drawing = &[
    (0.0, -19.0),
    (14.0, -16.0),
    (18.0, -5.0),
    (24.0, 3.0),
    (24.0, 3.0),
    (10.0, 11.0),
    (0.0, 17.0),
    (-10.0, 11.0),
    (-24.0, 3.0),
    (-24.0, 3.0),
    (-18.0, -5.0),
    (-14.0, -16.0),
];

/// Paints a fox sitting up, and looking at the viewer.
pub fn fox(mut sketch: Sketch, random: &mut Random) {
    sketch.oval((-6.0, 1.0), (46.0, 7.0), Scene::light(0.0).shadow(0.5));
    sketch.coat(random, FOX_TAIL, RUSSET, (-1.6, -1.8));
    sketch.coat(random, FOX_TAIL_TIP, CREAM, (0.3, -2.4));
    sketch.coat(random, FOX_BODY, RUSSET, (-0.6, 2.2));
    sketch.coat(
        random,
        &[(-30.0, -22.0), (-12.0, -32.0), (-2.0, -12.0), (-6.0, 2.0), (-30.0, 2.0)],
        RUSSET,
        (0.0, 2.0),
    );
    for x in [1.0, 13.0] {
        sketch.coat(
            random,
            &[(x - 7.0, -44.0), (x + 7.0, -44.0), (x + 4.0, -8.0), (x - 4.0, -8.0)],
            RUSSET,
            (0.0, 2.0),
        );
        let sock = [(x - 4.0, -20.0), (x + 4.0, -20.0), (x + 3.0, -4.0), (x + 8.0, 3.0), (x - 5.0, 3.0)];
        sketch.coat(random, &sock, SOOT, (0.0, 1.5));
    }
    sketch.coat(random, FOX_BIB, CREAM, (0.0, 2.4));
    let (origin, scale) = (sketch.at(6.0, -73.0), sketch.scale);
    let canvas = sketch.canvas;
    for side in [-1.0, 1.0] {
        let mut half = Sketch { canvas, origin, scale: scale.stretched(pt(side, 1.0)) };
        half.curve(
            &[(3.0, -13.0), (10.0, -28.0), (19.0, -37.0), (19.0, -37.0), (22.0, -22.0), (17.0, -5.0)],
            hex(0x4c2420),
        );
        half.curve(&[(3.0, -12.0), (10.0, -26.0), (17.5, -32.0), (20.5, -20.0), (16.0, -4.0)], hex(0xe47828));
        half.curve(&[(8.0, -13.0), (17.0, -30.0), (17.0, -30.0), (18.5, -18.0), (15.0, -9.0)], hex(0xf4dcc8));
        half.curve(&[(11.0, -13.0), (16.5, -26.0), (16.0, -11.0)], hex(0x6c3834));
    }
    Sketch { canvas, origin, scale }.coat(random, FOX_HEAD, &RUSSET[1..], (0.0, -1.0));
    for side in [-1.0, 1.0] {
        let mut half = Sketch { canvas, origin, scale: scale.stretched(pt(side, 1.0)) };
        let cheek =
            [(24.0, 2.5), (24.0, 2.5), (13.0, 0.0), (5.0, 4.0), (2.0, 11.0), (-3.0, 13.0), (0.0, 18.5), (11.0, 12.0)];
        half.coat(random, &cheek, &CREAM[1..], (1.0, 0.2));
        half.curve(&[(4.0, -0.5), (4.0, -0.5), (6.0, -6.0), (13.0, -6.0), (13.0, -6.0), (10.0, -0.8)], INK);
        half.oval((8.2, -3.4), (2.0, 1.8), hex(0xd88c20));
        half.oval((8.2, -3.4), (1.1, 1.7), INK);
        half.oval((8.2 - 0.7 * side, -4.2), (0.6, 0.6), hex(0xffffff));
        half.line(&[(0.0, 12.0), (0.0, 14.2), (2.5, 14.8), (5.5, 13.0)], 0.6, INK);
        for droop in [-1.5, 1.5, 4.5] {
            half.line(&[(6.0, 10.5), (13.0, 10.0 + droop * 0.4), (21.0, 11.0 + droop)], 0.25, INK.thinned(0.7));
        }
    }
    let mut face = Sketch { canvas, origin, scale };
    face.curve(&[(-4.0, 8.0), (4.0, 8.0), (2.5, 12.0), (0.0, 13.2), (-2.5, 12.0)], INK);
    face.oval((-0.6, 9.3), (1.2, 0.5), hex(0x9890a8));
}

/// Paints a hare on its haunches, with its ears up.
pub fn hare(mut sketch: Sketch, random: &mut Random) {
    sketch.oval((0.0, 1.0), (38.0, 6.0), Scene::light(0.0).shadow(0.5));
    sketch.coat(random, &[(-39.0, -16.0), (-28.0, -22.0), (-22.0, -6.0), (-36.0, -2.0)], CREAM, (-1.0, -1.0));
    sketch.coat(
        random,
        &[(13.0, -62.0), (6.0, -80.0), (11.0, -101.0), (19.0, -82.0), (18.0, -62.0)],
        &FAWN[..4],
        (0.0, -2.0),
    );
    let body = [(6.0, -56.0), (-8.0, -44.0), (-30.0, -34.0), (-31.0, 3.0), (14.0, 3.0), (24.0, -28.0), (22.0, -52.0)];
    sketch.coat(random, &body, FAWN, (-1.2, 1.8));
    sketch.coat(
        random,
        &[(15.0, -47.0), (24.0, -47.0), (24.0, -28.0), (15.0, -14.0), (12.0, -32.0)],
        &CREAM[..4],
        (0.0, 2.0),
    );
    sketch.coat(random, &[(-26.0, -26.0), (-6.0, -32.0), (5.0, -12.0), (-4.0, 2.0), (-28.0, 2.0)], FAWN, (-0.8, 1.8));
    sketch.coat(random, &[(8.0, -30.0), (17.0, -28.0), (17.0, -5.0), (25.0, 2.0), (11.0, 3.0)], FAWN, (0.0, 1.6));
    sketch.coat(
        random,
        &[(9.0, -60.0), (-5.0, -74.0), (-9.0, -100.0), (7.0, -86.0), (15.0, -63.0)],
        &FAWN[1..],
        (-0.6, -2.0),
    );
    sketch.curve(&[(10.0, -64.0), (-1.0, -77.0), (-5.0, -93.0), (5.0, -82.0)], hex(0xd8908c));
    let head = [(3.0, -62.0), (17.0, -71.0), (31.0, -61.0), (37.0, -51.0), (28.0, -44.0), (6.0, -45.0)];
    sketch.coat(random, &head, &FAWN[1..], (-1.4, 0.0));
    sketch.oval((30.0, -49.0), (4.2, 3.0), hex(0xf8ecdc));
    sketch.oval((34.3, -53.0), (1.7, 1.5), hex(0x8c4c50));
    sketch.oval((21.0, -59.0), (4.0, 3.6), hex(0xf8ecdc));
    sketch.oval((21.2, -59.0), (2.7, 2.6), INK);
    sketch.oval((20.4, -60.0), (0.8, 0.8), hex(0xffffff));
    for droop in [-3.0, 1.0, 5.0] {
        sketch.line(&[(31.0, -50.0), (45.0, -50.0 + droop)], 0.35, hex(0xfff8e8));
    }
}

pub fn cow(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32) {
    let mut sketch = Sketch { canvas, origin: foot, scale: pt(random.pick(&[-1.0, 1.0]), 1.0) * size };
    let (hide, white) = (hex(random.pick(&[0xb8602c, 0x8c4424, 0x3c3038])), hex(0xfff6e4));
    sketch.oval((3.0, 0.0), (27.0, 3.0), Scene::light(0.0).shadow(0.45));
    for (x, tone) in [(-13.0, 0.7), (9.0, 0.7), (-18.0, 0.97), (14.0, 0.97)] {
        sketch.polygon(&[(x - 3.2, -19.0), (x + 3.2, -19.0), (x + 1.4, -1.0), (x - 1.6, -1.0)], white.toned(tone));
        sketch.rectangle((x - 1.7, -1.8), (3.6, 2.0), INK);
    }
    sketch.line(&[(-21.0, -31.0), (-24.5, -25.0), (-24.5, -13.0)], 1.3, hide);
    sketch.oval((-10.0, -12.0), (4.0, 2.8), hex(0xf0a8a0));
    sketch.curve(&[(-23.0, -35.0), (-4.0, -32.0), (19.0, -36.0), (20.0, -13.0), (-3.0, -10.0), (-23.0, -14.0)], hide);
    for x in [-12.0, 6.0] {
        let (x, y) = (x + random.spread(3.0), random.between(-27.0, -22.0));
        sketch.curve(
            &[(x - 5.0, y - 7.0), (x + 6.0, y - 6.0), (x + 2.0, y), (x + 6.0, y + 10.0), (x - 6.0, y + 8.0)],
            white,
        );
    }
    sketch.curve(
        &[(-22.0, -20.0), (0.0, -16.0), (19.0, -20.0), (15.0, -12.0), (-16.0, -11.0)],
        Scene::light(0.0).shadow(0.3),
    );
    let y = random.pick(&[-35.0, -13.0]);
    sketch.polygon(&[(11.0, -34.0), (25.0, y - 3.0), (23.0, y + 6.0), (14.0, -17.0)], hide);
    sketch.oval((21.0, y - 2.0), (3.4, 1.6), hide.toned(0.7));
    sketch.curve(&[(21.0, y - 5.0), (29.0, y - 5.0), (33.0, y + 9.0), (26.0, y + 11.0)], white);
    sketch.oval((29.5, y + 8.5), (2.8, 2.2), hex(0xe8a098));
    sketch.oval((26.5, y + 0.5), (0.9, 0.9), INK);
    sketch.line(&[(25.0, y - 4.0), (25.5, y - 7.0), (27.5, y - 8.5)], 1.1, hex(0xe8d8b0));
}
