//! Taking pieces up, turning them and putting them down, and taking moves back.

use std::time::Duration;

use piecewise_core::jigsaw::{Group, Move, PieceId, Rect, Snap, Spot, Tray, Turn};
use piecewise_core::{Game, LogEvent, Status};

use super::gesture::Gesture;
use super::groups::is_shown;
use super::hand::{Held, JOIN_TIME, Pose, SETTLE_TIME, Settling};
use super::revisions::areas_of;
use super::table::{GLIDE_TIME, Table, everything};
use crate::motion::Motion;
use crate::units::{LogicalPoint, TablePoint, table_box, table_point, whole_units};
use crate::{Phase, Pointer};

const FINISH_GLIDE_TIME: Duration = Duration::from_millis(900);
const FINISH_TIME: Duration = Duration::from_millis(2200);

impl Table {
    /// The topmost piece at this point of the window, if it can be moved.
    pub fn piece_at(&self, at: LogicalPoint) -> Option<PieceId> {
        let piece = self.hits.pick(self.game(), whole_units(self.camera.to_table(at)), self.options.border_only)?;
        (self.phase == Phase::Playing && !self.game().group_of(piece)?.is_locked()).then_some(piece)
    }

    pub fn held_piece(&self) -> Option<PieceId> {
        if let Gesture::Holding(_, held) = &self.gesture { Some(held.piece) } else { None }
    }

    /// Lifts a piece's group into the hand. A piece that is part of the selection brings all of the selection along.
    pub(super) fn lift(&mut self, piece: PieceId, grip: TablePoint, at: LogicalPoint) -> Option<Held> {
        let own = self.game().group_of(piece)?.id();
        if !self.selection.contains(&own) {
            self.select(Vec::new());
        }
        let others = self.selection.iter().copied().filter(|&id| id != own);
        let groups: Vec<&Group> = others.chain([own]).filter_map(|id| self.game().group_of(id)).collect();
        let held = Held::new(piece, &groups, grip, at, &self.camera, self.moment());
        self.choose(piece);
        self.clock.start(self.now);
        self.settle(None);
        Some(held)
    }

    /// Puts a piece from a tray into the hand, by its middle.
    pub fn take_from_tray(&mut self, piece: PieceId, pointer: Pointer, at: LogicalPoint, now: Duration) {
        self.tick(now);
        self.put_down();
        let middle =
            self.game().group_of(piece).filter(|_| self.phase == Phase::Playing).map(|group| group.bounds().centre());
        if let Some(held) = middle.and_then(|middle| self.lift(piece, table_point(middle), at)) {
            self.gesture = Gesture::Holding(pointer, held);
        }
    }

    /// Turns what is held, or else the group at `about`, by one step about that point.
    pub fn turn(&mut self, about: LogicalPoint, clockwise: bool, now: Duration) {
        self.tick(now);
        let piece = self.held_piece().or(self.piece_at(about));
        piece.into_iter().for_each(|piece| self.turn_piece(piece, about, clockwise));
    }

    /// Turns the piece that was last touched, for a player who has no pointer to rest on it.
    pub fn turn_chosen(&mut self, now: Duration) {
        self.tick(now);
        if let Some((piece, place)) = self.chosen().and_then(|piece| Some((piece, self.place_of(piece)?))) {
            self.turn_piece(piece, self.view().to_window(place, self.camera.viewport()), true);
        }
    }

    pub(super) fn turn_piece(&mut self, piece: PieceId, about: LogicalPoint, clockwise: bool) {
        let Some(step) = self.game().params().turn_step().filter(|_| self.phase == Phase::Playing) else { return };
        let (step, moment) = (if clockwise { step } else { -step }, self.moment());
        if let Gesture::Holding(_, held) = &mut self.gesture {
            // A selection is carried as it lies.
            return held.turn_by(if held.groups.len() == 1 { step } else { Turn::NONE }, moment);
        }
        self.select(Vec::new());
        if let Some(mut held) = self.lift(piece, self.camera.to_table(about), about) {
            held.turn_by(step, moment);
            self.drop_held(held, about);
        }
    }

    /// The tray that what is held would fall into.
    pub fn tray_under_hand(&self) -> Option<Tray> {
        let Gesture::Holding(_, held) = &self.gesture else { return None };
        self.tray_zones.iter().find(|(zone, _)| zone.contains(held.at)).map(|&(_, tray)| tray)
    }

    /// Ends the gesture. What is held is dropped, within sight even if the pointer has left the window.
    pub(super) fn put_down(&mut self) {
        if self.tray_under_hand().is_some_and(|tray| self.send_to_tray(tray, None, self.now) > 0) {
            return;
        }
        let Gesture::Holding(_, held) = std::mem::take(&mut self.gesture) else { return };
        let (area, inside) = (self.camera.viewport().table_area(), self.camera.viewport().fit_area());
        let at = if area.contains_inclusive(held.at) { held.at } else { held.at.clamp(inside.min, inside.max) };
        self.drop_held(held, at);
    }

    fn drop_held(&mut self, held: Held, at: LogicalPoint) {
        let (game, place) = (self.game(), self.camera.to_table(at));
        let Some(group) = game.group_of(held.piece) else { return };
        let (before, groups_before, was_turned) =
            (Pose::of(group), game.groups().len(), group.turn() + held.turn != Turn::NONE);
        let (offset, snap) = (
            held.offset_of(group, place),
            Snap::new((self.options.snap_distance / self.view().zoom.get()).round() as u32, self.locking()),
        );
        let step = match held.groups.len() {
            1 => game.plan_drop(held.piece, (offset, group.turn() + held.turn), snap).ok().filter(|step| {
                // A mere click is no move, unless it brings the piece out from under another.
                *step != Move::drop(held.piece, (group.offset(), group.turn()), Vec::new(), false)
                    || group.tray().is_some()
                    || self.hits.could_rise(game, group)
            }),
            _ if offset == group.offset() => None,
            _ => Some(Move::Arrange(
                held.groups
                    .iter()
                    .filter_map(|&id| Some((id, Spot::Table(held.offset_of(game.group_of(id)?, place)))))
                    .collect(),
            )),
        };
        if let Some(step) = step {
            self.make(step);
        }

        let Some(after) = self.game().group_of(held.piece) else { return };
        let has_joined = after.is_locked() || self.game().groups().len() < groups_before;
        let mut settling = held.let_go(&self.camera, before, Pose::of(after), self.moment());
        (settling.has_joined, settling.motion) =
            (has_joined, Motion::new(self.moment(), if has_joined { JOIN_TIME } else { SETTLE_TIME }));
        if was_turned && self.phase == Phase::Finished {
            // The whole picture rights itself.
            (settling.pieces, settling.motion) =
                (after.pieces().to_vec(), Motion::new(self.moment(), FINISH_GLIDE_TIME));
        }
        self.settle(Some(settling));
    }

    /// Ends the gesture. What is held returns to where it lay.
    pub(super) fn put_back(&mut self) {
        if let Gesture::Holding(_, held) = std::mem::take(&mut self.gesture) {
            let pose = self.game().group_of(held.piece).filter(|group| group.tray().is_none()).map(Pose::of);
            self.settle(pose.map(|pose| held.let_go(&self.camera, pose, pose, self.moment())));
        }
    }

    pub(super) fn settle(&mut self, settling: Option<Settling>) {
        self.settling = settling;
        self.revisions.add(Some(Vec::new()));
    }

    /// Makes a move, and returns whether it was legal and did anything.
    pub(super) fn make(&mut self, step: Move) -> bool {
        let is_made = self.phase == Phase::Playing
            && step != Move::Arrange(Vec::new())
            && self.history.apply(step.clone()).is_ok();
        if is_made {
            let areas = self.follow_last_change(false);
            self.changed(LogEvent::Moved(step), areas);
        }
        is_made
    }

    /// Updates the hit index for the last change that stands, which was just made or `is_to_be_undone`. Returns the
    /// areas of the table that it alters.
    fn follow_last_change(&mut self, is_to_be_undone: bool) -> Option<Vec<Rect>> {
        let (change, game) = (self.history.last_change()?, self.history.game());
        self.hits.follow(change, game, is_to_be_undone);
        areas_of(change, game)
    }

    /// Undoes or redoes a move. If it was a drop, the pieces are shown going.
    pub(super) fn undo_or_redo(&mut self, backwards: bool) {
        let step = if backwards { self.history.done().last() } else { self.history.undone().first() };
        let dropped = if let Some(&Move::Drop { piece, .. }) = step {
            self.game().group_of(piece).cloned().map(|group| (piece, group))
        } else {
            None
        };
        let (event, areas) = match backwards {
            _ if step.is_none() => return,
            true => {
                let areas = self.follow_last_change(true);
                self.history.undo();
                (LogEvent::Undone, areas)
            }
            false => {
                self.history.redo();
                (LogEvent::Redone, self.follow_last_change(false))
            }
        };
        self.changed(event, areas);

        let Some((piece, before)) = dropped else { return };
        let Some((after, home)) =
            self.game().group_of(piece).cloned().zip(self.game().cut().piece(piece).map(|piece| piece.centre()))
        else {
            return;
        };
        if before.tray().or(after.tray()).is_some() {
            return;
        }
        let in_sight = |group: &Group| self.camera.in_sight().intersects(&table_box(group.bounds()));
        if !in_sight(&before) && !in_sight(&after) {
            self.camera.look_at(table_point(after.place_of(home)), Motion::new(self.moment(), GLIDE_TIME));
        }
        let moved = if backwards { &after } else { &before }.pieces().to_vec();
        self.settle(Some(Settling::carried(
            moved,
            before.place_of(home),
            Pose::of(&before),
            Pose::of(&after),
            self.moment(),
        )));
    }

    /// Logs `event` and updates what depends on the game. `areas` are where the table has changed, if that is known.
    fn changed(&mut self, event: LogEvent<Move>, areas: Option<Vec<Rect>>) {
        self.events.push(event);
        self.clock.start(self.now);
        self.settle(None);
        let (inside, is_solved) = (self.camera.content().inflate(-1.0, -1.0), self.game().status() == Status::Solved);
        if is_solved
            || !areas.as_ref().is_some_and(|areas| areas.iter().all(|&area| inside.contains_box(&table_box(area))))
        {
            self.camera.set_content(everything(self.game()));
        }
        // A move can end a selection, which changes how its pieces look.
        self.revisions.add(areas.filter(|_| self.selection.is_empty()));
        self.forget_the_unseen();
        if is_solved {
            self.phase = Phase::Finished;
            self.selection.clear();
            self.clock.stop(self.now);
            self.finish = Motion::new(self.moment(), FINISH_TIME);
            self.camera.fit_all(Motion::new(self.moment(), FINISH_GLIDE_TIME));
        }
    }

    /// Drops from the selection the groups that cannot be seen or moved, and ends a hint that has been followed.
    pub(super) fn forget_the_unseen(&mut self) {
        let (game, border_only) = (self.history.game(), self.options.border_only);
        let is_selectable = |group: &Group| !group.is_locked() && is_shown(game, group, border_only);
        self.selection.retain(|&id| game.group_of(id).is_some_and(|group| group.id() == id && is_selectable(group)));
        self.hint.take_if(|hint| hint.is_followed(game));
    }
}
