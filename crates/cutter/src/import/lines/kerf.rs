//! Makes a cut of pieces that are drawn one by one and do not quite touch. Each takes its half of the gaps around it.

use kurbo::{Affine, Line, Point, Rect};
use piecewise_core::jigsaw::Cut;

use crate::import::assemble::Assembly;
use crate::import::edges::{self, Edge};
use crate::import::fit::{self, Precision};
use crate::import::pixels::Labels;
use crate::import::{bounds, fill};
use crate::{CutterError, Place, Progress};

const PIXELS_ACROSS_PIECE: f64 = 200.0;
const MOST_PIXELS: f64 = 36e6;
/// The widest gap that is closed, in widths of a piece.
const WIDEST_GAP: f64 = 0.12;

/// `edges` are those of pieces that are about `piece` wide.
pub(super) fn cut(edges: &[Edge], piece: f64, page: Rect, progress: Progress) -> Result<Cut, CutterError> {
    let area = bounds(edges.iter().flat_map(|edge| edge.points.iter().copied()))
        .unwrap_or_default()
        .inflate(piece / 4.0, piece / 4.0);
    let scale = (PIXELS_ACROSS_PIECE / piece).min((MOST_PIXELS / area.area()).sqrt());
    let to_pixels = Affine::scale(scale) * Affine::translate(-area.origin().to_vec2());
    let (piece, page) = (piece * scale, to_pixels.transform_rect_bbox(page));
    let disconnected = |point: Point| CutterError::Disconnected(Place::of(point, page));
    if piece < 10.0 {
        return Err(disconnected(to_pixels * edges.first().map_or(Point::ZERO, |edge| edge.points[0])));
    }
    let mut labels = Labels::new((area.width() * scale) as usize + 1, (area.height() * scale) as usize + 1);
    let mut crossings = Vec::new();
    for edge in edges {
        for pair in edge.points.windows(2) {
            fill::add_crossings(to_pixels * Line::new(pair[0], pair[1]), edge.sides, labels.height, &mut crossings);
        }
    }
    fill::spans(&mut crossings, labels.width).for_each(|(pixels, region)| labels.regions[pixels].fill(region));
    drop(crossings);
    progress.reach(0.1)?;
    labels.close_gaps((WIDEST_GAP * piece * 0.75).ceil() as usize);
    progress.reach(0.3)?;
    labels.keep_largest_parts();
    let mut edges = labels.edges()?;
    drop(labels);
    edges::drop_loose_marks(&mut edges).map_err(disconnected)?;
    let curves = |edge: &Edge| fit::curves(&edge.points, Precision::of_pixels());
    let shortest = (0.08 * piece).max(2.5);
    Assembly { edges: &edges, curves: &curves, shortest, neighbours: &Default::default(), page, fills_page: false }
        .cut(progress.part(0.4, 1.0))
}
