//! Merges and splits the pieces of a clipped tiling until they are sound, and as many as were wanted.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Random;
use super::map::Map;
use super::merge;
use super::split::{self, LEAST_AREA, Stroke};
use crate::{CutterError, Progress};

/// A larger piece is split, even if a small one must then be merged.
const MOST_AREA: f64 = 1.9;
const ROUNDS: usize = 4;

#[derive(Clone, Copy)]
pub struct Aim {
    pub count: usize,
    /// By how many pieces the count may be missed, rather than spoil a piece of the usual size.
    pub slack: usize,
    pub stroke: Stroke,
}

/// The bits of positive numbers are in the order of the numbers.
fn rank(map: &Map, piece: usize) -> (u64, usize) {
    (map.area(piece).max(0.0).to_bits(), piece)
}

fn ordinary_pieces(map: &Map) -> impl Iterator<Item = usize> {
    (0..map.pieces.len()).filter(|&piece| !map.pieces[piece].is_figure && !map.pieces[piece].ways.is_empty())
}

fn count(map: &Map) -> usize {
    map.pieces.iter().filter(|piece| !piece.ways.is_empty()).count()
}

/// Merges away the slivers and necks that clipping leaves.
pub fn mend(map: &mut Map, progress: Progress) -> Result<(), CutterError> {
    merge_smallest(map, |area, _| area < LEAST_AREA, progress.part(0.0, 0.3))?;
    for piece in Vec::from_iter(ordinary_pieces(map)) {
        progress.reach(0.3 + 0.7 * piece as f32 / map.pieces.len() as f32)?;
        merge::widen(map, piece);
    }
    map.join_edges(0.2);
    Ok(())
}

/// Brings a mended map to its count.
pub fn balance(mut map: Map, aim: Aim, random: &mut Random, progress: Progress) -> Result<Map, CutterError> {
    let is_too_many = |area: f64, count: usize| count > aim.count + if area < 0.7 { 0 } else { aim.slack };
    let is_too_few = |area: f64, count: usize| count + if area > 1.4 { 0 } else { aim.slack } < aim.count;
    let mut part = progress.part(0.0, 0.9);
    for _ in 0..ROUNDS {
        let is_due = |area, count| area > MOST_AREA || is_too_few(area, count);
        split_largest(&mut map, aim, is_due, random, part)?;
        part = progress.part(0.9, 0.9);
        merge_smallest(&mut map, is_too_many, part)?;
    }
    split_largest(&mut map, aim, is_too_few, random, progress.part(0.9, 1.0))?;
    map.join_edges(0.2);
    Ok(map.compacted())
}

/// Merges the smallest piece for as long as `is_due` says so of its area and the count.
fn merge_smallest(map: &mut Map, is_due: impl Fn(f64, usize) -> bool, progress: Progress) -> Result<(), CutterError> {
    let mut waiting = BinaryHeap::from_iter(ordinary_pieces(map).map(|piece| Reverse(rank(map, piece))));
    let mut count = count(map);
    while let Some(Reverse((area, piece))) = waiting.pop().filter(|next| is_due(f64::from_bits(next.0.0), count)) {
        progress.reach(0.0)?;
        if map.pieces[piece].ways.is_empty() || rank(map, piece).0 != area {
            continue;
        }
        let merged = merge::with_best_neighbour(map, piece);
        if merged > 0 {
            count -= merged;
            waiting.push(Reverse(rank(map, piece)));
        }
    }
    Ok(())
}

/// Splits the largest piece for as long as `is_due` says so of its area and the count.
pub fn split_largest(
    map: &mut Map,
    aim: Aim,
    is_due: impl Fn(f64, usize) -> bool,
    random: &mut Random,
    progress: Progress,
) -> Result<(), CutterError> {
    let mut waiting = BinaryHeap::from_iter(ordinary_pieces(map).map(|piece| rank(map, piece)));
    let mut count = count(map);
    while let Some((_, piece)) = waiting.pop().filter(|next| is_due(f64::from_bits(next.0), count)) {
        progress.reach(count as f32 / aim.count as f32)?;
        let mut strokes = [aim.stroke, aim.stroke, Stroke::Straight].into_iter();
        if let Some(new) = strokes.find_map(|stroke| split::split(map, piece, stroke, None, random)) {
            count += 1;
            waiting.extend([rank(map, piece), rank(map, new)]);
        }
    }
    Ok(())
}
