//! The lie of the land and the light: what the subjects must agree on.
//!
//! A place on the ground is a [`Point`] whose x runs across the view and whose y is the distance from the viewer.

use super::flight::{self, Flight};
use super::view::{HORIZON, dawn_light};
use crate::toolkit::{Light, Noise, Point, Random, WIDTH, pt, ramp, smoothstep};

/// The distance at which a unit on the ground is a unit on the canvas.
pub const NEAR: f32 = 1000.0;
/// The distance at which the fields give way to hills.
pub const FAR: f32 = 6200.0;
const ALTITUDE: f32 = 720.0;

pub struct Scene {
    pub sun: Point,
    /// The balloons, farthest first.
    pub flights: Vec<Flight>,
    /// Where the bridge crosses the river, in the middle of the village.
    pub village: Point,
    pub castle: Point,
    pub windmill: Point,
    relief: Noise,
    /// How far through its bends the river is at the viewer.
    meander: f32,
}

impl Scene {
    pub fn new(random: &mut Random) -> Self {
        let flights = flight::arrange(random);
        let unplaced = pt(0.0, -FAR);
        let mut scene = Self {
            sun: pt(0.0, 0.0),
            flights,
            village: pt(0.0, NEAR),
            castle: unplaced,
            windmill: unplaced,
            relief: Noise::new(random),
            meander: random.fraction(),
        };
        scene.sun = scene.clearest(|| pt(random.between(90.0, 620.0), random.between(305.0, 335.0)), |_, sun| sun);
        let mut ground = |near: f32, far: f32, width: f32| {
            let distance = random.between(near, far);
            pt(random.spread(width) * distance, distance)
        };
        scene.village = scene.clearest(|| ground(1300.0, 1520.0, 0.42), Self::project);
        scene.castle = scene.clearest(|| ground(2000.0, 2500.0, 0.62), Self::project_if_dry);
        scene.windmill = scene.clearest(|| ground(1130.0, 1400.0, 0.66), Self::project_if_dry);
        scene
    }

    /// Draws several candidate places, and picks the one that is seen farthest from any large balloon.
    fn clearest(&self, mut candidate: impl FnMut() -> Point, seen_at: impl Fn(&Self, Point) -> Point) -> Point {
        let clearance = |place: &Point| {
            let seen = seen_at(self, *place);
            let large = self.flights.iter().filter(|flight| flight.radius > 20.0);
            large.map(|flight| flight.clearance(seen)).fold(f32::MAX, f32::min)
        };
        let candidates = [(); 16].map(|()| candidate());
        candidates.into_iter().max_by(|one, other| clearance(one).total_cmp(&clearance(other))).unwrap_or(candidates[0])
    }

    /// Projects a place. One in the river or the village counts as hidden behind the nearest balloon.
    fn project_if_dry(&self, place: Point) -> Point {
        let taken = self.river_distance(place) < 170.0 || (place - self.village).length() < 450.0;
        self.flights.last().filter(|_| taken).map_or(self.project(place), |nearest| nearest.centre)
    }

    pub fn scale(place: Point) -> f32 {
        NEAR / place.y.max(NEAR / 2.0)
    }

    pub fn project(&self, place: Point) -> Point {
        pt(WIDTH / 2.0, HORIZON) + pt(place.x, ALTITUDE - self.height(place)) * Self::scale(place)
    }

    fn height(&self, place: Point) -> f32 {
        let downs = 55.0 + 70.0 * self.relief.at(place.x / 520.0, place.y / 700.0);
        downs * smoothstep(50.0, 650.0, self.river_distance(place))
    }

    /// How sunny the ground is, from 0.5 on a slope that faces away from the sun to 1 on one that faces it.
    pub fn sunniness(&self, place: Point) -> f32 {
        (0.8 + (self.height(place + pt(40.0, 10.0)) - self.height(place)) / 20.0).clamp(0.5, 1.0)
    }

    /// The middle of the river at a distance.
    pub fn river(&self, distance: f32) -> Point {
        let bend = |distance: f32| Point::heading(self.meander + distance.max(0.0).sqrt() / 17.0).y * distance * 0.1;
        let course = self.village.x * (1.0 - (distance - self.village.y) / 2500.0);
        pt(course + bend(distance) - bend(self.village.y), distance)
    }

    pub fn river_distance(&self, place: Point) -> f32 {
        (place.x - self.river(place.y).x).abs()
    }

    /// The light on the ground, whose haze is golden below the sun and blue away from it.
    pub fn light_at(&self, place: Point) -> Light {
        let from_sun = (WIDTH / 2.0 + place.x * Self::scale(place) - self.sun.x).abs();
        let distance = smoothstep(0.9, 0.05, Self::scale(place));
        let haze = ramp(&[0xffdc98, 0xf0c8b0, 0xacbce0], from_sun / 750.0);
        Light { haze: haze.thinned(0.68 * distance * distance), ..dawn_light(0.0) }
    }
}
