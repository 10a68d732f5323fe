//! Every result that counts, from which bests and averages are worked out.

use std::time::Duration;

use piecewise_core::{GameId, Kind, Run, Score};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::json::Object;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub score: Score,
    pub id: String,
    /// The result's date, in seconds since 1970.
    pub date: u64,
    /// Whether this is the score of a race that was left before its end.
    pub is_unfinished: bool,
    /// What the game was called, if it had a picture.
    pub name: Option<String>,
}

/// The name for the record that the game `id` set at `date`.
#[derive(Clone, Debug)]
pub struct RecordName {
    pub id: GameId,
    pub date: u64,
    pub name: String,
}

impl RecordName {
    fn is_for(&self, item: &Value) -> bool {
        item["date"] == self.date && item["id"] == self.id.as_str()
    }

    /// Whether the record is there, and is called something else or nothing.
    pub(crate) fn is_new_to(&self, records: &Object) -> bool {
        let mut items = records.get(&key(&self.id)).and_then(Value::as_array).into_iter().flatten();
        items.any(|item| self.is_for(item) && item["name"] != self.name)
    }

    pub(crate) fn add_to(&self, records: &mut Object) {
        let items = records.get_mut(&key(&self.id)).and_then(Value::as_array_mut).into_iter().flatten();
        items.filter(|item| self.is_for(item)).for_each(|item| item["name"] = self.name.as_str().into());
    }
}

/// Games that compete with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub example: GameId,
    /// The class's results, the oldest first.
    pub records: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    time_ms: u64,
    moves: u32,
    id: String,
    /// The result's date, in seconds since 1970.
    date: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unfinished: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(flatten)]
    run: Option<StoredRun>,
}

#[derive(Serialize, Deserialize)]
struct StoredRun {
    points: i64,
    level: u32,
    largest_maze: String,
}

/// The key under which the results of this game's class are listed, such as `slide 4x4`.
pub(crate) fn key(id: &GameId) -> String {
    format!("{} {}", id.kind().name(), id.class())
}

/// The results in a list, and whether all that is in it could be read.
fn records_in(list: &Value) -> (Vec<Record>, bool) {
    let run = |run: StoredRun| {
        Some(Run { points: run.points, level: run.level, largest_maze: run.largest_maze.parse().ok()? })
    };
    let record = |Stored { time_ms, moves, id, date, unfinished, name, run: stored_run }| Record {
        score: Score { time: Duration::from_millis(time_ms), moves, run: stored_run.and_then(run) },
        id,
        date,
        is_unfinished: unfinished,
        name,
    };
    let records = Vec::from_iter(list.as_array().into_iter().flatten().flat_map(Stored::deserialize).map(record));
    let is_whole = list.as_array().is_some_and(|list| list.len() == records.len());
    (records, is_whole)
}

/// The results that compete with `id`, the oldest first.
pub(crate) fn records_of(object: &Object, id: &GameId) -> Vec<Record> {
    object.get(&key(id)).map(|list| records_in(list).0).unwrap_or_default()
}

/// The keys of the classes in which some result cannot be read.
pub(crate) fn flawed_classes<'a>(object: &'a Object, kinds: &[Kind]) -> impl Iterator<Item = &'a String> {
    let is_class = |key: &str| kinds.iter().any(|kind| key.split(' ').next() == Some(kind.name()));
    object.iter().filter(move |(key, list)| is_class(key) && !records_in(list).1).map(|(key, _)| key)
}

/// The classes in the records, the last played first.
pub(crate) fn classes_in(records: &Object, kinds: &[Kind]) -> Vec<Class> {
    let class = |list| {
        let (records, _) = records_in(list);
        Some(Class {
            example: records.iter().rev().find_map(|record| GameId::parse_among(&record.id, kinds).ok())?,
            records,
        })
    };
    let mut classes: Vec<Class> = records.values().filter_map(class).collect();
    classes.sort_by_key(|class| std::cmp::Reverse(class.records.last().map(|record| record.date)));
    classes
}

/// Appends `item` to the list under `key`. A value there that is not a list stays, as the list's first item.
pub(crate) fn append(records: &mut Object, key: String, item: Value) {
    match records.entry(key).or_insert(json!([])) {
        Value::Array(items) => items.push(item),
        other => *other = json!([other.take(), item]),
    }
}

/// Adds a result to the class of `id`.
pub(crate) fn add_to(records: &mut Object, id: &GameId, score: Score, date: u64, unfinished: bool) {
    let run = score.run.map(|run| StoredRun {
        points: run.points,
        level: run.level,
        largest_maze: run.largest_maze.to_string(),
    });
    let time_ms = score.time.as_millis() as u64;
    // A run that was left and then brought back counts once, as far as it came.
    if let Some(Value::Array(items)) = records.get_mut(&key(id)) {
        items.retain(|item| {
            !(item["unfinished"] == true
                && item["id"] == id.as_str()
                && item["date"].as_u64() <= Some(date)
                && item["time_ms"].as_u64() <= Some(time_ms))
        });
    }
    append(
        records,
        key(id),
        json!(Stored { time_ms, moves: score.moves, id: id.to_string(), date, unfinished, name: None, run }),
    );
}
