//! Merges pieces that are too small or too narrow into their neighbours.

use kurbo::{Point, Vec2};

use super::line;
use super::map::{Map, Way};

/// The narrowest part of a piece before it has knobs.
pub const NARROWEST: f64 = 0.17;
/// Two points of an outline are the sides of a neck if the way round is this many times as far as the way across.
const DETOUR: f64 = 3.2;
const LONGEST_SEGMENT: f64 = 1.2 * line::STEP;

/// Gives all of `other` to `piece`.
fn merge(map: &mut Map, piece: usize, other: usize) {
    for way in map.pieces[other].ways.clone() {
        map.set_owner(way, Some(piece));
    }
    remove_idle_edges(map, piece);
}

/// Removes the edges that have `piece` on both sides.
pub fn remove_idle_edges(map: &mut Map, piece: usize) {
    for way in map.pieces[piece].ways.clone() {
        if map.edges[way.edge].owners == [Some(piece); 2] {
            map.remove_edge(way.edge);
        }
    }
}

/// Merges `piece` with the neighbour that makes the best whole. Gives the number of pieces that it took in.
pub fn with_best_neighbour(map: &mut Map, piece: usize) -> usize {
    let free = || map.pieces[piece].ways.iter().map(|way| &map.edges[way.edge]).filter(|edge| !edge.is_fixed);
    let merit = |other: usize| {
        let shared = free().filter(|edge| edge.across(piece) == Some(other)).map(|edge| line::length(&edge.points));
        shared.sum::<f64>() / (0.3 + map.area(other))
    };
    let neighbours = free().filter_map(|edge| edge.across(piece)).filter(|&other| other != piece);
    let Some((other, _)) = neighbours.map(|other| (other, merit(other))).max_by(|a, b| a.1.total_cmp(&b.1)) else {
        return 0;
    };
    merge(map, piece, other);
    1 + widen(map, piece)
}

/// Merges `piece` with its neighbours until no free edge makes it narrow. Gives the number that it took in.
pub fn widen(map: &mut Map, piece: usize) -> usize {
    let mut merged = 0;
    while let Some(edge) = narrowing_edge(map, piece) {
        let Some(other) = map.edges[edge].across(piece).filter(|&other| other != piece) else { break };
        merge(map, piece, other);
        merged += 1;
    }
    merged
}

struct Sample {
    point: Point,
    inwards: Vec2,
    edge: usize,
    /// The loop's index, and how far along it the sample is.
    place: (usize, f64),
}

/// A free edge on one side of a neck or of a very sharp corner.
fn narrowing_edge(map: &Map, piece: usize) -> Option<usize> {
    let (mut samples, mut perimeters, mut loop_ends) = (Vec::new(), Vec::new(), Vec::new());
    for (index, ways) in map.chain(&map.pieces[piece].ways).into_iter().enumerate() {
        let mut along = 0.0;
        for way @ Way { edge, .. } in ways {
            for (from, to) in map.points(way).zip(map.points(way).skip(1)) {
                let (point, length) = (from.midpoint(to), line::distance(from, to));
                let inwards = (to - from).turn_90();
                samples.push(Sample { point, inwards, edge, place: (index, along + length / 2.0) });
                along += length;
            }
        }
        perimeters.push(along);
        loop_ends.push(samples.len());
    }
    for one in samples.iter().filter(|one| !map.edges[one.edge].is_fixed) {
        let mut index = 0;
        while let Some(other) = samples.get(index) {
            let (across, width) = (other.point - one.point, line::distance(one.point, other.point));
            if width < NARROWEST && across.dot(one.inwards) > 0.0 && across.dot(other.inwards) < 0.0 {
                let round = (one.place.1 - other.place.1).abs();
                if one.place.0 != other.place.0 || round.min(perimeters[one.place.0] - round) > DETOUR * width + 0.02 {
                    return Some(one.edge);
                }
            }
            // The samples that follow a distant one cannot be near either.
            index = (index + 1 + ((width - NARROWEST) / LONGEST_SEGMENT) as usize).min(loop_ends[other.place.0]);
        }
    }
    None
}
