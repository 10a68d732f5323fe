//! People out for the festival, about 26 units tall.

use super::lights::{FESTIVE, IRON, lit};
use super::pen::Pen;
use crate::toolkit::{Canvas, Random, hex};

const COATS: [u32; 6] = [0xd82838, 0x2058b8, 0x188070, 0x7030a0, 0x302858, 0xe86820];

pub fn figure(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    let stride = random.between(1.2, 3.2);
    pen.line(canvas, &[(-stride, 0.0), (0.0, 13.0), (stride, 0.0)], 2.0, IRON);
    seated(canvas, random, pen.moved(0.0, 8.0, 1.0));
    if random.bool(0.3) {
        pen.line(canvas, &[(2.0, 17.0), (6.0, 17.0), (9.0, 28.0)], 0.9, IRON);
        pen.bulb(canvas, (9.0, 26.0), 2.2, hex(random.pick(&FESTIVE)));
    }
}

/// Paints a seated person, from the hem of the coat upwards.
pub fn seated(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    let (coat, wool) = (hex(random.pick(&COATS)), hex(random.pick(&FESTIVE)));
    pen.smooth(
        canvas,
        &[(-4.6, -1.0), (-4.2, 3.0), (-3.2, 13.5), (3.2, 13.5), (4.2, 3.0), (4.6, -1.0)],
        lit(coat, 0.4),
    );
    pen.smooth(canvas, &[(0.5, 0.0), (0.5, 13.0), (3.2, 12.5), (4.4, 0.0)], lit(coat, 1.0));
    pen.disc(canvas, (0.2, 15.2), 2.4, hex(random.pick(&[0xf8c090, 0xd8905c, 0xa06040])));
    pen.arch(canvas, (0.0, 15.8), (5.2, 3.0), lit(hex(random.pick(&COATS)), 0.7));
    pen.line(canvas, &[(2.4, 12.6), (-2.0, 12.6), (-2.8, 7.5)], 1.5, wool);
}
