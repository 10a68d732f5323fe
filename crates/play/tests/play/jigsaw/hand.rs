//! Clicking pieces up and down, holding several, and carrying a selection.

use piecewise_core::jigsaw::{CutStyle, Locking, PIECE_SIZE, PieceId, Turn};
use piecewise_play::jigsaw::{Carrier, Options, Sorting};
use piecewise_play::units::LogicalBox;
use piecewise_play::{Input, Pointer};

use super::{MIDDLE, Player, assert_near, by, params, tray};

const FINGER: Pointer = Pointer::Finger(1);

#[test]
fn a_click_picks_a_piece_up_and_the_next_puts_it_down() {
    let mut player = Player::new(24, Locking::AnyPiece);
    player.click(Pointer::Primary, player.place(8));
    let home = player.on_screen(player.home(8));
    player.send([Input::MouseMoved(home)]);
    assert_eq!((player.table.held_piece(), player.table.history().done().len()), (Some(PieceId(8)), 0));
    player.click(Pointer::Primary, home);
    assert_eq!((player.table.held_piece(), player.group(8).is_locked()), (None, true));
}

#[test]
fn a_long_press_a_drag_there_and_back_or_the_setting_leaves_nothing_in_the_hand() {
    let mut player = Player::new(24, Locking::Off);
    let at = player.place(8);
    player.carry(at, at);
    player.wait(800);
    player.send([Input::Release(Pointer::Primary)]);
    assert_eq!(player.table.held_piece(), None);
    player.carry(at, MIDDLE);
    player.send([Input::MouseMoved(at), Input::Release(Pointer::Primary)]);
    assert_eq!(player.table.held_piece(), None);
    player.table.set_options(Options { click_to_carry: false, ..Options::default() });
    player.click(Pointer::Primary, at);
    assert_eq!(player.table.held_piece(), None);
}

#[test]
fn a_tapped_piece_waits_through_panning_for_a_tap_on_its_place_and_another_piece_takes_over() {
    let mut player = Player::new(24, Locking::AnyPiece);
    player.click(FINGER, player.place(3));
    player.click(FINGER, player.place(8) + by(9.0, 9.0));
    player.send([Input::Press(FINGER, MIDDLE), Input::FingerMoved(1, MIDDLE + by(60.0, 0.0)), Input::Release(FINGER)]);
    assert_eq!((player.table.held_piece(), player.table.history().done().len()), (Some(PieceId(8)), 0));
    player.click(FINGER, player.on_screen(player.home(8)));
    assert_eq!((player.table.held_piece(), player.group(8).is_locked()), (None, true));

    (0..2).for_each(|_| player.click(FINGER, player.place(3)));
    assert_eq!((player.table.held_piece(), player.table.history().done().len()), (None, 1));
}

#[test]
fn several_pieces_are_held_and_laid_one_by_one_and_the_rest_go_back() {
    let mut player = Player::new(24, Locking::AnyPiece);
    let origins = [5, 6, 7].map(|piece| player.place(piece));
    origins.into_iter().for_each(|at| assert!(player.table.hold_more(Carrier::Mouse, Some(at), player.now)));
    assert_eq!(player.table.piece_at(origins[2]), None);
    player.table.show_next_in_hand();
    for piece in [6, 7] {
        assert_eq!(player.table.held_piece(), Some(PieceId(piece)));
        player.click(Pointer::Primary, player.on_screen(player.home(piece)));
    }
    player.send([Input::Cancel]);
    assert_eq!((player.table.game().progress(), player.table.held_piece()), (2, None));
    assert_eq!(player.table.piece_at(origins[0]), Some(PieceId(5)));
}

#[test]
fn a_selection_is_laid_one_by_one_by_taps() {
    let mut player = Player::new(24, Locking::AnyPiece);
    player.select(0..24);
    player.table.hold_more(Carrier::Tap, None, player.now);
    for _ in 0..24 {
        player.click(FINGER, player.on_screen(player.home(player.table.held_piece().unwrap().0)));
    }
    assert_eq!((player.group_count(), player.table.held_piece()), (1, None));
}

#[test]
fn a_band_and_shift_clicks_select_and_the_selection_moves_as_one_and_locks_where_it_fits() {
    let mut player = Player::new(24, Locking::AnyPiece);
    player.drag(3, MIDDLE + by(-110.0, 0.0));
    player.drag(20, MIDDLE + by(110.0, 0.0));
    player.send([Input::Shift(true)]);
    player.carry(MIDDLE - by(200.0, 80.0), MIDDLE + by(200.0, 80.0));
    assert!(player.table.band().is_some());
    player.send([Input::Release(Pointer::Primary)]);
    player.click(Pointer::Primary, player.place(7));
    player.click(Pointer::Primary, player.place(20));
    assert_eq!(player.selected(), [3, 7]);
    player.send([Input::Shift(false)]);

    let apart = player.place(7) - player.place(3);
    player.drag(3, player.on_screen(player.home(3)));
    assert_near(player.place(7), player.place(3) + apart);
    assert_eq!((player.group(3).is_locked(), player.selected()), (true, vec![7]));
    player.click(Pointer::Primary, MIDDLE + by(0.0, 150.0));
    assert_eq!(player.selected(), [0; 0]);
}

#[test]
fn a_selection_turns_about_its_middle_in_one_move() {
    let mut player = Player::of(&params(24).with_rotation(true), Locking::Off);
    player.drag(3, MIDDLE + by(-110.0, 0.0));
    player.drag(20, MIDDLE + by(110.0, 0.0));
    let before = [3, 20].map(|piece| player.turn_of(piece));
    player.select([3, 20]);
    assert!(player.table.turn(None, true, player.now));
    assert_eq!([3, 20].map(|piece| player.turn_of(piece)), before.map(|turn| turn + Turn::QUARTER));
    assert_near(player.place(20), player.place(3) + by(0.0, 220.0));
    player.send([Input::Undo]);
    assert_eq!([3, 20].map(|piece| player.turn_of(piece)), before);
}

#[test]
fn a_family_of_hexagons_keeps_its_size_however_often_it_is_turned() {
    let mut player = Player::of(&params(96).with_style(CutStyle::Hexagon).with_rotation(true), Locking::Off);
    player.sort(Sorting::ByColour);
    let newest = |player: &Player| player.table.game().families().next().unwrap();
    let before = newest(&player);
    player.table.select_family(before);
    (0..12).for_each(|_| assert!(player.table.turn(None, true, player.now)));
    assert_eq!(newest(&player).size(), before.size());
    assert!(newest(&player).area().size().x < before.area().size().x + 2 * PIECE_SIZE);
}

#[test]
fn pieces_under_a_tray_that_fills_the_window_are_not_turned() {
    let mut player = Player::of(&params(24).with_rotation(true), Locking::Off);
    player.select([3, 4]);
    player.table.choose(PieceId(3));
    player.table.set_open_tray(Some(tray(1)));
    player.table.set_tray_share(1.0);
    assert!(!player.table.turn(Some(MIDDLE), true, player.now) && player.table.history().done().is_empty());
}

#[test]
fn a_group_that_is_joined_while_it_waits_in_the_hand_leaves_the_hand() {
    let mut player = Player::new(24, Locking::Off);
    player.drag(8, MIDDLE);
    player.drag_beside(9, 8, by(0.0, 0.0));
    let fit = player.on_screen(player.home(7) + player.offset(8));
    [7, 8]
        .map(|piece| player.place(piece))
        .into_iter()
        .for_each(|at| _ = player.table.hold_more(Carrier::Mouse, Some(at), player.now));
    player.click(Pointer::Primary, fit);
    assert_eq!((player.group(7).pieces().len(), player.table.held_piece()), (3, None));
}

#[test]
fn an_undo_brings_the_last_piece_that_was_laid_back_into_the_hand() {
    let mut player = Player::new(24, Locking::Off);
    player.select([3, 9, 20]);
    player.table.hold_more(Carrier::Mouse, None, player.now);
    let hand =
        |player: &Player| Vec::from_iter(player.table.held_piece().into_iter().chain(player.table.waiting_pieces()));
    let whole = hand(&player);
    [-100.0, 100.0].into_iter().for_each(|aside| player.click(Pointer::Primary, MIDDLE + by(aside, 0.0)));
    player.send([Input::Undo; 2]);
    assert_eq!((hand(&player), player.table.history().done().len()), (whole, 0));
    player.send([Input::Undo]);
    assert_eq!(hand(&player), []);
}

#[test]
fn a_piece_that_is_let_go_under_a_panel_slides_out_beside_it() {
    let (mut player, panel) = (Player::new(96, Locking::Off), LogicalBox::new(MIDDLE, MIDDLE + by(700.0, 200.0)));
    player.table.set_covers(vec![panel]);
    player.drag(3, MIDDLE + by(300.0, 150.0));
    assert!(player.place(3).y > panel.max.y + 10.0 && player.probe(player.place(3)) == [3]);
}
