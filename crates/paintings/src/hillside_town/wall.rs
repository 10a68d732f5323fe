//! Upright surfaces in the light, and the boxes made of them.

use crate::toolkit::{Canvas, Colour, Light, Point, Random, brush, hex, pt, shapes};

/// An upright rectangle seen at an angle. Places on it are measured rightwards and upwards from `foot`.
#[derive(Clone, Copy)]
pub struct Wall {
    pub foot: Point,
    pub width: f32,
    pub height: f32,
    /// How far the wall's base drops for each unit rightwards.
    pub slant: f32,
    pub sunniness: f32,
    pub light: Light,
}

impl Wall {
    pub fn at(&self, along: f32, up: f32) -> Point {
        self.foot + pt(along, along * self.slant - up)
    }

    pub fn lit(&self, surface: Colour) -> Colour {
        self.light.on(surface, self.sunniness)
    }

    /// A rectangle with the middle of its lower edge at `sill`, which is along and up the wall.
    pub fn panel(&self, sill: Point, width: f32, height: f32) -> [Point; 4] {
        [(-0.5, 0.0), (-0.5, 1.0), (0.5, 1.0), (0.5, 0.0)]
            .map(|(x, y)| self.at(sill.x + x * width, sill.y + y * height))
    }

    /// A panel with a round top.
    pub fn arch(&self, sill: Point, width: f32, height: f32) -> Vec<Point> {
        let radius = width / 2.0;
        let mut outline = shapes::trace(10, |share| {
            let spoke = Point::heading(share / 2.0) * radius;
            self.at(sill.x + spoke.x, sill.y + height - radius + spoke.y)
        });
        outline.extend([self.at(sill.x - radius, sill.y), self.at(sill.x + radius, sill.y)]);
        outline
    }

    /// A stripe across the whole wall, overhanging both ends by `overhang`.
    pub fn stripe(&self, up: f32, height: f32, overhang: f32) -> [Point; 4] {
        self.panel(pt(self.width / 2.0, up), self.width + 2.0 * overhang, height)
    }

    /// Paints weathered stucco, darker towards the street.
    pub fn plaster(&self, canvas: &mut Canvas, random: &mut Random, colour: Colour) {
        let low = self.light.on(colour.toned(0.95), self.sunniness * 0.75);
        let (top, base) = (self.at(0.0, self.height * 0.55), self.at(0.0, 0.0));
        canvas.blend(&self.stripe(0.0, self.height, 0.2), (top, self.lit(colour)), (base, low));
        for _ in 0..(self.width * self.height / 130.0) as usize {
            let centre = self.at(self.width * random.between(0.1, 0.9), self.height * random.between(0.12, 0.88));
            let reach = pt(random.spread(1.0), self.height * random.between(0.04, 0.12));
            let (width, stain) = (self.width * random.between(0.06, 0.2), self.lit(colour.varied(random, 0.09)));
            brush::stroke(canvas, random, centre, reach, width, stain.thinned(0.4));
        }
    }

    /// Paints courses of stone, each `course` high.
    pub fn masonry(&self, canvas: &mut Canvas, random: &mut Random, stone: Colour, course: f32) {
        canvas.fill(&self.stripe(0.0, self.height, 0.2), self.lit(stone.toned(0.76)));
        for row in 0..(self.height / course) as usize {
            let mut along = 0.0;
            while along < self.width {
                let length = (course * random.between(1.2, 2.8)).min(self.width - along + 0.3);
                let block = self.panel(pt(along + length / 2.0, row as f32 * course + 0.4), length - 0.7, course - 0.7);
                canvas.fill(&block, self.lit(stone.varied(random, 0.07)));
                along += length;
            }
        }
    }

    /// Paints a pale moulding with its shadow beneath.
    pub fn cornice(&self, canvas: &mut Canvas, up: f32, height: f32) {
        canvas.fill(&self.stripe(up - height, height, 0.0), self.light.shadow(0.35));
        canvas.fill(&self.stripe(up, height, height * 0.5), self.lit(hex(0xfff6e4)));
    }
}

/// The two walls of a building that face the viewer: one in the sun, and one to its right in the shade.
#[derive(Clone, Copy)]
pub struct Block {
    pub sunny: Wall,
    pub shady: Wall,
}

impl Block {
    /// Builds the two walls from `corner`, the foot of the edge that they share.
    pub fn new(corner: Point, sunny_width: f32, shady_width: f32, height: f32, light: Light) -> Self {
        // The narrower a wall looks, the more steeply it runs away from the viewer.
        let narrowness = shady_width / (sunny_width + shady_width);
        let (slant, shady_slant) = (0.02 + 0.24 * narrowness, -0.36 + 0.42 * narrowness);
        let foot = corner - pt(sunny_width, sunny_width * slant);
        Self {
            sunny: Wall { foot, width: sunny_width, height, slant, sunniness: 1.0, light },
            shady: Wall { foot: corner, width: shady_width, height, slant: shady_slant, sunniness: 0.05, light },
        }
    }

    pub fn walls(&self) -> [Wall; 2] {
        [self.shady, self.sunny]
    }

    /// The corners of the top, spread by the share `overhang`: left, near, right and far.
    pub fn top(&self, overhang: f32) -> [Point; 4] {
        let height = self.sunny.height;
        let (left, near, right) =
            (self.sunny.at(0.0, height), self.shady.at(0.0, height), self.shady.at(self.shady.width, height));
        let centre = left.towards(right, 0.5);
        [left, near, right, left + right - near].map(|corner| centre.towards(corner, 1.0 + overhang))
    }
}
