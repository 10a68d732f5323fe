//! The planar map on which every style works: polyline edges, each with a piece on either side.

use kurbo::{Point, Vec2};
use rustc_hash::FxHashMap;

use super::line;

/// A line between two junctions. Edges that meet there have exactly the same point at their ends.
#[derive(Clone, Debug)]
pub struct Edge {
    pub points: Vec<Point>,
    /// The pieces on the right and on the left, looking along the edge. There is none outside the frame.
    pub owners: [Option<usize>; 2],
    /// Whether the edge must keep its shape, as the border and the outlines of figures must.
    pub is_fixed: bool,
}

impl Edge {
    pub fn ends(&self) -> [Point; 2] {
        [self.points[0], self.points[self.points.len() - 1]]
    }

    /// The owner that is not `piece`.
    pub fn across(&self, piece: usize) -> Option<usize> {
        self.owners[usize::from(self.owners[0] == Some(piece))]
    }
}

/// An edge, followed so that its owner with the index `side` is on the right. Side 1 follows it backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    pub edge: usize,
    pub side: usize,
}

impl Way {
    pub fn reversed(self) -> Self {
        Self { side: 1 - self.side, ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Piece {
    /// The ways that have the piece on their right, in no order. A piece that was merged into another has none.
    pub ways: Vec<Way>,
    pub is_figure: bool,
}

/// A style may change the points of any edge that is not fixed, as long as edges still meet where they met.
#[derive(Clone, Debug, Default)]
pub struct Map {
    /// An edge that was removed has no points, until the map is [compacted](Self::compacted).
    pub edges: Vec<Edge>,
    pub pieces: Vec<Piece>,
}

/// A key that is the same for the ends of all edges at a junction.
pub fn junction_key(point: Point) -> [u64; 2] {
    [point.x, point.y].map(|value| (value + 0.0).to_bits())
}

impl Map {
    pub fn add_piece(&mut self, is_figure: bool) -> usize {
        self.pieces.push(Piece { ways: Vec::new(), is_figure });
        self.pieces.len() - 1
    }

    pub fn add_edge(&mut self, Edge { points, owners, is_fixed }: Edge) -> usize {
        let edge = self.edges.len();
        self.edges.push(Edge { points, owners: [None; 2], is_fixed });
        for (side, owner) in owners.into_iter().enumerate() {
            self.set_owner(Way { edge, side }, owner);
        }
        edge
    }

    pub fn remove_edge(&mut self, edge: usize) -> Edge {
        let owners = self.edges[edge].owners;
        (0..2).for_each(|side| self.set_owner(Way { edge, side }, None));
        Edge { points: std::mem::take(&mut self.edges[edge].points), owners, ..self.edges[edge] }
    }

    pub fn owner(&self, way: Way) -> Option<usize> {
        self.edges[way.edge].owners[way.side]
    }

    pub fn set_owner(&mut self, way: Way, owner: Option<usize>) {
        if let Some(old) = std::mem::replace(&mut self.edges[way.edge].owners[way.side], owner) {
            self.pieces[old].ways.retain(|&own| own != way);
        }
        if let Some(new) = owner {
            self.pieces[new].ways.push(way);
        }
    }

    /// The edges that a style may shape.
    pub fn free_edges(&self) -> Vec<usize> {
        let is_free = |edge: &Edge| !edge.is_fixed && !edge.points.is_empty();
        (0..self.edges.len()).filter(|&edge| is_free(&self.edges[edge])).collect()
    }

    /// The point with this index, counted along the way.
    pub fn point(&self, way: Way, index: usize) -> Point {
        let points = &self.edges[way.edge].points;
        points[if way.side == 0 { index } else { points.len() - 1 - index }]
    }

    pub fn points(&self, way: Way) -> impl ExactSizeIterator<Item = Point> {
        (0..self.edges[way.edge].points.len()).map(move |index| self.point(way, index))
    }

    /// The direction in which the way leaves its start.
    pub fn leaving(&self, way: Way) -> Vec2 {
        line::heading(self.point(way, 0), self.point(way, 1))
    }

    /// The points of a loop, of which the last is the same as the first.
    pub fn outline(&self, ways: &[Way]) -> Vec<Point> {
        let rest = ways.iter().flat_map(|&way| self.points(way).skip(1));
        std::iter::once(self.point(ways[0], 0)).chain(rest).collect()
    }

    /// The area within ways that make closed loops.
    pub fn area_within(&self, ways: &[Way]) -> f64 {
        ways.iter().map(|way| line::swept_area(&self.edges[way.edge].points) * [1.0, -1.0][way.side]).sum()
    }

    pub fn area(&self, piece: usize) -> f64 {
        self.area_within(&self.pieces[piece].ways)
    }

    /// The ways that leave each junction.
    pub fn junctions(&self) -> FxHashMap<[u64; 2], Vec<Way>> {
        let edges = (0..self.edges.len()).filter(|&edge| !self.edges[edge].points.is_empty());
        self.by_start(edges.flat_map(|edge| [0, 1].map(|side| Way { edge, side })))
    }

    fn by_start(&self, ways: impl Iterator<Item = Way>) -> FxHashMap<[u64; 2], Vec<Way>> {
        let mut leaving = FxHashMap::<_, Vec<Way>>::default();
        ways.for_each(|way| leaving.entry(junction_key(self.point(way, 0))).or_default().push(way));
        leaving
    }

    /// Puts ways in order as loops. Where there is a choice, a loop takes the sharpest turn to the right.
    pub fn chain(&self, ways: &[Way]) -> Vec<Vec<Way>> {
        let leaving = self.by_start(ways.iter().copied());
        let next = |way: Way| {
            let back = way.reversed();
            let angle = |onward: Way| {
                let (from, to) = (self.leaving(back), self.leaving(onward));
                if onward == back { 7.0 } else { to.cross(from).atan2(to.dot(from)).rem_euclid(std::f64::consts::TAU) }
            };
            let choices = leaving.get(&junction_key(self.point(back, 0)))?;
            choices.iter().copied().min_by(|&one, &other| angle(one).total_cmp(&angle(other)))
        };
        let mut onward = FxHashMap::from_iter(ways.iter().map(|&way| ((way.edge, way.side), next(way))));
        let follow = |&first: &Way| {
            let (mut found, mut way) = (Vec::new(), Some(first));
            while let Some((here, after)) = way.and_then(|way| Some((way, onward.remove(&(way.edge, way.side))?))) {
                found.push(here);
                way = after;
            }
            found
        };
        ways.iter().map(follow).filter(|found| !found.is_empty()).collect()
    }

    /// A piece's loops: first the outer one, and then one around each hole.
    pub fn loops(&self, piece: usize) -> Vec<Vec<Way>> {
        let mut loops = self.chain(&self.pieces[piece].ways);
        loops.sort_by(|one, other| self.area_within(other).total_cmp(&self.area_within(one)));
        loops
    }

    /// Makes one edge of any two that meet alone, unless they are free and turn there by more than `sharpest` radians.
    pub fn join_edges(&mut self, sharpest: f64) {
        let mut junctions = self.junctions();
        for key in Vec::from_iter(junctions.keys().copied()) {
            let &[back, onward] = &junctions[&key][..] else { continue };
            let is_fixed = self.edges[back.edge].is_fixed;
            let is_smooth = is_fixed || -self.leaving(back).dot(self.leaving(onward)) >= sharpest.cos();
            if back.edge == onward.edge || is_fixed != self.edges[onward.edge].is_fixed || !is_smooth {
                continue;
            }
            let points = self.outline(&[back.reversed(), onward]);
            let edge = self.add_edge(Edge { points, owners: [onward, back].map(|way| self.owner(way)), is_fixed });
            for (side, old) in [back, onward].map(Way::reversed).into_iter().enumerate() {
                let at_end = junctions.get_mut(&junction_key(self.point(old, 0))).into_iter().flatten();
                at_end.filter(|way| **way == old).for_each(|way| *way = Way { edge, side });
                self.remove_edge(old.edge);
            }
        }
    }

    /// The map without its removed edges and merged pieces.
    pub fn compacted(self) -> Self {
        let mut map = Self::default();
        let renumber = |piece: &Piece| (!piece.ways.is_empty()).then(|| map.add_piece(piece.is_figure));
        let numbers = Vec::from_iter(self.pieces.iter().map(renumber));
        for edge in self.edges.into_iter().filter(|edge| !edge.points.is_empty()) {
            map.add_edge(Edge { owners: edge.owners.map(|owner| numbers[owner?]), ..edge });
        }
        map
    }
}
