//! Leaves and flowers near enough to be seen one by one.

use super::{Canvas, Colour, Point, Random, brush, ramp, shapes};

/// Paints a pointed leaf folded along its midrib, from `stalk` to `stalk + reach`. `tone` places it among `tones`.
pub fn leaf(
    canvas: &mut Canvas,
    random: &mut Random,
    stalk: Point,
    reach: Point,
    plump: f32,
    tones: &[u32],
    tone: f32,
) {
    let side = reach.across();
    let curl = side * random.spread(0.11);
    let at = |along: f32, aside: f32| {
        let swell = along * (1.0 - along) * (5.0 - 2.2 * along);
        shapes::on_arc(stalk, stalk + reach, curl, along) + side * (aside * plump * swell)
    };
    let edge = |aside: f32| shapes::trace(9, |along| at(along, aside));
    let sunny = if side.x + side.y < 0.0 { 1.0 } else { -1.0 };
    let (midrib, sunny_edge) = (edge(0.0), edge(sunny));
    canvas.fill(&shapes::band(&edge(-sunny * random.between(0.6, 1.0)), &sunny_edge), ramp(tones, tone - 0.1));
    let half = shapes::band(&midrib, &sunny_edge);
    canvas.blend(&half, (stalk, ramp(tones, tone - 0.02)), (stalk + reach, ramp(tones, tone + 0.22)));
    if reach.length() > 30.0 && tone > 0.25 {
        let vein = ramp(tones, tone + 0.32).thinned(0.55);
        canvas.fill(&shapes::taper(&midrib, 1.5, 0.3), vein);
        for along in [0.14, 0.3, 0.46, 0.62] {
            canvas.line(&[at(along + 0.15, -0.65), at(along, 0.0), at(along + 0.15, 0.75)], 0.5, vein);
        }
    }
}

/// How one kind of flower is built.
#[derive(Clone, Copy)]
pub struct Flower<'a> {
    pub petals: usize,
    /// A petal's width as a share of its length.
    pub plump: f32,
    pub tones: &'a [u32],
    pub heart: Colour,
}

impl Flower<'_> {
    pub fn paint(&self, canvas: &mut Canvas, random: &mut Random, centre: Point, radius: f32, tone: f32) {
        let start = random.fraction();
        for petal in 0..self.petals {
            let heading = Point::heading(start + (petal as f32 + random.spread(0.12)) / self.petals as f32);
            let reach = heading * (radius * random.between(0.75, 1.1));
            let side = reach.across() * (self.plump / 2.0);
            let outline = [
                (0.0, 0.0),
                (0.16, 0.7),
                (0.45, 1.0),
                (0.78, 0.68),
                (1.0, 0.0),
                (0.78, -0.68),
                (0.45, -1.0),
                (0.16, -0.7),
            ];
            let colour = ramp(self.tones, tone - 0.08 * (heading.x + heading.y) + random.spread(0.08));
            canvas.fill(&outline.map(|(along, aside)| centre + reach * along + side * aside), colour);
        }
        if tone > 0.4 {
            brush::dab(canvas, centre, Point::heading(start) * (radius * 0.17), radius * 0.26, self.heart);
        }
    }

    /// Paints a ball of these flowers, each of `radius`, lit as one.
    pub fn cluster(&self, canvas: &mut Canvas, random: &mut Random, centre: Point, reach: f32, radius: f32, tone: f32) {
        let count = (reach * reach / (radius * radius) * 2.4) as usize + 1;
        for flower in 0..count {
            let spot = random.in_disc();
            let nearness = flower as f32 / count as f32 - 0.5;
            let tone = tone - 0.16 * spot.x - 0.2 * spot.y + 0.3 * nearness;
            self.paint(canvas, random, centre + spot * reach, radius, tone);
        }
    }
}
