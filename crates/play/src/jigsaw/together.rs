//! Playing at a shared table: following its moves and its players, and telling what this player does.

use std::time::Duration;

use piecewise_core::jigsaw::shared::{Action, Board, Claims, Player, Refusal};
use piecewise_core::jigsaw::{Jigsaw, Move, PieceId, Point, Rect, Tray, Turn};
use piecewise_core::{Clock, Game, History, Status};

use super::hand::Pose;
use super::moving::Altered;
use super::others::{OtherPointer, Others};
use super::sharing::{Asked, OwnHand, Permission, Sharing};
use super::table::{GLIDE_TIME, Table};
use crate::motion::Motion;
use crate::units::{LogicalPoint, TablePoint, whole_rect, whole_units};
use crate::{Input, Phase};

/// A player who is followed may move in this share of the view before the view moves too.
const FOLLOWING_ROOM: f64 = 0.4;

/// A table while its server's moves are made on it.
pub struct Following<'a> {
    table: &'a mut Table,
    altered: Option<Altered>,
}

impl Following<'_> {
    fn note_last_change(&mut self, is_to_be_undone: bool) {
        let altered = self.table.follow_last_change(is_to_be_undone);
        self.altered = Some(match self.altered.take() {
            Some(earlier) => earlier.and(altered),
            None => altered,
        });
    }
}

impl Board for Following<'_> {
    fn history(&self) -> &History<Jigsaw> {
        &self.table.history
    }

    fn make(&mut self, step: Move) -> bool {
        let is_legal = self.table.history_mut().apply(step).is_ok();
        if is_legal {
            self.note_last_change(false);
        }
        is_legal
    }

    fn take_back(&mut self) {
        self.note_last_change(true);
        self.table.history_mut().undo();
    }
}

impl Table {
    /// Makes this a shared table. Its moves are no longer given out as events, and nothing may be moved until that is permitted.
    pub fn share(&mut self) {
        self.put_back();
        let (permission, others, clock) =
            (Permission::default(), Others::default(), Clock::stopped_at(self.clock.elapsed(self.now)));
        self.sharing = Some(Sharing { permission, asked: Vec::new(), others, clock, pointed: None, followed: None });
    }

    /// Makes this the player's own table again, with all the moves that it shows.
    pub fn stop_sharing(&mut self) {
        if let Some(sharing) = self.sharing.take() {
            self.clock = Clock::stopped_at(sharing.clock.elapsed(self.now));
            // These are only what was expected and did not come about.
            self.history_mut().forget_undone();
            self.revisions.add(None);
            self.finish_if_solved();
        }
    }

    pub fn permit(&mut self, permission: Permission) {
        let Some(sharing) = &mut self.sharing else { return };
        if std::mem::replace(&mut sharing.permission, permission).may_play && !permission.may_play {
            self.put_back();
        }
    }

    pub fn may_play(&self) -> bool {
        self.phase == Phase::Playing
            && !self.is_busy()
            && self.sharing.as_ref().is_none_or(|sharing| sharing.permission.may_play)
    }

    /// Whether the player may move all these groups at once. If not, they are told why.
    pub(super) fn may_move(&mut self, groups: &[PieceId]) -> bool {
        let is_barred = |sharing: &&mut Sharing| {
            !sharing.permission.may_rearrange && Claims::is_rearranging(self.history.game(), groups)
        };
        let barred = self.sharing.as_mut().filter(|sharing| sharing.permission.may_play).filter(is_barred);
        barred.map(|sharing| sharing.asked.push(Asked::InVain(Refusal::Rearranging))).is_none() && self.may_play()
    }

    pub(super) fn taken_by_others(&self) -> &[PieceId] {
        self.sharing.as_ref().map_or(&[], |sharing| sharing.others.taken())
    }

    /// Handles what input means only at a shared table. Returns whether that is all that it means.
    pub(super) fn handle_shared(&mut self, input: Input) -> bool {
        let asks = !self.is_grabbed() && self.may_play();
        let Some(sharing) = &mut self.sharing else { return false };
        match input {
            Input::MouseMoved(at) | Input::FingerMoved(_, at) => sharing.pointed = Some(at),
            Input::Press(_, at) => (sharing.pointed, sharing.followed) = (Some(at), None),
            Input::Scroll(_) | Input::DirectionKey(..) | Input::FitAll | Input::FitFrame => sharing.followed = None,
            Input::Undo if asks => sharing.asked.push(Asked::Act(Action::Undo)),
            Input::Redo if asks => sharing.asked.push(Asked::Redo),
            Input::Undo | Input::Redo => self.put_back(),
            _ => {}
        }
        matches!(input, Input::Undo | Input::Redo)
    }

    /// Takes what the player has asked for since the last call.
    pub fn take_asked(&mut self) -> Vec<Asked> {
        self.sharing.as_mut().map(|sharing| std::mem::take(&mut sharing.asked)).unwrap_or_default()
    }

    pub fn own_hand(&self) -> OwnHand {
        let Some(held) = &self.hand else { return OwnHand::default() };
        OwnHand { carried: held.groups.clone(), waiting: self.pile.by_id().to_vec(), grip: whole_units(held.grip) }
    }

    /// The tray and the place that the player points at, and how far they have turned what they hold. `aim` takes the
    /// place of the mouse.
    pub fn own_pointer(&self, aim: Option<LogicalPoint>) -> Option<(Option<Tray>, Point, Turn)> {
        match &self.hand {
            Some(held) => Some((self.carried_in(held)?, whole_units(held.place(self.panes.active())), held.turn)),
            None => self.spot_at(aim.or(self.sharing.as_ref()?.pointed)?).map(|(tray, at)| (tray, at, Turn::NONE)),
        }
    }

    /// The tray, and the place there or on the table, that lie at this point of the window.
    pub fn spot_at(&self, at: LogicalPoint) -> Option<(Option<Tray>, Point)> {
        let tray = self.panes.tray_at(at);
        Some((tray, whole_units(self.panes.of(tray)?.to_table(at))))
    }

    /// Where a place on the table or in a tray is in the window, if that pane is shown. It may lie outside the pane.
    pub fn window_place(&self, tray: Option<Tray>, at: TablePoint) -> Option<LogicalPoint> {
        self.panes.area_of(tray).and(self.panes.of(tray)).map(|camera| camera.to_window(at))
    }

    /// The part of the table that is in sight, and some more around it.
    pub fn surroundings(&self) -> Rect {
        let sight = self.panes.table.in_sight();
        whole_rect(sight.inflate(sight.width() / 4.0, sight.height() / 4.0))
    }

    /// Lets `follow` make and take back moves. The hand lets go of any group that this changes.
    pub fn follow(&mut self, now: Duration, follow: impl FnOnce(&mut Following)) {
        self.tick(now);
        let held = |table: &Self| {
            let groups = table.hand.iter().flat_map(|held| &held.groups).filter_map(|&id| table.game().group_of(id));
            Vec::from_iter(groups.map(|group| (group.id(), group.pieces().len(), Pose::of(group), group.is_locked())))
        };
        let (before, mut following) = (held(self), Following { table: self, altered: None });
        follow(&mut following);
        let Some(altered) = following.altered else { return };
        if held(self) != before {
            self.hand = None;
            self.put_back();
            self.revisions.add(None);
        }
        let is_rearranged = altered.areas.is_none();
        self.follow_altered(altered);
        if is_rearranged && !self.is_grabbed() {
            self.keep_fitted();
        }
    }

    /// Ends the game if it is solved. At a shared table, that waits until the server has confirmed the last move.
    pub fn finish_if_solved(&mut self) {
        if self.phase != Phase::Finished && self.game().status() == Status::Solved {
            self.finish();
        }
    }

    /// Sets the table's clock, unless it is right to within a second.
    pub fn set_shared_clock(&mut self, elapsed: Duration, runs: bool) {
        let (now, runs) = (self.now, runs && self.phase != Phase::Finished);
        let Some(Sharing { clock, .. }) = &mut self.sharing else { return };
        if !runs || !clock.is_running() || clock.elapsed(now).abs_diff(elapsed) > Duration::from_secs(1) {
            *clock = Clock::stopped_at(elapsed);
            runs.then(|| clock.start(now));
        }
    }

    /// Puts back what is in the hand, if `group` is among it.
    pub fn let_go_of(&mut self, group: PieceId) -> bool {
        let has_it = self.is_held(group) || self.pile.by_id().contains(&group);
        has_it.then(|| self.put_back()).is_some()
    }

    pub fn set_pointer_of(&mut self, player: Player, tray: Option<Tray>, at: Point, turn: Turn) {
        if self.sharing.as_mut().is_some_and(|sharing| sharing.others.point(player, tray, at, turn)) {
            self.revisions.add(Some(Vec::new()));
        }
    }

    /// Shows that another player holds these groups. Returns whether this player had one of them, and has lost it.
    pub fn set_hand_of(&mut self, player: Player, carried: &[PieceId], waiting: &[PieceId], grip: Point) -> bool {
        let moment = self.moment();
        let Some(sharing) = &mut self.sharing else { return false };
        self.revisions.add(Some(sharing.others.hold(player, [carried, waiting], grip, self.history.game(), moment)));
        let lost = self.hand.iter().flat_map(|held| &held.groups).chain(self.pile.by_id());
        let has_lost = lost.into_iter().any(|group| self.taken_by_others().binary_search(group).is_ok());
        if has_lost {
            self.put_back();
            self.settle(None);
        }
        self.forget_the_unseen();
        has_lost
    }

    /// Forgets the players who are no longer there.
    pub fn retain_players(&mut self, is_there: impl Fn(Player) -> bool) {
        let players = self.sharing.iter().flat_map(|sharing| sharing.others.players());
        for player in Vec::from_iter(players.filter(|&player| !is_there(player))) {
            self.set_hand_of(player, &[], &[], Point::ZERO);
            if let Some(sharing) = &mut self.sharing {
                sharing.others.remove(player);
                sharing.followed.take_if(|followed| *followed == player);
            }
            self.revisions.add(None);
        }
    }

    pub fn other_pointers(&self) -> impl Iterator<Item = OtherPointer> {
        self.sharing.iter().flat_map(|sharing| sharing.others.pointers())
    }

    /// Brings a place on the table or in a tray to the middle of its pane.
    pub fn go_to(&mut self, tray: Option<Tray>, at: TablePoint) {
        self.show_pane(tray);
        let glide = Motion::new(self.moment(), GLIDE_TIME);
        self.panes.of_mut(tray).into_iter().for_each(|camera| camera.centre_on(at, glide));
    }

    fn show_pane(&mut self, tray: Option<Tray>) {
        if self.panes.area_of(tray).is_none() {
            self.set_open_tray(tray);
        }
    }

    pub fn followed(&self) -> Option<Player> {
        self.sharing.as_ref()?.followed
    }

    /// Has the view keep a player's pointer in sight, until this player moves the view or takes a piece.
    pub fn set_followed(&mut self, player: Option<Player>) {
        let pointer = self.other_pointers().find(|other| Some(other.player) == player);
        pointer.into_iter().for_each(|pointer| self.go_to(pointer.tray, pointer.at));
        self.sharing.iter_mut().for_each(|sharing| sharing.followed = player);
    }

    pub(super) fn tick_others(&mut self) {
        let Some(sharing) = &mut self.sharing else { return };
        let settled = sharing.others.tick(self.history.game(), self.now);
        if !settled.is_empty() {
            self.revisions.add(Some(settled));
        }
        sharing.followed.take_if(|_| self.hand.is_some() || self.phase == Phase::Finished);
        let Some(followed) = sharing.others.pointers().find(|other| Some(other.player) == sharing.followed) else {
            return;
        };
        self.show_pane(followed.tray);
        let Some(camera) = self.panes.of_mut(followed.tray).filter(|it| !it.is_moving() && !it.shows_all_by_choice())
        else {
            return;
        };
        let (sight, margin) = (camera.in_sight(), (FOLLOWING_ROOM - 1.0) / 2.0);
        let room = sight.inflate(sight.width() * margin, sight.height() * margin);
        let beyond = followed.at - followed.at.clamp(room.min, room.max);
        if beyond.length() > 1.0 {
            camera.centre_on(sight.center() + beyond, Motion::OVER);
            camera.tick(self.now);
        }
    }
}
