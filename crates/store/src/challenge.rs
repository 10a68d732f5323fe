//! The puzzles that everyone shares: each day's, and the journey's levels. A game is one by its ID alone, so it counts
//! however it was opened, and its save needs no mark.

use std::ops::Range;
use std::time::Duration;

use piecewise_assets::levels::{self, Level};
use piecewise_core::daily::{self, Date};
use piecewise_core::slide::Deal;

use crate::{GameId, Kind, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Challenge {
    Daily(Kind, Date),
    /// From 0.
    Level(Kind, usize),
}

/// How a puzzle was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub time: Duration,
    pub moves: u32,
    /// A hint was taken, or moves were made for the player.
    pub is_assisted: bool,
}

impl Finish {
    /// For the records, unless it was helped.
    pub fn score(self) -> Option<Score> {
        (!self.is_assisted).then_some(Score { time: self.time, moves: self.moves, run: None })
    }

    /// One for finishing, two without help, and three if that was within par too.
    pub fn stars(self, kind: Kind, level: &Level) -> u8 {
        let effort = if kind == Kind::Sudoku { self.time.as_secs() } else { self.moves.into() };
        if self.is_assisted { 1 } else { 2 + u8::from(effort <= level.par.into()) }
    }
}

impl Kind {
    pub fn levels(self) -> &'static [Level] {
        levels::of(self.name())
    }

    /// Its first levels.
    pub fn tutorial_length(self) -> usize {
        self.levels().iter().take_while(|level| level.is_tutorial).count()
    }

    pub fn daily(self, date: Date) -> GameId {
        match self {
            Self::Jigsaw => GameId::Jigsaw(daily::jigsaw(date)),
            Self::Slide => GameId::Slide(daily::slide(date)),
            Self::Maze => GameId::Maze(daily::maze(date)),
            Self::Sudoku => GameId::Sudoku(daily::sudoku(date)),
        }
    }
}

impl Challenge {
    /// Of daily puzzles. With all years, one random seed in 1,200 would be taken for a date.
    pub const YEARS: Range<u16> = 2020..2120;

    pub fn of(id: &GameId) -> Option<Self> {
        let (kind, text) = (id.kind(), id.to_string());
        let seed = match id {
            GameId::Jigsaw(params) => Some(params.seed()),
            GameId::Slide(params) => Some(params.deal()).and_then(|deal| match deal {
                Deal::Random(seed) => Some(*seed),
                _ => None,
            }),
            GameId::Maze(params) => Some(params.seed()),
            GameId::Sudoku(params) => params.seed(),
        };
        match seed
            .and_then(Date::from_number)
            .filter(|&date| Self::YEARS.contains(&date.year()) && kind.daily(date) == *id)
        {
            Some(date) => Some(Self::Daily(kind, date)),
            None => kind.levels().iter().position(|level| level.id == text).map(|index| Self::Level(kind, index)),
        }
    }

    /// `None` beyond the last level.
    pub fn id(self) -> Option<GameId> {
        match self {
            Self::Daily(kind, date) => Some(kind.daily(date)),
            Self::Level(..) => self.level()?.id.parse().ok(),
        }
    }

    pub fn level(self) -> Option<&'static Level> {
        if let Self::Level(kind, index) = self { kind.levels().get(index) } else { None }
    }
}
