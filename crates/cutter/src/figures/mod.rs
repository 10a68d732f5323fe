//! The built-in figures, and letters as figures.

mod accents;
mod bridges;
mod letters;

use kurbo::BezPath;

pub use self::letters::letters;
use crate::Silhouette;

/// The drawings, one on each line. Any SVG viewer shows them all.
const DRAWINGS: &str = include_str!("figures.svg");

/// The built-in figures with their names, upright. Each is one part without holes.
pub fn all() -> Vec<(&'static str, Silhouette)> {
    let figure = |line: &'static str| {
        let attribute = |start: &str| line.split_once(start)?.1.split('"').next();
        Some((attribute(" id=\"")?, Silhouette(BezPath::from_svg(attribute(" d=\"")?).ok()?)))
    };
    DRAWINGS.lines().filter_map(figure).collect()
}
