//! What hangs below an envelope: ropes, burner, basket and passengers. Lengths are in radii of the envelope.

use super::envelope::MOUTH;
use super::flight::Flight;
use crate::toolkit::{Canvas, Colour, Point, Random, brush, hex, pt, shapes};

const RIM: f32 = 1.67;
const FLOOR: f32 = 1.87;
const HALF_WIDTH: f32 = 0.165;
const WICKER: Colour = hex(0xd09448);

impl Flight {
    fn shape(&self, canvas: &mut Canvas, corners: &[(f32, f32)], colour: Colour) {
        let outline: Vec<Point> = corners.iter().map(|&(x, y)| self.place(pt(x, y))).collect();
        canvas.fill(&outline, self.light.veil(colour));
    }

    fn rod(&self, canvas: &mut Canvas, from: Point, to: Point, width: f32, colour: Colour) {
        let width = (width * self.radius).max(0.4);
        canvas.fill(&shapes::taper(&[self.place(from), self.place(to)], width, width), self.light.veil(colour));
    }

    fn knob(&self, canvas: &mut Canvas, centre: Point, radii: Point, colour: Colour) {
        canvas.fill(&shapes::ellipse(self.place(centre), radii * self.radius), self.light.veil(colour));
    }

    pub fn paint_basket(&self, canvas: &mut Canvas, random: &mut Random) {
        for side in [-1.0, -0.45, 0.45, 1.0] {
            let frame = pt(side * 0.12, 1.5);
            self.rod(canvas, pt(side * MOUTH.x, MOUTH.y), frame, 0.005, hex(0x40282c));
            self.rod(canvas, frame, pt(side * HALF_WIDTH, RIM), 0.008, hex(0x50302c));
        }
        for (size, colour) in [(1.0, 0xff8820), (0.72, 0xffd848), (0.42, 0xfffce8)] {
            let centre = self.place(pt(0.0, 1.49 - 0.085 * size));
            brush::dab(canvas, centre, pt(0.0, 0.09 * size * self.radius), 0.085 * size * self.radius, hex(colour));
        }
        self.rod(canvas, pt(-0.125, 1.5), pt(0.125, 1.5), 0.012, hex(0x484058));
        self.rod(canvas, pt(-0.03, 1.495), pt(0.03, 1.495), 0.035, hex(0xa0a4b8));
        if self.radius > 40.0 {
            for x in [-0.105, 0.1, 0.0] {
                self.passenger(canvas, random, x);
            }
        }
        for (right, sunniness) in [(HALF_WIDTH, 0.15), (0.07, 0.7)] {
            let side = [(-HALF_WIDTH, RIM), (right, RIM), (right * 0.88, FLOOR), (-HALF_WIDTH * 0.88, FLOOR)];
            self.shape(canvas, &side, self.light.on(WICKER.toned(0.8), sunniness));
        }
        if self.radius > 70.0 {
            self.weave(canvas, random);
        }
        self.rod(canvas, pt(-HALF_WIDTH - 0.01, RIM), pt(HALF_WIDTH + 0.01, RIM), 0.026, hex(0x6c3024));
        self.rod(canvas, pt(-HALF_WIDTH, RIM - 0.007), pt(0.07, RIM - 0.007), 0.007, hex(0xc87c50));
    }

    fn weave(&self, canvas: &mut Canvas, random: &mut Random) {
        for (row, column) in (0..11).flat_map(|row| (0..8 - row % 2).map(move |column| (row, column))) {
            let down = (row as f32 + 0.8) / 11.5;
            let across = (column as f32 + 0.5 + 0.5 * (row % 2) as f32) / 4.0 - 1.0;
            let place = self.place(pt(across * HALF_WIDTH * (1.0 - 0.12 * down), RIM + down * (FLOOR - RIM)));
            let colour = self.light.on(WICKER.toned(1.15).varied(random, 0.05), if across < 0.42 { 1.0 } else { 0.35 });
            brush::dab(canvas, place, pt(0.019 * self.radius, 0.0), 0.014 * self.radius, colour);
        }
        for flag in 0..6 {
            let (x, y) = (-0.16 + 0.054 * flag as f32, RIM + 0.012);
            self.shape(canvas, &[(x, y), (x + 0.05, y), (x + 0.025, y + 0.065)], self.livery.colour(flag));
        }
        for x in [-0.17, 0.17] {
            self.rod(canvas, pt(x, RIM), pt(x, RIM + 0.11), 0.005, hex(0x40282c));
            self.knob(canvas, pt(x, RIM + 0.135), pt(0.026, 0.036), hex(0xa88c70));
            self.knob(canvas, pt(x - 0.006, RIM + 0.13), pt(0.018, 0.028), hex(0xf0dcb0));
        }
    }

    fn passenger(&self, canvas: &mut Canvas, random: &mut Random, x: f32) {
        let coat = hex(random.pick(&[0xe03030, 0x2868d0, 0xfcc828, 0x20a078, 0xfff4e8, 0xd048a0]));
        let skin = hex(random.pick(&[0xfcd0a8, 0xe8ac80, 0xa86844]));
        let head = pt(x, RIM - random.between(0.075, 0.105));
        if x != 0.0 && random.bool(0.7) {
            let hand = head + pt(x.signum() * 0.1, -0.03);
            self.rod(canvas, head + pt(x.signum() * 0.02, 0.045), hand, 0.019, coat);
            self.knob(canvas, hand, pt(0.012, 0.012), skin);
        }
        self.knob(canvas, head + pt(0.0, 0.085), pt(0.04, 0.066), coat);
        self.knob(canvas, head - pt(0.0, 0.006), pt(0.027, 0.027), hex(random.pick(&[0x38201c, 0x8c4420, 0xe8b848])));
        self.knob(canvas, head + pt(0.0, 0.003), pt(0.021, 0.023), skin);
        for eye in [-0.008, 0.008] {
            self.knob(canvas, head + pt(eye, 0.0), pt(0.003, 0.003), hex(0x281820));
        }
        if random.bool(0.4) {
            self.knob(canvas, head - pt(0.0, 0.026), pt(0.021, 0.017), hex(0xf8dc88));
            self.knob(canvas, head - pt(0.0, 0.017), pt(0.042, 0.008), hex(0xe8c060));
        }
    }
}
