//! The boughs of a lemon tree that hang into the top corner.

use super::scene::Scene;
use crate::toolkit::leaves::{self, Flower};
use crate::toolkit::{Canvas, Point, Random, brush, hex, pt, ramp, shapes};

pub const LEAF: &[u32] = &[0x0c2630, 0x12443c, 0x23703e, 0x5c9e3a, 0xb4cc48, 0xf0ec88];
const PEEL: &[u32] = &[0xa8681c, 0xe0a016, 0xfbcd20, 0xffe852, 0xfffbc0];
const BLOSSOM: Flower = Flower { petals: 5, plump: 0.5, tones: &[0xb8a4c8, 0xfff0e4, 0xffffff], heart: hex(0xf5b820) };

pub fn paint(canvas: &mut Canvas, random: &mut Random, _: &Scene) {
    let boughs = [
        (pt(120.0, -40.0), pt(450.0, 22.0)),
        (pt(-30.0, -20.0), pt(340.0, 92.0)),
        (pt(-30.0, 10.0), pt(205.0, 150.0)),
        (pt(-40.0, 40.0), pt(85.0, 215.0)),
        (pt(-50.0, 120.0), pt(14.0, 300.0)),
        (pt(-30.0, -10.0), pt(190.0, 20.0)),
    ]
    .map(|(from, to)| shapes::arc(from, to + random.in_disc() * 22.0, (from - to).across() * 0.1));
    for bough in &boughs {
        foliage(canvas, random, &bough[..11], 3, 0.16);
    }
    for bough in &boughs {
        canvas.fill(&shapes::taper(bough, 9.0, 2.0), hex(0x4a3028));
        foliage(canvas, random, bough, 2, 0.48);
    }
    for bough in &boughs {
        for twig in [bough[5 + random.below(2)], bough[9 + random.below(3)]] {
            let centre = twig + pt(random.spread(10.0), random.between(30.0, 46.0));
            canvas.line(&shapes::arc(twig, centre, pt(3.0, 0.0)), 2.0, hex(0x55702c));
            let (axis, length) = ((centre - twig).unit(), random.between(21.0, 27.0));
            lemon(canvas, random, centre, axis * length);
            let reach = Point::heading(random.pick(&[0.04, 0.46]) + random.spread(0.05)) * 42.0;
            leaves::leaf(canvas, random, centre - axis * (length + 2.0), reach, 0.23, LEAF, 0.6);
        }
        let spray = bough[7 + random.below(3)] - pt(0.0, 10.0);
        for _ in 0..3 {
            let centre = spray + random.in_disc() * 17.0;
            BLOSSOM.paint(canvas, random, centre, 9.5, 0.7);
        }
    }
}

fn foliage(canvas: &mut Canvas, random: &mut Random, bough: &[Point], per_joint: usize, tone: f32) {
    for pair in bough.windows(2) {
        for _ in 0..per_joint {
            let heading = ((pair[1] - pair[0]).unit().turned(random.spread(0.3)) + pt(0.0, 0.3)).unit();
            let (stalk, reach) = (pair[1] + random.in_disc() * 9.0, heading * random.between(36.0, 60.0));
            let tone = tone + random.spread(0.26);
            leaves::leaf(canvas, random, stalk, reach, 0.22, LEAF, tone);
        }
    }
}

/// Paints one fruit; `reach` runs from its centre to its tip.
pub fn lemon(canvas: &mut Canvas, random: &mut Random, centre: Point, reach: Point) {
    let size = reach.length();
    let outline = shapes::trace(40, |turns| {
        let spoke = Point::heading(turns);
        let nipple = (spoke.x.abs() - 0.93).max(0.0) * if spoke.x > 0.0 { 2.8 } else { 1.1 };
        centre + reach * (spoke.x * (0.92 + nipple)) + reach.across() * (spoke.y * 0.71)
    });
    let towards_sun = pt(-0.75, -0.45) * size;
    canvas.blend(&outline, (centre + towards_sun * 0.4, ramp(PEEL, 0.7)), (centre - towards_sun, ramp(PEEL, 0.02)));
    for _ in 0..70 {
        let spot = random.in_disc();
        let offset = reach * (spot.x * 0.8) + reach.across() * (spot.y * 0.62);
        let tone = 1.0 - 0.75 * (offset - towards_sun * 0.42).length() / size + random.spread(0.12);
        brush::dab(
            canvas,
            centre + offset,
            reach * random.between(0.04, 0.16),
            size * 0.09,
            ramp(PEEL, tone).thinned(0.6),
        );
    }
    brush::dab(canvas, centre + towards_sun * 0.42, reach * 0.26, size * 0.17, ramp(PEEL, 1.0).thinned(0.8));
}
