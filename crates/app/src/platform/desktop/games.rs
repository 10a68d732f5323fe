//! The list of saved games.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use piecewise_store::files::Stamp;
use piecewise_store::{Home, Loaded, StoreError};

use crate::platform::StoredGame;
use crate::platform::work::summary;

/// While the first listing is made, the games that have been read are shown this often.
const SHOW_EVERY: Duration = Duration::from_millis(200);

/// Remembers each game's summary, so that only a file that has changed is replayed again.
#[derive(Clone, Default)]
pub(super) struct Summaries(Arc<Mutex<HashMap<PathBuf, StoredGame>>>);

fn summarise(path: PathBuf, stamp: Stamp) -> StoredGame {
    StoredGame { summary: Loaded::read(&path).map(summary::of).map_err(summary::why_not), path, stamp }
}

impl Summaries {
    /// A first listing that is slow is given to `show` as it grows.
    pub(super) fn list(&self, home: &Home, show: impl Fn(Vec<StoredGame>)) -> Result<Vec<StoredGame>, StoreError> {
        // Held throughout, so that listings are made in the order in which they were asked for.
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let describe = |path: PathBuf| {
            let stamp = Stamp::of(&std::fs::metadata(&path).ok().filter(|metadata| metadata.is_file())?);
            Some(known.get(&path).filter(|game| game.stamp == stamp).cloned().unwrap_or_else(|| summarise(path, stamp)))
        };
        let (mut games, mut shown_at) = (Vec::new(), Instant::now());
        for game in home.list_games()?.into_iter().filter_map(describe) {
            games.push(game);
            if known.is_empty() && shown_at.elapsed() > SHOW_EVERY {
                show(games.clone());
                shown_at = Instant::now();
            }
        }
        *known = games.iter().map(|game| (game.path.clone(), game.clone())).collect();
        Ok(games)
    }
}
