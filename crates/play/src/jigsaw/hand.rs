//! Pieces off the table: held, or on their way back down.

use std::time::Duration;

use piecewise_core::jigsaw::{Group, PieceId};

use super::Floating;
use super::edge_pan::EdgePan;
use crate::camera::Camera;
use crate::motion::{Moment, Motion};
use crate::units::{LogicalPoint, TableVector, table_vector};

const LIFT_TIME: Duration = Duration::from_millis(100);
const SETTLE_TIME: Duration = Duration::from_millis(120);
const JOIN_TIME: Duration = Duration::from_millis(200);

pub(super) struct Held {
    pub(super) piece: PieceId,
    pieces: Vec<PieceId>,
    /// From the group's offset to the table point that was grabbed.
    grip: TableVector,
    pub(super) pressed: LogicalPoint,
    pub(super) at: LogicalPoint,
    pub(super) edge_pan: EdgePan,
    lift: Motion,
}

impl Held {
    pub(super) fn new(piece: PieceId, group: &Group, at: LogicalPoint, camera: &Camera, start: Moment) -> Self {
        Self {
            piece,
            pieces: group.pieces().to_vec(),
            grip: camera.to_table(at).to_vector() - table_vector(group.offset()),
            pressed: at,
            at,
            edge_pan: EdgePan::new(at, camera.viewport().table_area()),
            lift: Motion::new(start, LIFT_TIME),
        }
    }

    /// Worked out afresh from the pointer, so the grabbed point stays under it whatever the camera does.
    pub(super) fn offset_at(&self, at: LogicalPoint, camera: &Camera) -> TableVector {
        camera.to_table(at).to_vector() - self.grip
    }

    pub(super) fn is_moving(&self, now: Duration) -> bool {
        !self.lift.is_over(now) || self.edge_pan.is_pressing()
    }

    pub(super) fn floating(&self, camera: &Camera, now: Duration) -> Floating<'_> {
        Floating {
            pieces: &self.pieces,
            offset: self.offset_at(self.at, camera),
            lift: self.lift.eased(now) as f32,
            glow: 0.0,
        }
    }

    pub(super) fn let_go(self, camera: &Camera, to: TableVector, joined: bool, start: Moment) -> Settling {
        let Floating { offset: from, lift, .. } = self.floating(camera, start.now);
        let motion = Motion::new(start, if joined { JOIN_TIME } else { SETTLE_TIME });
        Settling { pieces: self.pieces, from, to, lift, joined, motion }
    }
}

/// Only for show: the rules already have these pieces at rest.
pub(super) struct Settling {
    pieces: Vec<PieceId>,
    from: TableVector,
    to: TableVector,
    lift: f32,
    joined: bool,
    motion: Motion,
}

impl Settling {
    /// Pieces that an undo or a redo carries across the table.
    pub(super) fn carried(pieces: Vec<PieceId>, from: TableVector, to: TableVector, start: Moment) -> Self {
        Self { pieces, from, to, lift: 1.0, joined: false, motion: Motion::new(start, JOIN_TIME) }
    }

    pub(super) fn is_over(&self, now: Duration) -> bool {
        self.motion.is_over(now)
    }

    pub(super) fn floating(&self, now: Duration) -> Floating<'_> {
        let share = self.motion.eased(now);
        let glow = if self.joined { (self.motion.linear(now) * std::f64::consts::PI).sin() } else { 0.0 };
        let lift = self.lift * (1.0 - share as f32);
        Floating { pieces: &self.pieces, offset: self.from.lerp(self.to, share), lift, glow: glow as f32 }
    }
}
