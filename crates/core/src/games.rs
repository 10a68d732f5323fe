//! The one list of this crate's games.

use std::str::FromStr;

use crate::text::serde_as_text;
use crate::{Game, GameId, IdError, Kind};

/// An array with one value for each of this crate's games: `each_game!(G => G::KIND.name())`.
#[macro_export]
macro_rules! each_game {
    ($name:ident => $value:expr) => {
        $crate::each_game!(@ $name, $value, [
            $crate::jigsaw::Jigsaw,
            $crate::slide::Slide,
            $crate::maze::Race,
            $crate::sudoku::Sudoku,
        ])
    };
    (@ $name:ident, $value:expr, [$($game:ty,)+]) => {
        [$({
            type $name = $game;
            $value
        }),+]
    };
}

impl Kind {
    /// The kinds of game in this crate.
    pub const ALL: &[Self] = &each_game!(G => G::KIND);
}

impl FromStr for GameId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        Self::parse_among(text, Kind::ALL)
    }
}

serde_as_text!(GameId);
