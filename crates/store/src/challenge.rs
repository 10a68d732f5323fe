//! The puzzles that everyone shares: each day's, and the journey's levels. A game is recognised as one by its ID alone,
//! so it counts however it was opened, and its save needs no mark.

use piecewise_assets::levels::{self, Level};
use piecewise_core::daily::Date;
use piecewise_core::{GameId, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Challenge {
    Daily(Kind, Date),
    /// A level of the journey, numbered from 0.
    Level(Kind, usize),
}

/// The levels of a kind of game.
pub trait Levels: Copy {
    fn levels(self) -> &'static [Level];

    /// How many of the first levels teach the game.
    fn tutorial_length(self) -> usize {
        self.levels().iter().take_while(|level| level.is_tutorial).count()
    }
}

impl Levels for Kind {
    fn levels(self) -> &'static [Level] {
        levels::of(self.name())
    }
}

impl Challenge {
    pub fn of(id: &GameId) -> Option<Self> {
        let level = || id.kind().levels().iter().position(|level| level.id == id.as_str());
        id.daily_date().map(|date| Self::Daily(id.kind(), date)).or_else(|| Some(Self::Level(id.kind(), level()?)))
    }

    /// The challenge's game ID, or `None` beyond the last level.
    pub fn id(self) -> Option<GameId> {
        match self {
            Self::Daily(kind, date) => Some(kind.daily(date)),
            Self::Level(kind, _) => GameId::parse_among(self.level()?.id, &[kind]).ok(),
        }
    }

    pub fn level(self) -> Option<&'static Level> {
        if let Self::Level(kind, index) = self { kind.levels().get(index) } else { None }
    }
}
