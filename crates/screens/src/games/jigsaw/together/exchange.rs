//! Telling the server what the player does, and acting on how the connection stands.

use std::time::Duration;

use piecewise_core::LogEvent;
use piecewise_core::jigsaw::shared::Action;
use piecewise_core::jigsaw::{Jigsaw, Move};
use piecewise_jobs::{Opening, Request, TableRequest};
use piecewise_net::{Connection, Failure, Farewell, Hold, Hosting, Link, Output, Pointer, ToServer};
use piecewise_play::jigsaw::{Asked, OwnHand, Permission};
use piecewise_play::{Input, Phase, Playable};
use piecewise_sound::Effect;
use piecewise_store::{Entry, Seat};
use piecewise_ui::Words;

use super::super::at_table::AtTable;
use super::super::state::JigsawView;
use crate::dialogs::Invitation;
use crate::intent::{Dialog, Intent, TableIntent, Toast};
use crate::table_problem::why_refused;

impl JigsawView {
    /// Takes a seat at a table that has just been made of this game.
    pub(crate) fn sit_down(&mut self, seat: Seat, hosting: Option<Hosting>, name: &str, now: Duration) {
        self.table.handle(Input::Resume, now);
        self.entries.push(Entry::Seated(Some(seat.clone())));
        self.at_table = AtTable::new(seat, name, self.table.history(), now).map(|it| AtTable { hosting, ..it });
        self.table.share();
    }

    /// Goes on as the table's server, which may now have another address.
    pub(crate) fn hosted(&mut self, hosting: Hosting) {
        let Some(at_table) = &mut self.at_table else { return };
        at_table.link.server = hosting.server.clone();
        (at_table.seat.link, at_table.hosting) = (at_table.link.to_string(), Some(hosting));
        at_table.client.retry("");
        self.entries.push(Entry::Seated(Some(at_table.seat.clone())));
    }

    pub(crate) fn is_at(&self, link: &Link) -> bool {
        self.at_table.as_ref().is_some_and(|at_table| at_table.link.is_same_table(link))
    }

    /// Comes to the same table by another link, which may let the player do more.
    pub(crate) fn use_link(&mut self, link: &Link) {
        let Some(at_table) = self.at_table.as_mut().filter(|at_table| at_table.link != *link) else { return };
        (at_table.link, at_table.seat.link) = (link.clone(), link.to_string());
        at_table.client.use_secret(&link.secret);
        self.entries.push(Entry::Seated(Some(at_table.seat.clone())));
    }

    pub(crate) fn carry_out(&mut self, intent: TableIntent) {
        let Some(at_table) = &mut self.at_table else { return };
        let request = |request| Intent::Send(Request::Table(self.ticket, request));
        match intent {
            TableIntent::Offer | TableIntent::Invite | TableIntent::KeepCopy => {}
            TableIntent::Join(name) => at_table.client.retry(&name),
            TableIntent::Order(order) => at_table.client.send(ToServer::Order(order)),
            TableIntent::Host => self.intents.push(request(TableRequest::Host(at_table.link.clone()))),
            TableIntent::StopHosting => at_table.hosting = None,
            TableIntent::Leave => {
                // The moves that the server has not confirmed become the player's own.
                let own = self.table.history().done().iter().skip(at_table.client.confirmed());
                self.entries.extend(own.map(|step| Entry::logged::<Jigsaw>(&LogEvent::Moved(step.clone()))));
                self.entries.push(Entry::Seated(None));
                self.intents.push(request(TableRequest::Socket(at_table.link.clone(), vec![Output::Close])));
                self.at_table = None;
                self.table.stop_sharing();
            }
        }
    }

    /// What the dialog for inviting others shows.
    pub(crate) fn invitation(&self) -> Option<Invitation> {
        let at_table = self.at_table.as_ref()?;
        let roster = at_table.client.roster();
        let others =
            roster.secrets.as_ref().map(|it| [&it.onlookers, &it.host].map(|secret| at_table.link.with_secret(secret)));
        Some(Invitation {
            link: at_table.invitation().filter(|_| at_table.is_connected()),
            hosts: others.zip(roster.rules),
            is_onlooker: at_table.is_onlooker(),
            is_old: roster.has_old_link,
            has_site: at_table.hosting.as_ref().map(|hosting| hosting.has_site),
        })
    }

    /// `None` if the game is at no table, and `Some(None)` while there is no link to it that may be shown.
    pub(crate) fn table_link(&self) -> Option<Option<Link>> {
        self.at_table.as_ref().map(AtTable::invitation)
    }

    /// Whether the player has made moves that no server has stored, and cannot send them.
    pub(crate) fn has_unsent_moves(&self) -> bool {
        self.at_table.as_ref().is_some_and(|it| !it.is_connected() && it.client.unanswered() > 0)
    }

    /// Whether this app is the server of others, who would have to stop if the game were left.
    pub(crate) fn has_guests(&self) -> bool {
        let roster = self.at_table.as_ref().filter(|it| it.hosting.is_some()).map(|it| it.client.roster());
        !self.is_finished() && roster.is_some_and(|roster| roster.present.len() > 1 || roster.onlookers > 0)
    }

    /// Gives the client all that the player has asked for. That must be done before it hears of any other move.
    pub(super) fn pass_on_actions(&mut self, words: Words, now: Duration) {
        let Some(AtTable { client, .. }) = &mut self.at_table else { return };
        let mut redos = 0;
        for asked in self.table.take_asked() {
            match asked {
                Asked::Act(action) => {
                    let joins =
                        action != Action::Undo && self.table.history().done().last().is_some_and(Move::makes_progress);
                    self.sound = Some(if joins { Effect::Join } else { Effect::Drop });
                    client.act(action);
                }
                Asked::Redo => redos += 1,
                Asked::InVain(why) => {
                    self.intents.extend(why_refused(why, words).map(|why| Intent::Tell(Toast::Note(why))))
                }
            }
        }
        (0..redos).for_each(|_| self.table.follow(now, |board| client.redo(board)));
    }

    /// Does what is due between two frames. Returns what the app is to do, and when to call this again.
    pub(crate) fn exchange(&mut self, words: Words, now: Duration) -> (Vec<Intent>, Option<Duration>) {
        self.pass_on_actions(words, now);
        let mut due = None;
        if let Some(at_table) = &mut self.at_table {
            let client = &mut at_table.client;
            if client.roster().me.is_some() {
                let OwnHand { carried, waiting, grip } = self.table.own_hand();
                client.hold(Hold { carried, waiting, grip });
                let pointer = self.table.own_pointer(self.uses_crosshair.then(|| self.table.crosshair()));
                pointer.into_iter().for_each(|(tray, at, turn)| client.point(Pointer { tray, at, turn }));
            }
            client.look(Some(self.table.surroundings()));
            if !at_table.is_shut() {
                let outputs = at_table.client.poll(now);
                let request = (!outputs.is_empty()).then(|| TableRequest::Socket(at_table.link.clone(), outputs));
                self.intents.extend(request.map(|request| Intent::Send(Request::Table(self.ticket, request))));
                due = at_table.client.due();
            }
            let roster = at_table.client.roster();
            self.table.permit(Permission {
                may_play: at_table.may_play(now),
                may_rearrange: roster.may_rearrange(),
                locking: roster.rules.map(|rules| rules.locking),
                undo_and_redo_counts: at_table.client.undo_and_redo_counts(),
            });
            self.table.retain_players(|player| roster.present.contains_key(&player));
            self.follow_connection(words, now);
        }
        (std::mem::take(&mut self.intents), due)
    }

    fn follow_connection(&mut self, words: Words, now: Duration) {
        let Some(at_table) = self.at_table.as_mut().filter(|it| it.known.0 != *it.client.connection()) else { return };
        let connection = at_table.client.connection().clone();
        let is_guest_in_play = !at_table.seat.is_served_here && self.table.phase() != Phase::Finished;
        let is_still_seeking =
            matches!((&at_table.known.0, &connection), (Connection::Seeking { .. }, Connection::Seeking { .. }));
        at_table.known = (connection.clone(), if is_still_seeking { at_table.known.1 } else { now });
        self.intents.push(Intent::Redraw);
        if connection != Connection::Open {
            self.table.set_shared_clock(self.table.clock().elapsed(now), false);
        }
        match connection {
            Connection::Seeking { why: Some(Failure::Told(Farewell::Stopping)) } if is_guest_in_play => {
                self.intents.push(Intent::Tell(Toast::Note(t!(words, "host-gone"))))
            }
            Connection::Closed(Farewell::NeedsName) => {
                self.intents.push(Intent::Show(Dialog::PlayerName { name: None, is_new: true }))
            }
            Connection::Closed(Farewell::Ended) if at_table.client.roster().is_host => {
                self.intents.push(Intent::Tell(Toast::Note(t!(words, "table-ended-by-you"))));
                self.carry_out(TableIntent::Leave);
            }
            Connection::Closed(Farewell::Differs) if at_table.may_fetch_anew && !at_table.seat.is_served_here => {
                self.intents.push(Intent::open(Opening::TableAnew(at_table.seat.clone())));
            }
            _ => {}
        }
    }
}
