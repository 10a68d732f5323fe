//! The kinds of game that can be dealt and read.

use std::sync::Arc;

use piecewise_core::{GameId, Kind, each_game};

use crate::save::{AnyPlay, Play};
use crate::{FormatError, Played, Stored};

type ReadPlay = Result<Box<dyn AnyPlay>, FormatError>;

/// How one kind of game is dealt and read.
#[derive(Clone, Copy)]
pub struct GameFormat {
    kind: Kind,
    deal: fn(&GameId, [u32; 2]) -> Option<Played>,
    read: fn(&str, &[u8]) -> ReadPlay,
}

impl GameFormat {
    pub const fn of<G: Stored>() -> Self {
        Self {
            kind: G::KIND,
            deal: |id, view| Some(Played::fresh(G::generate_for(id.params()?, view))),
            read: |id, bytes| Ok(Box::new(Play::<G>::decode(id, bytes)?)),
        }
    }
}

/// The formats of the games that can be dealt and read. The default has the core's games.
#[derive(Clone)]
pub struct Formats(Arc<[GameFormat]>);

impl Default for Formats {
    fn default() -> Self {
        Self::from_iter(each_game!(G => GameFormat::of::<G>()))
    }
}

impl FromIterator<GameFormat> for Formats {
    fn from_iter<I: IntoIterator<Item = GameFormat>>(formats: I) -> Self {
        Self(formats.into_iter().collect())
    }
}

impl Formats {
    pub fn kinds(&self) -> Vec<Kind> {
        self.0.iter().map(|format| format.kind).collect()
    }

    /// A new game, for a view of this width and height. `None` if its kind is not among these, or if it is a
    /// jigsaw whose ID lacks its cut.
    pub fn deal(&self, id: &GameId, view: [u32; 2]) -> Option<Played> {
        self.0.iter().find_map(|format| (format.deal)(id, view))
    }

    pub(super) fn read(&self, id: &str, bytes: &[u8]) -> ReadPlay {
        let format = self.0.iter().find(|format| format.kind.is_meant_by(id));
        (format.ok_or(FormatError::damaged("its kind of game is not known"))?.read)(id, bytes)
    }
}
