//! Turns a map into a cut: curves in table units, and pieces numbered so that close IDs lie close together.

use kurbo::{CubicBez, Size};
use piecewise_core::jigsaw::{Curve, Cut, CutEdge, CutError, PIECE_SIZE, PieceId, Point};
use rayon::prelude::*;

use super::map::{Edge, Map};
use super::{fit, line};
use crate::{CutterError, Place, Progress};

/// How far a curve may stray from its polyline: 0.05 mm at 20 mm pieces.
const TOLERANCE: f64 = 0.0025;
/// How many edges are fitted between two reports of progress.
const BATCH: usize = 256;

/// The cut, scaled so that an average piece has the core's size. `map` is compacted, and has bounds of this `size`.
pub fn cut(map: &Map, size: Size, progress: Progress) -> Result<Cut, CutterError> {
    let count = map.pieces.len();
    let area = (0..count).map(|piece| map.area(piece)).sum::<f64>();
    let frame = (size * f64::from(PIECE_SIZE) * (count as f64 / area).sqrt()).round();
    let rounded = |at: kurbo::Point| {
        let [x, y] = [at.x / size.width * frame.width, at.y / size.height * frame.height];
        Point::new(x.round() as i32, y.round() as i32)
    };
    let to_curve = |curve: CubicBez| match curve.p1 == curve.p2 {
        true => Curve::line(rounded(curve.p0), rounded(curve.p3)),
        false => Curve([curve.p0, curve.p1, curve.p2, curve.p3].map(rounded)),
    };

    let mut order = Vec::from_iter(0..count);
    order.sort_by_cached_key(|&piece| {
        let bounds = line::bounds(map.pieces[piece].ways.iter().flat_map(|way| &map.edges[way.edge].points));
        line::hilbert_index(bounds.center(), size.to_rect())
    });
    let mut ids = vec![PieceId(0); count];
    (0..).zip(order).for_each(|(id, piece)| ids[piece] = PieceId(id));

    let fitted = |edge: &Edge| {
        let curves = fit::curves(&edge.points, TOLERANCE).into_iter().map(to_curve);
        let [right, left] = edge.owners.map(|owner| owner.map(|piece| ids[piece]));
        CutEdge { curves: curves.filter(|curve| curve.0 != [curve.0[0]; 4]).collect(), right, left }
    };
    let mut edges = Vec::with_capacity(map.edges.len());
    for batch in map.edges.chunks(BATCH) {
        progress.reach(0.6 * edges.len() as f32 / map.edges.len() as f32)?;
        edges.par_extend(batch.par_iter().map(fitted));
    }
    progress.reach(0.6)?;
    // Steps between edges are stored, so neighbours in the list should lie close together too.
    edges.sort_by_key(|edge| edge.right.max(edge.left));
    let cut = Cut::from_edges(rounded(size.to_vec2().to_point()), &edges).map_err(|error| refusal(&error, frame))?;
    Ok(cut.with_figures((0..count).filter(|&piece| map.pieces[piece].is_figure).map(|piece| ids[piece])))
}

fn refusal(error: &CutError, frame: Size) -> CutterError {
    match *error {
        CutError::Crossing(at) | CutError::Open(at) | CutError::Overlap(at) | CutError::OutsideFrame(at) => {
            CutterError::Tangled(Place::of(kurbo::Point::new(at.x.into(), at.y.into()), frame.to_rect()))
        }
        _ => CutterError::ThinFrame,
    }
}
