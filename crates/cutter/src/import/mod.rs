//! Reads cuts and shapes that were made elsewhere.

use piecewise_core::jigsaw::Cut;
use serde::{Deserialize, Serialize};

use crate::{CutterError, Progress, Silhouette};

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
pub fn cut_from_svg(_bytes: &[u8], _progress: Progress) -> Result<Cut, CutterError> {
    Err(CutterError::Empty)
}

/// The shape that an SVG shows, for a figure or a frame.
pub fn silhouette_from_svg(_bytes: &[u8]) -> Result<Silhouette, CutterError> {
    Err(CutterError::Empty)
}

/// Reads a Palapeli `.puzzle` file.
pub fn palapeli(_bytes: &[u8], _progress: Progress) -> Result<Puzzle, CutterError> {
    Err(CutterError::Empty)
}
