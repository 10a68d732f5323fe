//! The edges between numbered regions, as polylines from one junction to the next.

use kurbo::{Point, Rect};
use rustc_hash::FxHashMap;

use super::sets::Sets;

/// The region that is no piece.
pub(super) const OUTSIDE: u32 = u32::MAX;
/// The source of a step that is not part of a drawing's curve.
pub(super) const NO_SOURCE: u32 = u32::MAX;

/// A straight step between two points, which are given by their indices.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub ends: [u32; 2],
    /// The regions on the right and on the left, as seen on screen.
    pub sides: [u32; 2],
    pub source: u32,
}

#[derive(Clone)]
pub(super) struct Edge {
    pub points: Vec<Point>,
    /// The curve of the drawing that each step follows. Empty if the edge must be fitted to its points.
    pub sources: Vec<u32>,
    /// The regions on the right and on the left, as seen on screen.
    pub sides: [u32; 2],
}

impl Edge {
    pub fn ends(&self) -> [Point; 2] {
        [self.points[0], self.points[self.points.len() - 1]]
    }

    pub fn length(&self) -> f64 {
        self.points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }
}

/// The ways that leave each point. A way is twice the index of a step, plus one if it is followed backwards.
pub(super) struct Fans {
    starts: Vec<u32>,
    ways: Vec<u32>,
}

impl Fans {
    pub fn new(points: usize, steps: impl Iterator<Item = [u32; 2]> + Clone) -> Self {
        let mut starts = vec![0; points + 1];
        steps.clone().flatten().for_each(|point| starts[point as usize] += 1);
        for point in 0..points {
            starts[point + 1] += starts[point];
        }
        let mut ways = vec![0; starts[points] as usize];
        for (way, point) in steps.flatten().enumerate() {
            starts[point as usize] -= 1;
            ways[starts[point as usize] as usize] = way as u32;
        }
        Self { starts, ways }
    }

    pub fn at(&self, point: u32) -> &[u32] {
        &self.ways[self.starts[point as usize] as usize..self.starts[point as usize + 1] as usize]
    }

    /// The way that continues `way`, which has reached `point`. `None` at a junction or a loose end.
    pub fn onward(&self, way: u32, point: u32) -> Option<u32> {
        let &[one, other] = self.at(point) else { return None };
        Some(if one == way ^ 1 { other } else { one })
    }
}

/// Joins the steps into edges. An edge with no junction begins at its point with the lowest index.
pub(super) fn join(points: &[Point], steps: &[Step]) -> Vec<Edge> {
    let fans = Fans::new(points.len(), steps.iter().map(|step| step.ends));
    let all = 0..points.len() as u32;
    let (mut edges, mut is_taken) = (Vec::new(), vec![false; steps.len()]);
    for start in all.clone().filter(|&point| fans.at(point).len() != 2).chain(all) {
        for &first in fans.at(start) {
            if is_taken[first as usize / 2] {
                continue;
            }
            let sides = [first, first ^ 1].map(|way| steps[way as usize / 2].sides[way as usize % 2]);
            let mut edge = Edge { points: vec![points[start as usize]], sources: Vec::new(), sides };
            let mut next = Some(first);
            while let Some(way) = next.filter(|&way| !std::mem::replace(&mut is_taken[way as usize / 2], true)) {
                let step = steps[way as usize / 2];
                let end = step.ends[1 - way as usize % 2];
                edge.points.push(points[end as usize]);
                edge.sources.push(step.source);
                next = fans.onward(way, end);
            }
            edges.push(edge);
        }
    }
    edges
}

pub(super) struct Region {
    pub area: f64,
    pub bounds: Rect,
}

/// Each region that has an edge, apart from the outside.
pub(super) fn regions(edges: &[Edge]) -> FxHashMap<u32, Region> {
    let mut regions = FxHashMap::default();
    for edge in edges {
        let swept = edge.points.windows(2).map(|pair| pair[0].to_vec2().cross(pair[1].to_vec2())).sum::<f64>() / 2.0;
        let bounds = super::bounds(edge.points.iter().copied()).unwrap_or_default();
        for (side, area) in edge.sides.into_iter().zip([swept, -swept]).filter(|&(side, _)| side != OUTSIDE) {
            let region = regions.entry(side).or_insert(Region { area: 0.0, bounds });
            *region = Region { area: region.area + area, bounds: region.bounds.union(bounds) };
        }
    }
    regions
}

/// Drops loose marks beside the largest group of touching regions. Fails with the middle of a region if too much lies
/// apart to be marks.
pub(super) fn drop_loose_marks(edges: &mut Vec<Edge>) -> Result<(), Point> {
    /// A group of so many regions is part of a puzzle, unless they are tiny.
    const FEWEST_IN_PUZZLE: usize = 4;
    let regions = regions(edges);
    let mut sets = Sets::new(regions.keys().max().map_or(0, |&last| last as usize + 1));
    edges.iter().filter(|edge| !edge.sides.contains(&OUTSIDE)).for_each(|edge| sets.join(edge.sides[0], edge.sides[1]));
    let mut groups = FxHashMap::<u32, (usize, f64)>::default();
    for (&number, region) in &regions {
        let group = groups.entry(sets.find(number)).or_default();
        *group = (group.0 + 1, group.1 + region.area);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by(|(_, one), (_, other)| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
    let Some((&(main, (count, area)), loose)) = groups.split_first() else { return Ok(()) };
    let piece = area / count as f64;
    let like_pieces = loose.iter().filter(|(_, group)| group.1 > piece / 2.0);
    let has_puzzle = like_pieces.clone().any(|(_, group)| group.0 >= FEWEST_IN_PUZZLE && group.1 > 2.0 * piece);
    let is_much = count < FEWEST_IN_PUZZLE || 2 * like_pieces.clone().map(|(_, group)| group.0).sum::<usize>() >= count;
    match like_pieces.chain(loose).next() {
        Some((first, _)) if has_puzzle || is_much => return Err(regions[first].bounds.center()),
        Some(_) => edges.retain(|edge| sets.find(edge.sides[0].min(edge.sides[1])) == main),
        None => {}
    }
    Ok(())
}
