//! Moving the view by keys, and playing with the keyboard's crosshair in the middle of the table.

use std::time::Duration;

use piecewise_core::jigsaw::PIECE_SIZE;

use super::gesture::Gesture;
use super::groups::is_shown;
use super::table::{GLIDE_TIME, Table};
use crate::motion::Motion;
use crate::units::{LogicalPoint, LogicalVector, TablePoint, Zoom, table_point};
use crate::{Direction, Pointer, View};

/// How fast a key pans, in logical pixels a second. Shift slows it enough to place a piece.
const KEY_PAN_SPEED: f64 = 900.0;
const FINE_SHARE: f64 = 0.14;
/// A key that is only tapped still pans for this long.
const KEY_PAN_TAP: Duration = Duration::from_millis(70);
/// After a stall, panning goes on by no more than this much time.
const LONGEST_STEP: Duration = Duration::from_millis(100);
/// A close-up shows a piece this many logical pixels across.
const CLOSE_PIECE: f64 = 84.0;

impl Table {
    /// Where the keyboard takes and drops pieces.
    pub fn crosshair(&self) -> LogicalPoint {
        self.camera.viewport().table_area().center()
    }

    /// Takes the piece in the crosshair, or drops the one that is held. With Shift, selects the piece instead.
    pub fn use_crosshair(&mut self, now: Duration) {
        self.tick(now);
        match self.gesture {
            Gesture::Holding(..) => self.put_down(),
            _ if self.is_shifted || self.options.is_selecting => self.toggle_selected(self.crosshair()),
            _ => {
                let held = self
                    .piece_at(self.crosshair())
                    .and_then(|piece| self.lift(piece, self.camera.to_table(self.crosshair()), self.crosshair()));
                self.gesture = held.map_or(Gesture::Idle, |held| Gesture::Holding(Pointer::Keys, held));
            }
        }
    }

    /// Brings the nearest group that lies this way into the crosshair.
    pub fn jump(&mut self, direction: Direction, now: Duration) {
        self.tick(now);
        let (game, from) = (self.game(), self.camera.to_table(self.crosshair()));
        let (way, own) = (
            unit_vector(direction).cast_unit(),
            self.piece_at(self.crosshair()).and_then(|piece| game.group_of(piece)).map(|group| group.id()),
        );
        let others = game.groups().filter(|group| {
            !group.is_locked() && Some(group.id()) != own && is_shown(game, group, self.options.border_only)
        });
        let ahead = others
            .filter_map(|group| self.place_of(group.id()))
            .filter(|&place| (place - from).dot(way) > f64::from(PIECE_SIZE) / 3.0);
        let cost = |place: &TablePoint| (*place - from).dot(way) + 3.0 * (*place - from).cross(way).abs();
        if let Some(place) = ahead.min_by(|a, b| cost(a).total_cmp(&cost(b))) {
            self.look_at(place, now);
        }
    }

    /// Brings a point of the table into the crosshair at once.
    pub fn look_at(&mut self, place: TablePoint, now: Duration) {
        let centre = place + (self.view().centre - self.camera.to_table(self.crosshair()));
        self.camera.look_at(centre, Motion::OVER);
        self.tick(now);
    }

    /// Zooms from the overview to a close-up of what lies at `about`, or from any closer view back to the overview.
    pub fn toggle_overview(&mut self, about: LogicalPoint, now: Duration) {
        self.tick(now);
        let (glide, overview) = (Motion::new(self.moment(), GLIDE_TIME), self.camera.overview().zoom.get());
        if self.view().zoom.get() > 1.2 * overview {
            return self.camera.fit_all(glide);
        }
        let zoom = Zoom::new((CLOSE_PIECE / f64::from(PIECE_SIZE)).max(2.0 * overview));
        self.camera.glide_to(
            View { centre: self.camera.to_table(about) - (about - self.camera.viewport().centre()) / zoom, zoom },
            glide,
        );
    }

    /// Where the middle of a piece lies, unless it is in a tray.
    pub fn place_of(&self, piece: piecewise_core::jigsaw::PieceId) -> Option<TablePoint> {
        let group = self.game().group_of(piece).filter(|group| group.tray().is_none())?;
        Some(table_point(group.place_of(self.game().cut().piece(piece)?.centre())))
    }

    pub(super) fn pan_key(&mut self, direction: Direction, is_down: bool) {
        match self.pan_keys.iter_mut().find(|(held, _)| *held == direction) {
            Some((_, until)) => *until = if is_down { Duration::MAX } else { self.now + KEY_PAN_TAP },
            None if is_down => self.pan_keys.push((direction, Duration::MAX)),
            None => {}
        }
    }

    /// Pans from the last tick until `now`, for the keys that are down and for a piece that is carried at the edge.
    pub(super) fn pan(&mut self, now: Duration) {
        let since = self.now.max(now.saturating_sub(LONGEST_STEP));
        let seconds_until = |end: Duration| end.min(now).saturating_sub(since).as_secs_f64();
        let speed = KEY_PAN_SPEED * if self.is_shifted { FINE_SHARE } else { 1.0 };
        let mut look: LogicalVector =
            self.pan_keys.iter().map(|&(direction, until)| unit_vector(direction) * speed * seconds_until(until)).sum();
        self.pan_keys.retain(|&(_, until)| until > now);
        let (sight, area, is_over_a_tray) =
            (self.crosshair(), self.camera.viewport().table_area(), self.tray_under_hand().is_some());
        if let Gesture::Holding(pointer, held) = &mut self.gesture {
            held.at = if *pointer == Pointer::Keys { sight } else { held.at };
            look +=
                held.edge_pan.velocity(if is_over_a_tray { sight } else { held.at }, area, now) * seconds_until(now);
        }
        self.camera.slide(-look);
    }
}

fn unit_vector(direction: Direction) -> LogicalVector {
    euclid::Vector2D::from(direction.offset()).to_f64()
}
