use std::collections::BTreeMap;
use std::time::Duration;

use piecewise_core::jigsaw::shared::{Claims, Player, Reversals};
use piecewise_core::jigsaw::{Jigsaw, Move, MoveError, Point, Rect};
use piecewise_core::{Game, Status};
use piecewise_net::{Farewell, Hold, Mark, Pointer, ToClient};
use piecewise_store::{Entry, FormatError, Save};

use crate::Access;
use crate::rate::Allowance;

/// The most guests that a table seats in all its life. It seats a hundred more hosts, so that guests cannot keep them out.
pub const MOST_SEATS: usize = 5000;

/// Names one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VisitorId(pub u64);

/// One connection to the table.
#[derive(Default)]
pub(super) struct Visitor {
    /// `None` for an onlooker.
    pub(super) player: Option<Player>,
    pub(super) is_host: bool,
    /// Until the visitor is welcomed, how many moves they have, or `None` if they want a snapshot.
    pub(super) arriving: Option<Option<u32>>,
    /// Whether a long welcome may still be waiting to be sent to this visitor.
    pub(super) is_loading: bool,
    /// What only this visitor is to be told.
    pub(super) own: Vec<ToClient>,
    pub(super) sight: Option<Rect>,
    /// Where this visitor takes each player's pointer to be, in pointer units, indexed by the player's number.
    pub(super) known: Vec<Point>,
}

/// A player who is at the table now.
pub(super) struct Hand {
    pub(super) visitor: VisitorId,
    pub(super) is_host: bool,
    pub(super) hold: Hold,
    /// How far what is carried may reach from the pointer, in table units.
    pub(super) reach: i32,
    pub(super) pointer: Pointer,
    /// The pointer as of the last batch.
    pub(super) told: Pointer,
    pub(super) active_at: Duration,
    /// How many pieces the player may have the table work on. One short message can name a great many.
    pub(super) work: Allowance,
}

/// One of the table's moves.
pub(super) struct Logged {
    pub(super) author: Option<Player>,
    pub(super) step: Move,
    /// The table's digest before the move.
    pub(super) digest: u32,
}

pub struct Room {
    pub(super) game: Jigsaw,
    pub(super) claims: Claims,
    pub(super) reversals: Reversals,
    pub(super) log: Vec<Logged>,
    pub(super) names: Vec<String>,
    pub(super) requests: BTreeMap<Player, u32>,
    pub(super) access: Access,
    pub(super) most_players: u32,
    pub(super) visitors: BTreeMap<VisitorId, Visitor>,
    pub(super) hands: BTreeMap<Player, Hand>,
    /// The time played, which passes from the first move while anyone sits at the unfinished table, and when it was last brought up to date.
    pub(super) elapsed: (Duration, Duration),
    pub(super) stored_elapsed: Duration,
    pub(super) is_full: bool,

    // What the next batch holds.
    pub(super) entries: Vec<Entry>,
    pub(super) has_new_access: bool,
    pub(super) news: Vec<ToClient>,
    pub(super) farewells: Vec<(VisitorId, Farewell)>,
    pub(super) is_ended: bool,
    /// Whether there is anything for a batch.
    pub(super) is_stirred: bool,
    pub(super) next_batch: Duration,
    /// When all pointers are next sent, even to those who cannot see them, if any are owed.
    pub(super) next_sweep: Option<Duration>,
    pub(super) next_check: Duration,
    pub(super) told_onlookers: u32,
}

impl Room {
    /// Replays a table's save through the rules.
    pub fn open(save: &Save, access: Access, most_players: u32) -> Result<Self, FormatError> {
        let snapshot = save.snapshot::<Jigsaw>().ok_or(FormatError::damaged("it is not a jigsaw"))?;
        let game = match &snapshot.start {
            Some(start) => Jigsaw::from_position(&snapshot.params, start).map_err(FormatError::damaged)?,
            None => Jigsaw::generate(&snapshot.params),
        };
        let mut names = save.company.names.clone();
        // A seat outlasts a save that was cut short by damage.
        let seated = access.seats.iter().map(|seat| usize::from(seat.player.0) + 1).max();
        names.resize(names.len().max(seated.unwrap_or(0)), "?".to_owned());
        let mut room = Self {
            claims: Claims::new(&game, 0),
            game,
            reversals: Reversals::default(),
            log: Vec::new(),
            names,
            requests: save.company.requests.clone(),
            access,
            most_players,
            visitors: BTreeMap::new(),
            hands: BTreeMap::new(),
            elapsed: (save.elapsed(), Duration::ZERO),
            stored_elapsed: save.elapsed(),
            is_full: false,
            entries: Vec::new(),
            has_new_access: false,
            news: Vec::new(),
            farewells: Vec::new(),
            is_ended: false,
            is_stirred: false,
            next_batch: Duration::ZERO,
            next_sweep: None,
            next_check: Duration::ZERO,
            told_onlookers: 0,
        };
        for (index, step) in snapshot.log.done().iter().enumerate() {
            room.apply(save.company.authors.get(index).copied().flatten(), step.clone())
                .map_err(FormatError::damaged)?;
        }
        Ok(room)
    }

    pub fn game(&self) -> &Jigsaw {
        &self.game
    }

    pub fn access(&self) -> &Access {
        &self.access
    }

    pub fn mark(&self) -> Mark {
        Mark { moves: self.claims.moves(), digest: self.claims.digest() }
    }

    pub fn has(&self, visitor: VisitorId) -> bool {
        self.visitors.contains_key(&visitor)
    }

    /// Sets whether there is no room to store more moves.
    pub fn set_full(&mut self, is_full: bool) {
        self.is_full = is_full;
    }

    pub(super) fn is_finished(&self) -> bool {
        self.game.status() != Status::Playing
    }

    pub(super) fn apply(&mut self, author: Option<Player>, step: Move) -> Result<(), MoveError> {
        let (digest, change) = (self.claims.digest(), self.game.apply(&step)?);
        self.claims.record(&self.game, &change, author);
        author.into_iter().for_each(|author| self.reversals.record(&self.game, &step, &change, author));
        self.log.push(Logged { author, step, digest });
        Ok(())
    }

    pub(super) fn run_clock(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.elapsed.1, now));
        if !self.hands.is_empty() && !self.log.is_empty() && !self.is_finished() {
            self.elapsed.0 = self.elapsed.0.saturating_add(passed);
        }
    }

    pub(super) fn tell(&mut self, visitor: VisitorId, message: ToClient) {
        self.visitors.entry(visitor).and_modify(|visitor| visitor.own.push(message));
    }

    /// Empties a player's hand, and tells everyone.
    pub(super) fn release(&mut self, player: Player) {
        self.claims.release(player);
        if self.hands.get_mut(&player).is_some_and(|hand| !std::mem::take(&mut hand.hold).is_empty()) {
            self.news.push(ToClient::Held { player, hold: Hold::default() });
        }
    }

    /// Forgets a visitor whose connection has ended.
    pub fn leave(&mut self, visitor: VisitorId, now: Duration) {
        self.run_clock(now);
        let Some(Visitor { player, .. }) = self.visitors.remove(&visitor) else { return };
        self.is_stirred = true;
        if let Some(player) = player {
            self.release(player);
            self.hands.remove(&player);
            self.news.push(ToClient::Left(player));
        }
    }

    /// Ends a visitor's connection, and tells them why.
    pub fn dismiss(&mut self, visitor: VisitorId, why: Farewell, now: Duration) {
        self.leave(visitor, now);
        self.farewells.push((visitor, why));
        self.is_stirred = true;
    }

    pub fn dismiss_all(&mut self, why: &Farewell, now: Duration) {
        Vec::from_iter(self.visitors.keys().copied()).into_iter().for_each(|id| self.dismiss(id, why.clone(), now));
    }
}
