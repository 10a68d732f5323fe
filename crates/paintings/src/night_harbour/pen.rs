//! Draws a thing in its own units, with y upwards: in perspective on a quay, or upside down in the water.

use super::lights;
use super::scene::{HORIZON, Scene};
use crate::toolkit::{Canvas, Colour, Noise, Point, Random, brush, hex, pt, shapes};

pub type Drawing<'a> = &'a [(f32, f32)];

#[derive(Clone, Copy)]
pub struct Pen {
    origin: Point,
    pub scale: f32,
    facing: f32,
    /// How much larger things are for each canvas unit to the right.
    growth: f32,
    /// The ripples that distort the drawing, if the pen draws a reflection.
    ripples: Option<Noise>,
}

impl Pen {
    pub fn new(origin: Point, scale: f32, facing: f32) -> Self {
        Self { origin, scale, facing, growth: 0.0, ripples: None }
    }

    pub fn on_quay(scene: &Scene, x: f32) -> Self {
        let growth = (scene.scale(x + 20.0) - scene.scale(x - 20.0)) / 40.0 / scene.scale(x);
        Self { growth, ..Self::new(scene.above_quay(x, 0.0), scene.scale(x), 1.0) }
    }

    /// Paints something that floats: first its reflection, then itself, with the same random choices.
    pub fn float(self, canvas: &mut Canvas, random: &mut Random, subject: impl Fn(&mut Canvas, &mut Random, Pen)) {
        let (seed, ripples) = (u64::from(random.bits()), Some(Noise::new(random)));
        subject(canvas, &mut Random::new(seed), Pen { ripples, ..self });
        subject(canvas, &mut Random::new(seed), self);
    }

    /// The same pen with its origin at `(x, y)` and its units `factor` times as large.
    pub fn moved(self, x: f32, y: f32, factor: f32) -> Self {
        Self { origin: self.at(x, y), scale: self.scale * factor, ..self }
    }

    pub fn at(self, x: f32, y: f32) -> Point {
        let step = pt(x * self.facing, if self.ripples.is_some() { y } else { -y }) * self.scale;
        let place = self.origin + step;
        pt(place.x, place.y + (place.y - HORIZON) * self.growth * step.x)
    }

    pub fn points(self, drawing: Drawing) -> Vec<Point> {
        drawing.iter().map(|&(x, y)| self.at(x, y)).collect()
    }

    /// Fills an outline that is already on the canvas.
    pub fn paint(self, canvas: &mut Canvas, outline: &[Point], colour: Colour) {
        let Some(ripples) = self.ripples else { return canvas.fill(outline, colour) };
        let depth = outline.first().map_or(0.0, |corner| corner.y - self.origin.y);
        let (mut wavering, fade) = (Vec::new(), (1.2 - depth / 130.0).max(0.2));
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let steps = ((to.y - from.y).abs() / 1.5) as usize + 1;
            for place in (0..steps).map(|step| from.towards(to, step as f32 / steps as f32)) {
                let sway = ripples.at(place.x / 70.0, place.y / 3.6) * (3.0 + (place.y - self.origin.y).abs() * 0.07);
                wavering.push(place + pt(sway, 0.0));
            }
        }
        canvas.fill(&wavering, colour.saturated(1.3).mix(hex(0x101858), 0.3).thinned(0.6 * fade));
    }

    pub fn fill(self, canvas: &mut Canvas, drawing: Drawing, colour: Colour) {
        self.paint(canvas, &self.points(drawing), colour);
    }

    pub fn smooth(self, canvas: &mut Canvas, drawing: Drawing, colour: Colour) {
        self.paint(canvas, &shapes::rounded(&shapes::rounded(&self.points(drawing))), colour);
    }

    /// Fills a rectangle, given the middle of its base.
    pub fn block(self, canvas: &mut Canvas, (x, y): (f32, f32), (width, height): (f32, f32), colour: Colour) {
        let (left, right) = (x - width / 2.0, x + width / 2.0);
        self.fill(canvas, &[(left, y), (left, y + height), (right, y + height), (right, y)], colour);
    }

    /// Paints a block with a round top.
    pub fn arch(self, canvas: &mut Canvas, (x, y): (f32, f32), (width, height): (f32, f32), colour: Colour) {
        let mut outline = shapes::trace(10, |share| {
            let spoke = Point::heading(share / 2.0) * (width / 2.0);
            self.at(x + spoke.x, y + height - width / 2.0 + spoke.y)
        });
        outline.extend([self.at(x - width / 2.0, y), self.at(x + width / 2.0, y)]);
        self.paint(canvas, &outline, colour);
    }

    pub fn disc(self, canvas: &mut Canvas, (x, y): (f32, f32), radius: f32, colour: Colour) {
        self.paint(canvas, &shapes::ellipse(self.at(x, y), pt(radius, radius) * self.scale), colour);
    }

    pub fn line(self, canvas: &mut Canvas, drawing: Drawing, width: f32, colour: Colour) {
        for ends in self.points(drawing).windows(2) {
            self.paint(canvas, &shapes::taper(ends, width * self.scale, width * self.scale), colour);
        }
    }

    /// Paints a light with its halo, or the smear of it in the water.
    pub fn bulb(self, canvas: &mut Canvas, (x, y): (f32, f32), radius: f32, colour: Colour) {
        let (centre, radius) = (self.at(x, y), radius * self.scale);
        if let Some(ripples) = self.ripples {
            for glint in -3..6 {
                let place = centre + pt(0.0, glint as f32 * radius * 1.3);
                let (sway, swell) = (ripples.at(place.x / 9.0, place.y / 2.0), ripples.at(place.y, place.x));
                let reach = pt(radius * (1.7 + swell), 0.0);
                brush::dab(
                    canvas,
                    place + pt(sway * 4.0, 0.0),
                    reach,
                    radius * 0.7,
                    colour.thinned(0.75 - 0.08 * glint as f32),
                );
            }
        } else {
            lights::bulb(canvas, centre, radius, colour);
        }
    }

    /// Paints a sagging string of `count` coloured bulbs.
    pub fn garland(self, canvas: &mut Canvas, ends: [(f32, f32); 2], sag: f32, count: usize) {
        let [from, to] = ends.map(|(x, y)| pt(x, y));
        let places = shapes::trace(count, |share| shapes::on_arc(from, to, pt(0.0, -sag), share));
        let places: Vec<(f32, f32)> = places.iter().map(|place| (place.x, place.y)).collect();
        self.line(canvas, &places, 0.5, hex(0x241838));
        for (&place, &colour) in places.iter().zip(lights::FESTIVE.iter().cycle()) {
            self.bulb(canvas, place, 1.5, hex(colour));
        }
    }
}
