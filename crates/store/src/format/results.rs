//! What a game has added to the records, in format 3. The order of fields and variants is the format: never change it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::FormatError;
use crate::{Finish, GameResult, ResultKind, Run, Score};

/// With its date, in seconds since 1970.
#[derive(Serialize, Deserialize)]
pub(super) struct WireResult(u64, WireKind);

#[derive(Serialize, Deserialize)]
enum WireKind {
    Helped,
    Scored(WireScore),
    LeftRun(WireScore),
    Solved { time_ms: u64, moves: u32, is_assisted: bool },
}

#[derive(Serialize, Deserialize)]
struct WireScore {
    time_ms: u64,
    moves: u32,
    /// The points, the level and the largest maze.
    run: Option<(i64, u32, String)>,
}

impl From<Score> for WireScore {
    fn from(Score { time, moves, run }: Score) -> Self {
        let run = run.map(|run| (run.points, run.level, run.largest_maze.to_string()));
        Self { time_ms: time.as_millis() as u64, moves, run }
    }
}

impl TryFrom<WireScore> for Score {
    type Error = FormatError;

    fn try_from(WireScore { time_ms, moves, run }: WireScore) -> Result<Self, FormatError> {
        let run = run.map(|(points, level, size)| size.parse().map(|largest_maze| Run { points, level, largest_maze }));
        Ok(Self { time: Duration::from_millis(time_ms), moves, run: run.transpose().map_err(FormatError::damaged)? })
    }
}

impl From<GameResult> for WireResult {
    fn from(GameResult { date, kind }: GameResult) -> Self {
        let kind = match kind {
            ResultKind::Helped => WireKind::Helped,
            ResultKind::Scored(score) => WireKind::Scored(score.into()),
            ResultKind::LeftRun(score) => WireKind::LeftRun(score.into()),
            ResultKind::Solved(Finish { time, moves, is_assisted }) => {
                WireKind::Solved { time_ms: time.as_millis() as u64, moves, is_assisted }
            }
        };
        Self(date, kind)
    }
}

impl TryFrom<WireResult> for GameResult {
    type Error = FormatError;

    fn try_from(WireResult(date, kind): WireResult) -> Result<Self, FormatError> {
        let kind = match kind {
            WireKind::Helped => ResultKind::Helped,
            WireKind::Scored(score) => ResultKind::Scored(score.try_into()?),
            WireKind::LeftRun(score) => ResultKind::LeftRun(score.try_into()?),
            WireKind::Solved { time_ms, moves, is_assisted } => {
                ResultKind::Solved(Finish { time: Duration::from_millis(time_ms), moves, is_assisted })
            }
        };
        Ok(Self { date, kind })
    }
}

/// Serde's form for a list of results, which is the one that they have in a save.
pub mod as_in_a_save {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{GameResult, WireResult};

    pub fn serialize<S: Serializer>(results: &[GameResult], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(results.iter().copied().map(WireResult::from))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<GameResult>, D::Error> {
        let results = Vec::<WireResult>::deserialize(deserializer)?.into_iter().map(GameResult::try_from);
        results.collect::<Result<_, _>>().map_err(D::Error::custom)
    }
}
