//! The list of saved games.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use piecewise_store::files::Stamp;
use piecewise_store::{Home, Loaded};

use crate::platform::StoredGame;
use crate::platform::work::summary;

/// Remembers each game's summary, so that only a file that has changed is replayed again.
#[derive(Clone, Default)]
pub(super) struct Summaries(Arc<Mutex<HashMap<PathBuf, StoredGame>>>);

fn summarise(path: PathBuf, stamp: Stamp) -> StoredGame {
    StoredGame { summary: Loaded::read(&path).map(summary::of).map_err(summary::why_not), path, stamp }
}

impl Summaries {
    pub(super) fn list(&self, home: &Home) -> Vec<StoredGame> {
        // Held throughout, so that listings are made in the order in which they were asked for.
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let describe = |path: PathBuf| {
            let stamp = Stamp::of(&std::fs::metadata(&path).ok().filter(|metadata| metadata.is_file())?);
            Some(known.get(&path).filter(|game| game.stamp == stamp).cloned().unwrap_or_else(|| summarise(path, stamp)))
        };
        let games: Vec<StoredGame> = home.games().into_iter().filter_map(describe).collect();
        *known = games.iter().map(|game| (game.path.clone(), game.clone())).collect();
        games
    }
}
