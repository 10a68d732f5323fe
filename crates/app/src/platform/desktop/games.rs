//! The list of saved games.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use piecewise_store::files::Stamp;
use piecewise_store::{Home, Loaded, Played};

use crate::platform::{GameSummary, Problem, StoredGame};

/// Remembers each game's summary, so that only a file that has changed is replayed again.
#[derive(Clone, Default)]
pub(super) struct Summaries(Arc<Mutex<HashMap<PathBuf, StoredGame>>>);

fn summarise(path: PathBuf, stamp: Stamp) -> StoredGame {
    let summary = Loaded::read(&path).map(|Loaded { save, game, .. }| GameSummary {
        id: save.id(),
        progress: game.progress(),
        board: if let (Played::Slide(attempt, _), None) = (&game, save.picture) {
            Some(attempt.board().clone())
        } else {
            None
        },
        elapsed: save.elapsed,
        name: save.name,
    });
    StoredGame { path, stamp, summary: summary.map_err(|error| Problem::Store(error).explain()) }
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
