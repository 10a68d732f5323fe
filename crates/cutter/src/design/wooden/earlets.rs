//! The shapes with which wooden pieces hold each other.

use kurbo::{Affine, Point, Vec2};

use crate::design::line;

/// An arc: its radius in pieces, and how many degrees it turns to the right.
type Arc = (f64, f64);

enum Arcs {
    /// From the tip to one foot. The other side is its mirror image.
    Mirrored(&'static [Arc]),
    /// From the middle to one end. The other half is the same, turned about, so each piece gets a knob.
    Turned(&'static [Arc]),
    Whole(&'static [Arc]),
}

/// Each shape with how often it is tried, compared with the others.
const SHAPES: [(f64, Arcs); 13] = [
    // A bulb, a drop, a mushroom, an anchor, a heart, a club,  a fish's tail and two bulbs side by side.
    (1.0, Arcs::Mirrored(&[(0.13, 134.0), (0.085, -100.0)])),
    (0.8, Arcs::Mirrored(&[(0.122, 121.0), (0.3, -20.0), (0.11, -62.0)])),
    (0.8, Arcs::Mirrored(&[(0.25, 36.0), (0.068, 132.0), (0.06, -138.0)])),
    (0.8, Arcs::Mirrored(&[(0.275, 52.0), (0.06, 158.0), (0.052, -180.0)])),
    (2.0, Arcs::Mirrored(&[(0.025, -55.0), (0.09, 186.0), (0.3, 18.0), (0.065, -115.0)])),
    (1.5, Arcs::Mirrored(&[(0.082, 124.0), (0.032, -136.0), (0.078, 190.0), (0.054, -146.0)])),
    (0.4, Arcs::Mirrored(&[(0.15, -38.0), (0.064, 205.0), (0.085, -137.0)])),
    (2.0, Arcs::Mirrored(&[(0.085, -118.0), (0.1, 240.0), (0.07, -90.0)])),
    // A double earlet and a scroll.
    (4.0, Arcs::Turned(&[(0.3, 8.0), (0.112, 245.0), (0.075, -110.0)])),
    (5.0, Arcs::Turned(&[(0.078, 196.0), (0.24, 108.0), (0.1, -30.0)])),
    // A hook, a curl and an ear.
    (
        1.2,
        Arcs::Whole(&[
            (0.16, -60.0),
            (0.8, 5.0),
            (0.197, 160.0),
            (0.075, 185.0),
            (0.052, -170.0),
            (0.8, -5.0),
            (0.1, -70.0),
        ]),
    ),
    (
        1.2,
        Arcs::Whole(&[
            (0.16, -60.0),
            (0.5, 15.0),
            (0.21, 120.0),
            (0.13, 50.0),
            (0.082, 165.0),
            (0.052, -150.0),
            (0.3, -20.0),
            (0.1, -80.0),
        ]),
    ),
    (1.0, Arcs::Whole(&[(0.16, -55.0), (0.3, 40.0), (0.12, 220.0), (0.065, -160.0)])),
];

/// A line that begins and ends on the x axis, as far before the origin as after it, and stands above it.
pub struct Earlet {
    pub points: Vec<Point>,
    pub weight: f64,
    /// Whether it reaches into the pieces on both sides.
    pub is_mutual: bool,
    /// Whether it has lobes, which would look misshapen if it were small or bent.
    pub is_lobed: bool,
}

impl Earlet {
    pub fn width(&self) -> f64 {
        -2.0 * self.points[0].x
    }
}

pub fn all() -> Vec<Earlet> {
    let earlet = |(weight, arcs): &(f64, Arcs)| {
        let all = match *arcs {
            Arcs::Mirrored(half) => half.iter().rev().chain(half).copied().collect(),
            Arcs::Turned(half) => half.iter().rev().map(|arc| (arc.0, -arc.1)).chain(half.iter().copied()).collect(),
            Arcs::Whole(all) => all.to_vec(),
        };
        Earlet {
            is_lobed: matches!(arcs, Arcs::Mirrored(half) if half.iter().any(|arc| arc.0 < 0.069)),
            points: trace(&all),
            weight: *weight,
            is_mutual: matches!(arcs, Arcs::Turned(_)),
        }
    };
    SHAPES.iter().map(earlet).collect()
}

fn trace(arcs: &[Arc]) -> Vec<Point> {
    let (mut points, mut at, mut heading) = (vec![Point::ZERO], Point::ZERO, 0.0);
    for &(radius, degrees) in arcs {
        let steps = (radius * degrees.to_radians().abs() / 0.004).ceil();
        let turn = degrees.to_radians() / steps;
        for _ in 0..steps as usize {
            at += Vec2::from_angle(heading + turn / 2.0) * radius * turn.abs();
            heading += turn;
            points.push(at);
        }
    }
    let level = Affine::rotate(-at.to_vec2().angle()) * Affine::translate(-at.to_vec2() / 2.0);
    line::resampled(&Vec::from_iter(points.into_iter().map(|point| level * point)), line::STEP * 0.6)
}
