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

const BULB: &[Arc] = &[(0.13, 134.0), (0.085, -100.0)];
const DROP: &[Arc] = &[(0.122, 121.0), (0.3, -20.0), (0.11, -62.0)];
const MUSHROOM: &[Arc] = &[(0.25, 36.0), (0.068, 132.0), (0.06, -138.0)];
const ANCHOR: &[Arc] = &[(0.275, 52.0), (0.06, 158.0), (0.052, -180.0)];
const HEART: &[Arc] = &[(0.022, -52.0), (0.084, 170.0), (0.5, 16.0), (0.06, -102.0)];
const CLUB: &[Arc] = &[(0.082, 124.0), (0.032, -136.0), (0.078, 190.0), (0.054, -146.0)];
const TWO_BULBS: &[Arc] = &[(0.085, -118.0), (0.1, 240.0), (0.07, -90.0)];
const DOUBLE: &[Arc] = &[(0.3, 8.0), (0.112, 245.0), (0.075, -110.0)];
const SCROLL: &[Arc] = &[(0.076, 194.0), (0.225, 100.0), (0.1, -25.0)];
const EAR: &[Arc] = &[(0.16, -55.0), (0.3, 40.0), (0.12, 220.0), (0.065, -160.0)];
const HOOK: &[Arc] =
    &[(0.16, -60.0), (0.8, 5.0), (0.197, 160.0), (0.075, 185.0), (0.052, -170.0), (0.8, -5.0), (0.1, -70.0)];
const CURL: &[Arc] =
    &[(0.16, -60.0), (0.5, 15.0), (0.21, 120.0), (0.13, 50.0), (0.082, 165.0), (0.052, -150.0), (0.14, -100.0)];

/// Each shape with how often it is tried, compared with the others. Those that seldom find room are tried more often.
const SHAPES: [(f64, Arcs); 12] = [
    (1.0, Arcs::Mirrored(BULB)),
    (0.9, Arcs::Mirrored(DROP)),
    (0.7, Arcs::Mirrored(MUSHROOM)),
    (0.8, Arcs::Mirrored(ANCHOR)),
    (1.3, Arcs::Mirrored(HEART)),
    (1.3, Arcs::Mirrored(CLUB)),
    (2.0, Arcs::Mirrored(TWO_BULBS)),
    (4.0, Arcs::Turned(DOUBLE)),
    (9.0, Arcs::Turned(SCROLL)),
    (1.2, Arcs::Whole(EAR)),
    (1.2, Arcs::Whole(HOOK)),
    (2.2, Arcs::Whole(CURL)),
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
