//! Snowy peaks, modelled as a relief and painted with one dab for each patch of it.

use super::scene::{SHORE, Scene};
use crate::toolkit::{Canvas, Colour, Noise, Point, Random, WIDTH, brush, hex, pt, ramp, shapes, smoothstep};

/// The snow's colours, from deepest shade to full sun.
const SNOW: &[u32] = &[0x7488d0, 0x93a9e4, 0xc4cdf0, 0xffeedd, 0xfffdf4];
const ROCK: &[u32] = &[0x3b4488, 0x535a9e, 0x7c6ca4, 0xb48c98, 0xe4b498];
const TURF: &[u32] = &[0x2c5680, 0x37708a, 0x56928a, 0x8db478, 0xc4cf7c];
/// The distance between dabs.
const STEP: f32 = 3.0;

struct Range {
    /// Each summit's place on the canvas, and the slope of its sides.
    summits: Vec<(Point, f32)>,
    crags: Noise,
}

impl Range {
    fn skyline(&self, x: f32) -> f32 {
        let flank = |&(summit, slope): &(Point, f32)| summit.y + (x - summit.x).abs() * slope;
        self.summits.iter().map(flank).fold(SHORE - 40.0, f32::min) + 15.0 * self.crags.rough(x / 42.0, 50.0)
    }

    /// How far the rock stands out towards the viewer: a spur below each summit, cut by gullies that fan out from it.
    fn relief(&self, place: Point) -> f32 {
        let wander = 30.0 * self.crags.rough(place.x / 120.0, place.y / 55.0);
        let spur = |(index, &(summit, slope)): (usize, &(Point, f32))| {
            let drop = (place.y - summit.y).max(0.0);
            let aside = place.x - summit.x + wander * (drop / 70.0).min(1.0);
            let fan = aside / (drop + 90.0) * 2.6 + index as f32 * 13.0;
            let gullies = self.crags.at(fan, drop / 170.0).abs() * (drop + 40.0) * 0.2;
            place.y - summit.y - aside.abs() * slope - gullies
        };
        let crease = |size: f32| self.crags.at((place.x + wander) / size + size, place.y / size * 0.6).abs() * size;
        self.summits.iter().enumerate().map(spur).fold(f32::MIN, f32::max) - 0.4 * crease(37.0) - 0.2 * crease(14.0)
    }

    /// The colour at a place, and the way downhill.
    fn surface(&self, place: Point, snowline: f32) -> (Colour, Point) {
        let here = self.relief(place);
        let slope =
            pt(self.relief(place + pt(1.5, 0.0)) - here, self.relief(place + pt(0.0, 1.5)) - here) * (1.0 / 1.5);
        // Ribs of rock keep the broad faces from going flat.
        let ribs = smoothstep(
            -0.12,
            0.12,
            self.crags.rough((place.x + slope.x.signum() * place.y * 0.5) / 21.0, place.y / 60.0 + 30.0),
        );
        let sun = 0.15 + 0.46 * smoothstep(-0.2, 0.25, slope.x) + 0.1 * slope.x + 0.22 * ribs;
        // Strata slant away from the spur on either side of it.
        let slant = slope.x.signum() * place.y * 0.75;
        let patches = self.crags.rough((place.x + slant) / 13.0, place.y / 34.0 + 80.0);
        let height = place.y + 60.0 * patches - 40.0 * (slope.y - 0.9);
        let bare = ramp(ROCK, sun + 0.12 * patches).mix(ramp(TURF, sun), smoothstep(70.0, 135.0, height - snowline));
        let outcrop = smoothstep(0.3, 0.38, patches);
        let snow = smoothstep(snowline + 5.0, snowline - 5.0, height) * (1.0 - outcrop);
        (bare.mix(ramp(SNOW, sun), snow), pt(-slope.x, 1.0).unit())
    }

    fn paint(&self, canvas: &mut Canvas, random: &mut Random, snowline: f32, haze: f32) {
        let air = hex(0xb4cdec);
        let ridge = shapes::trace(500, |along| pt(along * WIDTH, self.skyline(along * WIDTH) + 1.0));
        let outline = shapes::band(&ridge, &[pt(0.0, SHORE), pt(WIDTH, SHORE)]);
        let (top, foot) = (pt(0.0, snowline - 50.0), pt(0.0, snowline + 70.0));
        canvas.blend(&outline, (top, hex(0xb4b8dc).mix(air, haze)), (foot, hex(0x7890b0).mix(air, haze)));
        let (step, floor) = if haze > 0.2 { (STEP * 1.4, 340.0) } else { (STEP, SHORE - 30.0) };
        for column in 0..=(WIDTH / step) as usize {
            let x = column as f32 * step;
            let mut y = self.skyline(x) + 2.5;
            while y < floor {
                let place = pt(x + random.spread(0.6), y);
                let (colour, downhill) = self.surface(place, snowline);
                let colour = colour.mix(air, haze + 0.3 * smoothstep(290.0, SHORE, y)).varied(random, 0.028);
                brush::dab(canvas, place, downhill * (step * 1.9), step * 1.6, colour);
                y += step * random.between(1.0, 1.5);
            }
        }
    }
}

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let far = (0..6).map(|peak| (pt(60.0 + 280.0 * peak as f32, 225.0) + random.in_disc() * 40.0, 0.75)).collect();
    let near = scene.summits.iter().map(|&summit| (summit, random.between(0.6, 0.9))).collect();
    Range { summits: far, crags: Noise::new(random) }.paint(canvas, random, 290.0, 0.42);
    let snowline = random.between(215.0, 260.0);
    Range { summits: near, crags: Noise::new(random) }.paint(canvas, random, snowline, 0.03);
}
