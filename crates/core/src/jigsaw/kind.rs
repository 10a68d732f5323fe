//! The jigsaw's `Kind` and its daily puzzle.

use super::{Params, ParamsWithoutCut};
use crate::date::Date;
use crate::{Framing, GameId, IdError, Kind, KindRules, ParUnit, Parameters, PictureId, PictureUse};

/// The jigsaw, as a kind of game.
pub const KIND: Kind = Kind::new(&KindRules {
    name: "jigsaw",
    parse: |text| match GameId::parse_as::<Params>(text) {
        Err(IdError::NeedsCut) => GameId::parse_as::<ParamsWithoutCut>(text),
        parsed => parsed,
    },
    daily: |date| daily(date).into(),
    picture: PictureUse::Required,
    par: ParUnit::Moves,
});

/// The paintings that the daily jigsaw cycles through. None can be added, since past days would change.
const PAINTINGS: [&str; 6] =
    ["hillside-town", "flower-meadow", "balloons", "coral-reef", "night-harbour", "stained-glass"];
const PAINTING_SIZE: [u32; 2] = [3600, 2400];
const PIECES: u32 = 54;

/// The daily jigsaw of `date`: 54 pieces of that day's built-in painting.
#[expect(clippy::missing_panics_doc, reason = "only constants could be refused")]
pub fn daily(date: Date) -> Params {
    let (name, [width, height]) = (PAINTINGS[date.days().rem_euclid(PAINTINGS.len() as i64) as usize], PAINTING_SIZE);
    let picture = PictureId::from_painting(name, date.number()).expect("the names are valid");
    Params::new(picture, width, height, PIECES).expect("the count suits the size").with_seed(date.number())
}

macro_rules! jigsaw_parameters {
    ($type:ty) => {
        impl Parameters for $type {
            fn kind(&self) -> Kind {
                KIND
            }

            fn class(&self) -> String {
                format!("{}{}", self.piece_count(), if self.common.rotates { "-turned" } else { "" })
            }

            fn dealing_seed(&self) -> Option<u64> {
                Some(self.common.seed)
            }

            fn played_picture(&self) -> Option<(&PictureId, Framing)> {
                Some((&self.common.picture, self.common.framing))
            }
        }
    };
}

jigsaw_parameters!(Params);
jigsaw_parameters!(ParamsWithoutCut);
