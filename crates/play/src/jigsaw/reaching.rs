//! Where a piece is taken, turned and pointed out. A piece of a given cut may be a ring, a comb, a giant or a crumb, so
//! its middle need not be on it, and a finger may cover it without being on it.

use std::f64::consts::FRAC_PI_8;

use euclid::Angle;
use piecewise_core::jigsaw::{Group, PIECE_SIZE, Piece, PieceId, Point, Rect};

use super::table::Table;
use crate::units::{LogicalPoint, LogicalVector, TablePoint, table_point};

/// How far from its middle a finger covers the table, in logical pixels.
const FINGER_RADIUS: u8 = 10;

impl Table {
    fn given_piece(&self, piece: PieceId) -> Option<Piece<'_>> {
        self.game().params().given_cut()?.piece(piece)
    }

    /// The piece that a finger at this point means: the one under its middle, or else one with branches on either side
    /// of that, or one that is so small that the finger hides it.
    pub(super) fn piece_under_finger(&self, at: LogicalPoint) -> Option<PieceId> {
        let near = |way: LogicalVector| {
            let piece = (1..=FINGER_RADIUS).find_map(|steps| self.piece_at(at + way * f64::from(steps)))?;
            self.given_piece(piece)
        };
        let is_tiny = |piece: &Piece| {
            let (size, zoom) = (piece.bounds().size(), self.panes.active().view().zoom.get());
            size.x.max(size.y) < (PIECE_SIZE / 2).min((f64::from(2 * FINGER_RADIUS) / zoom) as i32)
        };
        let along = |eighths: u8| {
            let way = LogicalVector::from_angle_and_length(Angle::radians(f64::from(eighths) * FRAC_PI_8), 1.0);
            match [near(way), near(-way)] {
                [Some(one), Some(other)] if one.id() == other.id() => Some(one),
                either => either.into_iter().flatten().find(is_tiny),
            }
        };
        self.piece_at(at)
            .or_else(|| self.game().params().given_cut().and_then(|_| (0..8).find_map(along)).map(Piece::id))
    }

    /// The point about which a piece turns when nothing points at it. It keeps the piece where it lies.
    pub(super) fn pivot_of(&self, piece: PieceId) -> Option<TablePoint> {
        Some(table_point(self.game().group_of(piece)?.place_of(self.surroundings_of(piece)?.centre())))
    }

    /// The point of a group that a rubber band must hold. The middle of a ring would be in its hole.
    pub(super) fn anchor_of(&self, group: &Group) -> Point {
        let single = self.given_piece(group.id()).filter(|_| group.is_single());
        single.map_or(group.bounds().centre(), |piece| group.place_of(piece.centre()))
    }

    /// A square of the solved picture whose inscribed circle surrounds a piece.
    pub fn surroundings_of(&self, piece: PieceId) -> Option<Rect> {
        let around = |middle: Point, radius: i32| Rect { min: middle, max: middle }.grown(radius);
        let Some(given) = self.given_piece(piece) else {
            return Some(around(self.game().cut().piece(piece)?.centre(), PIECE_SIZE * 19 / 20));
        };
        let middle = given.bounds().centre();
        let points = given.outline().flat_map(|curve| curve.polyline());
        let radius = points.map(|point| table_point(point).distance_to(table_point(middle))).fold(0.0, f64::max);
        Some(around(middle, radius as i32 + PIECE_SIZE / 8))
    }
}
