use piecewise_core::jigsaw::{CutStyle, Locking, PieceId, Point, Turn};
use piecewise_play::jigsaw::Sorting;
use piecewise_play::units::table_point;
use piecewise_play::{Direction, Input, Phase, Playable, Pointer};

use super::{MIDDLE, Player, assert_near, by, params};

impl Player {
    /// Holds arrow keys, with Shift for the last stretch, until this point of the table is in the crosshair.
    fn steer_to(&mut self, point: Point) {
        for (is_fine, pixels_a_tick) in [(false, 9.0), (true, 1.26)] {
            let way = self.on_screen(point) - self.table.crosshair();
            let across = if way.x < 0.0 { Direction::Left } else { Direction::Right };
            for (direction, length) in
                [(across, way.x), (if way.y < 0.0 { Direction::Up } else { Direction::Down }, way.y)]
            {
                // A key goes on for 7 ticks after it is let go.
                let Some(ticks) = ((length.abs() / pixels_a_tick) as u64).checked_sub(7) else { continue };
                self.send([Input::Shift(is_fine), Input::DirectionKey(direction, true)]);
                self.wait(10 * ticks);
                self.send([Input::DirectionKey(direction, false)]);
                self.wait(100);
            }
        }
        self.send([Input::Shift(false)]);
    }
}

#[test]
fn a_right_click_turns_a_piece_about_the_pointer() {
    for (style, step) in [(CutStyle::Classic, Turn::QUARTER), (CutStyle::Hexagon, Turn::SIXTH)] {
        let mut player = Player::of(&params(24).with_style(style).with_rotation(true), Locking::Off);
        player.drag(8, MIDDLE);
        let (before, grip) = (player.turn_of(8), player.home(8) + Point::new(400, 300));
        let at = |player: &Player| player.on_screen(player.table.game().group_of(PieceId(8)).unwrap().place_of(grip));
        let pointer = at(&player);
        player.click(Pointer::Secondary, pointer);
        assert_eq!(player.turn_of(8), before + step);
        assert_near(at(&player), pointer);
        player.send([Input::Undo]);
        assert_eq!(player.turn_of(8), before);
    }
}

#[test]
fn a_turned_puzzle_is_solved_by_touch_alone() {
    let mut player = Player::of(&params(12).with_rotation(true), Locking::AnyPiece);
    let (thumb, finger) = (Pointer::Finger(1), Pointer::Finger(2));
    for piece in 0..12 {
        while player.turn_of(piece) != Turn::NONE {
            let (at, before) = (player.place(piece), player.turn_of(piece));
            player.send([Input::Press(thumb, at), Input::Press(finger, at + by(100.0, 0.0))]);
            player.send([Input::FingerMoved(2, at + by(80.0, 60.0)), Input::Release(finger), Input::Release(thumb)]);
            player.send([Input::FitAll]);
            player.wait(250);
            assert_eq!(player.turn_of(piece), before + Turn::QUARTER);
        }
        let home = player.on_screen(player.home(piece));
        player.send([Input::Press(thumb, player.place(piece)), Input::FingerMoved(1, home), Input::Release(thumb)]);
    }
    assert_eq!(player.table.phase(), Phase::Finished);
}

#[test]
fn a_turned_puzzle_is_solved_by_keys_alone() {
    let mut player = Player::of(&params(12).with_rotation(true), Locking::AnyPiece);
    player.table.jump(Direction::Up, player.now);
    assert!(player.table.piece_at(player.table.crosshair()).is_some());
    for piece in 0..12 {
        player.steer_to(player.table.game().group_of(PieceId(piece)).unwrap().place_of(player.home(piece)));
        let grip = player.table.view().to_table(player.table.crosshair(), super::VIEWPORT);
        let grip =
            player.table.game().group_of(PieceId(piece)).unwrap().home_of(piecewise_play::units::whole_units(grip));
        player.table.use_crosshair(player.now);
        for _ in 0..player.turn_of(piece).twelfths() / 3 {
            player.table.turn(None, false, player.now);
        }
        player.steer_to(grip);
        player.table.use_crosshair(player.now);
    }
    assert_eq!(player.table.phase(), Phase::Finished);
}

#[test]
fn a_hint_shows_the_place_then_a_neighbour_and_goes_once_it_is_followed() {
    let mut player = Player::new(24, Locking::Off);
    player.drag(8, MIDDLE);
    player.table.take_hint(player.now);
    assert_eq!(player.table.hint().map(|hint| (hint.piece.0, hint.fit)), Some((8, None)));
    (0..2).for_each(|_| player.table.take_hint(player.now));
    let (_, PieceId(neighbour)) = player.table.hint().unwrap().fit.unwrap();
    player.drag_beside(neighbour, 8, by(0.0, 0.0));
    assert_eq!((player.table.hint(), player.group_count()), (None, 23));
    assert_eq!(player.table.hints_taken(), 2);
}

#[test]
fn the_time_lapse_plays_the_solve_and_can_be_scrubbed() {
    let mut player = Player::new(12, Locking::AnyPiece);
    (0..12).for_each(|piece| player.drag(piece, player.on_screen(player.home(piece))));
    player.table.toggle_lapse(player.now);
    let shown = |player: &Player| player.table.scene().game.progress();
    assert_eq!(shown(&player), 0);
    player.wait(1000);
    assert_eq!(shown(&player), 3);
    player.table.seek_lapse(9, false);
    player.wait(1000);
    assert_eq!((shown(&player), player.table.game().progress()), (9, 12));
    player.table.seek_lapse(9, true);
    player.wait(5000);
    assert_eq!((player.table.lapse(), player.table.is_animating()), (Some((12, 12, false)), false));
}

#[test]
fn one_key_goes_between_the_overview_and_a_close_up_of_what_is_pointed_at() {
    let mut player = Player::new(2000, Locking::Off);
    let (overview, at) = (player.table.view(), player.place(700));
    player.table.toggle_overview(at, player.now);
    player.wait(250);
    assert_near(player.place(700), at);
    let (_, sight) = player.table.extents();
    assert!(!sight.contains(table_point(player.table.game().bounds().min)) && sight.width() < 70_000.0);
    player.table.toggle_overview(at, player.now);
    player.wait(250);
    assert_eq!(player.table.view(), overview);
}

#[test]
fn no_tool_lays_pieces_out_in_the_order_of_the_solution() {
    let sample = Player::new(600, Locking::Off).colours().sample_of(PieceId(0));
    for sorting in [Sorting::Pack, Sorting::ByShape, Sorting::ByColour, Sorting::Like(sample)] {
        let mut player = Player::of(&params(600).with_style(CutStyle::Square), Locking::Off);
        player.table.select_all();
        assert!(player.sort(sorting) > 0);
        let game = player.table.game();
        let middle = |piece: u32| table_point(game.group_of(PieceId(piece)).unwrap().bounds().centre());
        let beside =
            (1..game.cut().piece_count()).filter(|&piece| (middle(piece) - middle(piece - 1)).length() < 8000.0);
        assert!(beside.count() < 40);
    }
}

#[test]
fn a_very_large_sort_is_made_before_whatever_comes_next() {
    let mut player = Player::new(25_000, Locking::Off);
    assert!(player.table.sort(Sorting::ByShape, &player.colours(), player.now) > 20_000 && player.table.is_animating());
    player.send([Input::Undo]);
    assert!(matches!(
        player.table.take_events()[..],
        [piecewise_core::LogEvent::Moved(_), piecewise_core::LogEvent::Undone]
    ));
}

#[test]
fn an_undo_or_a_redo_changes_only_the_places_that_its_move_did() {
    let mut player = Player::new(96, Locking::Off);
    let (piece, start) = (PieceId(40), player.place(40));
    let bounds = |player: &Player| player.table.game().group_of(piece).unwrap().bounds();
    let before = bounds(&player);
    player.drag(40, MIDDLE);
    let after = bounds(&player);
    for (input, taken, left) in [(Input::Undo, start, MIDDLE), (Input::Redo, MIDDLE, start)] {
        let revision = player.table.scene().revision;
        player.send([input]);
        assert_eq!(player.table.scene().changes_since(revision), Some(vec![before, after]));
        player.wait(500);
        assert_eq!([taken, left].map(|at| player.table.piece_at(at)), [Some(piece), None]);
    }
}
