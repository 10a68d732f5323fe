//! Trays as small tables.

use piecewise_core::jigsaw::{Locking, PieceId};
use piecewise_play::jigsaw::{Scope, Sorting};
use piecewise_play::units::{LogicalBox, LogicalPoint};
use piecewise_play::{Input, Phase, Playable, Pointer};

use super::{MIDDLE, Player, VIEWPORT, assert_near, by, tray};

const IN_THE_TRAY: LogicalPoint = LogicalPoint::new(300.0, 680.0);

impl Player {
    fn open(&mut self, number: u8) {
        self.table.set_open_tray(Some(tray(number)));
        self.wait(250);
    }
}

#[test]
fn sending_pieces_by_key_or_by_hand_never_moves_the_view() {
    let mut player = Player::new(96, Locking::Off);
    player.table.set_tray_zones(vec![(LogicalBox::new((0.0, 800.0).into(), (200.0, 850.0).into()), tray(12))]);
    let (view, origin) = (player.table.view(), player.place(4));
    for piece in 0..90 {
        assert_eq!(player.table.send_to_tray(tray(1), Some(player.place(piece)), player.now), 1);
        player.table.set_viewport(VIEWPORT);
        player.wait(20);
    }
    player.carry(player.place(95), LogicalPoint::new(100.0, 798.0));
    player.wait(1500);
    player.send([Input::MouseMoved(LogicalPoint::new(100.0, 820.0)), Input::Release(Pointer::Primary)]);
    player.wait(500);
    assert_eq!((player.table.view(), player.in_tray(1).len(), player.in_tray(12)), (view, 90, vec![95]));
    assert_eq!(player.probe(origin), [0; 0]);
}

#[test]
fn a_part_is_built_in_a_tray_and_dragged_to_the_table() {
    let mut player = Player::new(24, Locking::AnyPiece);
    player.open(2);
    player.drag(8, IN_THE_TRAY);
    assert_near(player.place(8), IN_THE_TRAY);
    player.drag_beside(9, 8, by(4.0, 4.0));
    assert_eq!((player.in_tray(2).len(), player.probe(IN_THE_TRAY).len()), (2, 2));
    player.drag(8, player.on_screen(player.home(8)));
    assert_eq!((player.in_tray(2), player.group(9).is_locked()), (vec![], true));
    player.send([Input::Undo]);
    assert_eq!(player.probe(IN_THE_TRAY).len(), 2);
}

#[test]
fn each_pane_pans_zooms_and_selects_on_its_own() {
    let mut player = Player::new(96, Locking::Off);
    player.select(0..30);
    player.table.send_to_tray(tray(1), None, player.now);
    player.open(1);
    let (view, apart) = (player.table.view(), player.place(0) - player.place(1));
    player.zoom(2.0, IN_THE_TRAY);
    assert_near(player.place(0), player.place(1) + apart * 2.0);
    let before = player.place(0);
    player.send([
        Input::Press(Pointer::Secondary, IN_THE_TRAY),
        Input::MouseMoved(IN_THE_TRAY + by(30.0, 0.0)),
        Input::Release(Pointer::Secondary),
    ]);
    assert_near(player.place(0), before + by(30.0, 0.0));
    assert_eq!(player.table.view(), view);

    player.send([Input::FitAll, Input::Shift(true)]);
    player.wait(250);
    player.carry(LogicalPoint::new(2.0, 798.0), LogicalPoint::new(1198.0, 50.0));
    player.send([Input::Release(Pointer::Primary)]);
    assert_eq!(player.selected(), Vec::from_iter(0..30));
    player.table.set_open_tray(None);
    assert_eq!(player.selected(), [0; 0]);
}

#[test]
fn a_tray_is_sorted_alone_and_emptied_in_sight_with_its_families_and_its_groups() {
    let mut player = Player::new(2000, Locking::Off);
    player.select((0..2000).step_by(20).chain([1]));
    player.table.send_to_tray(tray(1), None, player.now);
    player.open(1);
    player.table.set_tray_share(1.0);
    player.drag_beside(1, 0, by(0.0, 0.0));
    let others = player.offset(2);
    assert_eq!(
        (player.table.scope(), player.sort(Sorting::ByColour), player.offset(2)),
        (Scope::Tray(tray(1)), 99, others)
    );
    let families = player.table.game().families().count();
    assert!(families >= 2);

    player.table.set_open_tray(None);
    player.zoom(2.5, MIDDLE);
    let view = player.table.view();
    player.open(1);
    assert_eq!(player.sort(Sorting::ToTable), 100);
    assert_eq!((player.table.open_tray(), player.selected(), player.table.view()), (None, vec![], view));
    assert!((0..2000).step_by(20).all(|piece| VIEWPORT.table_area().contains(player.place(piece))));
    assert_eq!((player.group(0).pieces().len(), player.table.game().families().count() >= 2), (2, true));
}

#[test]
fn the_crosshair_carries_a_piece_between_the_panes() {
    let mut player = Player::new(24, Locking::Off);
    player.open(1);
    player.table.look_at(player.table.place_of(PieceId(5)).unwrap(), player.now);
    for (is_in_tray, expected) in [(true, vec![5]), (false, vec![])] {
        player.table.use_crosshair(player.now);
        player.table.enter_tray(is_in_tray);
        player.table.use_crosshair(player.now);
        assert_eq!(player.in_tray(1), expected);
        assert_near(player.place(5), player.table.crosshair());
    }
}

#[test]
fn a_hint_opens_the_tray_that_holds_its_piece() {
    let mut player = Player::new(24, Locking::Off);
    player.select(1..24);
    player.table.send_to_tray(tray(30), None, player.now);
    player.table.choose(PieceId(0));
    (0..2).for_each(|_| player.table.take_hint(player.now));
    player.wait(250);
    let (_, PieceId(other)) = player.table.hint().unwrap().fit.unwrap();
    assert!(player.table.area_of(Some(tray(30))).unwrap().contains(player.place(other)));
}

#[test]
fn a_jigsaw_that_is_finished_in_a_tray_is_shown_on_the_table() {
    let mut player = Player::new(6, Locking::Off);
    player.open(1);
    player.drag(0, LogicalPoint::new(300.0, 600.0));
    (1..6).for_each(|piece| player.drag_beside(piece, 0, by(0.0, 0.0)));
    player.wait(1000);
    assert_eq!((player.table.phase(), player.table.open_tray()), (Phase::Finished, None));
    assert!(player.sees_every_piece(VIEWPORT));
}

#[test]
fn a_tray_with_nothing_alike_gives_nothing_and_an_undo_opens_the_tray_that_it_changes() {
    let mut player = Player::new(96, Locking::Off);
    player.select([0, 1, 2, 3, 12, 13]);
    player.table.send_to_tray(tray(3), None, player.now);
    player.open(3);
    let [blue, yellow] = [0, 95].map(|piece| player.colours().sample_of(PieceId(piece)));
    assert_eq!([yellow, blue].map(|sample| player.sort(Sorting::Like(sample))), [0, 6]);
    player.table.set_open_tray(None);
    player.send([Input::Undo]);
    assert_eq!(player.table.open_tray(), Some(tray(3)));
}
