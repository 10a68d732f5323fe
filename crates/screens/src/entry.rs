//! The list of games that an app has.

use std::sync::Arc;

use piecewise_core::{Kind, each_game};
use piecewise_jobs::CardMaker;
use piecewise_store::{Formats, GameFormat, Loaded, Settings, Stored};

use crate::choices::Choices;
use crate::info::{Catalog, GameInfo};
use crate::view::{GameView, Placing, ViewStart};

/// A game that has screens.
pub trait HasScreens: Stored {
    const INFO: GameInfo;

    /// What is chosen for a new game, starting from what was chosen last.
    fn choices(settings: &Settings) -> Box<dyn Choices>;

    /// Lays a game out. `None` if it lacks a picture that it needs.
    fn view(start: ViewStart<Self>) -> Option<Box<dyn GameView>>;
}

/// All that the app needs of one kind of game.
#[derive(Clone, Copy)]
pub struct GameEntry {
    info: GameInfo,
    format: GameFormat,
    pub(crate) choices: fn(&Settings) -> Box<dyn Choices>,
    pub(crate) view: fn(Loaded, Placing) -> Option<Box<dyn GameView>>,
}

impl GameEntry {
    pub fn of<G: HasScreens>() -> Self {
        let view = |Loaded { file, game }, placing| {
            let (history, notes) = game.take::<G>()?;
            G::view(ViewStart { history, notes, save: file.save, placing })
        };
        Self { info: G::INFO, format: GameFormat::of::<G>(), choices: G::choices, view }
    }
}

/// The kinds of game that an app has. The default list has the core's games.
#[derive(Clone)]
pub struct GameList(Vec<GameEntry>);

impl Default for GameList {
    fn default() -> Self {
        Self(each_game!(G => GameEntry::of::<G>()).into())
    }
}

impl GameList {
    /// Adds a game to the list.
    pub fn with(mut self, entry: GameEntry) -> Self {
        self.0.push(entry);
        self
    }

    pub fn formats(&self) -> Formats {
        self.0.iter().map(|entry| entry.format).collect()
    }

    pub fn cards(&self) -> CardMaker {
        let catalog = self.catalog();
        Arc::new(move |loaded| (catalog.of(loaded.save.id.kind()).card)(loaded).unwrap_or_default())
    }

    pub(crate) fn catalog(&self) -> Catalog {
        Catalog(self.0.iter().map(|entry| entry.info).collect())
    }

    /// The entry for `kind`, which is in the list for the reason given at [`Catalog::of`].
    pub(crate) fn of(&self, kind: Kind) -> &GameEntry {
        self.0.iter().find(|entry| entry.info.kind == kind).unwrap_or(&self.0[0])
    }
}
