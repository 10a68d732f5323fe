use std::time::Duration;

use piecewise_core::jigsaw::{Locking, PieceId, Point, SideShape};
use piecewise_play::units::{LogicalPoint, LogicalSize, table_point, table_vector};
use piecewise_play::{Cursor, Direction, Input, Phase, Playable, Pointer, Viewport};

use super::{MIDDLE, Player, VIEWPORT, assert_near, by};

#[test]
fn a_press_goes_by_the_real_outline() {
    let mut player = Player::new(24, Locking::Off);
    let piece = player.table.game().cut().piece(PieceId(8)).unwrap();
    let heads: Vec<(Point, SideShape)> = piece
        .sides()
        .map(|side| {
            let [a, b, c, d] = side.curves().nth(1).unwrap().0;
            (Point::new((a.x + b.x + c.x + d.x) / 4, (a.y + b.y + c.y + d.y) / 4), side.shape())
        })
        .collect();
    for (head, shape) in heads {
        let lifted = player.probe(player.on_screen(head + player.offset(8)));
        assert_eq!(lifted, if shape == SideShape::Knob { vec![8] } else { vec![] });
    }
}

#[test]
fn the_topmost_piece_is_taken_and_a_click_raises_one_from_below() {
    let mut player = Player::new(24, Locking::Off);
    player.drag(3, MIDDLE);
    player.drag(20, MIDDLE + by(30.0, 0.0));
    assert_eq!(player.probe(MIDDLE + by(15.0, 22.0)), [20]);
    let peeking = MIDDLE + by(-28.0, 28.0);
    player.send([Input::Press(Pointer::Primary, peeking), Input::Release(Pointer::Primary)]);
    player.wait(250);
    assert_eq!(player.probe(MIDDLE + by(15.0, 22.0)), [3]);
}

#[test]
fn a_click_that_changes_nothing_is_no_move() {
    let mut player = Player::new(24, Locking::Off);
    player.drag(5, player.place(5));
    assert_eq!(player.table.take_events(), []);
}

#[test]
fn the_grabbed_point_stays_under_the_pointer_through_zooms_and_pans() {
    let mut player = Player::new(24, Locking::Off);
    let grabbed = player.home(9) + Point::new(500, -300);
    player.carry(player.on_screen(grabbed + player.offset(9)), MIDDLE);
    for input in
        [Input::ZoomStep { factor: 3.0, about: None }, Input::DirectionKey(Direction::Left, true), Input::FitAll]
    {
        player.send([input]);
        player.wait(60);
        let held_at = player.table.scene().floating.unwrap().transform(table_point(grabbed + player.offset(9)));
        assert_near(player.table.view().to_window(held_at, VIEWPORT), MIDDLE);
    }
    player.send([Input::Release(Pointer::Primary)]);
    assert_near(player.on_screen(grabbed + player.offset(9)), MIDDLE);
}

#[test]
fn the_tolerance_is_fifteen_pixels_at_any_zoom_and_a_third_of_a_piece_at_most() {
    for (pieces, zoom, near, far) in
        [(24, 1.0, 14.5, 15.5), (24, 1.2, 14.5, 15.5), (6, 0.8, 14.5, 15.5), (600, 1.0, 6.0, 8.0)]
    {
        for (miss, joins) in [(near, true), (far, false)] {
            let mut player = Player::new(pieces, Locking::Off);
            let count = player.group_count();
            player.drag(0, MIDDLE);
            player.drag(1, MIDDLE + by(0.0, 170.0));
            player.zoom(zoom, MIDDLE);
            player.drag_beside(1, 0, by(0.0, miss));
            assert_eq!(player.group_count(), count - usize::from(joins), "{pieces} pieces, {miss} pixels");
        }
    }
}

#[test]
fn a_block_never_buries_a_piece() {
    let mut player = Player::new(24, Locking::Off);
    player.drag(7, MIDDLE);
    player.drag_beside(8, 7, by(3.0, 3.0));
    player.drag(7, player.place(22));
    assert_eq!(player.probe(player.place(22)), [22]);
}

#[test]
fn dragging_a_locked_piece_or_the_table_pans_and_so_does_the_middle_button() {
    let mut player = Player::new(24, Locking::AnyPiece);
    player.drag(9, player.on_screen(player.home(9)) + by(5.0, 5.0));
    assert_eq!(player.offset(9), Point::ZERO);
    for (pointer, piece) in [(Pointer::Primary, Some(9)), (Pointer::Primary, None), (Pointer::Secondary, Some(3))] {
        let from = piece.map_or(player.on_screen(player.home(16)), |piece| player.place(piece));
        let before = player.place(0);
        player.send([Input::Press(pointer, from), Input::MouseMoved(from + by(20.0, -10.0)), Input::Release(pointer)]);
        assert_near(player.place(0), before + by(20.0, -10.0));
    }
    assert_eq!(player.table.history().done().len(), 1);
}

#[test]
fn a_release_outside_the_window_or_a_loss_of_focus_leaves_the_piece_in_sight() {
    for end in [Input::Release(Pointer::Primary), Input::Interrupt, Input::Pause] {
        let mut player = Player::new(24, Locking::Off);
        player.carry(player.place(4), LogicalPoint::new(-3000.0, 9000.0));
        player.send([end]);
        player.wait(250);
        assert!(VIEWPORT.table_area().contains(player.place(4)));
        assert!(!player.table.is_grabbed() && !player.table.is_animating());
        assert_eq!(player.table.history().done().len(), 1);
    }
}

#[test]
fn resting_at_the_edge_pans_but_not_for_ever() {
    let mut player = Player::new(24, Locking::Off);
    let start = player.table.view();
    player.carry(player.place(4), LogicalPoint::new(1198.0, 400.0));
    player.wait(150);
    assert_eq!(player.table.view(), start, "passing by does not pan");
    assert!(player.table.is_animating());
    player.wait(400);
    assert!(player.table.view().centre.x > start.centre.x && player.table.view().centre.y == start.centre.y);
    player.wait(60_000);
    assert!(player.on_screen(player.table.game().bounds().max).x > 0.0);
    player.send([Input::Release(Pointer::Primary), Input::FitAll]);
    player.wait(250);
    assert!(player.sees_every_piece(VIEWPORT));
}

#[test]
fn taking_a_piece_at_the_edge_does_not_pan() {
    let mut player = Player::new(24, Locking::Off);
    player.drag(4, LogicalPoint::new(10.0, 400.0));
    let view = player.table.view();
    player.carry(player.place(4), LogicalPoint::new(14.0, 430.0));
    player.wait(1000);
    assert_eq!(player.table.view(), view);
}

#[test]
fn zooming_keeps_the_point_under_the_pointer_and_has_limits() {
    let mut player = Player::new(100, Locking::Off);
    let (at, fitted) = (player.place(17), player.table.view().zoom.get());
    player.send([Input::ZoomStep { factor: 1.5, about: Some(at) }; 2]);
    player.wait(200);
    assert!((player.table.view().zoom.get() / fitted - 2.25).abs() < 1e-9);
    for factor in [1e9, 0.0, f64::NAN, f64::INFINITY, -1.0] {
        player.send([Input::Pinch { factor, about: at }]);
        assert_near(player.place(17), at);
        assert!((0.39..20.0).contains(&(player.table.view().zoom.get() / fitted)));
    }
}

#[test]
fn two_fingers_pinch_even_when_the_first_lands_on_a_piece() {
    let mut player = Player::new(24, Locking::Off);
    let (first, second) = (player.place(2), player.place(13));
    player.send([Input::Press(Pointer::Finger(1), first), Input::Press(Pointer::Finger(2), second)]);
    let (wider_first, wider_second) = (first.lerp(second, -0.2), first.lerp(second, 1.2));
    player.send([Input::FingerMoved(1, wider_first), Input::FingerMoved(2, wider_second)]);
    assert_near(player.place(2), wider_first);
    assert_near(player.place(13), wider_second);
    player.send([Input::Release(Pointer::Finger(1)), Input::FingerMoved(2, wider_second + by(9.0, 0.0))]);
    assert_near(player.place(13), wider_second + by(9.0, 0.0));
    player.send([Input::Release(Pointer::Finger(2))]);
    assert_eq!((player.table.take_events(), player.table.is_grabbed()), (vec![], false));
}

#[test]
fn a_tapped_key_pans_a_little_and_stops() {
    let mut player = Player::new(24, Locking::Off);
    let before = player.place(0);
    player.send([Input::DirectionKey(Direction::Right, true), Input::DirectionKey(Direction::Right, false)]);
    player.wait(500);
    assert_near(player.place(0), before - by(63.0, 0.0));
    assert!(!player.table.is_animating());
}

#[test]
fn undo_and_redo_restore_what_can_be_picked() {
    let mut player = Player::new(24, Locking::Off);
    let origin = player.place(8);
    player.drag(7, MIDDLE);
    player.drag_beside(8, 7, by(4.0, 0.0));
    let joined = player.place(8);
    player.send([Input::Undo]);
    assert_eq!(
        player.table.scene().floating.unwrap().shift,
        table_vector(player.offset(7) - player.offset(8)),
        "it is seen going"
    );
    player.wait(250);
    assert_eq!((player.probe(origin), player.probe(joined), player.probe(MIDDLE)), (vec![8], vec![], vec![7]));
    player.send([Input::Redo, Input::Redo]);
    player.wait(250);
    assert_eq!((player.probe(origin), player.probe(joined).len()), (vec![], 2));
    assert!(matches!(
        player.table.take_events()[..],
        [
            piecewise_core::LogEvent::Moved(_),
            piecewise_core::LogEvent::Moved(_),
            piecewise_core::LogEvent::Undone,
            piecewise_core::LogEvent::Redone
        ]
    ));
}

#[test]
fn the_clock_waits_for_the_first_touch_and_a_pause_stops_everything() {
    let mut player = Player::new(24, Locking::Off);
    player.wait(5000);
    player.drag(0, MIDDLE);
    player.send([Input::Pause]);
    player.drag(1, MIDDLE);
    player.wait(5000);
    assert_eq!(player.table.history().done().len(), 1);
    player.send([Input::Resume]);
    player.wait(100);
    assert_eq!(player.table.clock().elapsed(player.now), Duration::from_millis(350));
}

#[test]
fn a_fitted_table_follows_the_window_until_the_player_moves_it() {
    let mut player = Player::new(100, Locking::Off);
    let narrow = Viewport { size: LogicalSize::new(400.0, 700.0), ..VIEWPORT };
    player.table.set_viewport(Viewport { size: LogicalSize::zero(), ..VIEWPORT });
    player.table.set_viewport(narrow);
    assert!(player.sees_every_piece(narrow));
    player.zoom(2.0, MIDDLE);
    let view = player.table.view();
    player.table.set_viewport(VIEWPORT);
    assert_eq!(player.table.view(), view);
}

#[test]
fn a_whole_puzzle_can_be_solved_and_then_only_admired() {
    for locking in [Locking::AnyPiece, Locking::Corners, Locking::Off] {
        let mut player = Player::new(150, locking);
        for piece in 0..150 {
            assert_eq!(player.table.cursor(player.place(piece)), Cursor::CanTake);
            player.drag(piece, player.on_screen(player.home(piece)) + by(3.0, -2.0));
        }
        assert_eq!((player.group_count(), player.table.phase()), (1, Phase::Finished));
        let time = player.table.clock().elapsed(player.now);
        player.send([Input::Undo, Input::Pause]);
        player.wait(3000);
        assert_eq!((player.table.scene().finish, player.table.is_animating()), (1.0, false));
        assert_eq!((player.probe(MIDDLE), player.table.clock().elapsed(player.now)), (vec![], time));
        assert!(player.sees_every_piece(VIEWPORT));
    }
}
