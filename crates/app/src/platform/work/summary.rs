//! What a saved game's card says of it.

use piecewise_store::format::FormatError;
use piecewise_store::{Loaded, Played, StoreError};

use crate::platform::{Drawing, GameSummary, Sketch};
use crate::{maze, slide, sudoku, words};

/// Short enough for a card. Opening the game says more.
pub fn why_not(error: StoreError) -> String {
    match error {
        StoreError::Format(_, FormatError::Newer(_)) => t!("game-newer"),
        StoreError::Format(..) => t!("game-damaged"),
        _ => t!("game-unreadable"),
    }
}

pub fn of(Loaded { save, game, .. }: Loaded) -> GameSummary {
    let (detail, drawing) = match &game {
        Played::Jigsaw(history) => (words::counted("pieces", history.game().cut().piece_count() as usize), None),
        Played::Slide(attempt, _) => (
            slide::size_in_words(attempt.board().size()),
            save.picture.is_none().then(|| Drawing::Board(attempt.board().clone())),
        ),
        Played::Maze(race) => (maze::summary(race), Some(Drawing::Maze(Sketch::of(race)))),
        Played::Sudoku(history) => {
            let game = history.game();
            (sudoku::grade_name(game.params().grade()), Some(Drawing::Sudoku(Box::new([*game.clues(), game.grid()]))))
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
}
