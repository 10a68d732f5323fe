//! The contour style: junctions move onto the picture's colour boundaries, edges follow those boundaries, and knobs go
//! where they hide the least of them.

mod contrast;
mod junctions;
mod knobs;
mod trace;

use piecewise_picture::Picture;
use rayon::prelude::*;

use self::contrast::Contrast;
use self::trace::Band;
use super::layout::Layout;
use super::map::Map;
use super::room::{NECK, Room};
use super::{Random, line, voronoi};
use crate::{CutterError, Progress};

/// Where an edge looks for a boundary. It leaves room for knobs.
const WIDE: Band = Band { width: 0.26, across: 0.01, along: 0.028, steepest: 4, bending: 0.22, clearance: 0.16 };
/// How far an edge with its knob is then drawn to the details.
const NARROW: Band =
    Band { width: 0.028, across: 0.004, along: 0.022, steepest: 3, bending: 0.12, clearance: NECK * 0.85 };
/// How many edges are traced between two reports of progress.
const BATCH: usize = 256;

/// The frame covers `layout.frame.crop` of the picture.
pub fn map(layout: &Layout, picture: &Picture, random: &mut Random, progress: Progress) -> Result<Map, CutterError> {
    let mut map = voronoi::map(layout, random, progress.part(0.0, 0.15))?;
    let contrast = Contrast::new(picture, &layout.frame, progress.part(0.15, 0.3))?;
    junctions::attract(&mut map, &contrast, random, progress.part(0.3, 0.55))?;
    follow(&mut map, &contrast, WIDE, progress.part(0.55, 0.7))?;
    knobs::add(&mut map, &contrast, random, progress.part(0.7, 0.85))?;
    follow(&mut map, &contrast, NARROW, progress.part(0.85, 1.0))?;
    Ok(map)
}

/// Moves each free edge to the best line within `band`, or within a narrower one if its neighbours are in the way.
fn follow(map: &mut Map, contrast: &Contrast, band: Band, progress: Progress) -> Result<(), CutterError> {
    let mut edges = map.free_edges();
    // The edges on the clearest boundaries have the first claim to room.
    edges.sort_by_cached_key(|&edge| std::cmp::Reverse(contrast.mean(&map.edges[edge].points).to_bits()));
    for (done, batch) in edges.chunks(BATCH).enumerate() {
        progress.reach((done * BATCH) as f32 / edges.len() as f32)?;
        let best: Vec<_> = batch.par_iter().map(|&edge| band.best_line(&map.edges[edge].points, contrast)).collect();
        for (&edge, best) in batch.iter().zip(best) {
            let (room, base) = (Room::around(map, edge), &map.edges[edge].points);
            let narrower = [0.55, 0.25].map(|share| Band { width: band.width * share, ..band });
            let lines = [best].into_iter().chain(narrower.into_iter().map(|band| band.best_line(base, contrast)));
            let mut lines = lines.map(|points| line::resampled(&points, line::STEP * 0.6));
            if let Some(points) = lines.find(|points| room.admits(points, band.clearance)) {
                map.edges[edge].points = points;
            }
        }
    }
    Ok(())
}
