//! Taking pieces up, turning them and putting them down.

use std::time::Duration;

use piecewise_core::jigsaw::shared::Action;
use piecewise_core::jigsaw::{Family, Group, Move, PIECE_SIZE, PieceId, Point, Tray, Turn};
use rustc_hash::FxHashSet;

use super::gesture::Gesture;
use super::hand::{Carrier, Held, JOIN_TIME, Pose, SETTLE_TIME};
use super::moving::FINISH_GLIDE_TIME;
use super::selecting::as_they_lie;
use super::table::Table;
use crate::motion::Motion;
use crate::units::{LogicalBox, LogicalPoint, TablePoint, table_point, whole_units};
use crate::{Phase, Pointer};

impl Table {
    /// The topmost piece at this point of the window, if it can be moved.
    pub fn piece_at(&self, at: LogicalPoint) -> Option<PieceId> {
        let tray = self.panes.tray_at(at);
        let piece = self.hits.pick(self.game(), whole_units(self.panes.of(tray)?.to_table(at)), self.shown(tray))?;
        (self.may_play() && !self.game().group_of(piece)?.is_locked()).then_some(piece)
    }

    pub fn held_piece(&self) -> Option<PieceId> {
        self.hand.as_ref().map(|held| held.piece)
    }

    /// What carries the pieces in the hand, and where in the window.
    pub fn carrier(&self) -> Option<(Carrier, LogicalPoint)> {
        self.hand.as_ref().map(|held| (held.carrier, held.at))
    }

    /// A piece of each group that waits in the hand behind the held one, the next first.
    pub fn waiting_pieces(&self) -> impl ExactSizeIterator<Item = PieceId> {
        self.pile.in_order()
    }

    pub(super) fn is_held(&self, piece: PieceId) -> bool {
        self.hand
            .as_ref()
            .zip(self.game().group_of(piece))
            .is_some_and(|(held, group)| held.groups.contains(&group.id()))
    }

    /// Lifts a piece's group into the hand. A piece that is part of the selection brings all of the selection along.
    pub(super) fn lift(&mut self, carrier: Carrier, piece: PieceId, grip: TablePoint, at: LogicalPoint) {
        let Some(own) = self.game().group_of(piece).map(Group::id) else { return };
        if !self.selection.contains(&own) {
            self.select(Vec::new());
        }
        if !self.may_move(&self.selection.clone()) || self.taken_by_others().binary_search(&own).is_ok() {
            return;
        }
        let others = self.selection.iter().copied().filter(|&id| id != own);
        let groups: Vec<&Group> = others.chain([own]).filter_map(|id| self.game().group_of(id)).collect();
        self.hand = Some(Held::new(carrier, piece, &groups, grip, at, self.panes.active(), self.moment()));
        self.choose(piece);
        self.clock.start(self.now);
        self.settle(None);
    }

    /// Where the rules have the middle of a piece, on the table or in its tray.
    pub(super) fn middle_of(&self, piece: PieceId) -> Option<TablePoint> {
        Some(table_point(self.game().group_of(piece)?.place_of(self.game().cut().piece(piece)?.centre())))
    }

    /// Adds to the hand the piece at `aim`, or else the selection, to be laid one by one. With nothing to add, it brings
    /// the next piece of the hand to the front. Returns whether it did either.
    pub fn hold_more(&mut self, carrier: Carrier, aim: Option<LogicalPoint>, now: Duration) -> bool {
        self.tick(now);
        let at = aim.unwrap_or(self.crosshair());
        let pointed = aim.and_then(|aim| self.piece_at(aim)).filter(|&piece| !self.is_held(piece));
        let groups = match pointed.and_then(|piece| self.game().group_of(piece)).map(Group::id) {
            Some(group) if !self.selection.contains(&group) => vec![group],
            _ if self.selection.is_empty() => return self.show_next_in_hand(),
            _ => as_they_lie(self.game(), self.selection.clone()),
        };
        if !self.may_move(&[self.pile.by_id(), &groups].concat()) {
            return true;
        }
        // A selection that is being carried is taken apart.
        if let Some(held) = self.hand.take_if(|_| !self.selection.is_empty()) {
            let added = FxHashSet::from_iter(&groups);
            self.pile.add(&Vec::from_iter(held.groups.into_iter().filter(|group| !added.contains(group))));
        }
        self.select(Vec::new());
        self.pile.add(&groups);
        self.pile.began_at.get_or_insert(self.history.done().len());
        self.revisions.add(None);
        if self.hand.is_none() {
            self.take_next(carrier, at);
        }
        true
    }

    /// Puts the held piece at the back of the hand, and takes the next. Returns whether there is another.
    pub fn show_next_in_hand(&mut self) -> bool {
        let Some(held) = self.hand.take_if(|_| !self.pile.is_empty()) else { return false };
        self.pile.add(&held.groups);
        self.revisions.add(None);
        self.take_next(held.carrier, held.at);
        true
    }

    pub(super) fn take_next(&mut self, carrier: Carrier, at: LogicalPoint) {
        let carrier = match carrier {
            Carrier::Pressed(Pointer::Finger(_)) => Carrier::Tap,
            Carrier::Pressed(_) => Carrier::Mouse,
            other => other,
        };
        if let Some((piece, middle)) = self.pile.take_next().and_then(|piece| Some((piece, self.middle_of(piece)?))) {
            self.lift(carrier, piece, middle, at);
        } else {
            self.pile.began_at = None;
        }
    }

    /// Whether the last move laid one of several pieces, of which others are still in the hand.
    pub(super) fn has_laid_from_hand(&self) -> bool {
        self.hand.is_some() && self.pile.began_at.is_some_and(|moves| moves < self.history.done().len())
    }

    /// Undoes the last move, and holds its piece again.
    pub(super) fn take_back_into_hand(&mut self) {
        let Some(held) = self.hand.take() else { return };
        let laid = self.history.done().last().map(Move::moved_pieces).unwrap_or_default();
        self.undo_or_redo(true);
        held.groups.into_iter().chain(laid).for_each(|group| self.pile.add_in_front(group));
        self.forget_the_unseen();
        self.revisions.add(None);
        self.take_next(held.carrier, held.at);
    }

    /// Turns by one step what is held, or else the piece at `aim`, or else the selection, or else the piece that was last
    /// touched. Returns whether there was anything to turn.
    pub fn turn(&mut self, aim: Option<LogicalPoint>, clockwise: bool, now: Duration) -> bool {
        self.tick(now);
        let pointed =
            aim.and_then(|at| Some((self.piece_at(at)?, self.panes.of(self.panes.tray_at(at))?.to_table(at))));
        let in_sight = |piece: &PieceId| self.place_of(*piece).is_some();
        let unpointed = self.held_piece().or(self.selection.first().copied()).or(self.chosen().filter(in_sight));
        let Some((piece, about)) = pointed.or_else(|| unpointed.and_then(|piece| Some((piece, self.pivot_of(piece)?))))
        else {
            return false;
        };
        self.turn_piece(piece, about, clockwise);
        true
    }

    /// Turns what is held, or else the group of `piece` about a point. A selection turns about its own middle.
    pub(super) fn turn_piece(&mut self, piece: PieceId, about: TablePoint, clockwise: bool) {
        let Some(step) = self.game().params().turn_step().filter(|_| self.phase == Phase::Playing) else { return };
        let (step, moment) = (if clockwise { step } else { -step }, self.moment());
        if let Some(held) = &mut self.hand {
            return held.turn_by(step, moment);
        }
        let is_in_sight = |group: &&Group| self.panes.area_of(group.tray()).is_some();
        let Some(group) = self.game().group_of(piece).filter(is_in_sight) else { return };
        let whole =
            self.selection_bounds().filter(|_| self.selection.len() > 1 && self.selection.contains(&group.id()));
        let about = whole.map_or(about, |bounds| table_point(bounds.centre()));
        self.panes.enter(group.tray());
        self.lift(Carrier::Tap, piece, about, self.panes.active().to_window(about));
        if let Some(mut held) = self.hand.take() {
            held.turn_by(step, moment);
            self.drop_held(held, about);
        }
    }

    /// The tray whose label the hand is over.
    pub fn tray_under_hand(&self) -> Option<Tray> {
        let held = self.hand.as_ref().filter(|held| matches!(held.carrier, Carrier::Pressed(_)))?;
        self.tray_zones.iter().find(|(zone, _)| zone.contains(held.at)).map(|&(_, tray)| tray)
    }

    /// Drops what is held, within sight even if the pointer has left the window, and takes up the next in the hand.
    pub(super) fn put_down(&mut self) {
        if let Some(tray) = self.tray_under_hand() {
            if self.send_to_tray(tray, None, self.now) == 0 {
                self.put_back();
            }
            return;
        }
        let Some(held) = self.hand.take() else { return };
        let (camera, carrier) = (self.panes.active(), held.carrier);
        let (area, inside) = (camera.viewport().table_area(), camera.viewport().fit_area());
        let at = if area.contains_inclusive(held.at) { held.at } else { held.at.clamp(inside.min, inside.max) };
        let (place, beside) = (camera.to_table(at), camera.to_table(self.beside_covers(at, inside)));
        let fits = place != beside && self.plan_release(&held, place).is_some_and(|(_, step)| step.makes_progress());
        self.drop_held(held, if fits { place } else { beside });
        self.take_next(carrier, at);
    }

    /// `at`, or if a control covers that, the nearest point beside the control that is within `area`.
    fn beside_covers(&self, at: LogicalPoint, area: LogicalBox) -> LogicalPoint {
        let Some(cover) = self.covers.iter().find(|cover| cover.contains(at)) else { return at };
        let margin = (0.7 * f64::from(PIECE_SIZE) * self.panes.active().view().zoom.get()).clamp(12.0, 80.0);
        let LogicalBox { min, max } = cover.inflate(margin, margin);
        let beside = [(min.x, at.y), (max.x, at.y), (at.x, min.y), (at.x, max.y)].map(LogicalPoint::from);
        let is_free =
            |point: &LogicalPoint| area.contains(*point) && !self.covers.iter().any(|cover| cover.contains(*point));
        beside
            .into_iter()
            .filter(is_free)
            .min_by(|one, other| one.distance_to(at).total_cmp(&other.distance_to(at)))
            .unwrap_or(at)
    }

    /// The action and the move that let go of `held` with its grabbed point at `place`, unless that changes nothing.
    fn plan_release(&self, held: &Held, place: TablePoint) -> Option<(Action, Move)> {
        let (game, tray, zoom) = (self.game(), self.panes.active_tray(), self.panes.active().view().zoom.get());
        let (group, tolerance) = (game.group_of(held.piece)?, (self.options.snap_distance / zoom).round() as u32);
        let offset = held.offset_of(group, place);
        let action = if held.groups.len() == 1 && tray.is_none() {
            Action::Drop { piece: held.piece, offset, turn: group.turn() + held.turn, tolerance }
        } else {
            let groups = Vec::from_iter(held.groups.iter().filter_map(|&id| game.group_of(id)));
            let offsets = Vec::from_iter(groups.iter().map(|group| (group.id(), held.offset_of(group, place))));
            // A family that is carried whole stays one.
            let whole = game
                .families()
                .filter(|family| groups.iter().filter(|group| family.has(group)).count() == family.size() as usize);
            let (from, to) = (whole_units(held.grip), whole_units(place));
            let families = whole.map(|family| held.turn.of_rect(family.area().moved(Point::ZERO - from)).moved(to));
            let mut families = Vec::from_iter(families.take(Family::MOST_IN_A_MOVE));
            if families.len() > 1 && !held.turn.twelfths().is_multiple_of(3) {
                // Upright mats around slanting families would overlap, and mix them.
                families.clear();
            }
            Action::Lay { tray, turn: held.turn, offsets, families, tolerance }
        };
        let step = self.move_for(&action)?;
        // A mere click is no move, unless it brings the piece out from under another.
        let has_stayed = (tray, offset, held.turn) == (group.tray(), group.offset(), Turn::NONE);
        (!has_stayed || step.makes_progress() || held.groups.len() == 1 && self.hits.could_rise(game, group))
            .then_some((action, step))
    }

    fn drop_held(&mut self, held: Held, place: TablePoint) {
        let Some(group) = self.game().group_of(held.piece) else { return };
        let (before, was_turned, tray) =
            (Pose::of(group), group.turn() + held.turn != Turn::NONE, self.panes.active_tray());
        let has_joined =
            self.plan_release(&held, place).is_some_and(|(action, step)| self.act(action) && step.makes_progress());
        let Some(after) = self.game().group_of(held.piece).filter(|after| after.tray() == tray) else {
            return self.settle(None);
        };
        let mut settling = held.let_go(self.panes.active(), before, Pose::of(after), self.moment());
        (settling.has_joined, settling.motion) =
            (has_joined, Motion::new(self.moment(), if has_joined { JOIN_TIME } else { SETTLE_TIME }));
        if was_turned && self.game().groups().len() == 1 {
            // The whole picture rights itself.
            (settling.pieces, settling.motion) =
                (after.pieces().to_vec(), Motion::new(self.moment(), FINISH_GLIDE_TIME));
        }
        self.settle(Some(settling));
    }

    /// Ends the gesture. All that is in the hand returns to where it lay.
    pub(super) fn put_back(&mut self) {
        self.gesture = Gesture::Idle;
        if !std::mem::take(&mut self.pile).is_empty() {
            self.revisions.add(None);
        }
        if let Some(held) = self.hand.take() {
            let is_here = |group: &&Group| group.tray() == self.panes.active_tray();
            let pose = self.game().group_of(held.piece).filter(is_here).map(Pose::of);
            self.settle(pose.map(|pose| held.let_go(self.panes.active(), pose, pose, self.moment())));
        }
    }
}
