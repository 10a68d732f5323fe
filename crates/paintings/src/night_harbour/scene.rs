//! The composition: two quays that recede to a bridge, and where everything else stands around them.

use std::ops::Range;

use crate::toolkit::{Point, Random, WIDTH, profile, pt};

/// The height on the canvas of the viewer's eye.
pub const HORIZON: f32 = 560.0;
/// How far the water is below the eye, and the pavement above the water, at a scale of 1.
const EYE_HEIGHT: f32 = 62.0;
pub const QUAY_HEIGHT: f32 = 22.0;

/// The choice of skies (sapphire, plum and petrol), each from the zenith to the last of the dusk.
const SKIES: [&[u32]; 3] = [
    &[0x0c1048, 0x121c70, 0x1830a0, 0x3840b8, 0x9c48b0, 0xff8c70],
    &[0x140c48, 0x241470, 0x401c90, 0x7428a0, 0xd04888, 0xffa058],
    &[0x081040, 0x0c2064, 0x0c3888, 0x1058a8, 0x2090c0, 0x88e8d0],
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
    pub fn new(random: &mut Random) -> Self {
        let is_wide_left = random.bool(0.55);
        let start = if is_wide_left { random.between(600.0, 860.0) } else { random.between(260.0, 480.0) };
        let bridge = start..start + random.between(250.0, 320.0);
        let (left, right) = (1.2 + start / 900.0 + random.spread(0.25), 2.1 - start / 900.0 + random.spread(0.25));
        let fair_start =
            bridge.end + if random.bool(0.5) { 0.0 } else { (WIDTH - 330.0 - bridge.end) * random.fraction() };
        let fair = fair_start..fair_start + 290.0;
        // The ship keeps clear of the bridge and the fair.
        let ship_x = if is_wide_left {
            start - random.between(170.0, 330.0)
        } else if fair.end > 1180.0 {
            fair.start - 110.0
        } else {
            (fair.end + random.between(110.0, 220.0)).min(1290.0)
        };
        let moon = pt((start + random.between(60.0, 330.0)).max(620.0), random.between(120.0, 230.0));
        let clock_tower = start - random.between(50.0, 150.0);
        let mut bursts: Vec<(Point, f32)> = Vec::new();
        for radius in [135.0, 105.0, 84.0, 62.0, 48.0] {
            let room = |place: Point| {
                let others = bursts.iter().copied().chain([
                    (moon, 120.0),
                    (pt(fair.start + 145.0, 410.0), 140.0),
                    (pt(clock_tower, 250.0), 60.0),
                ]);
                others.map(|(other, reach)| (place - other).length() - reach).fold(radius, f32::min)
            };
            let places =
                [(); 24].map(|()| pt(random.between(560.0 + radius, 1440.0), random.between(radius * 0.8, 300.0)));
            let best =
                places.into_iter().fold(places[0], |best, next| if room(next) > room(best) { next } else { best });
            bursts.push((best, radius));
        }
        Self {
            sky: random.pick(&SKIES),
            moon,
            scales: [pt(0.0, left), pt(bridge.start, 0.86), pt(bridge.end, 0.86), pt(WIDTH, right)],
            clock_tower,
            windmill: bridge.start + (bridge.end - bridge.start) * random.between(0.3, 0.7),
            ship: pt(ship_x, random.between(765.0, 800.0)),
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
