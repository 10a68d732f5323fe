//! Whether a new line keeps clear of the lines around it.

use kurbo::{Line, Point, Rect};

use super::line;
use super::map::Map;
use crate::polylines::nearest;

/// The narrowest that a style should make any part of a piece: 1.8 mm at 20 mm pieces.
pub const NECK: f64 = 0.09;
/// Near its ends, a line needs only this share of its distance from the end. So lines meet at 30 degrees or more.
const SPREAD: f64 = 0.5;
/// How many segments share a bounding box.
const RUN: usize = 6;

/// The lines that a new line must keep clear of.
pub struct Room<'a> {
    runs: Vec<Run<'a>>,
}

struct Run<'a> {
    bounds: Rect,
    points: &'a [Point],
    /// The index of the line that it is part of.
    line: usize,
}

fn runs(points: &[Point]) -> impl Iterator<Item = (usize, &[Point])> {
    (0..points.len() - 1).step_by(RUN).map(|first| (first, &points[first..points.len().min(first + RUN + 1)]))
}

/// This is the innermost test, and it is much quicker without branches.
fn meet(one: &Rect, other: &Rect) -> bool {
    (one.x0 <= other.x1) & (other.x0 <= one.x1) & (one.y0 <= other.y1) & (other.y0 <= one.y1)
}

impl<'a> Room<'a> {
    pub fn between(lines: impl IntoIterator<Item = &'a [Point]>) -> Self {
        let of_line =
            |(line, all)| runs(all).map(move |(_, points)| Run { bounds: line::bounds(points), points, line });
        Self { runs: lines.into_iter().enumerate().flat_map(of_line).collect() }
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

    fn runs_meeting(&self, area: Rect) -> impl Iterator<Item = &Run<'a>> {
        self.runs.iter().filter(move |run| meet(&run.bounds, &area))
    }

    /// The distance from `point` to each run within about `most` of it, with the index of that run's line.
    fn distances(&self, point: Point, most: f64) -> impl Iterator<Item = (usize, f64)> {
        let near = self.runs_meeting(Rect::from_center_size(point, (2.0 * most, 2.0 * most)));
        near.map(move |run| (run.line, squared_distance(point, run.points).sqrt()))
    }

    /// The distance from `point` to the nearest line, or `most` if that is less.
    pub fn distance(&self, point: Point, most: f64) -> f64 {
        self.distances(point, most).fold(most, |least, (_, distance)| least.min(distance))
    }

    /// Whether a line from junction to junction stays `clearance` away from the other lines, and as far or [`NECK`]
    /// from itself. Its points must be no more than about [`line::STEP`] apart.
    pub fn admits(&self, points: &[Point], clearance: f64) -> bool {
        let (along, last, neck) = (line::lengths(points), points.len() - 1, clearance.min(NECK));
        let ends = [0, last].map(|end| Vec::from_iter(self.distances(points[end], neck)));
        let needed = |index: usize, line: usize| {
            let (from_start, from_end) = (along[index], along[last] - along[index]);
            // Drawing nearer to a line that passes close by the end would make a neck there.
            let near_end = ends[usize::from(from_end < from_start)].iter().filter(|near| near.0 == line);
            let at_end = near_end.fold(neck, |least, near| least.min(near.1));
            clearance.min(SPREAD * from_start.min(from_end)).max(0.99 * at_end)
        };
        let is_clear = |(first, own): (usize, &[Point])| {
            self.runs_meeting(line::bounds(own).inflate(clearance, clearance)).all(|run| {
                let near = run.bounds.inflate(clearance, clearance);
                let mut close = (first..).zip(own).filter(|(_, point)| near.contains(**point));
                close.all(|(index, &point)| {
                    squared_distance(point, run.points) + 1e-18 >= needed(index, run.line).powi(2)
                })
            })
        };
        runs(points).all(is_clear)
            && !self.is_crossed([points[0].lerp(points[1], 1e-3), points[1]])
            && !self.is_crossed([points[last].lerp(points[last - 1], 1e-3), points[last - 1]])
            && keeps_from_itself(points, &along, neck)
    }

    fn is_crossed(&self, segment: [Point; 2]) -> bool {
        let mut near = self.runs_meeting(line::bounds(&segment)).flat_map(|run| run.points.windows(2));
        near.any(|pair| line::crossing(segment, [pair[0], pair[1]]).is_some())
    }
}

fn squared_distance(point: Point, run: &[Point]) -> f64 {
    let distances = run.windows(2).map(|ends| nearest(Line::new(ends[0], ends[1]), point).1);
    distances.fold(f64::INFINITY, f64::min)
}

fn keeps_from_itself(points: &[Point], along: &[f64], clearance: f64) -> bool {
    let longest = along.windows(2).map(|pair| pair[1] - pair[0]).fold(1e-9, f64::max);
    let mut first = 0;
    points.iter().zip(along).all(|(&point, length)| {
        // Points that are this close along the line belong to one bend.
        while along.get(first).is_some_and(|&other| other < length + 2.0 * clearance) {
            first += 1;
        }
        let mut index = first;
        while let Some(&other) = points.get(index) {
            let spare = line::distance(point, other) - clearance;
            if spare < 0.0 {
                return false;
            }
            index += 1 + (spare / longest) as usize;
        }
        true
    })
}
