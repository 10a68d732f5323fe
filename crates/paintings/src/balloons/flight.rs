//! Where the balloons fly.

use super::livery::{self, Livery};
use super::view::{HORIZON, dawn_light};
use crate::toolkit::{Bounds, Light, Point, Random, WIDTH, pt, smoothstep};

/// The centres and radii of the three nearest balloons.
const FORMATIONS: [[(f32, f32, f32); 3]; 4] = [
    [(1130.0, 290.0, 245.0), (620.0, 185.0, 125.0), (170.0, 560.0, 115.0)],
    [(800.0, 245.0, 205.0), (1300.0, 480.0, 150.0), (170.0, 150.0, 105.0)],
    [(1230.0, 400.0, 225.0), (780.0, 175.0, 145.0), (130.0, 500.0, 95.0)],
    [(270.0, 330.0, 230.0), (1270.0, 200.0, 160.0), (900.0, 330.0, 100.0)],
];

pub struct Flight {
    /// The middle of the envelope's widest part.
    pub centre: Point,
    pub radius: f32,
    pub livery: Livery,
    pub light: Light,
    /// How far the envelope has turned about its axis, in gores.
    pub spin: f32,
    lean: f32,
}

impl Flight {
    /// The place on the canvas of a point given in radii from the centre.
    pub fn place(&self, point: Point) -> Point {
        self.centre + point.turned(self.lean) * self.radius
    }

    /// How steeply the viewer sees the balloon: positive from above, and negative from below.
    pub fn pitch(&self) -> f32 {
        (self.centre.y - HORIZON) / 2400.0 - 0.06
    }

    /// Roughly how far a place is outside the envelope and the basket.
    pub fn clearance(&self, place: Point) -> f32 {
        let outside = |(down, size): (f32, f32)| (place - self.place(pt(0.0, down))).length() - size * self.radius;
        [(0.0, 1.0), (0.85, 0.55), (1.65, 0.3)].map(outside).into_iter().fold(f32::MAX, f32::min)
    }
}

/// Places the whole fleet, farthest first.
pub fn arrange(random: &mut Random) -> Vec<Flight> {
    let mut formation = random.pick(&FORMATIONS).into_iter();
    let mut flights: Vec<Flight> = Vec::new();
    for (index, livery) in livery::liveries(random).take(24).enumerate() {
        let (centre, radius) = match formation.next() {
            Some((x, y, radius)) => (pt(x, y) + random.in_disc() * 30.0, radius * random.between(0.92, 1.05)),
            None => {
                let radius = 270.0 / (index as f32 + 0.5) + random.spread(2.0);
                (roomiest(random, &flights, radius), radius)
            }
        };
        let light = dawn_light(0.3 * smoothstep(55.0, 5.0, radius));
        flights.push(Flight { centre, radius, livery, light, spin: random.fraction(), lean: random.spread(0.01) });
    }
    flights.reverse();
    flights
}

/// Finds a place for a balloon with air around it, mostly in the sky.
fn roomiest(random: &mut Random, flights: &[Flight], radius: f32) -> Point {
    let bottom = if radius > 45.0 && random.bool(0.4) { 520.0 } else { 300.0 };
    let air = Bounds { left: radius + 15.0, top: radius + 15.0, right: WIDTH - radius - 15.0, bottom };
    let room = |centre: &Point| {
        let middle = *centre + pt(0.0, 0.4 * radius);
        flights.iter().map(|flight| flight.clearance(middle)).fold(f32::MAX, f32::min)
    };
    let candidates = [(); 20].map(|()| random.within(air));
    candidates.into_iter().max_by(|one, other| room(one).total_cmp(&room(other))).unwrap_or(candidates[0])
}
