//! A tabby cat that sits on the parapet and watches the harbour.

use crate::toolkit::{Canvas, Point, Random, brush, hex, pt, ramp, shapes};

/// The cat's possible coats, ginger and grey, each from shade to sun.
const COATS: [&[u32]; 2] =
    [&[0x54283c, 0x984430, 0xd8742c, 0xf8a844, 0xffe2a0], &[0x241c38, 0x4c405c, 0x8c7c88, 0xd0b8a8, 0xffecc8]];
const BODY: &[(f32, f32)] = &[
    (-30.0, 3.0),
    (-42.0, -14.0),
    (-36.0, -46.0),
    (-18.0, -68.0),
    (-12.0, -96.0),
    (22.0, -96.0),
    (29.0, -68.0),
    (27.0, -44.0),
    (37.0, -20.0),
    (32.0, 3.0),
];
const HEAD: &[(f32, f32)] = &[
    (-16.0, -88.0),
    (-16.0, -108.0),
    (-2.0, -119.0),
    (18.0, -119.0),
    (29.0, -108.0),
    (34.0, -95.0),
    (24.0, -82.0),
    (0.0, -79.0),
];
const EARS: [&[(f32, f32)]; 2] =
    [&[(-15.0, -104.0), (-14.0, -132.0), (3.0, -116.0)], &[(11.0, -117.0), (26.0, -132.0), (28.0, -105.0)]];

pub fn paint(canvas: &mut Canvas, random: &mut Random, seat: Point) {
    let fur = COATS[usize::from(random.bool(0.3))];
    let at = |x: f32, y: f32| seat + pt(x, y);
    let place = |drawing: &[(f32, f32)]| shapes::placed(drawing, seat, pt(1.0, 1.0));
    let coat = |canvas: &mut Canvas, outline: &[Point], left: f32, right: f32| {
        let rim: Vec<Point> = outline.iter().map(|&point| point - pt(1.8, 0.8)).collect();
        canvas.fill(&rim, ramp(fur, 1.0));
        canvas.blend(outline, (at(left, 0.0), ramp(fur, 0.8)), (at(right, 0.0), ramp(fur, 0.22)));
    };
    let smooth = |drawing| shapes::rounded(&shapes::rounded(&place(drawing)));
    coat(canvas, &smooth(BODY), -36.0, 34.0);
    for _ in 0..260 {
        let spot = random.in_disc();
        let (place, tone) =
            (at(spot.x * (27.0 + 11.0 * spot.y) - 5.0 * spot.y, spot.y * 40.0 - 40.0), 0.52 - 0.3 * spot.x);
        let colour = ramp(fur, tone + random.spread(0.16)).thinned(0.6);
        brush::dab(canvas, place, pt(spot.x * 1.5, 4.0), 1.3, colour);
    }
    for (spine, y, reach) in
        [(5.0, -72.0, 19.0), (2.0, -60.0, 23.0), (-2.0, -47.0, 28.0), (-4.0, -34.0, 32.0), (-4.0, -21.0, 33.0)]
    {
        for side in [-1.0, 1.0] {
            let stripe =
                shapes::arc(at(spine, y), at(spine + side * reach, y + 9.0 + random.spread(2.0)), pt(0.0, -3.0));
            canvas.fill(&shapes::taper(&stripe, 5.5, 0.6), ramp(fur, 0.24 - side * 0.1).thinned(0.7));
        }
    }
    for ear in EARS {
        coat(canvas, &place(ear), -20.0, 34.0);
    }
    coat(canvas, &smooth(HEAD), -16.0, 36.0);
    for _ in 0..70 {
        let spot = random.in_disc();
        let colour = ramp(fur, 0.54 - 0.28 * spot.x - 0.12 * spot.y + random.spread(0.12)).thinned(0.6);
        brush::dab(canvas, at(8.0 + 21.0 * spot.x, 16.0 * spot.y - 98.0), pt(spot.x * 3.0, 2.5), 1.3, colour);
    }
    for x in [-3.0, 5.0, 13.0] {
        brush::dab(canvas, at(x, -106.0), pt((x - 5.0) * 0.15, 10.0), 3.2, ramp(fur, 0.2).thinned(0.7));
    }
    canvas.line(&shapes::arc(at(-12.0, -83.0), at(24.0, -82.0), pt(0.0, 4.0)), 3.4, hex(0x1a8c9c));
    for droop in [-5.0, 0.0, 5.0] {
        canvas.line(&shapes::arc(at(30.0, -95.0), at(50.0, -95.0 + droop), pt(0.0, -1.5)), 0.6, hex(0xfff6e0));
    }
    let tail = [
        shapes::arc(at(-4.0, -6.0), at(6.0, 38.0), pt(-7.0, 0.0)),
        shapes::arc(at(7.0, 40.0), at(34.0, 52.0), pt(-3.0, 10.0)),
    ]
    .concat();
    canvas.line(&tail, 11.0, ramp(fur, 0.5));
    for pair in tail.windows(2).skip(3).step_by(3) {
        brush::dab(canvas, pair[0], (pair[1] - pair[0]).unit().across() * 5.6, 3.6, ramp(fur, 0.2));
    }
}
