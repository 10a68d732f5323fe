//! The grown style.

use super::knobs::Knobs;
use super::layout::Layout;
use super::map::Map;
use super::{Random, voronoi};
use crate::{CutterError, Progress};

pub fn map(layout: &Layout, random: &mut Random, progress: Progress) -> Result<Map, CutterError> {
    let mut map = voronoi::map(layout, random, progress.part(0.0, 0.5))?;
    Knobs::SMALL.add(&mut map, random, progress.part(0.5, 1.0))?;
    Ok(map)
}
