//! Finds the pieces that the lines of a drawing enclose.
//!
//! Every tolerance is a share of a piece's width. That width is guessed from how densely the lines lie, and the lines
//! are joined again if the pieces that come out say otherwise.

mod faces;
mod gaps;
mod kerf;
mod network;
mod originals;
mod pieces;
mod sources;

use kurbo::{Affine, PathSeg, Point, Rect, Shape as _};
use piecewise_core::jigsaw::{Cut, MAX_PORTABLE_PIECES, MIN_PIECES};

use self::faces::Faces;
use self::network::Network;
use self::pieces::Pieces;
use self::sources::Source;
use super::PIECE;
use super::assemble::{Assembly, check_count};
use super::drawing::{Drawing, Shape};
use super::edges::{self, Edge};
use crate::{CutterError, Place, Progress};

const MOST_GUESSES: usize = 4;

pub(super) fn cut(drawing: &Drawing, progress: Progress) -> Result<Cut, CutterError> {
    let (mut lines, filled): (Vec<&Shape>, Vec<&Shape>) =
        drawing.shapes.iter().partition(|shape| shape.stroke.is_some());
    let attempt = |shapes: &[&Shape]| from_shapes(shapes, drawing.page, progress.part(0.0, 0.6));
    let area = |shape: &&Shape| shape.path.bounding_box().area();
    // Beside lines, shapes that are only filled are a background or labels. They count where the lines need them.
    let found = match (attempt(&lines), filled.into_iter().max_by(|one, other| area(one).total_cmp(&area(other)))) {
        (Err(error @ (CutterError::Empty | CutterError::OpenLine(_) | CutterError::TooFewPieces(_))), Some(_)) => {
            let is_clearer = |other: &CutterError| lines.is_empty() || !matches!(other, CutterError::TooFewPieces(_));
            attempt(&Vec::from_iter(&drawing.shapes)).map_err(|other| if is_clearer(&other) { other } else { error })?
        }
        (Ok(found), Some(background)) if found.open_ends >= 4 => {
            lines.push(background);
            attempt(&lines).ok().filter(|framed| 2 * framed.open_ends < found.open_ends).unwrap_or(found)
        }
        (found, _) => found?,
    };
    found.cut(progress.part(0.6, 1.0))
}

/// A drawing's lines, joined at a scale at which a piece is about [`PIECE`] across.
struct Found {
    sources: Vec<Source>,
    page: Rect,
    edges: Vec<Edge>,
    /// The width of a usual piece.
    piece: f64,
    /// Whether gaps were closed or slivers dropped, so that junctions may be a little out of place.
    is_mended: bool,
    has_kerf: bool,
    /// How many lines end in the open.
    open_ends: usize,
}

fn from_shapes(shapes: &[&Shape], page: Rect, progress: Progress) -> Result<Found, CutterError> {
    let drawn = sources::of(shapes);
    let (centre, mut guess) = sources::guess_piece(&drawn).ok_or(CutterError::Empty)?;
    let mut guesses = 1;
    loop {
        let scaling = Affine::scale(PIECE / guess) * Affine::translate(-centre.to_vec2());
        let (sources, page) = (sources::scaled(&drawn, scaling), scaling.transform_rect_bbox(page));

        let mut network = Network::of(&sources, page, progress.part(0.0, 0.7))?;
        let gaps = gaps::close(&mut network, progress.part(0.7, 0.8))?;
        let faces = Faces::of(&network, &sources)?;
        progress.reach(0.9)?;
        let pieces = Pieces::of(&faces);
        let is_enough = pieces.count() >= MIN_PIECES as usize;
        let ratio = if is_enough { pieces.width / PIECE } else { 2.0 };
        // Too small a guess does harm only where it leaves gaps open.
        let is_wrong = ratio < 0.6 || ratio > 1.4 && !gaps.open_ends.is_empty() && (is_enough || guesses == 1);
        if is_wrong && pieces.count() <= MAX_PORTABLE_PIECES as usize && guesses < MOST_GUESSES {
            (guess, guesses) = (guess * ratio.min(2.5), guesses + 1);
            continue;
        }
        if let Some(&end) = gaps.open_ends.last().filter(|_| pieces.count() <= 1) {
            return Err(CutterError::OpenLine(Place::of(end, page)));
        }
        check_count(pieces.count())?;
        let edges = pieces.edges(&network, &faces);
        let (piece, is_mended, has_kerf) = (pieces.width, gaps.is_bridged || pieces.has_slivers, pieces.has_kerf);
        return Ok(Found { sources, page, edges, piece, is_mended, has_kerf, open_ends: gaps.open_ends.len() });
    }
}

impl Found {
    fn cut(mut self, progress: Progress) -> Result<Cut, CutterError> {
        if !self.has_kerf {
            let mut joined = std::mem::take(&mut self.edges);
            if edges::drop_loose_marks(&mut joined).is_ok() {
                let curves = |edge: &Edge| -> Vec<PathSeg> { originals::curves(edge, &self.sources, self.piece) };
                let shortest = if self.is_mended { 0.04 * self.piece } else { 0.0 };
                return Assembly {
                    edges: &joined,
                    curves: &curves,
                    shortest,
                    neighbours: &Default::default(),
                    page: self.page,
                    fills_page: false,
                }
                .cut(progress);
            }
            self.edges = joined;
        }
        kerf::cut(&self.edges, self.piece, self.page, progress)
    }
}

/// How far the point lies inside the rectangle. It is negative outside.
fn depth_in(rect: Rect, point: Point) -> f64 {
    (point.x - rect.x0).min(rect.x1 - point.x).min(point.y - rect.y0).min(rect.y1 - point.y)
}
