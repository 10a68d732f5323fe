//! Every result that counts, from which bests and averages are worked out.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use piecewise_core::maze;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::shared_json::{self, Object};
use crate::{GameId, Home, StoreError};

pub(crate) const FILE: &str = "records.json";
pub(crate) const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub time: Duration,
    pub moves: u32,
    /// In a timed maze race.
    pub run: Option<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub points: i64,
    pub level: u32,
    /// What the window allowed, since a small one makes the later levels easier.
    pub largest_maze: maze::Size,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub score: Score,
    pub id: String,
    /// In seconds since 1970.
    pub date: u64,
}

/// Games that compete with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub example: GameId,
    /// The oldest first.
    pub records: Vec<Record>,
}

/// The scores for one kind and class of game, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(pub Vec<Score>);

impl Scores {
    pub fn of(records: &[Record]) -> Self {
        Self(records.iter().map(|record| record.score).collect())
    }

    /// The best time and the fewest moves, which need not be from the same game.
    pub fn best(&self) -> Option<Score> {
        self.0.iter().copied().reduce(|best, next| Score {
            time: best.time.min(next.time),
            moves: best.moves.min(next.moves),
            run: None,
        })
    }

    /// The one with the most points; of equals, the first.
    pub fn best_run(&self) -> Option<Run> {
        self.0.iter().rev().filter_map(|score| score.run).max_by_key(|run| run.points)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    time_ms: u64,
    moves: u32,
    id: String,
    /// In seconds since 1970.
    date: u64,
    #[serde(flatten)]
    run: Option<StoredRun>,
}

#[derive(Serialize, Deserialize)]
struct StoredRun {
    points: i64,
    level: u32,
    largest_maze: String,
}

/// Results are listed under keys such as `slide 4x4`.
fn key(id: &GameId) -> String {
    format!("{} {}", id.kind().name(), id.class())
}

fn records_in(list: Option<&Value>) -> Vec<Record> {
    let run = |run: StoredRun| {
        Some(Run { points: run.points, level: run.level, largest_maze: run.largest_maze.parse().ok()? })
    };
    let record = |Stored { time_ms, moves, id, date, run: stored_run }| Record {
        score: Score { time: Duration::from_millis(time_ms), moves, run: stored_run.and_then(run) },
        id,
        date,
    };
    let stored = list.and_then(Value::as_array).into_iter().flatten();
    stored.filter_map(|result| Stored::deserialize(result).ok()).map(record).collect()
}

pub(crate) fn scores_in(records: &Object, id: &GameId) -> Scores {
    Scores::of(&records_in(records.get(&key(id))))
}

/// The last played first.
pub(crate) fn classes_in(records: &Object) -> Vec<Class> {
    let class = |list| {
        let records = records_in(Some(list));
        Some(Class { example: records.iter().rev().find_map(|record| record.id.parse().ok())?, records })
    };
    let mut classes: Vec<Class> = records.values().filter_map(class).collect();
    classes.sort_by_key(|class| std::cmp::Reverse(class.records.last().map(|record| record.date)));
    classes
}

/// Whatever else is found under `key` stays, as the list's first item.
pub(crate) fn append(records: &mut Object, key: String, item: Value) {
    match records.entry(key).or_insert(json!([])) {
        Value::Array(items) => items.push(item),
        other => *other = json!([other.take(), item]),
    }
}

pub(crate) fn time_since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// `date` is the time since 1970. Returns the scores from before this one.
pub(crate) fn add_to(records: &mut Object, id: &GameId, score: Score, date: Duration) -> Scores {
    let run = score.run.map(|run| StoredRun {
        points: run.points,
        level: run.level,
        largest_maze: run.largest_maze.to_string(),
    });
    let (time_ms, date) = (score.time.as_millis() as u64, date.as_secs());
    let result = json!(Stored { time_ms, moves: score.moves, id: id.to_string(), date, run });
    let before = scores_in(records, id);
    append(records, key(id), result);
    before
}

impl Home {
    /// Of all games that compete with this one.
    pub fn scores(&self, id: &GameId) -> Scores {
        scores_in(&shared_json::read(&self.records_path()).unwrap_or_default(), id)
    }

    /// Returns the scores from before this one, those of other windows included.
    pub fn add_score(&self, id: &GameId, score: Score) -> Result<Scores, StoreError> {
        let (date, mut before) = (time_since_1970(), Scores::default());
        shared_json::update(&self.records_path(), FORMAT, |records| before = add_to(records, id, score, date))?;
        Ok(before)
    }
}
