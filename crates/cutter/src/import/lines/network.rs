//! Straight segments that meet only at their ends. Points that almost coincide become one.

use kurbo::{Line, ParamCurve, PathSeg, Point, Rect};
use rustc_hash::FxHashMap;

use super::sources::{Source, length};
use crate::import::edges::{Fans, NO_SOURCE};
use crate::import::grid::{Grid, MOST_LENGTH};
use crate::import::{MOST_LINES, TOO_MANY_LINES};
use crate::polylines::nearest;
use crate::{CutterError, Place, Progress};

/// Points are at least this far apart. A segment that passes one within half of it is led through it, which always
/// makes shorter segments, so that the splitting comes to an end.
pub(super) const SPACING: f64 = 14.0;
/// How far a segment may stray from its curve. Two copies of a curve stay close enough to be merged.
const FLATNESS: f64 = 3.0;
/// The side of the squares in which points are looked up.
const SQUARE: f64 = 12.0 * SPACING;
const MOST_PASSES: usize = 24;
const NO_POINT: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Segment {
    /// The indices of its points, the lower one first.
    pub ends: [u32; 2],
    /// The first of the drawing's curves that runs here.
    pub source: u32,
    /// How often it is drawn.
    pub copies: u8,
    /// Whether it has yet to be compared with the others.
    is_new: bool,
}

pub(super) struct Network {
    pub points: Vec<Point>,
    pub segments: Vec<Segment>,
    /// The points at which a line of the drawing begins or ends.
    pub line_ends: Vec<u32>,
    pub page: Rect,
    /// The border that is among the segments although the drawing lacks it.
    pub added_border: Option<Rect>,
    /// The latest point in each square, and for each point the one before it there.
    latest: FxHashMap<[i32; 2], u32>,
    earlier: Vec<u32>,
}

/// A segment, how far along it it is to be split, and the point there.
type Split = (u32, f32, u32);

impl Network {
    pub fn of(sources: &[Source], page: Rect, progress: Progress) -> Result<Self, CutterError> {
        let steps = |curve: PathSeg| match curve {
            PathSeg::Cubic(cubic) => {
                let [first, second, third] = [cubic.p1 - cubic.p0, cubic.p2 - cubic.p1, cubic.p3 - cubic.p2];
                (0.75 * (second - first).hypot().max((third - second).hypot()) / FLATNESS).sqrt() as u32 as usize + 1
            }
            _ => 1,
        };
        let too_long = sources.iter().map(|source| length(source.curve)).sum::<f64>() > MOST_LENGTH;
        if too_long || sources.iter().map(|source| steps(source.curve)).sum::<usize>() > MOST_LINES {
            return Err(TOO_MANY_LINES);
        }
        let (points, segments, line_ends, latest, earlier) = Default::default();
        let mut network = Self { points, segments, line_ends, page, added_border: None, latest, earlier };
        // The ends of curves come first, so that they keep their places.
        let ends = Vec::from_iter(
            sources.iter().map(|source| [source.curve.start(), source.curve.end()].map(|end| network.point(end))),
        );
        let mut first = 0;
        for line in sources.chunk_by(|one, next| one.curve.end() == next.curve.start()) {
            let is_open = line[0].curve.start() != line[line.len() - 1].curve.end();
            network.line_ends.extend([ends[first][0], ends[first + line.len() - 1][1]].into_iter().filter(|_| is_open));
            first += line.len();
        }
        network.line_ends.sort_unstable();
        network.line_ends.dedup();
        for (index, (source, [mut from, end])) in sources.iter().zip(ends).enumerate() {
            let steps = steps(source.curve);
            for step in 1..=steps {
                let to = if step == steps { end } else { network.point(source.curve.eval(step as f64 / steps as f64)) };
                network.push([std::mem::replace(&mut from, to), to], index as u32, 1);
            }
            if index % 4096 == 0 {
                progress.reach(0.4 * index as f32 / sources.len() as f32)?;
            }
        }
        network.split(progress.part(0.4, 1.0))?;
        Ok(network)
    }

    /// The index of the point at or near this place, which is added if there is none.
    fn point(&mut self, place: Point) -> u32 {
        let square = |coordinate: f64| (coordinate / SQUARE).floor() as i32;
        let [columns, rows] = [place.x, place.y].map(|at| square(at - SPACING)..=square(at + SPACING));
        let mut best = (SPACING * SPACING, NO_POINT);
        for near in rows.flat_map(|row| columns.clone().map(move |column| [column, row])) {
            let mut next = self.latest.get(&near).copied().unwrap_or(NO_POINT);
            while let Some(point) = self.points.get(next as usize) {
                let distance = point.distance_squared(place);
                best = if distance < best.0 { (distance, next) } else { best };
                next = self.earlier[next as usize];
            }
        }
        if best.1 == NO_POINT {
            best.1 = self.points.len() as u32;
            self.points.push(place);
            self.earlier.push(self.latest.insert([place.x, place.y].map(square), best.1).unwrap_or(NO_POINT));
        }
        best.1
    }

    fn push(&mut self, [from, to]: [u32; 2], source: u32, copies: u8) {
        if from != to {
            self.segments.push(Segment { ends: [from.min(to), from.max(to)], source, copies, is_new: true });
        }
    }

    /// Adds lines that are not in the drawing.
    pub fn add(&mut self, lines: &[Line], progress: Progress) -> Result<(), CutterError> {
        for line in lines {
            let ends = [line.p0, line.p1].map(|end| self.point(end));
            self.push(ends, NO_SOURCE, 0);
        }
        if lines.is_empty() { Ok(()) } else { self.split(progress) }
    }

    pub fn line(&self, segment: usize) -> Line {
        let [from, to] = self.segments[segment].ends.map(|end| self.points[end as usize]);
        Line::new(from, to)
    }

    pub fn grid(&self) -> Result<Grid, CutterError> {
        Grid::new((0..self.segments.len()).map(|segment| self.line(segment)), SPACING / 2.0)
    }

    pub fn fans(&self) -> Fans {
        Fans::new(self.points.len(), self.segments.iter().map(|segment| segment.ends))
    }

    /// The index of the point that a [way](Fans) leads to.
    pub fn end(&self, way: u32) -> u32 {
        self.segments[way as usize / 2].ends[1 - way as usize % 2]
    }

    /// Splits the segments where they cross or pass a point, until none does.
    fn split(&mut self, progress: Progress) -> Result<(), CutterError> {
        let mut comparisons = 50 * self.segments.len() as u64 + 50_000_000;
        let mut trouble = Point::ZERO;
        'passes: for pass in 0..MOST_PASSES {
            self.merge_copies();
            let mut splits = Vec::new();
            for (number, cell) in self.grid()?.cells().enumerate() {
                if number % 65_536 == 0 {
                    progress.reach(1.0 - 0.5_f32.powi(pass as i32))?;
                }
                for (index, &(_, one)) in cell.iter().enumerate() {
                    if !self.segments[one as usize].is_new {
                        continue;
                    }
                    let Some(left) = comparisons.checked_sub(cell.len() as u64) else {
                        trouble = self.line(one as usize).p0;
                        break 'passes;
                    };
                    comparisons = left;
                    for (other_index, &(_, other)) in cell.iter().enumerate() {
                        if other_index < index || !self.segments[other as usize].is_new {
                            self.compare([one, other], &mut splits);
                        }
                    }
                    if self.segments.len() + splits.len() / 2 > MOST_LINES {
                        return Err(TOO_MANY_LINES);
                    }
                }
            }
            self.segments.iter_mut().for_each(|segment| segment.is_new = false);
            let Some(&(_, _, point)) = splits.first() else { return Ok(()) };
            trouble = self.points[point as usize];
            self.apply(splits);
        }
        Err(CutterError::Tangled(Place::of(trouble, self.page)))
    }

    fn merge_copies(&mut self) {
        self.segments.sort_unstable_by_key(|segment| u64::from(segment.ends[0]) << 32 | u64::from(segment.ends[1]));
        self.segments.dedup_by(|copy, kept| {
            if copy.ends == kept.ends {
                (kept.source, kept.copies) = (kept.source.min(copy.source), kept.copies.saturating_add(copy.copies));
                kept.is_new &= copy.is_new;
            }
            copy.ends == kept.ends
        });
    }

    fn compare(&mut self, pair: [u32; 2], splits: &mut Vec<Split>) {
        let (ends, lines) = (pair.map(|one| self.segments[one as usize].ends), pair.map(|one| self.line(one as usize)));
        let [own, other] = lines.map(|line| Rect::from_points(line.p0, line.p1));
        if !own.inflate(SPACING / 2.0, SPACING / 2.0).overlaps(other) {
            return;
        }
        let mut touch = false;
        for (one, other) in [(0, 1), (1, 0)] {
            for point in ends[other] {
                if ends[one].contains(&point) {
                    touch = true;
                    continue;
                }
                let (share, distance) = nearest(lines[one], self.points[point as usize]);
                if distance < SPACING * SPACING / 4.0 {
                    splits.push((pair[one], share as f32, point));
                    touch = true;
                }
            }
        }
        let ([first, second], offset) = (lines.map(|line| line.p1 - line.p0), lines[1].p0 - lines[0].p0);
        let shares = [offset.cross(second), offset.cross(first)].map(|share| share / first.cross(second));
        if !touch && shares.iter().all(|share| (0.0..=1.0).contains(share)) {
            let point = self.point(lines[0].eval(shares[0]));
            splits.extend(
                [0, 1]
                    .into_iter()
                    .filter(|&one| !ends[one].contains(&point))
                    .map(|one| (pair[one], nearest(lines[one], self.points[point as usize]).0 as f32, point)),
            );
        }
    }

    fn apply(&mut self, mut splits: Vec<Split>) {
        splits.sort_unstable_by_key(|&(segment, share, point)| (segment, share.to_bits(), point));
        for own in splits.chunk_by(|one, other| one.0 == other.0) {
            let Segment { ends: [mut from, end], source, copies, .. } = self.segments[own[0].0 as usize];
            self.segments[own[0].0 as usize].ends = [NO_POINT; 2];
            for to in own.iter().map(|split| split.2).chain([end]) {
                self.push([std::mem::replace(&mut from, to), to], source, copies);
            }
        }
        self.segments.retain(|segment| segment.ends[0] != NO_POINT);
    }
}
