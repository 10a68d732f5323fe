//! The traits that a user's own types need from ours, to derive theirs and to cross threads.

use std::collections::HashSet;
use std::fmt::Debug;

use piecewise_core::slide::{Attempt, Direction, Params, Slide};
use piecewise_core::sudoku::{Grade, Sudoku};
use piecewise_core::{Game, History, PictureId, Status, jigsaw, maze, sudoku};

/// How a copy of `game` prints on another thread.
fn printed_elsewhere(game: &(impl Clone + Debug + Send + Sync)) -> String {
    std::thread::scope(|scope| scope.spawn(|| format!("{:?}", game.clone())).join().unwrap())
}

#[test]
fn every_game_can_be_copied_shared_and_printed() {
    let jigsaw = jigsaw::Params::new(PictureId::from_sha256([1; 32]), 10, 10, 4).unwrap();
    let race = maze::Params::untimed("2x2".parse().unwrap(), 1).unwrap();
    for (printed, start) in [
        (printed_elsewhere(&History::new(jigsaw::Jigsaw::generate(&jigsaw))), "History { game: Jigsaw {"),
        (printed_elsewhere(&History::new(Sudoku::generate(&sudoku::Params::graded(Grade::Easy, 1)))), "History {"),
        (printed_elsewhere(&Attempt::new(&Params::random("2x2".parse().unwrap(), 1))), "Attempt {"),
        (printed_elsewhere(&maze::Race::generate(&race)), "Race {"),
    ] {
        assert!(printed.starts_with(start), "{printed}");
    }
}

#[test]
fn an_undone_slide_equals_its_start_and_prints_the_move() {
    let start = Slide::generate(&Params::given("1 2/0 3".parse().unwrap()));
    let mut history = History::new(start.clone());
    history.apply(Direction::Left.into()).unwrap();
    assert_ne!(history.game(), &start);
    let solved = history.game().status();
    history.undo();
    assert_eq!(history.game(), &start);
    assert_eq!(HashSet::from([solved, start.status()]), [Status::Solved, Status::Playing].into());
    assert!(format!("{history:?}").ends_with("done: [], undone: [Move { direction: Left, tiles: 1 }] }"));
}
