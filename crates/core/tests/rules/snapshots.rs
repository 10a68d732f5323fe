//! Every game is saved and restored whole through serde.

use std::time::Duration;

use piecewise_core::jigsaw::{self, Jigsaw, Locking, PieceId, Point, Snap, Spot, Tray, Turn};
use piecewise_core::maze::{self, Action, Race};
use piecewise_core::slide::{self, Slide};
use piecewise_core::sudoku::{self, Cell, Sudoku};
use piecewise_core::{Direction, Game, History, Log, Snapshot, Undo};

const ELAPSED: Duration = Duration::from_millis(61_234);

fn played<G: Game>(game: G, moves: impl IntoIterator<Item = G::Move>) -> History<G> {
    let mut history = History::new(game);
    moves.into_iter().for_each(|step| _ = history.apply(step).unwrap());
    history
}

fn restored<G: Game>(history: &History<G>) -> History<G> {
    let text = serde_json::to_string(&history.snapshot(ELAPSED)).unwrap();
    let (copy, clock) = serde_json::from_str::<Snapshot<G>>(&text).unwrap().restore().unwrap();
    assert_eq!((copy.game().params(), copy.game().position()), (history.game().params(), history.game().position()));
    assert_eq!((copy.done(), copy.undone()), (history.done(), history.undone()));
    assert_eq!((clock.elapsed(Duration::from_secs(5)), clock.is_running()), (ELAPSED, false));
    copy
}

/// Undoes the last move, then checks that a restored copy can redo it and undo everything, as the original does.
fn check_with_undo<G: Undo>(mut history: History<G>) {
    history.undo().unwrap();
    let mut copy = restored(&history);
    assert!(copy.redo().is_some() && history.redo().is_some());
    while history.undo().is_some() {
        copy.undo().unwrap();
        assert_eq!(copy.game().position(), history.game().position());
    }
}

#[test]
fn a_jigsaw_comes_back_with_its_layout_trays_and_turns() {
    let params = "jigsaw1_classic-turned_6x4_3000x2000_7_harbour.1".parse().unwrap();
    let tray = Tray::new(2).unwrap();
    let moves =
        [jigsaw::Move::NameTray(tray, "Ciel 空".into()), jigsaw::Move::Arrange(vec![(PieceId(9), Spot::Tray(tray))])];
    // This game starts from a position other than the one that its ID deals.
    let mut history = History::new(played(Jigsaw::scattered(&params, 400, 900), moves).into_game());
    for piece in 0..4 {
        let landing = (Point::new(90_000, 0), Turn::QUARTER);
        let step = history.game().plan_drop(PieceId(piece), landing, Snap::new(100, Locking::Off)).unwrap();
        history.apply(step).unwrap();
    }
    assert_eq!((history.game().groups().len(), restored(&history).game().tray_name(tray)), (21, Some("Ciel 空")));
    check_with_undo(history);
}

fn slide() -> History<Slide> {
    let params = slide::Params::given("1 2 3/4 0 6/7 5 8".parse().unwrap());
    played(Slide::generate(&params), [Direction::Up, Direction::Right, Direction::Down].map(Into::into))
}

#[test]
fn a_sliding_puzzle_comes_back() {
    check_with_undo(slide());
}

#[test]
fn a_sudoku_comes_back_with_its_marks() {
    let game = Sudoku::generate(&"sudoku1_easy_1".parse().unwrap());
    let blank = Cell::all().find(|&cell| game.clues().get(cell).is_none()).unwrap();
    let place = sudoku::Move::Place(blank, game.solution().get(blank).unwrap());
    let marked = played(game, [sudoku::Move::FillMarks, place]).into_game();
    check_with_undo(played(marked, [sudoku::Move::Erase(blank), sudoku::Move::ClearMarks]));
}

#[test]
fn a_race_comes_back_in_mid_step() {
    let race = Race::generate(&"maze1_hunter_prim_900x700_1".parse().unwrap());
    let (way, _) = race.maze().openings(0).next().unwrap();
    let started = played(race, [maze::Move::new(3, Action::Press(way)), maze::Move::new(9, Action::Wait)]).into_game();
    let history = played(started, [maze::Move::new(20, Action::Hint), maze::Move::new(47, Action::Wait)]);
    assert_eq!(format!("{:?}", restored(&history).game()), format!("{:?}", history.game()));
}

#[test]
fn a_snapshot_without_a_start_begins_as_it_is_dealt() {
    let (copy, _) = Snapshot { start: None, ..slide().snapshot(ELAPSED) }.restore().unwrap();
    assert_eq!(copy.game(), slide().game());
}

#[test]
fn an_impossible_start_or_move_is_refused_even_if_it_is_undone() {
    let snapshot = slide().snapshot(ELAPSED);
    for undone in [0, 1] {
        let log = Log::new(vec![slide::Move::new(Direction::Up, 9)], undone);
        assert!(Snapshot { log, ..snapshot.clone() }.restore().is_err());
    }
    let start = Some(std::sync::Arc::new("1 2/3 0".parse().unwrap()));
    assert!(Snapshot { start, ..snapshot }.restore().is_err());
}

#[test]
fn a_prepared_move_is_committed_only_to_the_history_that_it_was_made_from() {
    use std::sync::Arc;

    use piecewise_core::jigsaw::{Jigsaw, Move, Params, PieceId, Point, Spot};
    use piecewise_core::{Game, History, LogEvent, PictureId};

    let params = Params::new(PictureId::from_sha256([1; 32]), 300, 200, 6).unwrap();
    let step = |piece| Move::Arrange(vec![(PieceId(piece), Spot::Table(Point::new(7, 9)))]);
    let (mut plain, mut shared) =
        (History::new(Jigsaw::generate(&params)), Arc::new(History::new(Jigsaw::generate(&params))));
    assert!(
        [LogEvent::Undone, LogEvent::Redone, LogEvent::Moved(step(99))]
            .into_iter()
            .all(|it| shared.prepare(it).is_none())
    );
    for event in
        [LogEvent::Moved(step(1)), LogEvent::Moved(step(2)), LogEvent::Undone, LogEvent::Undone, LogEvent::Redone]
    {
        let (prepared, outdated) = (shared.prepare(event.clone()).unwrap(), shared.prepare(event.clone()).unwrap());
        assert_eq!(History::commit(&mut shared, prepared).unwrap().layout(), plain.game().layout());
        assert!(History::commit(&mut shared, outdated).is_none());
        match event {
            LogEvent::Moved(step) => assert!(plain.apply(step).is_ok()),
            LogEvent::Undone => assert!(plain.undo().is_some()),
            LogEvent::Redone => assert!(plain.redo().is_some()),
        }
        assert_eq!(
            (shared.game().layout(), shared.done(), shared.undone()),
            (plain.game().layout(), plain.done(), plain.undone())
        );
    }
}
