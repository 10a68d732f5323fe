//! The grown style: the edges of Voronoi cells buckle and branch.
//!
//! Every point of a line is pushed away from all points near it, those of its own line included. That lengthens the
//! line until it folds, and keeps the folds apart. A long reach makes the trunks, and a shorter one their branches.

mod repulsion;

use std::f64::consts::{PI, TAU};

use kurbo::{Point, Vec2};
use rand::RngExt;
use rayon::prelude::*;

use self::repulsion::Repulsion;
use super::layout::Layout;
use super::map::{Edge, Map, Way};
use super::{Random, line, voronoi};
use crate::{CutterError, Progress};

/// A period of growth at one scale.
struct Stage {
    steps: usize,
    /// How far apart two points still repel each other. Lobes come out about two thirds as wide.
    reach: f64,
    /// The distance between the points of a line.
    spacing: f64,
    growth: f64,
    /// How strongly the edges are bent into their first waves.
    waving: f64,
}

const STAGES: [Stage; 4] = [
    Stage { steps: 4, reach: 0.3, spacing: 0.078, growth: 1.3, waving: 0.5 },
    Stage { steps: 11, reach: 0.3, spacing: 0.078, growth: 1.4, waving: 0.0 },
    Stage { steps: 20, reach: 0.15, spacing: 0.047, growth: 1.75, waving: 0.0 },
    // The last stage only rounds the lobes.
    Stage { steps: 4, reach: 0.145, spacing: 0.042, growth: 0.95, waving: 0.0 },
];
/// No line moves closer than this to another.
const NECK: f64 = 0.08;
const TENSION: f64 = 0.8;
const STIFFNESS: f64 = 0.25;
/// How strongly a piece pushes back when it loses area.
const PRESSURE: f64 = 0.4;
/// The radius of the solid middle of a piece with an area of 1.
const BODY: f64 = 0.28;
/// The longest move in one step, as a share of the spacing.
const LONGEST_MOVE: f64 = 0.4;

/// What a piece was before it grew.
struct Cell {
    middle: Point,
    area: f64,
}

/// How an edge began.
struct Start {
    /// The directions in which it leaves its two ends. They stay, or two edges could close up at a junction.
    leaving: [Vec2; 2],
    /// Its first waves decide where its trunks grow.
    wavelength: f64,
    phase: f64,
}

/// All that moves an edge in one step.
struct Forces<'a> {
    stage: &'a Stage,
    repulsion: &'a Repulsion,
    cells: &'a [Cell],
    /// The share of its area that each piece has lost.
    losses: &'a [f64],
}

pub fn map(layout: &Layout, random: &mut Random, progress: Progress) -> Result<Map, CutterError> {
    let mut map = voronoi::map(layout, random, progress.part(0.0, 0.15))?;
    sort_edges(&mut map, layout);
    let cells = Vec::from_iter((0..map.pieces.len()).map(|piece| cell(&map, piece)));
    let starts = Vec::from_iter((0..map.edges.len()).map(|edge| Start {
        leaving: [0, 1].map(|side| map.leaving(Way { edge, side })),
        wavelength: random.random_range(0.5..0.8),
        phase: random.random_range(0.0..TAU),
    }));
    let steps = Vec::from_iter(STAGES.iter().flat_map(|stage| std::iter::repeat_n(stage, stage.steps)));
    let mut repulsion = Repulsion::new(&map, layout.frame.size);
    for (done, &stage) in steps.iter().enumerate() {
        progress.part(0.15, 1.0).reach(done as f32 / steps.len() as f32)?;
        respace(&mut map, stage.spacing);
        repulsion.update(&map, stage.reach, stage.spacing);
        let losses = Vec::from_iter(cells.iter().enumerate().map(|(piece, cell)| 1.0 - map.area(piece) / cell.area));
        let forces = Forces { stage, repulsion: &repulsion, cells: &cells, losses: &losses };
        let free = map.edges.par_iter_mut().zip(&starts).filter(|(edge, _)| !edge.is_fixed);
        free.for_each(|(edge, start)| edge.points = forces.moved(edge, start));
    }
    respace(&mut map, line::STEP * 0.8);
    Ok(map)
}

/// Puts edges that lie together next to each other, so that they find their neighbours in the processor's cache.
fn sort_edges(map: &mut Map, layout: &Layout) {
    let mut edges = std::mem::take(&mut map.edges);
    edges.sort_by_cached_key(|edge| line::hilbert_index(edge.points[0], layout.frame.size.to_rect()));
    map.pieces.iter_mut().for_each(|piece| piece.ways.clear());
    for edge in edges {
        map.add_edge(edge);
    }
}

fn cell(map: &Map, piece: usize) -> Cell {
    let points = Vec::from_iter(map.pieces[piece].ways.iter().flat_map(|way| &map.edges[way.edge].points));
    let sum = points.iter().map(|point| point.to_vec2()).sum::<Vec2>();
    Cell { middle: (sum / points.len() as f64).to_point(), area: map.area(piece) }
}

impl Forces<'_> {
    fn moved(&self, edge: &Edge, start: &Start) -> Vec<Point> {
        let (points, last) = (&edge.points, edge.points.len() - 1);
        let (&Stage { spacing, growth, waving, .. }, [Some(right), Some(left)]) = (self.stage, edge.owners) else {
            return points.clone();
        };
        if last < 4 {
            // So short an edge has no room to grow.
            return points.clone();
        }
        let bend = |index: usize| match index == 0 || index == last {
            true => Vec2::ZERO,
            false => points[index - 1].midpoint(points[index + 1]) - points[index],
        };
        let pressure = PRESSURE * (self.losses[left] - self.losses[right]);
        let inner = (2..last - 1).map(|index| {
            let (point, rightwards) = (points[index], line::tangent(points, index).turn_90());
            let near = self.repulsion.at(point, rightwards);
            let from_bodies = self.cells[right].push(point) + self.cells[left].push(point);
            let mut speed = growth * near.push + pressure + from_bodies.dot(rightwards);
            if waving > 0.0 {
                let (along, share) = (index as f64 * spacing, index as f64 / last as f64);
                speed += waving * (along / start.wavelength * TAU + start.phase).sin() * (share * PI).sin();
            }
            let kink = bend(index) - (bend(index - 1) + bend(index + 1)) / 2.0;
            let step = speed * spacing + (TENSION * bend(index) + STIFFNESS * kink).dot(rightwards);
            // The line opposite may come half of the way too.
            let [to_right, to_left] = near.room.map(|room| ((room - NECK) / 2.0).clamp(0.0, LONGEST_MOVE * spacing));
            point + rightwards * step.clamp(-to_left, to_right)
        });
        let beside =
            |end: usize, next: usize, leaving: Vec2| points[end] + leaving * line::distance(points[end], points[next]);
        let [second, last_but_one] = [beside(0, 1, start.leaving[0]), beside(last, last - 1, start.leaving[1])];
        [points[0], second].into_iter().chain(inner).chain([last_but_one, points[last]]).collect()
    }
}

impl Cell {
    /// The push that keeps lines out of the piece's body.
    fn push(&self, point: Point) -> Vec2 {
        let (away, squared_radius) = (point - self.middle, BODY * BODY * self.area);
        match away.hypot2() < squared_radius {
            true => line::heading(self.middle, point) - away / squared_radius.sqrt(),
            false => Vec2::ZERO,
        }
    }
}

/// Spaces the points of the free edges evenly. New points lie on a spline, since chords would wear the lobes down.
fn respace(map: &mut Map, spacing: f64) {
    map.edges.par_iter_mut().filter(|edge| !edge.is_fixed).for_each(|Edge { points, .. }| {
        let (along, last) = (line::lengths(points), points.len() - 1);
        let (parts, mut index) = ((along[last] / spacing).round().max(2.0) as usize, 0);
        let inner = (1..parts).map(|part| {
            let wanted = along[last] * part as f64 / parts as f64;
            while along[index + 1] < wanted {
                index += 1;
            }
            let (from, to) = (points[index], points[index + 1]);
            let t = (wanted - along[index]) / (along[index + 1] - along[index]);
            let before = if index > 0 { from - points[index - 1] } else { to - from };
            let after = if index + 1 < last { points[index + 2] - to } else { to - from };
            from.lerp(to, t) + ((before - (to - from)) * (1.0 - t) + ((to - from) - after) * t) * (t * (1.0 - t) / 2.0)
        });
        *points = [points[0]].into_iter().chain(inner).chain([points[last]]).collect();
    });
}
