//! What a host orders.

use std::time::Duration;

use piecewise_core::jigsaw::shared::{Player, Refusal};
use piecewise_net::{Farewell, Order, Random, ToClient};

use super::state::{Room, Visitor, VisitorId};
use crate::access::new_secrets;

impl Room {
    fn visitors_who(&self, is_meant: impl Fn(&Visitor) -> bool) -> Vec<VisitorId> {
        self.visitors.iter().filter(|(_, visitor)| is_meant(visitor)).map(|(&id, _)| id).collect()
    }

    pub(super) fn carry_out(&mut self, order: Order, now: Duration, random: Random) {
        self.has_new_access = true;
        let rules = self.access.rules;
        match order {
            Order::Lock(is_locked) => self.access.rules.is_locked = is_locked,
            Order::LetAnyoneRearrange(may) => self.access.rules.anyone_rearranges = may,
            Order::ReplaceLinks => {
                self.access.secrets = new_secrets(random);
                for host in self.visitors_who(|visitor| visitor.is_host) {
                    self.tell(host, ToClient::Secrets(self.access.secrets.clone()));
                }
                for guest in self.visitors_who(|visitor| !visitor.is_host) {
                    self.tell(guest, ToClient::LinksReplaced);
                }
                for onlooker in self.visitors_who(|visitor| visitor.player.is_none()) {
                    self.dismiss(onlooker, Farewell::NoTable, now);
                }
            }
            Order::Remove(player) => {
                // A host cannot be removed, or a table could be left with none.
                let seats = self.access.seats.iter_mut().filter(|seat| seat.player == player && !seat.is_host);
                seats.for_each(|seat| seat.is_removed = true);
                for visitor in self.visitors_who(|visitor| visitor.player == Some(player) && !visitor.is_host) {
                    self.dismiss(visitor, Farewell::Removed, now);
                }
            }
            Order::TakeBack { player, moves } => self.take_back(player, moves),
            Order::End => {
                self.dismiss_all(&Farewell::Ended, now);
                self.is_ended = true;
            }
        }
        self.news.extend((self.access.rules != rules).then_some(ToClient::Rules(self.access.rules)));
    }

    /// Empties a player's hand against their will.
    pub(super) fn end_hold(&mut self, player: Player) {
        if let Some((visitor, piece)) =
            self.hands.get(&player).and_then(|hand| Some((hand.visitor, *hand.hold.groups().first()?)))
        {
            self.release(player);
            self.tell(visitor, ToClient::HoldEnded(piece));
        }
    }

    fn take_back(&mut self, player: Player, moves: u32) {
        if self.is_finished() || self.is_full {
            return;
        }
        self.end_hold(player);
        let request = self.requests.get(&player).copied().unwrap_or(0);
        for _ in 0..self.reversals.count(player).min(moves as usize) {
            match self
                .reversals
                .plan(&self.game, &self.claims, player)
                .and_then(|step| self.make(player, request, step))
            {
                Ok(()) | Err(Refusal::BuiltOn) => {}
                Err(_) => self.reversals.skip(player),
            }
        }
    }
}
