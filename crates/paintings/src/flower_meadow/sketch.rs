//! Drawing a subject in its own units.

use crate::toolkit::{Canvas, Colour, Point, Random, brush, pt, ramp, shapes};

pub type Drawing<'a> = &'a [(f32, f32)];

/// A canvas whose origin and scale suit one subject. A negative x scale turns the subject round.
pub struct Sketch<'a> {
    pub canvas: &'a mut Canvas,
    pub origin: Point,
    pub scale: Point,
}

impl Sketch<'_> {
    pub fn at(&self, x: f32, y: f32) -> Point {
        self.origin + pt(x, y).stretched(self.scale)
    }

    pub fn polygon(&mut self, corners: Drawing, colour: Colour) {
        self.canvas.fill(&shapes::placed(corners, self.origin, self.scale), colour);
    }

    pub fn rectangle(&mut self, (left, top): (f32, f32), (width, height): (f32, f32), colour: Colour) {
        self.polygon(&[(left, top), (left + width, top), (left + width, top + height), (left, top + height)], colour);
    }

    /// Fills the smooth curve inside the corners. A corner given twice stays sharp.
    pub fn curve(&mut self, corners: Drawing, colour: Colour) {
        self.canvas.fill(&self.smoothed(corners), colour);
    }

    pub fn oval(&mut self, (x, y): (f32, f32), (across, down): (f32, f32), colour: Colour) {
        let outline = shapes::trace(20, |turns| {
            let spoke = Point::heading(turns);
            self.at(x + spoke.x * across, y + spoke.y * down)
        });
        self.canvas.fill(&outline, colour);
    }

    pub fn line(&mut self, points: Drawing, width: f32, colour: Colour) {
        let (spine, width) = (shapes::placed(points, self.origin, self.scale), width * self.scale.y);
        self.canvas.fill(&shapes::taper(&spine, width, width), colour);
    }

    /// Fills a curve with hairs or feathers that lie along `nap`, rounded by light from the upper left.
    pub fn coat(&mut self, random: &mut Random, corners: Drawing, tones: &[u32], nap: (f32, f32)) {
        let outline = self.smoothed(corners);
        let middle = outline.iter().fold(pt(0.0, 0.0), |sum, &point| sum + point) * (1.0 / outline.len() as f32);
        let sunwards = pt(-0.85, -0.53);
        let bulk = outline.iter().map(|&point| (point - middle).dot(sunwards)).fold(0.1, f32::max);
        let tone = |place: Point| 0.58 + 0.4 * (place - middle).dot(sunwards) / bulk;
        let [lit, shaded] = [bulk, -bulk].map(|reach| middle + sunwards * reach);
        self.canvas.blend(&outline, (lit, ramp(tones, 0.85)), (shaded, ramp(tones, 0.25)));
        for _ in 0..(bulk * bulk * 0.55) as usize {
            let place = middle.towards(outline[random.below(outline.len())], random.fraction().sqrt() * 0.97);
            let reach = pt(nap.0, nap.1).stretched(self.scale) + (place - middle).unit() * 0.9 + random.in_disc() * 0.7;
            let colour = ramp(tones, tone(place) + random.spread(0.17)).thinned(0.8);
            brush::dab(self.canvas, place, reach, 1.3, colour);
        }
    }

    fn smoothed(&self, corners: Drawing) -> Vec<Point> {
        let placed = shapes::placed(corners, self.origin, self.scale);
        shapes::rounded(&shapes::rounded(&shapes::rounded(&placed)))
    }
}
