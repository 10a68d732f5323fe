//! Making moves and taking them back, and keeping the table in step with them.

use std::time::Duration;

use piecewise_core::jigsaw::{Group, Move, Rect, Tray};
use piecewise_core::{Game, LogEvent, Status};

use super::groups::Shown;
use super::hand::{Pose, Settling};
use super::panes::everything;
use super::revisions::areas_of;
use super::table::{GLIDE_TIME, Table};
use crate::Phase;
use crate::motion::Motion;
use crate::units::{table_box, table_point};

pub(super) const FINISH_GLIDE_TIME: Duration = Duration::from_millis(900);
const FINISH_TIME: Duration = Duration::from_millis(2200);

impl Table {
    pub(super) fn settle(&mut self, settling: Option<Settling>) {
        self.settling = settling;
        self.revisions.add(Some(Vec::new()));
    }

    /// Makes a move, and returns whether it was legal and did anything.
    pub(super) fn make(&mut self, step: Move) -> bool {
        let is_empty = match &step {
            Move::Arrange(spots) => spots.is_empty(),
            Move::Lay(laying) => laying.offsets.is_empty(),
            Move::Drop { .. } | Move::NameTray(..) => false,
        };
        let is_made = self.phase == Phase::Playing && !is_empty && self.history.apply(step.clone()).is_ok();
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

    /// Undoes or redoes a move. If it moved one group, that is shown going.
    pub(super) fn undo_or_redo(&mut self, backwards: bool) {
        let Some(step) = (if backwards { self.history.done().last() } else { self.history.undone().first() }) else {
            return;
        };
        let dropped = match *step {
            Move::Drop { piece, .. } => Some(piece),
            Move::Lay(ref laying) if laying.offsets.len() == 1 => Some(laying.offsets[0].0),
            _ => None,
        };
        let dropped = dropped.and_then(|piece| Some((piece, self.game().group_of(piece)?.clone())));
        if backwards {
            self.hide_again_before_undo();
            let areas = self.follow_last_change(true);
            self.history.undo();
            self.changed(LogEvent::Undone, areas);
        } else {
            self.history.redo();
            let areas = self.follow_last_change(false);
            self.changed(LogEvent::Redone, areas);
        }

        let moment = self.moment();
        let Some((piece, before)) = dropped else { return self.keep_fitted() };
        let game = self.history.game();
        let Some((after, home)) = game.group_of(piece).zip(game.cut().piece(piece).map(|piece| piece.centre())) else {
            return;
        };
        let Some(camera) = self.panes.of_mut(after.tray()).filter(|_| before.tray() == after.tray()) else { return };
        let in_sight = |group: &Group| camera.in_sight().intersects(&table_box(group.bounds()));
        if !in_sight(&before) && !in_sight(after) {
            camera.centre_on(table_point(after.place_of(home)), Motion::new(moment, GLIDE_TIME));
        }
        let moved = if backwards { after } else { &before }.pieces().to_vec();
        let settling = Settling::carried(moved, before.place_of(home), Pose::of(&before), Pose::of(after), moment);
        self.settle(Some(settling));
    }

    /// Fits again each pane that was showing everything, and no longer does.
    fn keep_fitted(&mut self) {
        self.panes.surfaces().for_each(|tray| self.keep_pane_fitted(tray));
    }

    pub(super) fn keep_pane_fitted(&mut self, tray: Option<Tray>) {
        let glide = Motion::new(self.moment(), GLIDE_TIME);
        if let Some(camera) =
            self.panes.of_mut(tray).filter(|it| it.shows_all_by_choice() && !it.in_sight().contains_box(&it.content()))
        {
            camera.fit_all(glide);
        }
    }

    /// Logs `event` and updates what depends on the game. `areas` are where pieces have changed, if that is known.
    fn changed(&mut self, event: LogEvent<Move>, areas: Option<Vec<Rect>>) {
        self.events.push(event);
        self.clock.start(self.now);
        self.settle(None);
        let (game, is_solved) = (self.history.game(), self.game().status() == Status::Solved);
        self.border_since = self.border_since.map(|mark| mark.min(game.mark()));
        if is_solved {
            self.panes.open(None, game);
        }
        for tray in self.panes.surfaces() {
            let Some(camera) = self.panes.of_mut(tray) else { continue };
            let inside = camera.content().inflate(-1.0, -1.0);
            if is_solved
                || !areas.as_ref().is_some_and(|areas| areas.iter().all(|&area| inside.contains_box(&table_box(area))))
            {
                camera.set_content(everything(game, Shown { tray, border_since: self.border_since, in_hand: &[] }));
            }
        }
        // A move can end a selection, which changes how its pieces look.
        self.revisions.add(areas.filter(|_| self.selection.is_empty()));
        self.forget_the_unseen();
        if is_solved {
            self.phase = Phase::Finished;
            self.selection.clear();
            self.clock.stop(self.now);
            self.finish = Motion::new(self.moment(), FINISH_TIME);
            self.panes.table.fit_all(Motion::new(self.moment(), FINISH_GLIDE_TIME));
        }
    }

    /// Drops from the selection and the hand the groups that cannot be seen or moved, and ends a hint that has been
    /// followed.
    pub(super) fn forget_the_unseen(&mut self) {
        let game = self.history.game();
        let movable = |id| game.group_of(id).filter(|group| group.id() == id && !group.is_locked());
        self.pile.retain(|id| movable(id).is_some());
        let mut selection = std::mem::take(&mut self.selection);
        let is_seen =
            |group: &Group| self.panes.of(group.tray()).is_some() && self.shown(group.tray()).includes(game, group);
        selection.retain(|&id| movable(id).is_some_and(is_seen));
        self.selection = selection;
        self.hint.take_if(|hint| hint.is_followed(game));
    }
}
