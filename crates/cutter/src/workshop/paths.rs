//! A cut as the paths that a laser follows: every edge exactly once, joined into long paths.

use piecewise_core::jigsaw::{Curve, Cut, Point, Rect, Side};
use rustc_hash::FxHashMap;

/// Curves that each begin where the last one ended.
pub(super) type Path = Vec<Curve>;

/// The inner lines, then the holes, and the border last, so that the sheet holds until the end.
pub(super) fn paths(cut: &Cut) -> Vec<Path> {
    [inner_paths(cut), borders(cut)].concat()
}

/// The lines that have a piece on both sides.
pub(super) fn inner_paths(cut: &Cut) -> Vec<Path> {
    let inner = cut.pieces().flat_map(|piece| piece.sides().filter(move |side| side.neighbour() > Some(piece.id())));
    Network::new(inner).into_paths()
}

/// The closed loops that have a piece on one side only, from the smallest to the largest.
pub(super) fn borders(cut: &Cut) -> Vec<Path> {
    let sides = cut.pieces().flat_map(|piece| piece.sides().filter(|side| side.neighbour().is_none()));
    let mut loops = Network::new(sides).into_paths();
    loops.sort_by_cached_key(|path| {
        let points = path.iter().flat_map(|curve| curve.polyline());
        let size = points.map(|at| Rect { min: at, max: at }).reduce(Rect::union).map_or(Point::ZERO, Rect::size);
        i64::from(size.x) * i64::from(size.y)
    });
    loops
}

pub(super) fn end_of(path: &[Curve]) -> Point {
    path[path.len() - 1].0[3]
}

/// Edges, and the corners where they meet.
struct Network {
    edges: Vec<Path>,
    /// The edges at each corner that are in no path yet.
    waiting: FxHashMap<Point, Vec<usize>>,
}

impl Network {
    fn new<'a>(sides: impl Iterator<Item = Side<'a>>) -> Self {
        let mut network =
            Self { edges: sides.map(|side| side.curves().collect()).collect(), waiting: FxHashMap::default() };
        for edge in 0..network.edges.len() {
            for corner in network.ends(edge) {
                network.waiting.entry(corner).or_default().push(edge);
            }
        }
        network
    }

    fn ends(&self, edge: usize) -> [Point; 2] {
        [self.edges[edge][0].0[0], end_of(&self.edges[edge])]
    }

    /// Joins the edges into few paths, starting where an odd number meet, since a path must end there. Loops come last.
    fn into_paths(mut self) -> Vec<Path> {
        let corners: Vec<Point> = (0..self.edges.len()).flat_map(|edge| self.ends(edge)).collect();
        let mut paths = Vec::new();
        for &corner in &corners {
            if self.waiting[&corner].len() % 2 == 1 {
                paths.push(self.walk(corner));
            }
        }
        for &corner in &corners {
            if !self.waiting[&corner].is_empty() {
                paths.push(self.walk(corner));
            }
        }
        paths
    }

    /// Takes edges until none is left to take, going as straight as it can, since the head slows down to turn.
    fn walk(&mut self, start: Point) -> Path {
        let mut path = Path::new();
        let (mut here, mut heading) = (start, Point::ZERO);
        loop {
            let onward = |&edge: &usize| {
                let [from, to] = self.ends(edge);
                (edge, if from == here { to } else { from })
            };
            let straightness = |&(_, next): &(usize, Point)| {
                let step = next - here;
                i64::from(step.x) * i64::from(heading.x) + i64::from(step.y) * i64::from(heading.y)
            };
            let Some((edge, next)) = self.waiting[&here].iter().map(onward).max_by_key(straightness) else {
                return path;
            };
            for corner in [here, next] {
                self.waiting.entry(corner).or_default().retain(|&other| other != edge);
            }
            if self.ends(edge)[0] == here {
                path.extend(&self.edges[edge]);
            } else {
                path.extend(self.edges[edge].iter().rev().copied().map(Curve::reversed));
            }
            (here, heading) = (next, next - here);
        }
    }
}
