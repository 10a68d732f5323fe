//! What a room stores and says on each tick.

use std::time::Duration;

use piecewise_core::jigsaw::shared::Player;
use piecewise_core::jigsaw::{Point, Rect};
use piecewise_net::{Farewell, POINTER_UNIT, TICK, ToClient};
use piecewise_store::Entry;

use super::state::{Hand, Room, Visitor, VisitorId};
use crate::Access;

/// Clients are told how the table stands this often, which also tells them that the connection works.
const CHECK_INTERVAL: Duration = Duration::from_secs(5);
/// Pointers that a visitor cannot see are sent only this often, for their map and for jumping to a player.
const SWEEP_INTERVAL: Duration = Duration::from_secs(1);
/// A hold ends when its player has done nothing for this long.
const LEASE: Duration = Duration::from_secs(60);

/// Nothing of a batch may be sent until its entries and its access are safely stored.
pub struct Batch {
    pub entries: Vec<Entry>,
    pub access: Option<Access>,
    /// Whether the table is to be deleted instead.
    pub is_ended: bool,
    /// What every visitor but a newcomer is told.
    pub news: Vec<ToClient>,
    pub deliveries: Vec<Delivery>,
    /// The connections to end.
    pub farewells: Vec<(VisitorId, Farewell)>,
}

pub struct Delivery {
    pub to: VisitorId,
    pub gets_news: bool,
    /// What follows the news.
    pub own: Vec<ToClient>,
}

/// A pointer in pointer units, and the part of the table from which it can be seen. One in a tray is seen by all.
type Spot = (Player, Point, Option<Rect>);

fn spot_of((&player, Hand { pointer, reach, hold, .. }): (&Player, &Hand)) -> Spot {
    let place = Point::new(pointer.at.x / POINTER_UNIT, pointer.at.y / POINTER_UNIT);
    let around = Rect { min: pointer.at, max: pointer.at }.grown(if hold.is_empty() { 0 } else { *reach });
    (player, place, pointer.tray.is_none().then_some(around))
}

impl Visitor {
    /// Tells of the pointers that have moved: those in sight, or `all`. Returns whether any are left out.
    fn tell_pointers(&mut self, spots: &[Spot], all: bool) -> bool {
        let (mut steps, mut is_owed) = (Vec::new(), false);
        self.known.resize(spots.last().map_or(0, |(last, ..)| usize::from(last.0) + 1), Point::ZERO);
        for &(player, place, around) in spots.iter().filter(|(player, ..)| Some(*player) != self.player) {
            let known = &mut self.known[usize::from(player.0)];
            if *known == place {
                continue;
            }
            if all || self.sight.zip(around).is_none_or(|(sight, around)| sight.meets(around)) {
                steps.push((player, place.x - known.x, place.y - known.y));
                *known = place;
            } else {
                is_owed = true;
            }
        }
        self.own.extend((!steps.is_empty()).then_some(ToClient::Pointers(steps)));
        is_owed
    }
}

impl Room {
    /// When to take the next batch, if nothing happens sooner.
    pub fn due(&self) -> Option<Duration> {
        let check = (!self.visitors.is_empty()).then_some(self.next_check);
        let soonest = [self.is_stirred.then_some(Duration::ZERO), self.next_sweep, check].into_iter().flatten().min();
        soonest.map(|time| time.max(self.next_batch))
    }

    /// Takes what is to be stored and said. A visitor who `is_slow` is told of no pointers for now.
    pub fn batch(&mut self, now: Duration, is_slow: impl Fn(VisitorId) -> bool) -> Batch {
        self.run_clock(now);
        (self.is_stirred, self.next_batch) = (false, now + TICK);
        self.add_changes(now);
        let spots = Vec::from_iter(self.hands.iter().map(spot_of));
        let sweeps = self.next_sweep.take_if(|time| now >= *time).is_some();
        let welcomed = self.welcome_newcomers(&is_slow);
        let mut deliveries = Vec::with_capacity(self.visitors.len());
        for (&to, visitor) in self.visitors.iter_mut().filter(|(_, visitor)| visitor.arriving.is_none()) {
            let gets_news = !welcomed.contains(&to);
            if is_slow(to) || visitor.tell_pointers(&spots, sweeps || !gets_news) {
                self.next_sweep.get_or_insert(now + SWEEP_INTERVAL);
            }
            deliveries.push(Delivery { to, gets_news, own: std::mem::take(&mut visitor.own) });
        }
        Batch {
            entries: std::mem::take(&mut self.entries),
            access: std::mem::take(&mut self.has_new_access).then(|| self.access.clone()),
            is_ended: self.is_ended,
            news: std::mem::take(&mut self.news),
            deliveries,
            farewells: std::mem::take(&mut self.farewells),
        }
    }

    /// Adds the news that no single message brings about.
    fn add_changes(&mut self, now: Duration) {
        for (&player, Hand { pointer, told, .. }) in &mut self.hands {
            let (tray, turn) = (pointer.tray, pointer.turn);
            self.news.extend(((tray, turn) != (told.tray, told.turn)).then_some(ToClient::Posed {
                player,
                tray,
                turn,
            }));
            *told = *pointer;
        }
        let onlookers = self.onlookers();
        if std::mem::replace(&mut self.told_onlookers, onlookers) != onlookers {
            self.news.push(ToClient::Onlookers(onlookers));
        }
        if now >= self.next_check {
            self.next_check = now + CHECK_INTERVAL;
            let idle = self.hands.iter().filter(|(_, hand)| now >= hand.active_at + LEASE).map(|(&player, _)| player);
            Vec::from_iter(idle).into_iter().for_each(|player| self.end_hold(player));
            self.news.push(self.check());
        }
        // The clock alone is not worth a write.
        let is_clock_behind = self.elapsed.0.saturating_sub(self.stored_elapsed) > CHECK_INTERVAL
            || self.is_finished()
            || self.hands.is_empty();
        if is_clock_behind
            && self.elapsed.0 != self.stored_elapsed
            && (!self.entries.is_empty() || self.hands.is_empty())
        {
            self.stored_elapsed = self.elapsed.0;
            self.entries.push(Entry::Elapsed(self.elapsed.0));
        }
    }
}
