//! Single brush marks, and ways of covering an area with them.

use super::{Bounds, Canvas, Colour, Point, Random};

/// Paints a small mark, pointed at both ends. `reach` runs from its centre to one tip.
pub fn dab(canvas: &mut Canvas, centre: Point, reach: Point, width: f32, colour: Colour) {
    let side = reach.unit().across() * (width / 2.0);
    let outline = [(-1.0, 0.0), (-0.5, 0.9), (0.3, 1.0), (1.0, 0.0), (0.45, -0.8), (-0.35, -1.0)];
    canvas.fill(&outline.map(|(along, aside)| centre + reach * along + side * aside), colour);
}

/// Paints a stroke of a flat brush: blunt where it lands, and splitting into bristles where it lifts.
pub fn stroke(canvas: &mut Canvas, random: &mut Random, centre: Point, reach: Point, width: f32, colour: Colour) {
    let side = reach.unit().across() * (width / 2.0);
    let bend = random.spread(0.7);
    let mut bristle = |aside: f32| (random.between(0.6, 1.15), aside);
    let outline = [
        (-1.0, -0.3),
        (-0.8, -0.85),
        (-0.1, -1.0),
        bristle(-0.8),
        (0.35, -0.4),
        bristle(-0.05),
        (0.5, 0.3),
        bristle(0.7),
        (0.0, 1.0),
        (-0.85, 0.75),
    ];
    canvas.fill(&outline.map(|(along, aside)| centre + reach * along + side * (aside + bend * along * along)), colour);
}

/// Works over wet paint: each stroke picks up the colour beneath it and lays it down a little changed.
/// `reach_at` gives the direction and half-length of a stroke.
pub fn scumble(
    canvas: &mut Canvas,
    random: &mut Random,
    area: Bounds,
    strokes: usize,
    variety: f32,
    reach_at: impl Fn(Point) -> Point,
) {
    for _ in 0..strokes {
        let centre = random.within(area);
        let reach = reach_at(centre).turned(random.spread(0.018)) * random.between(0.5, 1.4);
        let colour = canvas.colour_at(centre).toned(1.0 + variety * 0.3).varied(random, variety).thinned(0.7);
        let width = reach.length() * random.between(0.2, 0.45);
        stroke(canvas, random, centre, reach, width, colour);
    }
}
