//! Moves junctions to where they and their edges lie on colour boundaries.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};
use rand::RngExt;

use super::contrast::Contrast;
use crate::design::map::{Map, Way};
use crate::design::room::Room;
use crate::design::{Random, line};
use crate::{CutterError, Progress};

/// How far a junction looks in each round.
const REACHES: [f64; 3] = [0.36, 0.28, 0.1];
/// How many places a junction tries in a round, and how many of the best are checked for room.
const TRIED: usize = 40;
const CHECKED: usize = 3;
const GOLDEN_ANGLE: f64 = 2.399_963;
/// How many points of an edge are read.
const SAMPLES: usize = 10;
/// The contrast at a junction counts for as much as this length of edge.
const JUNCTION_WORTH: f64 = 0.2;
/// The cost of an edge's squared length, which keeps pieces compact.
const SPRING: f64 = 0.7;
/// The cost of a piece's squared change of area.
const RESIZING: f64 = 2.0;
/// The limits of a piece's area, as shares of its first.
const AREAS: [f64; 2] = [0.72, 1.35];
const SHORTEST_EDGE: f64 = 0.24;
/// The cosine of the sharpest angle between two edges.
const SHARPEST: f64 = 0.4;
const CLEARANCE: f64 = 0.2;

pub fn attract(map: &mut Map, contrast: &Contrast, random: &mut Random, progress: Progress) -> Result<(), CutterError> {
    let first_areas = Vec::from_iter((0..map.pieces.len()).map(|piece| map.area(piece)));
    let mut junctions = Vec::from_iter(map.junctions().into_values());
    junctions.sort_by_key(|ways| (ways[0].edge, ways[0].side));
    for (round, reach) in REACHES.into_iter().enumerate() {
        for (done, ways) in junctions.iter().enumerate() {
            progress.reach((round as f32 + done as f32 / junctions.len() as f32) / REACHES.len() as f32)?;
            if let Some(junction) = Junction::new(map, ways, &first_areas) {
                junction.improve(map, contrast, reach, random);
            }
        }
    }
    Ok(())
}

/// A free edge, followed from the junction.
struct Arm {
    way: Way,
    points: Vec<Point>,
}

/// A piece at the junction.
struct Corner {
    /// Its area, as a share of its first.
    size: f64,
    /// How that share changes as the junction moves.
    growth: Vec2,
}

struct Junction {
    at: Point,
    arms: Vec<Arm>,
    /// The two fixed edges along which the junction slides, if it is on the border or on a figure.
    rails: Option<[Way; 2]>,
    corners: Vec<Corner>,
}

impl Junction {
    /// `None` if the junction must stay where it is.
    fn new(map: &Map, ways: &[Way], first_areas: &[f64]) -> Option<Self> {
        let (fixed, free): (Vec<Way>, Vec<Way>) = ways.iter().partition(|way| map.edges[way.edge].is_fixed);
        let has_loop = ways.iter().any(|way| ways.contains(&way.reversed()));
        let rails = match fixed[..] {
            _ if has_loop || free.is_empty() => return None,
            [] => None,
            [one, other] => Some([one, other]),
            _ => return None,
        };
        let (at, arms) =
            (map.point(ways[0], 0), free.iter().map(|&way| Arm { way, points: map.points(way).collect() }));
        let arms = Vec::from_iter(arms);
        let mut pieces = Vec::from_iter(free.iter().flat_map(|way| map.edges[way.edge].owners).flatten());
        pieces.sort_unstable();
        pieces.dedup();
        let corner = |piece: usize| {
            let swept = |arm: &Arm| {
                let is_on = |way: Way| f64::from(map.owner(way) == Some(piece));
                (arm.end() - at).turn_90() / 2.0 * (is_on(arm.way.reversed()) - is_on(arm.way))
            };
            Corner {
                size: map.area(piece) / first_areas[piece],
                growth: arms.iter().map(swept).sum::<Vec2>() / first_areas[piece],
            }
        };
        let corners = pieces.into_iter().map(corner).collect();
        Some(Self { at, arms, rails, corners })
    }

    fn improve(&self, map: &mut Map, contrast: &Contrast, reach: f64, random: &mut Random) {
        let rail = self.rails.map(|[back, onward]| map.outline(&[back.reversed(), onward])).unwrap_or_default();
        let places: Vec<(usize, Point)> = if self.rails.is_some() {
            let along = line::lengths(&rail);
            let here = rail.iter().position(|&point| point == self.at).map_or(0.0, |index| along[index]);
            let range = (here - reach).max(SHORTEST_EDGE)..(here + reach).min(along[rail.len() - 1] - SHORTEST_EDGE);
            rail.iter().copied().enumerate().filter(|(index, _)| range.contains(&along[*index])).collect()
        } else {
            let (start, radius) = (random.random_range(0.0..TAU), |index| ((index as f64 + 0.5) / TRIED as f64).sqrt());
            let place = |index| self.at + Vec2::from_angle(start + index as f64 * GOLDEN_ANGLE) * reach * radius(index);
            (0..TRIED).map(|index| (index, place(index))).collect()
        };
        let present = self.merit(self.at, contrast);
        let allowed = places.into_iter().filter(|&(index, to)| self.allows(to, &rail, index));
        let rated = allowed.map(|(index, to)| (self.merit(to, contrast), index, to));
        let mut better = Vec::from_iter(rated.filter(|&(merit, ..)| merit > present));
        better.sort_by(|one, other| other.0.total_cmp(&one.0));
        for &(_, index, to) in better.iter().take(CHECKED) {
            let mut lines = Vec::from_iter(self.arms.iter().map(|arm| (arm.way, arm.moved(to))));
            if let Some([back, onward]) = self.rails {
                lines.extend([(back.reversed(), rail[..=index].to_vec()), (onward, rail[index..].to_vec())]);
            }
            lines.iter_mut().filter(|(way, _)| way.side == 1).for_each(|(_, points)| points.reverse());
            let mut swap = |map: &mut Map| {
                lines.iter_mut().for_each(|(way, points)| std::mem::swap(&mut map.edges[way.edge].points, points));
            };
            swap(map);
            let has_room = |edge: usize| Room::around(map, edge).admits(&map.edges[edge].points, CLEARANCE);
            if self.arms.iter().all(|arm| has_room(arm.way.edge)) {
                return;
            }
            swap(map);
        }
    }

    /// Whether the pieces keep their sizes and blunt corners. `to` is the rail's point with this index, if there is one.
    fn allows(&self, to: Point, rail: &[Point], index: usize) -> bool {
        let step = to - self.at;
        let is_long =
            |arm: &Arm| line::distance(to, arm.end()) >= SHORTEST_EDGE.min(line::distance(self.at, arm.end()));
        let keeps_size = |corner: &Corner| (AREAS[0]..AREAS[1]).contains(&(corner.size + corner.growth.dot(step)));
        let is_blunt = |(first, arm): (usize, &Arm)| {
            let (heading, others) = (line::heading(to, arm.end()), &self.arms[..first]);
            // Edges leave in the same order as before, so that none passes over another.
            let keeps_order = heading.dot(arm.end() - self.at) > 0.0;
            keeps_order
                && others.iter().all(|other| heading.dot(line::heading(to, other.end())) < SHARPEST)
                && (rail.is_empty() || heading.dot(line::tangent(rail, index)).abs() < SHARPEST * 1.5)
        };
        self.arms.iter().all(is_long)
            && self.corners.iter().all(keeps_size)
            && self.arms.iter().enumerate().all(is_blunt)
    }

    fn merit(&self, to: Point, contrast: &Contrast) -> f64 {
        let of_arm = |arm: &Arm| {
            let sample = |index: usize| contrast.in_cell(to.lerp(arm.end(), (index as f64 + 0.5) / SAMPLES as f64));
            let (mean, length) =
                ((0..SAMPLES).map(sample).sum::<f32>() / SAMPLES as f32, line::distance(to, arm.end()));
            // A line with less than the picture's mean contrast had better be short.
            (f64::from(mean) - 1.0 - SPRING * length) * length
        };
        let resizing = self.corners.iter().map(|corner| (corner.size + corner.growth.dot(to - self.at) - 1.0).powi(2));
        self.arms.iter().map(of_arm).sum::<f64>() + JUNCTION_WORTH * f64::from(contrast.at(to))
            - RESIZING * resizing.sum::<f64>()
    }
}

impl Arm {
    fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    /// The edge with its start at `to`.
    fn moved(&self, to: Point) -> Vec<Point> {
        let (last, step) = (self.points.len() - 1, to - self.points[0]);
        let inner = (1..last).map(|index| self.points[index] + step * (1.0 - index as f64 / last as f64));
        line::resampled(&Vec::from_iter([to].into_iter().chain(inner).chain([self.end()])), line::STEP)
    }
}
