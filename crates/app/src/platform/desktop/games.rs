//! The list of saved games.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use piecewise_store::files::Stamp;
use piecewise_store::format::FormatError;
use piecewise_store::{Home, Loaded, Played, StoreError};

use crate::platform::{Drawing, GameSummary, Sketch, StoredGame};
use crate::{maze, slide, sudoku, words};

/// Remembers each game's summary, so that only a file that has changed is replayed again.
#[derive(Clone, Default)]
pub(super) struct Summaries(Arc<Mutex<HashMap<PathBuf, StoredGame>>>);

/// Short enough for a card. Opening the game says more.
fn why_not(error: StoreError) -> String {
    match error {
        StoreError::Format(_, FormatError::Newer(_)) => t!("game-newer"),
        StoreError::Format(..) => t!("game-damaged"),
        _ => t!("game-unreadable"),
    }
}

fn summarise(path: PathBuf, stamp: Stamp) -> StoredGame {
    let summary = Loaded::read(&path).map(|Loaded { save, game, .. }| {
        let (detail, drawing) = match &game {
            Played::Jigsaw(history) => (words::counted("pieces", history.game().cut().piece_count() as usize), None),
            Played::Slide(attempt, _) => (
                slide::size_in_words(attempt.board().size()),
                save.picture.is_none().then(|| Drawing::Board(attempt.board().clone())),
            ),
            Played::Maze(race) => (maze::summary(race), Some(Drawing::Maze(Sketch::of(race)))),
            Played::Sudoku(history) => {
                let game = history.game();
                (
                    sudoku::grade_name(game.params().grade()),
                    Some(Drawing::Sudoku(Box::new([*game.clues(), game.grid()]))),
                )
            }
        };
        GameSummary {
            id: save.id(),
            detail,
            is_over: game.is_over(),
            progress: game.progress(),
            drawing,
            elapsed: save.elapsed,
            name: save.name,
        }
    });
    StoredGame { path, stamp, summary: summary.map_err(why_not) }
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
