//! Finds necks: the places where a piece narrows between two wider parts, and where a real one would snap.
//!
//! A neck is a chord through the piece that grows longer if either end slides along the outline. One end of such a chord
//! is a hollow corner of the outline, so only those are tried. A pointed tip has no such chord.

use kurbo::{Rect, Vec2};
use piecewise_core::jigsaw::{Cut, PIECE_SIZE, Piece, PieceId, Point};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::outline::{Corner, Outline};
use crate::{CutterError, Progress};

/// What a neck holds must have an outline this many times as long as the neck is wide. Less is only a bump.
const LEAST_HELD_RATIO: f64 = 2.5;
/// It must also have an outline of this length. Less is a crumb, such as a traced line's jags leave.
const LEAST_HELD: f64 = PIECE_SIZE as f64 / 10.0;
/// Necks of one piece that are closer together than this count as one.
const APART: i32 = PIECE_SIZE / 4;
/// The slack, in square table units, within which a chord counts as square to the outline.
const SLACK: f64 = 1e-3;
/// How many pieces are searched between two reports of progress.
const BATCH: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Neck {
    /// The middle of the neck, in the solved picture.
    pub at: Point,
    /// The width in table units.
    pub width: f32,
}

impl Neck {
    /// Nothing wider than this is a neck.
    pub const WIDEST: f32 = PIECE_SIZE as f32 / 2.0;
}

/// The necks that are thinner than `limit` table units, the thinnest first.
pub fn necks(cut: &Cut, limit: f32, progress: Progress) -> Result<Vec<Neck>, CutterError> {
    let (ids, mut found) = (Vec::<PieceId>::from_iter(cut.piece_ids()), Vec::new());
    for (index, batch) in ids.chunks(BATCH).enumerate() {
        progress.reach((index * BATCH) as f32 / ids.len() as f32)?;
        let pieces = batch.par_iter().filter_map(|&id| cut.piece(id));
        found.par_extend(pieces.flat_map_iter(|piece| necks_of(piece, limit.min(Neck::WIDEST))));
    }
    found.sort_by(|one: &Neck, other| one.width.total_cmp(&other.width));
    Ok(found)
}

fn necks_of(piece: Piece, limit: f32) -> Vec<Neck> {
    let outline = Outline::of(piece);
    let hollows = outline.corners.iter().filter(|corner| is_hollow(corner));
    let mut necks = Vec::from_iter(hollows.filter_map(|corner| neck_at(corner, &outline, limit)));
    necks.sort_by(|one, other| one.width.total_cmp(&other.width));
    let mut kept = FxHashMap::<(i32, i32), Vec<Point>>::default();
    necks.retain(|&Neck { at, .. }| {
        let (column, row) = (at.x / APART, at.y / APART);
        let cells = (column - 1..=column + 1).flat_map(|column| (row - 1..=row + 1).map(move |row| (column, row)));
        let mut others = cells.filter_map(|cell| kept.get(&cell)).flatten();
        let is_alone = others.all(|other| (other.x - at.x).pow(2) + (other.y - at.y).pow(2) > APART.pow(2));
        if is_alone {
            kept.entry((column, row)).or_default().push(at);
        }
        is_alone
    });
    necks
}

fn is_hollow(corner: &Corner) -> bool {
    (corner.at - corner.before).cross(corner.after - corner.at) < 0.0
}

/// Whether `point` is nearer to `corner` than to the outline on either side of it.
fn is_faced_by(point: kurbo::Point, corner: &Corner) -> bool {
    [corner.before, corner.after].into_iter().all(|next| (next - corner.at).dot(point - corner.at) <= SLACK)
}

/// The thinnest neck that ends at this hollow corner.
fn neck_at(corner: &Corner, outline: &Outline, limit: f32) -> Option<Neck> {
    let (from, mut thinnest, mut end) = (corner.at, f64::from(limit), None);
    let ways = [corner.before - from, corner.after - from];
    let may_hold = |bounds: Rect| {
        is_within(bounds, from, limit.into()) && ways.iter().all(|&way| least_reach(bounds, from, way) <= SLACK)
    };
    outline.search(&may_hold, &mut |other| {
        let to = other.nearest(from);
        // The end of a segment is tried as the start of the next.
        if to == other.after || to == from || !is_faced_by(to, corner) {
            return;
        }
        let is_square = match to == other.at {
            true if is_hollow(other) => is_faced_by(from, other),
            true => is_faced_by(from, other) && is_on_the_right(from, other),
            false => is_on_the_right(from, other),
        };
        let width = from.distance(to);
        if is_square
            && width < thinnest
            && outline.way_round(corner, other, to) >= LEAST_HELD.max(LEAST_HELD_RATIO * width)
        {
            (thinnest, end) = (width, Some(to));
        }
    });
    let middle = from.midpoint(end?);
    let neck = Neck { at: Point::new(middle.x.round() as i32, middle.y.round() as i32), width: thinnest as f32 };
    // A chord that has outline beside its middle leaves the piece, or lies beside a thinner one.
    (neck.width < limit && is_clear(outline, middle, 0.4 * thinnest)).then_some(neck)
}

fn is_on_the_right(point: kurbo::Point, segment: &Corner) -> bool {
    (segment.after - segment.at).cross(point - segment.at) > 0.0
}

fn is_clear(outline: &Outline, centre: kurbo::Point, radius: f64) -> bool {
    let mut is_clear = true;
    outline.search(&|bounds| is_within(bounds, centre, radius), &mut |segment| {
        is_clear &= segment.nearest(centre).distance_squared(centre) >= radius * radius;
    });
    is_clear
}

fn is_within(bounds: Rect, point: kurbo::Point, distance: f64) -> bool {
    let gap = |at: f64, least: f64, most: f64| (least - at).max(at - most).max(0.0);
    Vec2::new(gap(point.x, bounds.x0, bounds.x1), gap(point.y, bounds.y0, bounds.y1)).hypot2() <= distance * distance
}

/// The least dot product of `way` with a step from `from` into `bounds`.
fn least_reach(bounds: Rect, from: kurbo::Point, way: Vec2) -> f64 {
    let x = if way.x > 0.0 { bounds.x0 } else { bounds.x1 };
    let y = if way.y > 0.0 { bounds.y0 } else { bounds.y1 };
    (kurbo::Point::new(x, y) - from).dot(way)
}
