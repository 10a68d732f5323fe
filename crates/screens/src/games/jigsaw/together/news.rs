//! Acting on what the server says.

use std::time::Duration;

use piecewise_core::LogEvent;
use piecewise_core::jigsaw::shared::{Player, Refusal};
use piecewise_core::jigsaw::{Jigsaw, Point};
use piecewise_net::{Hold, LONGEST_NAME, Pointer, ToClient, plain_text};
use piecewise_play::{Phase, Playable};
use piecewise_sound::Effect;
use piecewise_store::Entry;
use piecewise_ui::Words;

use super::super::at_table::Signal;
use super::super::state::JigsawView;
use crate::intent::{Intent, Toast};
use crate::table_problem::why_refused;

/// With more players than this, their arrivals and the sounds of their joins would never stop.
const SMALL_TABLE: usize = 10;

impl JigsawView {
    /// Takes a frame from a socket, or why that has closed. Returns whether anything that is shown may have changed.
    pub(crate) fn receive_frame(
        &mut self,
        socket: u32,
        frame: Result<Vec<u8>, String>,
        words: Words,
        now: Duration,
    ) -> bool {
        self.pass_on_actions(words, now);
        let Some(at_table) = &mut self.at_table else { return false };
        let (client, was_finished) = (&mut at_table.client, self.table.phase() == Phase::Finished);
        let (mut moves, clock) = (client.confirmed(), self.table.clock());
        self.table.follow(now, |board| client.receive(socket, frame.as_deref().map_err(String::clone), board, now));
        let (news, is_settled) = (client.take_news(), client.confirmed() == self.table.history().done().len());
        let is_only_a_check = news.iter().all(|news| matches!(news, ToClient::Check { .. }));
        news.into_iter().for_each(|news| self.hear(news, &mut moves, words, now));
        if is_settled {
            self.table.finish_if_solved();
        }
        let (has_finished, has_room) = (!was_finished && self.is_finished(), self.has_room_for_panel());
        if let Some(at_table) = self.at_table.as_mut().filter(|_| has_finished) {
            at_table.is_signalling = false;
            at_table.panel.is_open |= has_room;
        }
        !is_only_a_check || clock != self.table.clock()
    }

    fn note_name(&mut self, player: Player, name: &str) {
        let (name, names) =
            (String::from_iter(plain_text(name).chars().take(LONGEST_NAME + 5)), &mut self.tally.company.names);
        names.resize(names.len().max(usize::from(player.0) + 1), String::new());
        if std::mem::replace(&mut names[usize::from(player.0)], name.clone()) != name {
            self.entries.push(Entry::Named(player, name));
        }
    }

    fn show_pointer_of(&mut self, player: Player) {
        let roster = self.at_table.as_ref().map(|it| it.client.roster()).filter(|roster| roster.me != Some(player));
        let pointer = roster.and_then(|roster| roster.present.get(&player)).map(|member| member.pointer);
        // Every pointer starts at the origin, and is shown once it has moved.
        if let Some(Pointer { tray, at, turn }) = pointer.filter(|pointer| pointer.at != Point::ZERO) {
            self.table.set_pointer_of(player, tray, at, turn);
        }
    }

    /// Acts on one message. `moves` counts the table's moves up to it.
    fn hear(&mut self, news: ToClient, moves: &mut usize, words: Words, now: Duration) {
        let Some(at_table) = &mut self.at_table else { return };
        let (me, players) = (at_table.client.roster().me, at_table.client.roster().present.len());
        let is_of_another = |player: Player| !at_table.is_catching_up && Some(player) != me;
        let mut note = None;
        match news {
            ToClient::Welcome(welcome) => {
                (at_table.is_catching_up, at_table.may_fetch_anew) = (true, true);
                (0..=u16::MAX).zip(&welcome.names).for_each(|(number, name)| self.note_name(Player(number), name));
            }
            ToClient::Moved { author, step, .. } => {
                if author.is_some_and(is_of_another) && step.makes_progress() && players <= SMALL_TABLE {
                    self.sound = Some(Effect::Join);
                }
                self.tally.credit(*moves, author);
                *moves += 1;
                self.entries.push(match author {
                    Some(author) => Entry::authored(author, 0, &step),
                    None => Entry::logged::<Jigsaw>(&LogEvent::Moved(step)),
                });
            }
            ToClient::Refused { why, .. } => note = why_refused(why, words),
            ToClient::Check { elapsed_ms, .. } => {
                at_table.is_catching_up = false;
                self.table.set_shared_clock(Duration::from_millis(elapsed_ms), players > 0 && *moves > 0);
            }
            ToClient::Arrived { player, name, .. } => {
                let is_told = is_of_another(player) && players <= SMALL_TABLE && !at_table.panel.is_open;
                self.note_name(player, &name);
                note = is_told.then(|| t!(words, "player-arrived", name = self.tally.name(player)));
            }
            ToClient::Held { player, hold: Hold { carried, waiting, grip } } if Some(player) != me => {
                self.show_pointer_of(player);
                let has_lost = self.table.set_hand_of(player, &carried, &waiting, grip);
                note = why_refused(Refusal::Taken, words).filter(|_| has_lost);
            }
            ToClient::HoldEnded(group) => _ = self.table.let_go_of(group),
            ToClient::Pointers(steps) => steps.into_iter().for_each(|(player, ..)| self.show_pointer_of(player)),
            ToClient::Posed { player, .. } => self.show_pointer_of(player),
            ToClient::Signalled { player, tray, at } => {
                self.sound = is_of_another(player).then_some(Effect::Lift).or(self.sound);
                at_table.signals.retain(|signal| signal.player != player);
                at_table.signals.push(Signal { player, tray, at, since: now });
            }
            ToClient::Said { player, text } if is_of_another(player) && !at_table.panel.is_open => {
                let text = String::from_iter(plain_text(&text).chars().take(160));
                note = Some(t!(words, "player-said", name = self.tally.name(player), text = text));
            }
            _ => {}
        }
        self.intents.extend(note.map(|note| Intent::Tell(Toast::Note(note))));
    }
}
