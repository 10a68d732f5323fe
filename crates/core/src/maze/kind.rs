//! The maze race's `Kind` and its daily puzzle.

use super::{Algorithm, Params, Size};
use crate::date::Date;
use crate::{GameId, Kind, KindRules, ParUnit, Parameters, PictureUse};

/// The maze race, as a kind of game.
pub const KIND: Kind = Kind::new(&KindRules {
    name: "maze",
    parse: GameId::parse_as::<Params>,
    daily: |date| daily(date).into(),
    picture: PictureUse::Never,
    par: ParUnit::Moves,
});

const DAILY_SIDE: usize = 21;

/// The daily maze of `date`: untimed, and 21×21 cells whatever the window.
#[expect(clippy::missing_panics_doc, reason = "only constants could be refused")]
pub fn daily(date: Date) -> Params {
    let params = Size::new(DAILY_SIDE, DAILY_SIDE).and_then(|size| Params::untimed(size, date.number()));
    params.expect("the size can be played").with_algorithm(Algorithm::Wilson)
}

impl Parameters for Params {
    fn kind(&self) -> Kind {
        KIND
    }

    fn class(&self) -> String {
        match self.window() {
            Some(_) => self.variant().name().to_owned(),
            None => format!("{}-{}", self.variant().name(), self.first_size()),
        }
    }

    fn dealing_seed(&self) -> Option<u64> {
        Some(self.seed())
    }
}
