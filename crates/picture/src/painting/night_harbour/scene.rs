//! The composition: two quays that recede to a bridge, and where everything else stands around them.

use std::ops::Range;

use crate::painting::toolkit::{Chance, Point, WIDTH, profile, pt};

/// The height on the canvas of the viewer's eye.
pub const HORIZON: f32 = 560.0;
/// How far the water is below the eye, and the pavement above the water, at a scale of 1.
const EYE_HEIGHT: f32 = 62.0;
pub const QUAY_HEIGHT: f32 = 22.0;

/// Sapphire, plum and petrol, each from the zenith to the last of the dusk.
const SKIES: [&[u32]; 3] = [
    &[0x101458, 0x182c8c, 0x2450b8, 0x6c5cc8, 0xe878a8, 0xffb878],
    &[0x1c1054, 0x341c88, 0x6430a8, 0xb444a8, 0xf87484, 0xffc070],
    &[0x0c1850, 0x103478, 0x145ca4, 0x2490bc, 0x88b8c0, 0xffc898],
];

pub struct Scene {
    pub sky: &'static [u32],
    pub moon: Point,
    pub bridge: Range<f32>,
    /// The scale of things on the waterfront, from left to right.
    scales: [Point; 4],
    /// The stretch of quay that has stalls in place of houses, with the big wheel behind it.
    pub fair: Range<f32>,
    pub clock_tower: f32,
    pub windmill: f32,
    /// The middle of the tall ship's waterline.
    pub ship: Point,
    /// The edge of the picture, 0 or `WIDTH`, that the jetty comes from.
    pub jetty_side: f32,
    /// The centre and radius of each firework.
    pub bursts: Vec<(Point, f32)>,
}

impl Scene {
    pub fn new(chance: &mut Chance) -> Self {
        let is_wide_left = chance.odds(0.55);
        let start = if is_wide_left { chance.between(620.0, 800.0) } else { chance.between(360.0, 500.0) };
        let bridge = start..start + chance.between(250.0, 320.0);
        let (left, right) = (chance.between(1.5, 1.9), chance.between(0.95, 1.45));
        let fair_start =
            bridge.end + if chance.odds(0.5) { 0.0 } else { (WIDTH - 330.0 - bridge.end) * chance.share() };
        let fair = fair_start..fair_start + 290.0;
        let is_ship_left = is_wide_left && chance.odds(0.6);
        let ship_x = if is_ship_left {
            start - chance.between(130.0, 260.0)
        } else if fair.start - bridge.end > 130.0 || fair.end > 1270.0 {
            bridge.end - chance.between(20.0, 90.0)
        } else {
            (fair.end + 130.0).min(1290.0)
        };
        let moon = pt(start + chance.between(60.0, 230.0), chance.between(120.0, 230.0));
        let mut bursts: Vec<(Point, f32)> = Vec::new();
        for radius in [135.0, 105.0, 84.0, 62.0, 48.0] {
            let room = |place: Point| {
                let others = bursts.iter().copied().chain([(moon, 120.0), (pt(fair.start + 145.0, 410.0), 140.0)]);
                others.map(|(other, reach)| (place - other).length() - reach).fold(radius, f32::min)
            };
            let places = [(); 12].map(|()| pt(chance.between(520.0, 1440.0), chance.between(70.0, 290.0)));
            let best =
                places.into_iter().fold(places[0], |best, next| if room(next) > room(best) { next } else { best });
            bursts.push((best, radius));
        }
        Self {
            sky: chance.pick(&SKIES),
            moon,
            scales: [pt(0.0, left), pt(bridge.start, 0.86), pt(bridge.end, 0.86), pt(WIDTH, right)],
            clock_tower: start - chance.between(50.0, 150.0),
            windmill: bridge.start + (bridge.end - bridge.start) * chance.between(0.3, 0.7),
            ship: pt(ship_x, chance.between(765.0, 800.0)),
            jetty_side: if ship_x < 750.0 { WIDTH } else { 0.0 },
            bridge,
            fair,
            bursts,
        }
    }

    pub fn scale(&self, x: f32) -> f32 {
        profile(&self.scales, x)
    }

    /// Where the quay meets the water.
    pub fn shore(&self, x: f32) -> f32 {
        HORIZON + EYE_HEIGHT * self.scale(x)
    }

    /// A place on the waterfront, `height` above the pavement.
    pub fn above_quay(&self, x: f32, height: f32) -> Point {
        pt(x, self.shore(x) - (QUAY_HEIGHT + height) * self.scale(x))
    }

    /// The rowing boat, between the jetty and the ship.
    pub fn skiff(&self) -> Point {
        pt(self.jetty_side + (self.ship.x - self.jetty_side).signum() * 640.0, 915.0)
    }

    /// Where the street lamps stand.
    pub fn lamps(&self) -> impl Iterator<Item = f32> {
        let leftwards = std::iter::successors(Some(self.bridge.start), |&x| Some(x - 105.0 * self.scale(x)));
        let rightwards = std::iter::successors(Some(self.bridge.end), |&x| Some(x + 105.0 * self.scale(x)));
        leftwards.take_while(|&x| x > -150.0).chain(rightwards.take_while(|&x| x < WIDTH + 150.0))
    }
}
