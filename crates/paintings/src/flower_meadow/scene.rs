//! The lie of the land and the light: what the subjects must agree on.

use super::plants::Species;
use crate::toolkit::{Light, Noise, Point, Random, WIDTH, hex, lerp, pt, smoothstep};

/// The far shore of the lake.
pub const SHORE: f32 = 425.0;

pub struct Scene {
    /// Whether the farm is on the right, with the lake and the bough on the left.
    farm_on_right: bool,
    /// The middle of the foot of the chalet's front.
    pub chalet: Point,
    pub chalet_size: f32,
    /// The nearer peaks, in order across the picture.
    pub summits: [Point; 5],
    /// Where the fox sits, or the fawn stands.
    pub fox: Point,
    pub hare: Point,
    /// The middle of the grass that the cows keep short.
    pub pasture: Point,
    /// The middle of each drift of flowers, and what grows there.
    drifts: Vec<(Point, Species)>,
    /// Whether a brook runs down from the lake, in place of a path from the chalet.
    pub has_brook: bool,
    /// Where the path or the brook is heading at the bottom of the picture.
    path_end: f32,
    path_swing: f32,
    relief: Noise,
}

impl Scene {
    pub fn new(random: &mut Random) -> Self {
        let farm_on_right = random.bool(0.6);
        let across = |x: f32| if farm_on_right { x } else { WIDTH - x };
        let [fox, hare] = random.pick(&[[470.0, 1080.0], [1020.0, 430.0]]);
        let chalet_size = random.between(0.8, 1.3);
        let mut heights = [245.0, 215.0, 190.0, 205.0, 190.0];
        heights[random.pick(&[2, 2, 3, 4])] = 85.0;
        let summit = |peak: usize| {
            pt(across(170.0 + 300.0 * peak as f32 + random.spread(60.0)), heights[peak] + random.spread(28.0))
        };
        let summits = std::array::from_fn(summit);
        let fox = pt(across(fox + random.spread(50.0)), random.between(800.0, 830.0));
        let mut drifts = drifts(random);
        // Blue flowers grow around the fox, whose coat would vanish against red or orange.
        for (middle, species) in &mut drifts {
            if (*middle - fox + pt(0.0, 115.0)).stretched(pt(1.0, 2.0)).length() < 190.0 {
                *species = random.pick(&[Species::Cornflower, Species::Lupin]);
            }
        }
        Self {
            summits,
            chalet_size,
            farm_on_right,
            chalet: pt(across(random.between(930.0, 1230.0)), 470.0 + 72.0 * chalet_size),
            fox,
            hare: pt(across(hare + random.spread(60.0)), random.between(735.0, 765.0)),
            pasture: pt(across(random.between(400.0, 580.0)), 565.0),
            drifts,
            path_end: across(random.between(690.0, 790.0)),
            has_brook: random.bool(0.5),
            path_swing: random.between(45.0, 95.0) * random.pick(&[-1.0, 1.0]),
            relief: Noise::new(random),
        }
    }

    /// Turns a distance from the lake's side of the picture into an x, and back.
    pub fn across(&self, distance: f32) -> f32 {
        if self.farm_on_right { distance } else { WIDTH - distance }
    }

    /// The far edge of the meadow, which rises towards the farm.
    pub fn brow(&self, x: f32) -> f32 {
        let distance = self.across(x);
        let rise = 75.0 * smoothstep(620.0, 1350.0, distance) + 40.0 * smoothstep(260.0, -60.0, distance);
        520.0 - rise + 7.0 * self.relief.at(x / 130.0, 0.0)
    }

    /// How large things are that stand at `y`, with 1 at the bottom of the picture.
    pub fn scale(y: f32) -> f32 {
        let nearness = ((y - 400.0) / 600.0).max(0.0);
        0.04 + nearness * (0.3 + 0.66 * nearness)
    }

    /// Where the path or the brook begins.
    pub fn path_start(&self) -> Point {
        if self.has_brook { pt(self.across(790.0), self.brow(self.across(790.0)) - 6.0) } else { self.chalet }
    }

    /// The middle of the path or the brook at `y`, and half its width.
    pub fn path(&self, y: f32) -> (f32, f32) {
        let start = self.path_start();
        let along = ((y - start.y) / 400.0).max(0.0).sqrt();
        let middle = lerp(start.x, self.path_end, along.min(1.0)) + self.path_swing * Point::heading(along * 1.4).y;
        (middle, if self.has_brook { 22.0 } else { 12.0 } + 75.0 * along * along)
    }

    /// What grows at a place, and how thickly, from 0 to 1. The grass shows between drifts.
    pub fn growth(&self, place: Point) -> (Species, f32) {
        let ground = pt(place.x, 1.0 / Self::scale(place.y).sqrt());
        let stray = |layer: f32| self.relief.rough(ground.x / 110.0 + layer, ground.y * 7.0);
        let place = place + pt(stray(30.0) * 70.0, stray(60.0) * 70.0 * Self::scale(place.y));
        let (mut species, mut nearest, mut next) = (Species::Daisy, f32::MAX, f32::MAX);
        for &(middle, grown) in &self.drifts {
            let distance = (place - middle).stretched(pt(1.0, 1.3 * ground.y)).length();
            next = next.min(distance.max(nearest));
            if distance < nearest {
                (species, nearest) = (grown, distance);
            }
        }
        (species, smoothstep(0.0, 70.0, next - nearest))
    }

    /// From 0 where plants would hide something to 1 where they may grow freely.
    pub fn wildness(&self, place: Point) -> f32 {
        let clearings = [
            (self.chalet, pt(190.0, 32.0) * self.chalet_size),
            (self.pasture, pt(270.0, 42.0)),
            (self.fox + pt(0.0, 45.0), pt(130.0, 125.0)),
            (self.hare + pt(0.0, 5.0), pt(90.0, 85.0)),
        ];
        let outside = |(middle, radii): (Point, Point)| {
            smoothstep(0.7, 1.15, (place - middle).stretched(pt(1.0 / radii.x, 1.0 / radii.y)).length())
        };
        clearings.map(outside).iter().product()
    }

    /// Bands of sun and cloud shadow over the ground, from -1 to 1.
    pub fn sunshine(&self, place: Point) -> f32 {
        self.relief.rough(place.x / 300.0 + 90.0, (place.y + place.x * 0.06) / 48.0)
    }

    pub fn light(haze: f32) -> Light {
        Light { sun: hex(0xfff3d0), shade: hex(0x8590cc), haze: hex(0xa9c8e6).thinned(haze) }
    }
}

/// Lays out rows of drifts. Species follow each other in an order that sets warm against cool.
fn drifts(random: &mut Random) -> Vec<(Point, Species)> {
    let mut drifts = Vec::new();
    let mut turn = random.below(Species::IN_DRIFTS.len());
    for (y, count) in [(500.0, 4), (555.0, 5), (620.0, 4), (705.0, 5), (830.0, 4), (1020.0, 5)] {
        turn += random.below(2);
        for column in 0..count {
            let x = (column as f32 + random.between(0.2, 0.8)) * WIDTH / count as f32;
            let middle = pt(x, y + random.spread(70.0) * Scene::scale(y));
            drifts.push((middle, Species::IN_DRIFTS[turn % Species::IN_DRIFTS.len()]));
            turn += 1;
        }
    }
    drifts
}
