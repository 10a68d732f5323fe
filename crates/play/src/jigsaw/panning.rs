//! Moving the view by keys, and playing with the keyboard's crosshair in the middle of the table or the tray.

use std::time::Duration;

use piecewise_core::jigsaw::{PIECE_SIZE, PieceId};

use super::gesture::Gesture;
use super::hand::Carrier;
use super::table::{GLIDE_TIME, Table};
use crate::motion::Motion;
use crate::units::{LogicalBox, LogicalPoint, LogicalVector, TablePoint, Zoom};
use crate::{Direction, View};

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
        self.panes.active().viewport().table_area().center()
    }

    /// Takes the piece in the crosshair, or drops the one that is held. With Shift, selects the piece instead.
    pub fn use_crosshair(&mut self, now: Duration) {
        self.tick(now);
        let at = self.crosshair();
        let piece = self.piece_at(at);
        match (&mut self.hand, piece) {
            (Some(held), _) => {
                (held.carrier, held.at) = (Carrier::Keys, at);
                self.put_down();
            }
            _ if self.is_shifted || self.options.is_selecting => self.toggle_selected(at),
            (None, Some(piece)) => self.lift(Carrier::Keys, piece, self.panes.active().to_table(at), at),
            (None, None) => {}
        }
    }

    /// Brings the nearest group that lies this way into the crosshair.
    pub fn jump(&mut self, direction: Direction, now: Duration) {
        self.tick(now);
        let (game, from) = (self.game(), self.panes.active().to_table(self.crosshair()));
        let (way, own) = (
            unit_vector(direction).cast_unit(),
            self.piece_at(self.crosshair()).and_then(|piece| game.group_of(piece)).map(|group| group.id()),
        );
        let others = game.groups().filter(|group| {
            !group.is_locked() && Some(group.id()) != own && self.shown(self.panes.active_tray()).includes(game, group)
        });
        let ahead = others
            .filter_map(|group| self.place_of(group.id()))
            .filter(|&place| (place - from).dot(way) > f64::from(PIECE_SIZE) / 3.0);
        let cost = |place: &TablePoint| (*place - from).dot(way) + 3.0 * (*place - from).cross(way).abs();
        if let Some(place) = ahead.min_by(|a, b| cost(a).total_cmp(&cost(b))) {
            self.panes.active_mut().centre_on(place, Motion::OVER);
            self.tick(now);
        }
    }

    /// Brings a point of the table to the middle of the table's pane at once.
    pub fn look_at(&mut self, place: TablePoint, now: Duration) {
        self.panes.table.centre_on(place, Motion::OVER);
        self.tick(now);
    }

    /// Zooms to a close-up of what lies at `about`, or from a close-up back to the overview.
    pub fn toggle_overview(&mut self, about: LogicalPoint, now: Duration) {
        self.tick(now);
        let (glide, camera) = (Motion::new(self.moment(), GLIDE_TIME), self.panes.active_mut());
        let zoom = Zoom::new((CLOSE_PIECE / f64::from(PIECE_SIZE)).max(2.0 * camera.overview().zoom.get()));
        if camera.view().zoom.get() > 0.6 * zoom.get() {
            return camera.fit_all(glide);
        }
        camera.glide_to(
            View { centre: camera.to_table(about) - (about - camera.viewport().centre()) / zoom, zoom },
            glide,
        );
    }

    /// Where the middle of a piece lies, if its pane is in sight.
    pub fn place_of(&self, piece: PieceId) -> Option<TablePoint> {
        self.panes.area_of(self.game().group_of(piece)?.tray()).and(self.middle_of(piece))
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
        let (sight, area) = (self.crosshair(), self.edges_that_pan());
        let may_pan = self.tray_under_hand().is_none() && matches!(self.gesture, Gesture::Idle);
        if let Some(held) = &mut self.hand {
            held.at = if held.carrier == Carrier::Keys { sight } else { held.at };
            let is_carried = may_pan && held.carrier != Carrier::Tap && !held.is_left_behind;
            look += held.edge_pan.velocity(if is_carried { held.at } else { sight }, area, now) * seconds_until(now);
        }
        self.panes.active_mut().slide(-look);
    }

    /// The active pane's area, without the edges that a piece crosses on its way to or from a tray.
    fn edges_that_pan(&self) -> LogicalBox {
        let mut area = self.panes.active().viewport().table_area();
        if !self.tray_zones.is_empty() || self.panes.open_tray().is_some() {
            area.max.y = f64::INFINITY;
        }
        if self.panes.active_tray().is_some() && !self.panes.is_table_covered() {
            area.min.y = f64::NEG_INFINITY;
        }
        area
    }
}

fn unit_vector(direction: Direction) -> LogicalVector {
    euclid::Vector2D::from(direction.offset()).to_f64()
}
