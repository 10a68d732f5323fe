//! A pair of dolphins that leap beyond the breakwater.

use super::scene::Scene;
use crate::toolkit::{Canvas, Random, hex, pt, shapes, water};

const BODY: &[(f32, f32)] = &[
    (-26.0, -1.0),
    (-21.0, -5.0),
    (-19.0, -10.0),
    (-10.0, -15.0),
    (-1.0, -17.0),
    (3.0, -22.0),
    (8.0, -24.0),
    (6.5, -16.0),
    (15.0, -11.0),
    (22.0, -2.0),
    (29.0, -1.0),
    (24.0, 2.0),
    (22.0, 7.0),
    (19.0, 0.0),
    (11.0, -5.5),
    (0.0, -7.0),
    (-6.0, -6.0),
    (-4.0, 0.0),
    (-11.0, -4.5),
    (-20.0, -1.5),
    (-25.0, 0.8),
];

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let pod = pt(scene.lighthouse.x + 55.0, 742.0) + random.in_disc() * 10.0;
    for (offset, size) in [(pt(44.0, -10.0), 0.8), (pt(0.0, 6.0), 1.1)] {
        let (centre, scale) = (pod + offset, pt(size, size));
        water::ripple(canvas, centre + pt(0.0, 10.0), 26.0 * size, 6.0, hex(0x0e3450).thinned(0.6));
        canvas.fill(&shapes::placed(BODY, centre - pt(0.8, 0.9), scale), hex(0xffe6b0));
        let (back, belly) = ((centre - pt(0.0, 13.0 * size), hex(0x6874a8)), (centre, hex(0xfff0e8)));
        canvas.blend(&shapes::placed(BODY, centre, scale), back, belly);
        water::foam(canvas, random, centre + pt(23.0, 5.0) * size, 12.0, hex(0xffffff));
    }
}
