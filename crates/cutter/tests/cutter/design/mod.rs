//! Tests of `design`.

mod contour;
mod figured;
mod frames;
mod grown;
mod measure;
mod promises;
mod styles;

use kurbo::BezPath;
use piecewise_cutter::{CutterError, Design, Progress, Recipe, Silhouette, Style, design};
use piecewise_picture::Picture;

fn picture(width: u32, height: u32) -> Picture {
    Picture::from_fn(width, height, |x, y| [(x / 2) as u8, (y * 2) as u8, ((x / 23 + y / 31) % 2 * 200) as u8])
}

fn recipe(style: Style, pieces: u32) -> Recipe {
    Recipe { style, pieces, seed: u64::from(pieces) * 8 + style as u64, ..Recipe::default() }
}

fn silhouette(path: &str) -> Silhouette {
    Silhouette(BezPath::from_svg(path).unwrap())
}

/// Designs a cut, and checks what is promised of every one.
fn try_checked(recipe: &Recipe, picture: &Picture, opacity: Option<&Picture>) -> Result<Design, CutterError> {
    design(recipe, picture, opacity, Progress::UNWATCHED).inspect(|found| measure::check(recipe, picture, found))
}

/// The same for a picture of 3:2, which must succeed.
fn checked(recipe: &Recipe) -> Design {
    try_checked(recipe, &picture(300, 200), None).unwrap_or_else(|error| panic!("{recipe:?}: {error}"))
}

fn refusal(recipe: &Recipe) -> CutterError {
    design(recipe, &picture(300, 200), None, Progress::UNWATCHED).unwrap_err()
}
