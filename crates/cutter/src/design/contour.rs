//! The contour style.

use piecewise_picture::Picture;

use super::knobs::Knobs;
use super::layout::Layout;
use super::map::Map;
use super::{Random, voronoi};
use crate::{CutterError, Progress};

/// The frame covers `layout.frame.crop` of the picture.
pub fn map(layout: &Layout, _picture: &Picture, random: &mut Random, progress: Progress) -> Result<Map, CutterError> {
    let mut map = voronoi::map(layout, random, progress.part(0.0, 0.5))?;
    Knobs::SMALL.add(&mut map, random, progress.part(0.5, 1.0))?;
    Ok(map)
}
