//! A last search for necks, whatever the style has done to its edges.

use rayon::prelude::*;

use super::map::Map;
use super::merge;
use super::shape::Shape;
use crate::{CutterError, Progress};

/// The narrowest neck that is let pass. It is still over 1 mm at 20 mm pieces when many figures shrink the scale.
const NARROWEST: f64 = 0.062;
/// How many pieces are searched between two reports of progress.
const BATCH: usize = 128;

/// Merges each piece that has a neck with the neighbour that makes it.
pub fn remove(mut map: Map, progress: Progress) -> Result<Map, CutterError> {
    let count = map.pieces.len();
    for first in (0..count).step_by(BATCH) {
        progress.reach(first as f32 / count as f32)?;
        let batch = (first..count.min(first + BATCH)).into_par_iter();
        for piece in batch.filter(|&piece| culprit(&map, piece).is_some()).collect::<Vec<_>>() {
            while let Some(other) = culprit(&map, piece) {
                merge::merge(&mut map, piece, other);
            }
        }
    }
    Ok(map.compacted())
}

fn culprit(map: &Map, piece: usize) -> Option<usize> {
    let edge = merge::narrowing_edge(map, piece, 1.07 * NARROWEST, 2.7)?;
    // That quick search also finds sharp corners. Only at a neck does the piece fall apart when it is shaved.
    let shape = Shape(map.loops(piece).iter().map(|ways| map.outline(ways)).collect());
    // A small head on a thin neck is shaved away whole at the first depth, and shows at a lesser one.
    let falls_apart =
        [0.5, 0.45, 0.4].into_iter().any(|depth| shape.grown(-depth * NARROWEST).0.len() != shape.0.len());
    map.edges[edge].across(piece).filter(|&other| falls_apart && other != piece)
}
