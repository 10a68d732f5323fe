//! The church, the castle, the windmill and the small things of the farms.

use super::buildings::Site;
use crate::toolkit::{Colour, Point, Random, brush, hex, pt, shapes};

const STONE: Colour = hex(0xf4dcb4);
const SLATE: Colour = hex(0x5068a8);

impl Site<'_> {
    /// Paints a shape that faces the viewer, in the site's units.
    fn flat(&mut self, corners: &[(f32, f32)], colour: Colour, sunniness: f32) {
        let outline = shapes::placed(corners, self.corner, pt(self.scale, self.scale));
        self.canvas.fill(&outline, self.light.on(colour, sunniness));
    }

    fn spot(&mut self, centre: Point, radii: Point, colour: Colour) {
        self.canvas.fill(&shapes::ellipse(self.corner + centre * self.scale, radii * self.scale), colour);
    }

    pub fn church(&mut self) {
        let (nave, tower) = ((62.0, 28.0, 28.0), (22.0, 22.0, 78.0));
        self.walls(nave, STONE, 15.0);
        self.roof(nave, false, STONE, hex(0xc04830));
        self.corner = self.at(-20.0, 2.0, 0.0);
        self.walls(tower, STONE, 22.0);
        self.spire(tower, 62.0, hex(0x389c90));
        self.spot(pt(-9.7, -62.0), pt(4.6, 5.0), hex(0x34446c));
        self.spot(pt(-9.7, -62.0), pt(3.2, 3.6), hex(0xffe488));
    }

    pub fn castle(&mut self) {
        let gate = self.corner;
        self.corner = gate - pt(0.0, 30.0 * self.scale);
        self.turret(pt(30.0, 0.0), 11.0, 118.0);
        self.walls((52.0, 44.0, 72.0), STONE, 16.0);
        self.spire((52.0, 44.0, 72.0), 42.0, SLATE);
        self.corner = gate;
        self.walls((92.0, 84.0, 36.0), STONE, 26.0);
        for merlon in 0..9 {
            let (from, to) = (merlon as f32 * 10.0, merlon as f32 * 10.0 + 5.5);
            self.face(&[(from, 0.0, 35.0), (to, 0.0, 35.0), (to, 0.0, 42.0), (from, 0.0, 42.0)], STONE, 1.0);
            self.face(&[(0.0, from, 35.0), (0.0, to, 35.0), (0.0, to, 42.0), (0.0, from, 42.0)], STONE, 0.15);
        }
        let arch = [(36.0, 0.0, 0.0), (36.0, 0.0, 17.0), (45.0, 0.0, 24.0), (54.0, 0.0, 17.0), (54.0, 0.0, 0.0)];
        self.face(&arch, hex(0x503440), 0.5);
        for foot in [pt(-82.0, -20.0), pt(61.0, -25.0), pt(0.0, 3.0)] {
            self.turret(foot, 13.0, 58.0);
        }
    }

    fn turret(&mut self, Point { x, y }: Point, radius: f32, height: f32) {
        let (eaves, tip) = (y - height, y - height - radius * 2.8);
        for (share, sunniness) in [(1.0, 0.1), (0.45, 0.55), (-0.05, 1.0)] {
            let (left, right) = (x - radius, x + radius * share);
            self.flat(&[(left, y), (right, y + 1.0), (right, eaves), (left, eaves)], STONE, sunniness);
            self.flat(&[(left - 3.0, eaves), (right + 3.0 * share, eaves + 2.0), (x, tip)], SLATE, sunniness);
        }
        self.spot(pt(x - 3.0, eaves + 13.0), pt(1.9, 4.5), hex(0x484068));
        self.flat(&[(x, tip + 2.0), (x, tip - 13.0), (x + 17.0, tip - 9.0), (x + 1.0, tip - 5.0)], hex(0xe82830), 1.0);
    }

    pub fn windmill(&mut self, random: &mut Random) {
        self.spot(pt(34.0, 3.0), pt(52.0, 8.0), self.light.shadow(0.45));
        for (share, sunniness) in [(1.0, 0.1), (0.55, 0.5), (0.1, 1.0)] {
            let tower =
                [(-20.0, 0.0), (-8.0, 4.0), (20.0 * share, 4.0 - 4.0 * share), (12.0 * share, -62.0), (-12.0, -62.0)];
            self.flat(&tower, hex(0xfff4e0), sunniness);
            self.flat(
                &[(-15.0, -60.0), (15.0 * share, -60.0), (10.0 * share, -73.0), (0.0, -80.0), (-10.0, -73.0)],
                hex(0xc03c2c),
                sunniness,
            );
        }
        for (centre, radii) in [(pt(-5.0, -4.0), pt(4.0, 7.5)), (pt(-4.0, -30.0), pt(2.2, 3.6))] {
            self.spot(centre, radii, hex(0x443450));
        }
        let (hub, start) = (self.corner + pt(-6.0, -64.0) * self.scale, random.between(0.07, 0.18));
        for sail in 0..4 {
            let arm = Point::heading(start + sail as f32 / 4.0) * (56.0 * self.scale);
            let at = |along: f32, aside: f32| hub + (arm * along + arm.across() * aside).stretched(pt(0.88, 1.0));
            self.canvas.fill(&[at(0.2, 0.0), at(1.0, 0.0), at(1.0, 0.25), at(0.2, 0.2)], hex(0xfff0d0));
            self.canvas.line(&[hub, at(1.03, 0.0)], 2.0 * self.scale, hex(0x543028));
            self.canvas.line(&[at(0.2, 0.2), at(1.0, 0.25)], 0.8 * self.scale, hex(0x84543c));
            for slat in 1..9 {
                let along = 0.09 + 0.113 * slat as f32;
                self.canvas.line(&[at(along, 0.0), at(along, 0.19 + 0.06 * along)], 0.8 * self.scale, hex(0x84543c));
            }
        }
    }

    pub fn sheep(&mut self, random: &mut Random) {
        let (facing, dark) = (random.pick(&[-1.0, 1.0]), hex(0x302838));
        self.spot(pt(4.0, 0.0), pt(8.0, 1.8), self.light.shadow(0.4));
        for x in [-3.0, 3.0] {
            self.spot(pt(x, -1.5), pt(0.7, 2.2), dark);
        }
        self.spot(pt(0.0, -5.2), pt(6.0, 3.7), hex(0xc8bcd0));
        self.spot(pt(-0.6, -6.0), pt(5.2, 3.0), hex(0xfffcf0));
        self.spot(pt(6.0 * facing, random.pick(&[-7.0, -2.8])), pt(2.0, 1.7), dark);
    }

    pub fn bale(&mut self) {
        brush::dab(
            self.canvas,
            self.corner + pt(7.0, 0.0) * self.scale,
            pt(11.0, 1.0) * self.scale,
            4.5 * self.scale,
            self.light.shadow(0.45),
        );
        for (x, radius, colour) in [
            (4.0, 5.0, 0x9c6430),
            (1.5, 5.0, 0xc08430),
            (-2.0, 5.0, 0xfcd870),
            (-2.0, 3.0, 0xd8a040),
            (-2.0, 1.7, 0xfcd870),
        ] {
            self.spot(pt(x, -5.0 - x * 0.25), pt(radius * 0.9, radius), self.light.veil(hex(colour)));
        }
    }

    pub fn tractor(&mut self, random: &mut Random) {
        let paint = hex(random.pick(&[0xe02820, 0x2878d8, 0x28a048]));
        self.spot(pt(6.0, 0.0), pt(20.0, 3.0), self.light.shadow(0.45));
        self.flat(
            &[(-10.0, -5.0), (-10.0, -24.0), (2.0, -24.0), (3.0, -14.0), (15.0, -13.0), (15.0, -5.0)],
            paint,
            1.0,
        );
        self.flat(&[(-8.0, -22.0), (0.5, -22.0), (1.0, -15.0), (-8.0, -15.0)], hex(0xc8ecf8), 1.0);
        self.flat(&[(9.0, -13.0), (9.0, -21.0), (10.5, -21.0), (10.5, -13.0)], hex(0x282430), 1.0);
        for (x, radius) in [(-6.0, 7.0), (11.0, 4.2)] {
            self.spot(pt(x, -radius), pt(radius, radius), hex(0x282430));
            self.spot(pt(x, -radius), pt(0.5, 0.5) * radius, hex(0xfcd850));
        }
    }
}
