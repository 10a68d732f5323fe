//! Reads cuts and shapes that were made elsewhere.
//!
//! A drawing's [`lines`] and a Palapeli puzzle's [`pixels`] both become [`edges`] between numbered regions, from which
//! [`assemble`] makes a cut.

mod assemble;
mod drawing;
mod edges;
mod fill;
mod fit;
mod grid;
mod junctions;
mod lines;
mod palapeli;
mod pixels;
mod sets;
mod silhouette;
mod tangles;

use kurbo::{Point, Rect};
use piecewise_core::jigsaw::{Cut, PIECE_SIZE};
use serde::{Deserialize, Serialize};

use self::drawing::Drawing;
use crate::{CutterError, Limit, Progress, Silhouette};

/// The most straight lines that a cut may become while it is read, with one more for each crossing.
const MOST_LINES: usize = 12_000_000;
const TOO_MANY_LINES: CutterError = CutterError::Limit(Limit::Lines, MOST_LINES as u32);
/// The width of a usual piece, in the units in which lines are compared.
const PIECE: f64 = PIECE_SIZE as f64;

/// A Palapeli puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    /// The cut, whose frame covers the whole picture.
    pub cut: Cut,
    /// The picture's file.
    pub picture: Vec<u8>,
    pub title: String,
    pub author: String,
}

/// The cut that the lines of an SVG make. Its frame fits closely around its pieces.
pub fn cut_from_svg(bytes: &[u8], progress: Progress) -> Result<Cut, CutterError> {
    progress.reach(0.0)?;
    lines::cut(&Drawing::read(bytes)?, progress.part(0.3, 1.0))
}

/// The shape that an SVG shows, for a figure or a frame.
pub fn silhouette_from_svg(bytes: &[u8]) -> Result<Silhouette, CutterError> {
    silhouette::of(&Drawing::read(bytes)?)
}

/// Reads a Palapeli `.puzzle` file.
pub fn palapeli(bytes: &[u8], progress: Progress) -> Result<Puzzle, CutterError> {
    palapeli::read(bytes, progress)
}

/// The smallest rectangle around the points, if there are any.
fn bounds(points: impl IntoIterator<Item = Point>) -> Option<Rect> {
    points.into_iter().map(|point| Rect::from_points(point, point)).reduce(|all, one| all.union(one))
}

fn unreadable(cause: impl ToString) -> CutterError {
    // A cause may quote the file, at any length and with any characters.
    CutterError::Unreadable(cause.to_string().replace(char::is_control, " ").chars().take(200).collect())
}
