//! Makes a cut of edges: scales them, gives them curves, numbers the pieces and mends what rounding has tangled.

use kurbo::{Affine, PathSeg, Point, Rect, Shape};
use piecewise_core::jigsaw::{self, Curve, Cut, CutEdge, CutError, MAX_PORTABLE_PIECES, MIN_PIECES, PieceId};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::edges::{self, Edge, OUTSIDE};
use super::tangles::tangled;
use super::{PIECE, TOO_MANY_LINES, junctions, unreadable};
use crate::{CutterError, Limit, Place, Progress};

const MOST_MENDINGS: usize = 6;

pub(super) struct Assembly<'a> {
    /// Edges that meet only at their ends.
    pub edges: &'a [Edge],
    /// The curves for an edge, which begin and end where it does.
    pub curves: &'a (dyn Fn(&Edge) -> Vec<PathSeg> + Sync),
    /// Edges below this length are shrunk to points.
    pub shortest: f64,
    /// The pairs of regions, the lower first, whose edges are kept however short they are.
    pub neighbours: &'a FxHashSet<[u32; 2]>,
    /// The area in which an error's place is given.
    pub page: Rect,
    /// Whether the page is the frame. Otherwise the frame fits closely around the pieces.
    pub fills_page: bool,
}

impl Assembly<'_> {
    pub fn cut(&self, progress: Progress) -> Result<Cut, CutterError> {
        let regions = edges::regions(self.edges);
        check_count(regions.len())?;
        let piece = (regions.values().map(|region| region.area).sum::<f64>() / regions.len() as f64).sqrt();
        let frame = if self.fills_page { self.page } else { self.border_bounds() };
        let to_table = Affine::scale(PIECE / piece) * Affine::translate(-frame.origin().to_vec2());
        let size = rounded(to_table * Point::new(frame.x1, frame.y1));
        let from_table = |point: jigsaw::Point| to_table.inverse() * unrounded(point);
        // Rows as high as a piece, so that close numbers lie close together.
        let mut order = Vec::from_iter(regions.iter().map(|(&number, region)| {
            let centre = rounded(to_table * region.bounds.center());
            (centre.y / jigsaw::PIECE_SIZE, centre.x, number)
        }));
        order.sort_unstable();

        // An edge that tangles first loses its curves, and then keeps its junctions as they were.
        let (mut is_plain, mut pinned) = (vec![false; self.edges.len()], FxHashSet::default());
        let mut built: Vec<Option<([Point; 2], Vec<Curve>)>> = vec![None; self.edges.len()];
        let mut mendings = 0;
        loop {
            progress.reach(mendings as f32 / 3.0)?;
            let is_kept = |edge: &Edge| {
                let [right, left] = edge.sides;
                let is_pinned = edge.ends().iter().any(|&end| pinned.contains(&rounded(to_table * end)));
                is_pinned || self.neighbours.contains(&[right.min(left), right.max(left)])
            };
            let merged = junctions::merged(self.edges, self.shortest, is_kept);
            built.par_iter_mut().zip(&merged).zip(&is_plain).for_each(|((built, edge), &is_plain)| match edge {
                Some(edge) if built.as_ref().is_some_and(|built| built.0 == edge.ends()) => {}
                _ => *built = edge.as_ref().map(|edge| (edge.ends(), self.table_curves(edge, is_plain, to_table))),
            });
            progress.reach(0.5 + mendings as f32 / 3.0)?;
            let live = Vec::from_iter(
                built
                    .iter()
                    .enumerate()
                    .filter_map(|(index, built)| Some((index, &built.as_ref()?.1[..])))
                    .filter(|(_, curves)| !curves.is_empty()),
            );
            let trouble = match Cut::from_edges(size, &self.numbered(&live, &order, size)) {
                Ok(cut) => return progress.reach(1.0).map(|()| cut),
                Err(
                    CutError::Crossing(at) | CutError::Open(at) | CutError::Overlap(at) | CutError::OutsideFrame(at),
                ) => at,
                Err(CutError::NotOnePart(id)) => rounded(to_table * regions[&order[id.index()].2].bounds.center()),
                Err(CutError::Disconnected(at)) => {
                    return Err(CutterError::Disconnected(Place::of(from_table(at), self.page)));
                }
                Err(CutError::Count(count)) => return Err(CutterError::TooFewPieces(count)),
                Err(CutError::TooIntricate) => return Err(TOO_MANY_LINES),
                Err(_) => return Err(unreadable("its pieces fill too little of the area around them")),
            };
            mendings += 1;
            if mendings > MOST_MENDINGS {
                return Err(CutterError::Tangled(Place::of(from_table(trouble), self.page)));
            }
            for index in tangled(&live, trouble, size)? {
                if std::mem::replace(&mut is_plain[index], true) {
                    pinned.extend(self.edges[index].ends().map(|end| rounded(to_table * end)));
                }
                built[index] = None;
            }
        }
    }

    fn border_bounds(&self) -> Rect {
        let border = self.edges.iter().filter(|edge| edge.sides.contains(&OUTSIDE));
        let curves = border.flat_map(|edge| (self.curves)(edge));
        curves.map(|curve| Shape::bounding_box(&curve)).reduce(|all, one| all.union(one)).unwrap_or_default()
    }

    fn table_curves(&self, edge: &Edge, is_plain: bool, to_table: Affine) -> Vec<Curve> {
        let curves = if is_plain { super::fit::lines(&edge.points, 0.0) } else { (self.curves)(edge) };
        let on_table = |curve: PathSeg| match to_table * curve {
            PathSeg::Line(line) => Curve::line(rounded(line.p0), rounded(line.p1)),
            curve => {
                let cubic = curve.to_cubic();
                Curve([cubic.p0, cubic.p1, cubic.p2, cubic.p3].map(rounded))
            }
        };
        curves.into_iter().map(on_table).filter(|curve| curve.polyline().any(|point| point != curve.0[0])).collect()
    }

    /// The edges with these indices and curves, with their regions numbered in this order. A corner of the
    /// frame parts an edge, so that a corner piece has two flat sides.
    fn numbered(&self, live: &[(usize, &[Curve])], order: &[(i32, i32, u32)], size: jigsaw::Point) -> Vec<CutEdge> {
        let present = FxHashSet::from_iter(live.iter().flat_map(|&(index, _)| self.edges[index].sides));
        let order = order.iter().map(|entry| entry.2).filter(|region| present.contains(region));
        let ids = FxHashMap::from_iter(order.zip((0..).map(PieceId)));
        let is_corner = |point: jigsaw::Point| [0, size.x].contains(&point.x) && [0, size.y].contains(&point.y);
        let mut edges = Vec::with_capacity(live.len() + 4);
        for &(index, curves) in live {
            let [right, left] = self.edges[index].sides.map(|side| ids.get(&side).copied());
            let parts = curves.split_inclusive(|curve| is_corner(curve.0[3]));
            edges.extend(parts.map(|curves| CutEdge { curves: curves.to_vec(), right, left }));
        }
        edges
    }
}

pub(super) fn check_count(pieces: usize) -> Result<(), CutterError> {
    match u32::try_from(pieces) {
        Ok(count) if count < MIN_PIECES => Err(CutterError::TooFewPieces(count)),
        Ok(count) if count <= MAX_PORTABLE_PIECES => Ok(()),
        _ => Err(CutterError::Limit(Limit::Pieces, MAX_PORTABLE_PIECES)),
    }
}

fn rounded(point: Point) -> jigsaw::Point {
    jigsaw::Point::new(point.x.round() as i32, point.y.round() as i32)
}

pub(super) fn unrounded(point: jigsaw::Point) -> Point {
    Point::new(point.x.into(), point.y.into())
}
