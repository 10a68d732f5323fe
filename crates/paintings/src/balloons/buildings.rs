//! Cottages and barns, and the blocks that larger buildings are made of.

use crate::toolkit::{Canvas, Colour, Light, Point, Random, brush, hex, pt, shapes};

/// A building's own axes: `left` runs along its sunny wall and `right` along its shaded one, from the nearest corner.
pub struct Site<'a> {
    pub canvas: &'a mut Canvas,
    pub corner: Point,
    pub scale: f32,
    pub light: Light,
}

/// The lengths of the sunny and the shaded wall, and their height.
pub type Size = (f32, f32, f32);

impl Site<'_> {
    pub fn at(&self, left: f32, right: f32, up: f32) -> Point {
        self.corner + (pt(-0.88, -0.25) * left + pt(0.72, -0.33) * right - pt(0.0, up)) * self.scale
    }

    pub fn face(&mut self, corners: &[(f32, f32, f32)], colour: Colour, sunniness: f32) {
        let outline: Vec<Point> = corners.iter().map(|&(left, right, up)| self.at(left, right, up)).collect();
        self.canvas.fill(&outline, self.light.on(colour, sunniness));
    }

    /// Paints two walls with rows of windows, and their shadow.
    pub fn walls(&mut self, (left, right, up): Size, colour: Colour, window_spacing: f32) {
        let cast = pt(1.1, 0.2) * (up * self.scale);
        let (near, far) = (self.corner, self.at(0.0, right, 0.0));
        self.canvas.fill(&[near, near + cast, far + cast, far], self.light.shadow(0.45));
        self.face(&[(0.0, 0.0, 0.0), (0.0, right, 0.0), (0.0, right, up), (0.0, 0.0, up)], colour, 0.15);
        self.face(&[(0.0, 0.0, 0.0), (left, 0.0, 0.0), (left, 0.0, up), (0.0, 0.0, up)], colour, 1.0);
        for (length, sunny) in [(left, 1.0), (right, 0.0)] {
            let columns = (length / window_spacing).max(1.0) as usize;
            for window in 0..columns * (up / window_spacing).max(1.0) as usize {
                let along = ((window % columns) as f32 + 0.5) * length / columns as f32;
                let top = up - 3.5 - (window / columns) as f32 * window_spacing;
                let pane = [(-2.0, 0.0), (2.0, 0.0), (2.0, 5.5), (-2.0, 5.5)];
                let pane = pane.map(|(x, y)| ((along + x) * sunny, (along + x) * (1.0 - sunny), top - y));
                self.face(&pane, hex(0x38446c), 0.5);
            }
        }
    }

    /// Paints a pitched roof whose ridge runs along the sunny wall, or along the shaded one if `turned`.
    pub fn roof(&mut self, (left, right, up): Size, turned: bool, wall: Colour, tiles: Colour) {
        let (length, span, sun) = if turned { (right, left, 0.4) } else { (left, right, 1.0) };
        let on = |along: f32, over: f32, up: f32| if turned { (over, along, up) } else { (along, over, up) };
        let (middle, ridge) = (span / 2.0, up + span * 0.6);
        self.face(
            &[
                on(-2.0, middle, ridge),
                on(length, middle, ridge),
                on(length, span + 2.0, up),
                on(-2.0, span + 2.0, up - 2.0),
            ],
            tiles,
            1.2 - sun,
        );
        self.face(
            &[on(0.0, 0.0, up - 0.5), on(0.0, span, up - 0.5), on(0.0, middle, ridge - 1.5)],
            wall,
            if turned { 1.0 } else { 0.15 },
        );
        for course in 0..5 {
            let edge = |share: f32| (-2.0 + (middle + 2.0) * share, up - 1.5 + (ridge - up + 1.5) * share);
            let ((over, low), (_, high)) = (edge(course as f32 / 5.0), edge(1.0));
            let slope = [
                on(-2.0, over, low),
                on(length + 2.0, over, low),
                on(length + 2.0, middle, high),
                on(-2.0, middle, high),
            ];
            self.face(&slope, tiles.toned([0.88, 1.02][course % 2]), sun);
        }
        let chimney = self.at(on(length * 0.7, middle, 0.0).0, on(length * 0.7, middle, 0.0).1, ridge - 2.0);
        let stack = shapes::taper(&[chimney, chimney - pt(0.0, 7.0 * self.scale)], 3.5 * self.scale, 3.5 * self.scale);
        self.canvas.fill(&stack, self.light.on(wall, 0.7));
    }

    pub fn spire(&mut self, (left, right, up): Size, height: f32, tiles: Colour) {
        let tip = (left / 2.0, right / 2.0, up + height);
        self.face(&[(-1.5, -1.5, up), (-1.5, right + 1.5, up), tip], tiles, 0.15);
        self.face(&[(-1.5, -1.5, up), (left + 1.5, -1.5, up), tip], tiles, 1.0);
    }

    pub fn cottage(&mut self, random: &mut Random) {
        let wall = hex(random.pick(&[0xfff4e0, 0xfff4e0, 0xfcdc98, 0xf8bca8, 0xd0e0ec]));
        let tiles = hex(random.pick(&[0xd85030, 0xe87038, 0xb83c30, 0x68709c, 0xc89448]));
        let (long, short, turned) = (random.between(30.0, 44.0), random.between(21.0, 26.0), random.bool(0.45));
        let up = random.pick(&[15.0, 24.0, 24.0]);
        let size = if turned { (short, long, up) } else { (long, short, up) };
        self.walls(size, wall, 11.0);
        let door = self.at(size.0 / 2.0, 0.0, 4.0);
        brush::dab(self.canvas, door, pt(0.0, 4.5 * self.scale), 4.5 * self.scale, self.light.veil(hex(0x883028)));
        self.roof(size, turned, wall, tiles);
    }

    pub fn barn(&mut self) {
        let (size, boards) = ((30.0, 48.0, 20.0), hex(0xc83428));
        self.walls(size, boards, 30.0);
        self.roof(size, true, boards, hex(0x8890a8));
        self.face(&[(7.0, 0.0, 0.0), (23.0, 0.0, 0.0), (23.0, 0.0, 17.0), (7.0, 0.0, 17.0)], hex(0xfff4e0), 1.0);
        self.face(&[(9.0, 0.0, 0.0), (21.0, 0.0, 0.0), (21.0, 0.0, 15.0), (9.0, 0.0, 15.0)], hex(0x502428), 1.0);
    }
}
