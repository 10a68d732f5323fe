//! Puts knobs on the edges that have room for them.

use std::ops::Range;

use kurbo::{CubicBez, Point};
use rand::RngExt;

use super::Random;
use super::line::{self, STEP};
use super::map::Map;
use super::room::{NECK, Room};
use crate::{CutterError, Progress};

/// A knob on a smaller scale than this would be too fine to see or to cut.
const SMALLEST: f64 = 0.5;
/// The area that a knob counts for when knobs are shared out. It is exaggerated, so most pieces get knobs and sockets.
const WORTH: f64 = 0.2;

/// How knobs are proportioned, and how much they vary. The figures are those of the core's seeded styles.
pub struct Knobs {
    pub size: Range<f64>,
    /// How far from the middle of its edge a knob may be.
    pub shift: f64,
    /// How far a knob may lean.
    pub skew: f64,
    pub half_neck: Range<f64>,
    pub flare: Range<f64>,
    pub rise: Range<f64>,
    /// How much of the edge on either side of a knob is drawn anew. The rest keeps its course.
    pub reach: f64,
    /// How far a shoulder may veer from the edge, in radians.
    pub veer: f64,
}

impl Knobs {
    pub const CLASSIC: Self = Self {
        size: 0.94..1.04,
        shift: 0.05,
        skew: 0.11,
        half_neck: 0.094..0.108,
        flare: 0.305..0.345,
        rise: 0.335..0.375,
        reach: 0.6,
        veer: 0.0,
    };
    pub const WILD: Self = Self {
        size: 0.74..1.2,
        shift: 0.11,
        skew: 0.26,
        half_neck: 0.092..0.125,
        flare: 0.3..0.39,
        rise: 0.32..0.43,
        reach: 0.7,
        veer: 0.0,
    };
    /// For tiles with more and shorter sides than a square's.
    pub const SMALL: Self = Self { size: 0.8..0.88, ..Self::CLASSIC };
    pub const ORGANIC: Self = Self { veer: 0.22, ..Self::SMALL };

    /// Gives every free edge a knob if it has room, so that each piece has both knobs and sockets.
    pub fn add(&self, map: &mut Map, random: &mut Random, progress: Progress) -> Result<(), CutterError> {
        let mut bulks = Vec::from_iter((0..map.pieces.len()).map(|piece| map.area(piece)));
        let edges = longest_first(map);
        for (done, &edge) in edges.iter().enumerate() {
            progress.reach(done as f32 / edges.len() as f32)?;
            let [Some(right), Some(left)] = map.edges[edge].owners else { continue };
            let prefers_left = bulks[right] + random.random_range(-WORTH..WORTH) < bulks[left];
            if let Some(is_left) = self.add_to(map, edge, prefers_left, random) {
                let gain = if is_left { WORTH } else { -WORTH };
                (bulks[right], bulks[left]) = (bulks[right] + gain, bulks[left] - gain);
            }
        }
        Ok(())
    }

    /// Gives an edge of any shape a knob, and says whether it points left. `None` if neither side has room.
    pub fn add_to(&self, map: &mut Map, edge: usize, prefers_left: bool, random: &mut Random) -> Option<bool> {
        let base = line::resampled(&map.edges[edge].points, STEP);
        let (length, room) = (line::length(&base), Room::around(map, edge));
        let largest = random.random_range(self.size.clone()).min(length * 0.9 + 0.22);
        let scales = std::iter::successors(Some(largest), |scale| Some(scale * 0.92));
        let tries = scales.take_while(|&scale| scale >= SMALLEST).enumerate();
        let (points, is_left) =
            tries.flat_map(|at| [(at, prefers_left), (at, !prefers_left)]).find_map(|((tries, scale), is_left)| {
                let shift = (self.shift + 0.04 * tries as f64).min((length / 2.0 - 0.25 * scale).max(0.01));
                let middle = length / 2.0 + random.random_range(-shift..shift);
                let points = self.draw(&base, middle / length, if is_left { -scale } else { scale }, random);
                room.admits(&points, (0.16 * scale).max(NECK)).then_some((points, is_left))
            })?;
        map.edges[edge].points = points;
        Some(is_left)
    }

    /// `base` with a knob at this share of its length. The knob points to the right if `scale` is positive.
    fn draw(&self, base: &[Point], share: f64, scale: f64, random: &mut Random) -> Vec<Point> {
        let last = base.len() - 1;
        let (middle, reach) = (share * last as f64, self.reach / STEP);
        let (first, end) = ((middle - reach) as usize, last.min((middle + reach) as usize));
        let (from, to) = (base[first], base[end]);
        let (foot, forwards) = (from.lerp(to, (middle - first as f64) / (end - first) as f64), line::heading(from, to));
        let (skew, tilt) =
            (random.random_range(-self.skew..self.skew), random.random_range(-self.skew..self.skew) * 0.7);
        let foot = foot.midpoint(base[middle as usize]);
        let on_knob = |along: f64, out: f64| {
            foot + forwards * (along + out * skew) * scale.abs() + forwards.turn_90() * (out + along * tilt) * scale
        };
        let [half_neck, flare, rise] =
            [&self.half_neck, &self.flare, &self.rise].map(|all| random.random_range(all.clone()));
        let half_neck = half_neck.max(0.058 / scale.abs());
        let necks = [-half_neck, half_neck].map(|along| on_knob(along, 0.068));
        let heads = [-flare, flare].map(|along| on_knob(along, rise));
        // In line with the head's handles, so the outline is smooth through the neck.
        let undercuts = [0, 1].map(|end| necks[end] + (necks[end] - heads[end]) * random.random_range(0.44..0.54));
        let mut handle = |index: usize| {
            let veer = if index == 0 || index == last { random.random_range(-self.veer..=self.veer) } else { 0.0 };
            // A handle that came nearer to the neck would make a sharp lip.
            let room = line::distance(base[index], foot);
            line::turned(line::tangent(base, index), veer)
                * (room - 0.32 * scale.abs()).max(0.12 * room).min(0.36 * room)
        };
        let mut points = base[..=first].to_vec();
        line::add_curve(&mut points, CubicBez::new(from, from + handle(first), undercuts[0], necks[0]));
        line::add_curve(&mut points, CubicBez::new(necks[0], heads[0], heads[1], necks[1]));
        line::add_curve(&mut points, CubicBez::new(necks[1], undercuts[1], to - handle(end), to));
        points.extend(&base[end + 1..]);
        line::resampled(&points, STEP * 0.6)
    }
}

/// The free edges. The longest come first, so that they have the first claim to room.
pub fn longest_first(map: &Map) -> Vec<usize> {
    let mut edges = map.free_edges();
    edges.sort_by_cached_key(|&edge| std::cmp::Reverse(line::length(&map.edges[edge].points).to_bits()));
    edges
}
