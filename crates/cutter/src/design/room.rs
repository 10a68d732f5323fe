//! Whether a new line keeps clear of the lines around it.

use kurbo::{Point, Rect};

use super::line;
use super::map::Map;

/// The narrowest that a style should make any part of a piece: 1.8 mm at 20 mm pieces.
pub const NECK: f64 = 0.09;
/// Near its ends, a line needs only this share of its distance from the end. So lines meet at 30 degrees or more.
const SPREAD: f64 = 0.5;
/// How many segments share a bounding box.
const RUN: usize = 6;

/// The lines that a new line must keep clear of.
pub struct Room<'a> {
    runs: Vec<(Rect, &'a [Point])>,
}

fn runs(points: &[Point]) -> impl Iterator<Item = (usize, &[Point])> {
    (0..points.len() - 1).step_by(RUN).map(|first| (first, &points[first..points.len().min(first + RUN + 1)]))
}

impl<'a> Room<'a> {
    pub fn between(lines: impl IntoIterator<Item = &'a [Point]>) -> Self {
        Self { runs: lines.into_iter().flat_map(runs).map(|(_, run)| (line::bounds(run), run)).collect() }
    }

    /// The room for another shape of `edge`. Only the other edges of its two pieces can be in the way.
    pub fn around(map: &'a Map, edge: usize) -> Self {
        let ways = map.edges[edge].owners.into_iter().flatten().flat_map(|piece| &map.pieces[piece].ways);
        Self::between(ways.filter(|way| way.edge != edge).map(|way| &map.edges[way.edge].points[..]))
    }

    /// The room for a line across `piece`.
    pub fn within(map: &'a Map, piece: usize) -> Self {
        Self::between(map.pieces[piece].ways.iter().map(|way| &map.edges[way.edge].points[..]))
    }

    /// The distance from `point` to the nearest line, or `most` if that is less.
    pub fn distance(&self, point: Point, most: f64) -> f64 {
        self.runs.iter().fold(most, |least, (bounds, run)| match bounds.inflate(least, least).contains(point) {
            true => least.min(squared_distance(point, run).sqrt()),
            false => least,
        })
    }

    /// Whether a line from junction to junction stays `clearance` away from the other lines, and as far or [`NECK`]
    /// from itself. Its points must be no more than about [`line::STEP`] apart.
    pub fn admits(&self, points: &[Point], clearance: f64) -> bool {
        let (along, last) = (line::lengths(points), points.len() - 1);
        let needed = |index: usize| clearance.min(SPREAD * along[index].min(along[last] - along[index]));
        let is_clear = |(first, own): (usize, &[Point])| {
            let reach = line::bounds(own).inflate(clearance, clearance);
            self.runs.iter().filter(|(bounds, _)| bounds.overlaps(reach)).all(|(bounds, run)| {
                let near = bounds.inflate(clearance, clearance);
                let mut close = (first..).zip(own).filter(|(_, point)| near.contains(**point));
                close.all(|(index, &point)| squared_distance(point, run) >= needed(index).powi(2))
            })
        };
        runs(points).all(is_clear)
            && !self.is_crossed([points[0].lerp(points[1], 1e-3), points[1]])
            && !self.is_crossed([points[last].lerp(points[last - 1], 1e-3), points[last - 1]])
            && keeps_from_itself(points, &along, clearance.min(NECK))
    }

    fn is_crossed(&self, segment: [Point; 2]) -> bool {
        let reach = line::bounds(&segment);
        let mut near = self.runs.iter().filter(|(bounds, _)| bounds.overlaps(reach)).flat_map(|run| run.1.windows(2));
        near.any(|pair| line::crossing(segment, [pair[0], pair[1]]).is_some())
    }
}

fn squared_distance(point: Point, run: &[Point]) -> f64 {
    let distances =
        run.windows(2).map(|ends| line::nearest_on_segment(point, ends[0], ends[1]).distance_squared(point));
    distances.fold(f64::INFINITY, f64::min)
}

fn keeps_from_itself(points: &[Point], along: &[f64], clearance: f64) -> bool {
    (0..points.len()).all(|index| {
        // Points that are this close along the line belong to one bend.
        let mut from = along[index] + 2.0 * clearance;
        loop {
            let other = along.partition_point(|&length| length < from);
            let Some(&point) = points.get(other) else { return true };
            let spare = line::distance(points[index], point) - clearance;
            if spare < 0.0 {
                return false;
            }
            from = along[other] + spare.max(1e-6);
        }
    })
}
