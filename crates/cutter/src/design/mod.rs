//! Designs a cut from a recipe.

use piecewise_core::jigsaw::Cut;
use piecewise_picture::Picture;
use serde::{Deserialize, Serialize};

use crate::{CutterError, Progress, Recipe};

/// A cut, and the part of the picture that its frame covers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Design {
    pub cut: Cut,
    /// The left, top, right and bottom of that part, in ten-thousandths of the picture. It has the shape of the frame.
    pub crop: [u16; 4],
}

/// Cuts `picture`, which may have any resolution. `opacity` is the same picture's alpha in shades of grey, at any
/// resolution, if it has transparent parts.
pub fn design(
    _recipe: &Recipe,
    _picture: &Picture,
    _opacity: Option<&Picture>,
    _progress: Progress,
) -> Result<Design, CutterError> {
    Err(CutterError::Empty)
}
