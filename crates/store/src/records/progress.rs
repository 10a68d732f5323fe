//! All that a player has achieved: the records of every class, and the daily puzzles and levels that are solved.

use std::collections::BTreeMap;
use std::time::Duration;

use piecewise_core::daily::{Date, Streaks};
use piecewise_core::{Finish, GameId, Kind, Scores};
use serde::Deserialize;

use super::results::{self, CHALLENGES, StoredFinish};
use super::{Barred, Class, RecordName, classes};
use crate::json::Object;
use crate::{Challenge, GameResult, Levels};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The classes that have results, the last played first.
    pub classes: Vec<Class>,
    /// The keys under which something cannot be understood.
    pub flawed: Vec<String>,
    /// Each challenge's finishes, the oldest first.
    finishes: BTreeMap<Challenge, Vec<Finish>>,
    object: Object,
    is_read: bool,
    kinds: Vec<Kind>,
}

impl Progress {
    /// Stands for records of these kinds of game that have not been read, which is not the same as having none.
    pub fn unread(kinds: Vec<Kind>) -> Self {
        Self { is_read: false, ..Self::from_object(Object::new(), kinds) }
    }

    pub(crate) fn from_object(object: Object, kinds: Vec<Kind>) -> Self {
        let (mut finishes, mut is_flawed) = (BTreeMap::<_, Vec<_>>::new(), false);
        for stored in results::items(&object, CHALLENGES).map(StoredFinish::deserialize) {
            let Ok(StoredFinish { challenge, time_ms, moves, assisted, .. }) = stored else {
                is_flawed = true;
                continue;
            };
            if let Some(challenge) = GameId::parse_among(&challenge, &kinds).ok().as_ref().and_then(Challenge::of) {
                let finish = Finish { time: Duration::from_millis(time_ms), moves, is_assisted: assisted };
                finishes.entry(challenge).or_default().push(finish);
            }
        }
        is_flawed |= object.get(CHALLENGES).is_some_and(|list| !list.is_array());
        let flawed =
            classes::flawed_classes(&object, &kinds).cloned().chain(is_flawed.then(|| CHALLENGES.into())).collect();
        Self { classes: classes::classes_in(&object, &kinds), flawed, finishes, object, is_read: true, kinds }
    }

    /// Whether the records lack this result, and would take it.
    pub fn lacks(&self, id: &GameId, result: GameResult) -> bool {
        results::is_new(&self.object, id, result)
    }

    /// Whether storing this name would change a record.
    pub fn lacks_name(&self, name: &RecordName) -> bool {
        name.is_new_to(&self.object)
    }

    /// Adds results as storing them would, so that they show before they are stored.
    pub fn add(&mut self, results: &[(GameId, GameResult)]) {
        if !results.is_empty() {
            let mut object = std::mem::take(&mut self.object);
            results::add_to(&mut object, results);
            *self = Self { is_read: self.is_read, ..Self::from_object(object, self.kinds.clone()) };
        }
    }

    /// The scores of all games that compete with this one. `None` if some could not be read, so the best is not known.
    pub fn scores(&self, id: &GameId) -> Option<Scores> {
        let is_known = self.is_read && !self.flawed.contains(&classes::key(id));
        is_known.then(|| Scores(classes::records_of(&self.object, id).iter().map(|record| record.score).collect()))
    }

    /// Why a new try at this puzzle sets no record, if earlier play bars it.
    pub fn barred(&self, id: &GameId) -> Option<Barred> {
        results::barred(&self.object, id, u64::MAX)
    }

    pub fn has_solved(&self, challenge: Challenge) -> bool {
        self.finishes.contains_key(&challenge)
    }

    /// A daily puzzle's first finish without help, or else its first with help. Later tries know the puzzle already.
    pub fn daily(&self, kind: Kind, date: Date) -> Option<Finish> {
        self.finishes.get(&Challenge::Daily(kind, date))?.iter().copied().min_by_key(|finish| finish.is_assisted)
    }

    /// The streaks of days. A day counts once any of its puzzles is solved, even later on.
    pub fn streaks(&self, today: Date) -> Streaks {
        let day = |challenge: &Challenge| if let Challenge::Daily(_, date) = *challenge { Some(date) } else { None };
        Streaks::of(self.finishes.keys().filter_map(day), today)
    }

    /// The most stars that were earned for this level; 0 until it is solved.
    pub fn stars(&self, kind: Kind, index: usize) -> u8 {
        let finishes = self.finishes.get(&Challenge::Level(kind, index)).into_iter().flatten();
        finishes.filter_map(|finish| Some(finish.stars(kind, kind.levels().get(index)?.par))).max().unwrap_or(0)
    }

    /// The level after the furthest that is solved, or else the first that was skipped.
    pub fn next_level(&self, kind: Kind) -> Option<usize> {
        let (mut all, is_solved) = (0..kind.levels().len(), |index| self.stars(kind, index) > 0);
        let after = all.clone().rfind(|&index| is_solved(index)).map_or(0, |furthest| furthest + 1);
        Some(after).filter(|after| all.contains(after)).or_else(|| all.find(|&index| !is_solved(index)))
    }
}
