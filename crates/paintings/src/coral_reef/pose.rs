//! Places a drawing, made in its own units, on the canvas.

use super::patch::Patch;
use crate::toolkit::{Canvas, Colour, Point, hex, pt, shapes};

pub type Drawing<'a> = &'a [(f32, f32)];

#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Point,
    /// The length, in canvas units, of one unit of the drawing.
    pub size: f32,
    /// The way that the drawing faces: 1 for right, as it is drawn, and -1 for left.
    pub facing: f32,
    /// The drawing's tilt in turns. A negative one lifts the nose.
    pub pitch: f32,
    pub haze: Colour,
}

impl Pose {
    pub fn at(&self, x: f32, y: f32) -> Point {
        self.centre + pt(x, y).turned(self.pitch).stretched(pt(self.facing, 1.0)) * self.size
    }

    pub fn points(&self, drawing: Drawing) -> Vec<Point> {
        drawing.iter().map(|&(x, y)| self.at(x, y)).collect()
    }

    pub fn smooth(&self, drawing: Drawing) -> Vec<Point> {
        shapes::rounded(&shapes::rounded(&self.points(drawing)))
    }

    pub fn patch(&self, first: Drawing, second: Drawing) -> Patch {
        Patch::between(self.points(first), self.points(second))
    }

    pub fn veil(&self, colour: Colour) -> Colour {
        colour.mix(self.haze, self.haze.opacity)
    }

    pub fn colour(&self, code: u32) -> Colour {
        self.veil(hex(code))
    }

    pub fn eye(&self, canvas: &mut Canvas, centre: Point, radius: f32, iris: u32) {
        let radius = radius * self.size;
        for (offset, share, code) in
            [(0.0, 1.18, 0x24183c), (0.0, 1.0, iris), (0.0, 0.68, 0x0c0820), (-0.3, 0.25, 0xffffff)]
        {
            let disc = shapes::ellipse(centre + pt(offset, offset) * radius, pt(share, share) * radius);
            canvas.fill(&disc, self.colour(code));
        }
    }
}
