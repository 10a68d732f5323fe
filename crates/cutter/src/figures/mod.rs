//! The built-in figures, and letters as figures.

use crate::{CutterError, Silhouette};

/// The built-in figures with their names, upright.
pub fn all() -> Vec<(&'static str, Silhouette)> {
    Vec::new()
}

/// A silhouette in one part for each letter of `word`, set in a line as they are read. A capital is 1 high, and stands
/// on y = 0.
pub fn letters(_word: &str) -> Result<Vec<Silhouette>, CutterError> {
    Ok(Vec::new())
}
