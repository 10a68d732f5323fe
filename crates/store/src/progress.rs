//! All that a player has achieved: the records of every class, and the daily puzzles and levels that are solved.

use std::collections::BTreeMap;
use std::time::Duration;

use piecewise_core::daily::{Date, Streaks};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::shared_json::{self, Object};
use crate::{Challenge, Class, Finish, GameId, Home, Kind, StoreError, records};

/// In the records' file, beside the classes.
const KEY: &str = "challenges";

#[derive(Serialize, Deserialize)]
struct Stored {
    challenge: String,
    time_ms: u64,
    moves: u32,
    assisted: bool,
    /// In seconds since 1970.
    date: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The last played first.
    pub classes: Vec<Class>,
    /// The oldest first.
    finishes: BTreeMap<Challenge, Vec<Finish>>,
}

impl Progress {
    pub(crate) fn from_object(object: &Object) -> Self {
        let mut progress = Self { classes: records::classes_in(object), finishes: BTreeMap::new() };
        let stored = object.get(KEY).and_then(Value::as_array).into_iter().flatten();
        for Stored { challenge, time_ms, moves, assisted, .. } in stored.flat_map(Stored::deserialize) {
            if let Some(challenge) = challenge.parse().ok().as_ref().and_then(Challenge::of) {
                let finish = Finish { time: Duration::from_millis(time_ms), moves, is_assisted: assisted };
                progress.finishes.entry(challenge).or_default().push(finish);
            }
        }
        progress
    }

    pub fn has_solved(&self, challenge: Challenge) -> bool {
        self.finishes.contains_key(&challenge)
    }

    pub fn has_record_of(&self, id: &GameId) -> bool {
        let id = id.to_string();
        self.classes.iter().flat_map(|class| &class.records).any(|record| record.id == id)
    }

    /// The first finish without help, since a second try is no longer the same puzzle; or else the first with.
    pub fn daily(&self, kind: Kind, date: Date) -> Option<Finish> {
        self.finishes.get(&Challenge::Daily(kind, date))?.iter().copied().min_by_key(|finish| finish.is_assisted)
    }

    /// A day counts once any of its puzzles is solved, even later on.
    pub fn streaks(&self, today: Date) -> Streaks {
        let day = |challenge: &Challenge| if let Challenge::Daily(_, date) = *challenge { Some(date) } else { None };
        Streaks::of(self.finishes.keys().filter_map(day), today)
    }

    /// The most that were earned for this level; 0 until it is solved.
    pub fn stars(&self, kind: Kind, index: usize) -> u8 {
        let finishes = self.finishes.get(&Challenge::Level(kind, index)).into_iter().flatten();
        finishes.filter_map(|finish| Some(finish.stars(kind, kind.levels().get(index)?))).max().unwrap_or(0)
    }

    /// The level after the furthest that is solved, or else the first that was skipped.
    pub fn next_level(&self, kind: Kind) -> Option<usize> {
        let (mut all, is_solved) = (0..kind.levels().len(), |index| self.stars(kind, index) > 0);
        let after = all.clone().rfind(|&index| is_solved(index)).map_or(0, |furthest| furthest + 1);
        Some(after).filter(|after| all.contains(after)).or_else(|| all.find(|&index| !is_solved(index)))
    }
}

/// `date` is the time since 1970.
pub(crate) fn add_to(object: &mut Object, id: &GameId, finish: Finish, date: Duration) {
    let (challenge, time_ms) = (id.to_string(), finish.time.as_millis() as u64);
    let stored = Stored { challenge, time_ms, moves: finish.moves, assisted: finish.is_assisted, date: date.as_secs() };
    records::append(object, KEY.into(), json!(stored));
}

impl Home {
    pub fn progress(&self) -> Progress {
        Progress::from_object(&shared_json::read(&self.records_path()).unwrap_or_default())
    }

    /// For a daily puzzle or a level.
    pub fn add_finish(&self, id: &GameId, finish: Finish) -> Result<(), StoreError> {
        let date = records::time_since_1970();
        shared_json::update(&self.records_path(), records::FORMAT, |object| add_to(object, id, finish, date))
    }
}
