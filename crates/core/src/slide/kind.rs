//! The sliding puzzle's `Kind` and its daily puzzle.

use super::{Deal, Params, Size};
use crate::date::Date;
use crate::{Framing, GameId, Kind, KindRules, ParUnit, Parameters, PictureId, PictureUse};

/// The sliding puzzle, as a kind of game.
pub const KIND: Kind = Kind::new(&KindRules {
    name: "slide",
    parse: GameId::parse_as::<Params>,
    daily: |date| daily(date).into(),
    picture: PictureUse::Optional,
    par: ParUnit::Moves,
});

/// The daily sliding puzzle of `date`: a random 4×4 board.
pub fn daily(date: Date) -> Params {
    Params::random(Size::CLASSIC, date.number())
}

impl Parameters for Params {
    fn kind(&self) -> Kind {
        KIND
    }

    fn class(&self) -> String {
        self.size().to_string()
    }

    fn dealing_seed(&self) -> Option<u64> {
        match *self.deal() {
            Deal::Random(seed) | Deal::Moves(_, seed) => Some(seed),
            Deal::Given(_) => None,
        }
    }

    fn played_picture(&self) -> Option<(&PictureId, Framing)> {
        self.picture()
    }
}
