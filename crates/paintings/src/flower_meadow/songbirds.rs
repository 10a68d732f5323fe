//! Small birds, perched and on the wing.

use super::scene::Scene;
use super::sketch::Sketch;
use crate::toolkit::{Canvas, Point, Random, hex, pt};

pub struct Plumage {
    back: [u32; 2],
    breast: [u32; 3],
    cap: u32,
    cheek: u32,
    wing: u32,
    wing_bar: u32,
}

/// The plumages of a blue tit, a bullfinch, a goldfinch and a robin.
pub const PLUMAGES: [Plumage; 4] = [
    Plumage {
        back: [0x3c6c50, 0x90b860],
        breast: [0xc08c18, 0xf8d030, 0xfff080],
        cap: 0x2878d8,
        cheek: 0xfffcf4,
        wing: 0x2464b8,
        wing_bar: 0xf0f8ff,
    },
    Plumage {
        back: [0x485070, 0x98a0b8],
        breast: [0xa82838, 0xf05848, 0xff9878],
        cap: 0x1c1830,
        cheek: 0xf86c58,
        wing: 0x242844,
        wing_bar: 0xe8e8f0,
    },
    Plumage {
        back: [0x744c30, 0xc89860],
        breast: [0xb08c70, 0xecd4b0, 0xfff8e8],
        cap: 0xe02428,
        cheek: 0xfffcf4,
        wing: 0x201c2c,
        wing_bar: 0xffd820,
    },
    Plumage {
        back: [0x584030, 0xa88454],
        breast: [0xc04818, 0xf88028, 0xffb858],
        cap: 0x8c6c44,
        cheek: 0xfc9038,
        wing: 0x644830,
        wing_bar: 0xd0a868,
    },
];

pub fn perched(canvas: &mut Canvas, random: &mut Random, feet: Point, scale: Point, plumage: &Plumage) {
    let mut sketch = Sketch { canvas, origin: feet, scale };
    let (ink, wing) = (hex(0x201828), hex(plumage.wing));
    for x in [-2.0, 4.0] {
        sketch.line(&[(x - 2.0, -10.0), (x, -1.0), (x + 2.5, 2.5)], 1.2, hex(0x6c4038));
    }
    sketch.polygon(&[(-12.0, -20.0), (-41.0, -3.0), (-36.0, -1.5), (-36.0, 3.0), (-8.0, -10.0)], wing);
    sketch.line(&[(-14.0, -14.0), (-36.0, -1.5)], 0.6, hex(plumage.wing_bar).thinned(0.6));
    sketch.coat(
        random,
        &[(2.0, -42.0), (20.0, -40.0), (22.0, -18.0), (4.0, -4.0), (-22.0, -9.0)],
        &plumage.breast,
        (-0.9, 1.2),
    );
    sketch.coat(
        random,
        &[(8.0, -46.0), (-4.0, -40.0), (-22.0, -12.0), (-6.0, -20.0), (9.0, -32.0)],
        &plumage.back,
        (-1.2, 1.2),
    );
    sketch.curve(&[(3.0, -35.0), (9.0, -24.0), (-4.0, -13.0), (-27.0, -9.0), (-27.0, -9.0), (-9.0, -29.0)], wing);
    for feather in 0..4 {
        let step = feather as f32;
        let quill = [(-5.0 + 2.0 * step, -25.0 + 2.0 * step), (-24.0 + 4.0 * step, -11.5 - 0.3 * step)];
        sketch.line(&quill, 0.55, hex(plumage.wing_bar).thinned(0.7));
    }
    sketch.curve(&[(-7.0, -28.0), (-3.0, -30.0), (6.0, -21.0), (1.0, -18.0)], hex(plumage.wing_bar));
    sketch.polygon(&[(20.0, -44.0), (28.5, -40.5), (20.0, -38.0)], hex(0x544048));
    sketch.oval((11.5, -41.0), (10.3, 9.6), hex(plumage.cheek));
    sketch.curve(
        &[(0.0, -38.0), (1.0, -50.0), (14.0, -53.0), (23.0, -46.0), (20.0, -43.0), (9.0, -46.0)],
        hex(plumage.cap),
    );
    sketch.oval((15.0, -42.3), (1.9, 1.9), ink);
    sketch.oval((14.5, -43.0), (0.6, 0.6), hex(0xffffff));
}

pub fn paint_swallows(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let flock =
        [(680.0, 60.0, 0.7), (930.0, 50.0, 0.55), (1150.0, 80.0, 1.05), (1310.0, 45.0, 0.65), (1430.0, 105.0, 0.8)];
    for (distance, y, size) in flock {
        let origin = pt(scene.across(distance), y) + random.in_disc() * 25.0;
        let mut sketch = Sketch { canvas, origin, scale: pt(random.pick(&[-1.0, 1.0]), 1.0) * size };
        let (navy, sweep) = (hex(0x1c2858), random.spread(9.0));
        sketch.curve(
            &[(9.0, 0.0), (9.0, 16.0), (-18.0 + sweep, 31.0), (-18.0 + sweep, 31.0), (-3.0, 13.0), (-4.0, 0.0)],
            navy,
        );
        sketch.polygon(&[(-8.0, -2.0), (-40.0, -5.0), (-20.0, 2.0), (-38.0, 12.0), (-8.0, 5.0)], navy);
        sketch.curve(&[(22.0, -6.0), (18.0, 5.0), (0.0, 8.0), (-20.0, 2.0), (2.0, -5.0)], hex(0xfff0dc));
        sketch.oval((16.5, -0.5), (3.6, 3.0), hex(0xd84428));
        sketch.curve(&[(25.0, -3.0), (25.0, -3.0), (15.0, -9.0), (4.0, -5.0), (-20.0, 1.0), (8.0, 1.0)], navy);
        sketch.curve(
            &[(11.0, -2.0), (12.0, -20.0), (-18.0 - sweep, -39.0), (-18.0 - sweep, -39.0), (-2.0, -17.0), (-5.0, 0.0)],
            hex(0x28408c),
        );
    }
}
