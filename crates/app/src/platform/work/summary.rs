//! What a saved game's card shows of it. It holds no words, so it outlasts a change of language.

use piecewise_store::format::FormatError;
use piecewise_store::{Loaded, Played, StoreError};

use crate::platform::{Drawing, GameSummary, Sketch, Unreadable};

pub fn why_not(error: StoreError) -> Unreadable {
    match error {
        StoreError::Format(_, FormatError::Newer(_)) => Unreadable::Newer,
        StoreError::Format(..) => Unreadable::Damaged,
        _ => Unreadable::Other,
    }
}

pub fn of(Loaded { save, game, .. }: Loaded) -> GameSummary {
    let drawing = match &game {
        Played::Jigsaw(_) => None,
        Played::Slide(attempt, _) => save.picture.is_none().then(|| Drawing::Board(attempt.board().clone())),
        Played::Maze(race) => Some(Drawing::Maze(Sketch::of(race))),
        Played::Sudoku(history) => Some(Drawing::Sudoku(Box::new([*history.game().clues(), history.game().grid()]))),
    };
    GameSummary {
        id: save.id(),
        level: if let Played::Maze(race) = &game { race.level().number() } else { 1 },
        is_over: game.is_over(),
        is_started: game.moves() > 0,
        results: save.all_results(),
        // Tiles that are home by chance are not yet progress.
        progress: game.progress().map(|(done, all)| (if game.moves() > 0 || game.is_over() { done } else { 0 }, all)),
        drawing,
        elapsed: save.elapsed,
        name: save.name,
    }
}
