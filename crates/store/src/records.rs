//! Every result that counts, from which bests and averages are worked out.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::shared_json::{self, Object};
use crate::{GameId, Home, StoreError};

const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub time: Duration,
    pub moves: u32,
}

/// The scores for one kind and size of game, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(pub Vec<Score>);

impl Scores {
    /// The best time and the fewest moves, which need not be from the same game.
    pub fn best(&self) -> Option<Score> {
        self.0
            .iter()
            .copied()
            .reduce(|best, next| Score { time: best.time.min(next.time), moves: best.moves.min(next.moves) })
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    time_ms: u64,
    moves: u32,
    id: String,
    /// In seconds since 1970.
    date: u64,
}

/// Results are listed under keys such as `slide 4x4`.
fn key(id: &GameId) -> String {
    format!("{} {}", id.kind(), id.size())
}

fn scores_in(records: &Object, id: &GameId) -> Scores {
    let stored = records.get(&key(id)).and_then(Value::as_array).into_iter().flatten();
    let score = |stored: Stored| Score { time: Duration::from_millis(stored.time_ms), moves: stored.moves };
    Scores(stored.filter_map(|result| Stored::deserialize(result).ok()).map(score).collect())
}

impl Home {
    /// Of all games that compete with this one.
    pub fn scores(&self, id: &GameId) -> Scores {
        scores_in(&shared_json::read(&self.records_path()).unwrap_or_default(), id)
    }

    /// Returns the scores from before this one, those of other windows included.
    pub fn add_score(&self, id: &GameId, score: Score) -> Result<Scores, StoreError> {
        let date = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let result =
            json!(Stored { time_ms: score.time.as_millis() as u64, moves: score.moves, id: id.to_string(), date });
        let mut before = Scores::default();
        shared_json::update(&self.records_path(), FORMAT, |records| {
            before = scores_in(records, id);
            match records.entry(key(id)).or_insert(json!([])) {
                Value::Array(results) => results.push(result),
                other => *other = json!([other.take(), result]),
            }
        })?;
        Ok(before)
    }
}
