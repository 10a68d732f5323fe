//! Letting visitors in, and bringing them up to date.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use piecewise_core::jigsaw::Point;
use piecewise_core::jigsaw::shared::Player;
use piecewise_net::{Farewell, Hold, LONGEST_NAME, Mark, Pointer, ToClient, Welcome, plain_text};
use piecewise_store::Entry;

use super::state::{Hand, Logged, MOST_SEATS, Room, Visitor, VisitorId};
use crate::access::{Admission, Seat, hash_of};
use crate::rate::Allowance;

/// A client that has missed the moves of more groups than this must fetch the table anew, which is quicker.
const MOST_MISSED: usize = 500_000;
/// A welcome that tells of more groups than this takes much memory until it is sent, so only a few are under way at once.
const LONG_WELCOME: usize = 10_000;
const MOST_LOADING: usize = 8;
const TOKEN_LENGTHS: RangeInclusive<usize> = 16..=128;

/// Whether these moves carry more than `most` groups in all.
fn moves_more_than(most: usize, moves: &[Logged]) -> bool {
    moves
        .iter()
        .try_fold(0, |sum, it| Some(sum + 1 + it.step.moved_pieces().len()).filter(|&sum| sum <= most))
        .is_none()
}

impl Room {
    /// Lets a visitor in, or says why not.
    pub fn join(
        &mut self,
        id: VisitorId,
        [secret, token, name]: [&str; 3],
        mark: Option<Mark>,
        now: Duration,
    ) -> Result<(), Farewell> {
        let admission = self.access.admit(secret, token)?;
        mark.map_or(Ok(()), |mark| self.check_mark(mark))?;
        let mut visitor = Visitor { arriving: Some(mark.map(|mark| mark.moves)), ..Visitor::default() };
        if let Admission::Player { seat, is_host } = admission {
            visitor.own.extend((!is_host && !self.access.is_a_link(secret)).then_some(ToClient::LinksReplaced));
            // A host can always come, to deal with whoever has filled the table.
            if self.hands.len() >= self.most_players as usize
                && !is_host
                && seat.is_none_or(|it| !self.hands.contains_key(&it))
            {
                return Err(Farewell::TableFull(self.most_players));
            }
            let player = self.seat(seat, token, name, is_host)?;
            if let Some(earlier) = self.hands.get(&player) {
                self.dismiss(earlier.visitor, Farewell::Elsewhere, now);
            }
            self.run_clock(now);
            let (hold, pointer, pieces) =
                (Hold::default(), Pointer::default(), f64::from(self.game.cut().piece_count().max(10_000)));
            let work = Allowance::new(5.0 * pieces, 40.0 * pieces);
            let hand = Hand { visitor: id, is_host, hold, reach: 0, pointer, told: pointer, active_at: now, work };
            self.hands.insert(player, hand);
            let known = self.visitors.values_mut().filter_map(|other| other.known.get_mut(usize::from(player.0)));
            known.for_each(|place| *place = Point::ZERO);
            self.news.push(self.arrival_of(player, is_host));
            (visitor.player, visitor.is_host) = (Some(player), is_host);
        } else if self.onlookers() >= self.most_players {
            return Err(Farewell::TableFull(self.most_players));
        }
        self.visitors.insert(id, visitor);
        self.is_stirred = true;
        Ok(())
    }

    pub(super) fn onlookers(&self) -> u32 {
        (self.visitors.len() - self.hands.len()) as u32
    }

    fn check_mark(&self, mark: Mark) -> Result<(), Farewell> {
        let missed = self.log.get(mark.moves as usize..).ok_or(Farewell::Differs)?;
        let digest = missed.first().map_or(self.claims.digest(), |next| next.digest);
        if digest == mark.digest && !moves_more_than(MOST_MISSED, missed) { Ok(()) } else { Err(Farewell::Differs) }
    }

    /// Welcomes those who wait, as far as there is room, and returns who they are.
    pub(super) fn welcome_newcomers(&mut self, is_slow: impl Fn(VisitorId) -> bool) -> BTreeSet<VisitorId> {
        self.visitors.iter_mut().for_each(|(&id, visitor)| visitor.is_loading &= is_slow(id));
        let mut loading = self.visitors.values().filter(|visitor| visitor.is_loading).count();
        let mut welcomed = BTreeSet::new();
        for (id, moves) in Vec::from_iter(self.visitors.iter().filter_map(|(&id, it)| Some((id, it.arriving?)))) {
            let is_long = match moves {
                Some(moves) => moves_more_than(LONG_WELCOME, &self.log[moves as usize..]),
                None => self.game.cut().piece_count() as usize > LONG_WELCOME,
            };
            if is_long && loading >= MOST_LOADING {
                self.is_stirred = true;
                continue;
            }
            loading += usize::from(is_long);
            let welcome = self.welcome(&self.visitors[&id], moves);
            self.visitors.entry(id).and_modify(|visitor| {
                visitor.own.splice(..0, welcome);
                (visitor.arriving, visitor.is_loading) = (None, is_long);
            });
            welcomed.insert(id);
        }
        welcomed
    }

    /// Finds or makes a player's seat, and gives them `name` unless that is empty.
    fn seat(&mut self, known: Option<Player>, token: &str, name: &str, is_host: bool) -> Result<Player, Farewell> {
        let (name, player) = (plain_text(name), known.unwrap_or(Player(self.names.len() as u16)));
        if name.chars().count() > LONGEST_NAME {
            return Err(Farewell::BadMessage(format!("a name has at most {LONGEST_NAME} characters")));
        }
        if known.is_none() {
            match () {
                () if name.is_empty() => return Err(Farewell::NeedsName),
                () if self.names.len() >= MOST_SEATS + if is_host { 100 } else { 0 } => {
                    return Err(Farewell::TableFull(MOST_SEATS as u32));
                }
                () if !TOKEN_LENGTHS.contains(&token.len()) => {
                    return Err(Farewell::BadMessage("a token has from 16 to 128 characters".to_owned()));
                }
                () => {}
            }
            self.names.push(String::new());
            self.access.seats.push(Seat { player, token: hash_of(token), is_host, is_removed: false });
            self.has_new_access = true;
        }
        for seat in self.access.seats.iter_mut().filter(|seat| seat.player == player && seat.is_host != is_host) {
            (seat.is_host, seat.is_removed, self.has_new_access) = (is_host, false, true);
        }
        let own = std::mem::take(&mut self.names[usize::from(player.0)]);
        let name = if name.is_empty() { own.clone() } else { self.unused(name) };
        self.entries.extend((name != own).then(|| Entry::Named(player, name.clone())));
        self.names[usize::from(player.0)] = name;
        Ok(player)
    }

    /// `name`, or if another player has it, that name with a number.
    fn unused(&self, name: String) -> String {
        let taken = BTreeSet::from_iter(self.names.iter().map(|name| name.to_lowercase()));
        let mut names = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name} {number}")));
        names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default()
    }

    fn arrival_of(&self, player: Player, is_host: bool) -> ToClient {
        ToClient::Arrived { player, name: self.names[usize::from(player.0)].clone(), is_host }
    }

    pub(super) fn check(&self) -> ToClient {
        ToClient::Check { mark: self.mark(), elapsed_ms: self.elapsed.0.as_millis() as u64 }
    }

    /// All that a visitor who has `moves` of the table's moves must be told.
    fn welcome(&self, &Visitor { player, is_host, .. }: &Visitor, moves: Option<u32>) -> Vec<ToClient> {
        let welcome = Welcome {
            you: player,
            is_host,
            rules: self.access.rules,
            names: self.names.clone(),
            last_request: player.and_then(|player| self.requests.get(&player).copied()).unwrap_or(0),
            undoable: player.map_or(0, |player| self.reversals.count(player) as u32),
        };
        let mut messages = vec![ToClient::Welcome(Box::new(welcome))];
        messages.extend(is_host.then(|| ToClient::Secrets(self.access.secrets.clone())));
        match moves {
            None => {
                messages.push(ToClient::Snapshot { id: self.game.params().to_string(), layout: self.game.layout() })
            }
            Some(moves) => messages.extend(self.log[moves as usize..].iter().map(|it| ToClient::Moved {
                author: it.author,
                request: 0,
                step: it.step.clone(),
            })),
        }
        for (&player, Hand { is_host, hold, pointer: Pointer { tray, turn, .. }, .. }) in &self.hands {
            messages.extend([self.arrival_of(player, *is_host), ToClient::Posed { player, tray: *tray, turn: *turn }]);
            messages.extend((!hold.is_empty()).then(|| ToClient::Held { player, hold: hold.clone() }));
        }
        messages.extend(
            self.access.chat.iter().map(|(player, text)| ToClient::Said { player: *player, text: text.clone() }),
        );
        messages.extend([ToClient::Onlookers(self.onlookers()), self.check()]);
        messages
    }
}
