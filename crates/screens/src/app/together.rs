//! Sharing the open jigsaw, and passing on what its table says and asks.

use std::any::Any;
use std::time::Duration;

use piecewise_core::jigsaw::MAX_PORTABLE_PIECES;
use piecewise_jobs::{Problem, Request, TableReply, Ticket};
use piecewise_net::{Failure, Farewell, Hosting};
use piecewise_play::Input;
use piecewise_store::Seat;

use super::App;
use crate::dialogs::{Invite, Share};
use crate::games::jigsaw::JigsawView;
use crate::intent::{Intent, TableIntent, Toast};

impl App {
    pub(super) fn jigsaw_mut(&mut self) -> Option<&mut JigsawView> {
        (&mut *self.session_mut()?.table as &mut dyn Any).downcast_mut()
    }

    fn share_dialog(&mut self) -> Option<&mut Share> {
        self.dialog.as_mut()?.share.as_deref_mut()
    }

    /// Whether the open jigsaw is small enough for a browser or a server. If it is not, the player is told.
    pub(super) fn may_be_shared(&mut self) -> bool {
        let is_portable =
            self.jigsaw().is_none_or(|(_, view)| view.table().game().cut().piece_count() <= MAX_PORTABLE_PIECES);
        if !is_portable {
            let words = self.words();
            self.tell(Toast::Warning(t!(
                words,
                "too-many-to-share",
                most = words.number(MAX_PORTABLE_PIECES as usize)
            )));
        }
        is_portable
    }

    pub(super) fn carry_out(&mut self, intent: TableIntent) {
        if !self.may_be_shared() {
            return;
        }
        let Some((session, view)) = self.jigsaw() else { return };
        let dialog = match (intent, view.invitation()) {
            (TableIntent::Offer, None) => Share::new(session.ticket, self.settings(), self.environment).into(),
            (TableIntent::Offer | TableIntent::Invite, Some(invitation)) => Invite::new(invitation).into(),
            (TableIntent::KeepCopy, _) => return self.platform.send(Request::Choose(session.export())),
            (intent, _) => return self.jigsaw_mut().into_iter().for_each(|view| view.carry_out(intent.clone())),
        };
        self.play(Input::Interrupt);
        self.dialog = Some(dialog);
    }

    /// Sends what the player has done to the table that they are leaving, and does nothing else that is due.
    pub(super) fn send_to_table(&mut self) {
        let (words, now) = (self.words(), self.now());
        for intent in self.jigsaw_mut().map(|view| view.exchange(words, now).0).unwrap_or_default() {
            if let Intent::Send(request) = intent {
                self.platform.send(request);
            }
        }
    }

    /// Lets a shared table do what is due. Returns whether that has changed what is shown, and when it is next due.
    pub(super) fn exchange(&mut self) -> (bool, Option<Duration>) {
        let (words, now) = (self.words(), self.now());
        let Some((intents, due)) = self.jigsaw_mut().map(|view| view.exchange(words, now)) else {
            return (false, None);
        };
        let has_changed = intents.iter().any(|intent| !matches!(intent, Intent::Send(_)));
        intents.into_iter().for_each(|intent| self.handle_intent(intent));
        if self.dialog.as_ref().is_some_and(|open| open.invite.is_some()) {
            match self
                .jigsaw()
                .and_then(|(_, view)| view.invitation())
                .zip(self.dialog.as_mut().and_then(|open| open.invite.as_mut()))
            {
                Some((invitation, invite)) => invite.invitation = invitation,
                None => self.dialog = None,
            }
        }
        (has_changed, due)
    }

    /// Returns whether anything on screen may have changed.
    pub(super) fn table_replied(&mut self, ticket: Ticket, reply: TableReply) -> bool {
        let (words, now) = (self.words(), self.now());
        if !self.session().is_some_and(|session| session.has(ticket)) {
            return false;
        }
        match reply {
            TableReply::Frame(socket, frame) => {
                return self.jigsaw_mut().is_some_and(|view| view.receive_frame(socket, frame, words, now));
            }
            TableReply::Sent(share) => {
                self.share_dialog().into_iter().for_each(|dialog| dialog.sent = dialog.sent.and(Some(share)))
            }
            TableReply::Shared(Ok((seat, hosting))) => self.shared(seat, hosting),
            TableReply::Shared(Err(problem)) => self.not_shared(&problem),
            TableReply::Hosted(Ok(hosting)) => _ = self.jigsaw_mut().map(|view| view.hosted(hosting)),
            TableReply::Hosted(Err(problem)) => self.tell(Toast::Warning(self.explain(&problem))),
        }
        true
    }

    fn shared(&mut self, seat: Seat, hosting: Option<Hosting>) {
        // The player may have cancelled just as the table was made.
        let Some(server) =
            self.share_dialog().filter(|dialog| dialog.sent.is_some()).map(|dialog| dialog.tried.clone())
        else {
            return;
        };
        let (now, settings) = (self.now(), &mut self.preferences.current);
        settings.shares_to_server = server.is_some();
        if let Some((server, key)) = server {
            (settings.server, settings.server_key) = (server.to_string(), key);
        }
        let name = settings.player_name.clone();
        if let Some(view) = self.jigsaw_mut() {
            view.sit_down(seat, hosting, &name, now);
        }
        self.carry_out(TableIntent::Invite);
    }

    fn not_shared(&mut self, problem: &Problem) {
        let (words, why) = (self.words(), self.explain(problem));
        let Some(dialog) = self.share_dialog() else { return };
        (dialog.sent, dialog.problem) = (None, Some(why));
        if let Problem::Table(Failure::Told(Farewell::WrongKey)) = problem {
            dialog.ask_for_key();
            if dialog.tried.as_ref().is_some_and(|(_, key)| key.is_empty()) {
                dialog.problem = Some(t!(words, "server-needs-key"));
            }
        }
    }
}
