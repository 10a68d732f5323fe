//! What a game adds to the records. Adding the same result again changes nothing, so it can always be retried.

use piecewise_core::{Finish, GameId, PictureUse, Score};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::classes;
use crate::json::Object;
use crate::{Challenge, GameResult, ResultKind};

/// Keys in the records' file, beside the classes.
pub(crate) const CHALLENGES: &str = "challenges";
const HELPED: &str = "helped";

/// Why earlier play bars a puzzle from the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barred {
    HelpedBefore,
    SolvedBefore,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredFinish {
    pub(crate) challenge: String,
    pub(crate) time_ms: u64,
    pub(crate) moves: u32,
    pub(crate) assisted: bool,
    /// The date of the finish, in seconds since 1970.
    date: u64,
}

/// The items of the list under `key`.
pub(crate) fn items<'a>(object: &'a Object, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    object.get(key).and_then(Value::as_array).into_iter().flatten()
}

/// Whether `item`, which has an ID under `key`, is of the puzzle that `id` names.
fn is_of(item: &Value, key: &str, id: &GameId) -> bool {
    item[key].as_str().is_some_and(|other| id.is_same_puzzle_as(other))
}

/// Whether help was taken with this puzzle by `date`.
fn was_helped(object: &Object, id: &GameId, date: u64) -> bool {
    items(object, HELPED).any(|item| is_of(item, "puzzle", id) && item["date"].as_u64() <= Some(date))
}

/// What bars a game of `id` that ends at `date`. A jigsaw can be solved again, since its solution is no secret.
pub(crate) fn barred(object: &Object, id: &GameId, date: u64) -> Option<Barred> {
    let is_earlier_try = |item: &Value| is_of(item, "id", id) && item["unfinished"] != true;
    if was_helped(object, id, date) {
        return Some(Barred::HelpedBefore);
    }
    (id.kind().picture() != PictureUse::Required && items(object, &classes::key(id)).any(is_earlier_try))
        .then_some(Barred::SolvedBefore)
}

/// Whether [`add_to`] would add this result.
pub(crate) fn is_new(object: &Object, id: &GameId, GameResult { date, kind }: GameResult) -> bool {
    let has = |list: &str, key: &str, time: std::time::Duration| {
        let (id, time_ms) = (id.to_string(), time.as_millis() as u64);
        items(object, list).any(|item| item["date"] == date && item["time_ms"] == time_ms && item[key] == id)
    };
    let goes_further = |item: &Value, score: Score| {
        item["id"] == id.as_str()
            && item["date"].as_u64() >= Some(date)
            && item["time_ms"].as_u64() >= Some(score.time.as_millis() as u64)
    };
    match kind {
        // A level is for learning, so a hint must not spoil the next try.
        ResultKind::Helped => {
            !was_helped(object, id, u64::MAX) && Challenge::of(id).and_then(Challenge::level).is_none()
        }
        ResultKind::LeftRun(score) if items(object, &classes::key(id)).any(|item| goes_further(item, score)) => false,
        ResultKind::Scored(score) | ResultKind::LeftRun(score) => {
            !has(&classes::key(id), "id", score.time) && barred(object, id, date).is_none()
        }
        // In any other game, this result only dates its save.
        ResultKind::Solved(finish) => Challenge::of(id).is_some() && !has(CHALLENGES, "challenge", finish.time),
    }
}

/// Adds those of `results` that are new, the oldest first.
pub(crate) fn add_to(object: &mut Object, results: &[(GameId, GameResult)]) {
    let mut results = Vec::from_iter(results);
    results.sort_by_key(|(_, result)| result.date);
    for &(ref id, result @ GameResult { date, kind }) in results {
        match kind {
            _ if !is_new(object, id, result) => {}
            ResultKind::Helped => {
                classes::append(object, HELPED.into(), json!({ "puzzle": id.puzzle(), "date": date }))
            }
            ResultKind::Scored(score) => classes::add_to(object, id, score, date, false),
            ResultKind::LeftRun(score) => classes::add_to(object, id, score, date, true),
            ResultKind::Solved(Finish { time, moves, is_assisted }) => {
                let (time_ms, assisted) = (time.as_millis() as u64, is_assisted || was_helped(object, id, date));
                let stored = StoredFinish { challenge: id.to_string(), time_ms, moves, assisted, date };
                classes::append(object, CHALLENGES.into(), json!(stored));
            }
        }
    }
}
