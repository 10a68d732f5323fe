//! How a finished game is judged.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Kind, ParUnit, maze};

/// How a puzzle was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// The time on the clock.
    pub time: Duration,
    /// The moves, tiles or steps that the solution took.
    pub moves: u32,
    /// Whether a hint was taken, or moves were made for the player.
    pub is_assisted: bool,
}

impl Finish {
    /// The score for the records; `None` if the player had help.
    pub fn score(self) -> Option<Score> {
        (!self.is_assisted).then_some(Score { time: self.time, moves: self.moves, run: None })
    }

    /// One star for finishing, two without help, and three if that was within `par` too.
    pub fn stars(self, kind: Kind, par: u32) -> u8 {
        let effort = match kind.par_unit() {
            ParUnit::Moves => self.moves.into(),
            ParUnit::Seconds => self.time.as_secs(),
        };
        if self.is_assisted { 1 } else { 2 + u8::from(effort <= par.into()) }
    }
}

/// A result that counts for the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The time on the clock.
    pub time: Duration,
    /// The moves, tiles or steps that the game took.
    pub moves: u32,
    /// How far an endless maze race came.
    pub run: Option<Run>,
}

/// How far an endless maze race came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// The points scored in the race.
    pub points: i64,
    /// The level that the player reached.
    pub level: u32,
    /// The largest maze that the window allowed, since a small one makes the later levels easier.
    pub largest_maze: maze::Size,
}

/// The scores of one kind and class of game, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(pub Vec<Score>);

impl Scores {
    /// The best time and the fewest moves, which need not be from the same game.
    pub fn best(&self) -> Option<Score> {
        self.0.iter().copied().reduce(|best, next| Score {
            time: best.time.min(next.time),
            moves: best.moves.min(next.moves),
            run: None,
        })
    }

    /// The run with the most points. The earliest wins a tie.
    pub fn best_run(&self) -> Option<Run> {
        self.0.iter().rev().filter_map(|score| score.run).max_by_key(|run| run.points)
    }
}
