//! The curves of a drawing that are to be cut.

use kurbo::{Affine, Line, ParamCurve, PathEl, PathSeg, Point};
use usvg::Color;

use crate::import::drawing::Shape;

/// Curves further out than this, at the scale of the table, are strays.
const FURTHEST: f64 = 1e9;

#[derive(Clone, Copy)]
pub(super) struct Source {
    /// A line or a cubic curve.
    pub curve: PathSeg,
    pub colour: Option<Color>,
    pub is_border: bool,
}

/// About the length of a curve: the mean of its chord and its control polygon.
pub(super) fn length(curve: PathSeg) -> f64 {
    let cubic = curve.to_cubic();
    (cubic.p0.distance(cubic.p3)
        + cubic.p0.distance(cubic.p1)
        + cubic.p1.distance(cubic.p2)
        + cubic.p2.distance(cubic.p3))
        / 2.0
}

pub(super) fn of(shapes: &[&Shape]) -> Vec<Source> {
    let mut sources = Vec::new();
    for shape in shapes {
        let colour = shape.stroke.map(|stroke| stroke.0);
        for subpath in shape.path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))) {
            let as_cubic = |curve| if let PathSeg::Quad(quad) = curve { PathSeg::Cubic(quad.raise()) } else { curve };
            let mut curves = Vec::from_iter(kurbo::segments(subpath.iter().copied()).map(as_cubic));
            // A fill closes its shape. An open line whose file just does not say "no fill" ends far from its start.
            if let (None, [first, .., last]) = (shape.stroke, &curves[..]) {
                let closing = Line::new(last.end(), first.start());
                let is_shape = closing.length() < 0.4 * curves.iter().map(|&curve| length(curve)).sum::<f64>();
                curves.extend(is_shape.then_some(PathSeg::Line(closing)));
            }
            curves.retain(|&curve| length(curve) > 0.0);
            sources.extend(curves.into_iter().map(|curve| Source { curve, colour, is_border: shape.is_border }));
        }
    }
    sources
}

/// The middle of the lines, and the width that a piece would have if they were those of a usual jigsaw.
pub(super) fn guess_piece(sources: &[Source]) -> Option<(Point, f64)> {
    /// The length of a usual cut, in widths of a piece for each piece.
    const LENGTH_PER_PIECE: f64 = 3.2;
    let mut lengths = Vec::from_iter(sources.iter().map(|source| length(source.curve)));
    let total = Some(lengths.iter().sum::<f64>()).filter(|total| total.is_normal())?;
    // No curve may outweigh the rest, and the outermost are left out, so that strays do not spoil the guess.
    lengths.iter_mut().for_each(|length| *length = length.min(total / sources.len() as f64));
    let extent = |coordinate: fn(Point) -> f64| {
        let ends = sources.iter().zip(&lengths).flat_map(|(source, &weight)| {
            [source.curve.start(), source.curve.end()].map(|end| (coordinate(end), weight))
        });
        let mut ends = Vec::from_iter(ends);
        ends.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
        let left_out = lengths.iter().sum::<f64>() / 50.0;
        let mut passed = [0.0; 2];
        let mut is_past = |side: usize, weight: f64| {
            passed[side] += weight;
            passed[side] > left_out
        };
        Some([ends.iter().find(|end| is_past(0, end.1))?.0, ends.iter().rfind(|end| is_past(1, end.1))?.0])
    };
    let ([left, right], [top, bottom]) = (extent(|point| point.x)?, extent(|point| point.y)?);
    let (width, height) = ((right - left).abs(), (bottom - top).abs());
    let area = (width * height).max(width.max(height).powi(2) / 1e4);
    let piece = Some((LENGTH_PER_PIECE * area / total).min(area.sqrt() / 2.0)).filter(|piece| piece.is_normal());
    Some((Point::new(left.midpoint(right), top.midpoint(bottom)), piece.unwrap_or(total)))
}

pub(super) fn scaled(sources: &[Source], scaling: Affine) -> Vec<Source> {
    let scaled = sources.iter().map(|&source| Source { curve: scaling * source.curve, ..source });
    scaled.filter(|source| source.curve.start().to_vec2().hypot() < FURTHEST).collect()
}
