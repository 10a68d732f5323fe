//! The player's hand at a shared table, among the others' hands and the server's moves.

use piecewise_core::jigsaw::shared::{self, Action, Board, Refusal};
use piecewise_core::jigsaw::{Locking, Move, PieceId, Point, Turn};
use piecewise_play::jigsaw::{Asked, Permission, Sorting};
use piecewise_play::units::table_point;
use piecewise_play::{Input, Phase, Playable, Pointer};

use super::{MIDDLE, Player, assert_near, by};

const OTHER: shared::Player = shared::Player(4);
const GUEST: Permission =
    Permission { may_play: true, may_rearrange: false, locking: Some(Locking::Off), undo_and_redo_counts: [0; 2] };

fn guest(pieces: u32) -> Player {
    let mut player = Player::new(pieces, Locking::AnyPiece);
    player.table.share();
    player.table.permit(GUEST);
    player.wait(10);
    player
}

impl Player {
    fn hear_of(&mut self, step: Move) {
        self.table.follow(self.now, |board| assert!(board.make(step)));
    }

    fn let_another_take(&mut self, piece: u32) -> bool {
        let grip = self.group(piece).place_of(self.home(piece));
        self.table.set_pointer_of(OTHER, None, grip, Turn::NONE);
        self.table.set_hand_of(OTHER, &[PieceId(piece)], &[], grip)
    }
}

#[test]
fn a_drop_shows_at_once_and_is_asked_for_as_it_was_let_go() {
    let mut player = guest(24);
    player.drag_beside(1, 0, by(4.0, 0.0));
    assert_eq!((player.group_count(), player.table.take_events()), (23, Vec::new()));
    player.send([Input::Undo, Input::Redo]);
    let asked = player.table.take_asked();
    let [Asked::Act(Action::Drop { piece: PieceId(1), offset, .. }), Asked::Act(Action::Undo), Asked::Redo] = asked[..]
    else {
        panic!("{asked:?}")
    };
    assert!(offset != player.offset(0) && player.group_count() == 23);
    // The table's locking counts, and not the player's own.
    player.drag(5, player.on_screen(player.home(5)));
    assert!(!player.group(5).is_locked());
}

#[test]
fn what_another_holds_glides_after_their_pointer_and_cannot_be_taken_joined_or_sorted() {
    let mut player = guest(24);
    player.table.permit(Permission { may_rearrange: true, ..GUEST });
    let (lay, offset) = (player.place(0), player.offset(0));
    player.let_another_take(0);
    player.table.set_pointer_of(OTHER, None, Point::new(9000, 9000), Turn::NONE);
    let grip = table_point(player.group(0).place_of(player.home(0)));
    let distances = [(); 30].map(|()| {
        player.wait(20);
        player
            .table
            .scene()
            .floating_layers()
            .next()
            .unwrap()
            .transform(grip)
            .distance_to(table_point(Point::new(9000, 9000)))
    });
    assert!(distances.is_sorted_by(|earlier, later| earlier >= later) && distances[3] > 100.0 && distances[29] == 0.0);
    assert!(!player.table.is_animating() && player.probe(lay).is_empty());
    player.drag_beside(1, 0, by(0.0, 0.0));
    assert_eq!((player.group_count(), player.sort(Sorting::Tidy), player.offset(0)), (24, 23, offset));

    player.table.retain_players(|_| false);
    player.wait(1000);
    assert_eq!((player.probe(player.place(0)), player.table.other_pointers().count()), (vec![0], 0));
}

#[test]
fn the_hand_keeps_its_piece_while_others_move_and_gives_up_one_that_another_was_quicker_to() {
    let mut player = guest(24);
    player.carry(player.place(3), MIDDLE);
    player.hear_of(Move::drop(PieceId(9), Point::new(100, 100), Vec::new(), false));
    assert!(!player.let_another_take(8) && player.table.own_hand().carried == [PieceId(3)]);
    assert!(player.let_another_take(3) && player.table.held_piece().is_none());

    player.carry(player.place(5), MIDDLE);
    player.hear_of(Move::drop(PieceId(4), player.offset(5), vec![PieceId(5)], false));
    player.send([Input::Release(Pointer::Primary)]);
    assert_eq!((player.table.held_piece(), player.table.take_asked()), (None, Vec::new()));
    assert_eq!(player.probe(player.place(9)), [9]);
}

#[test]
fn a_guest_sorts_a_selection_but_not_the_table_and_nobody_plays_without_leave() {
    let mut player = guest(100);
    player.sort(Sorting::ByColour);
    player.select(0..80);
    assert!(player.probe(player.place(0)).is_empty());
    assert_eq!(player.table.take_asked(), [const { Asked::InVain(Refusal::Rearranging) }; 2]);
    player.select(0..20);
    player.sort(Sorting::Pack);
    assert!(matches!(player.table.take_asked()[..], [Asked::Act(Action::Plain(_))]));

    player.carry(player.place(50), MIDDLE);
    player.table.permit(Permission::default());
    player.wait(250);
    assert!(player.table.held_piece().is_none() && player.probe(player.place(50)).is_empty());
}

#[test]
fn the_game_ends_only_once_its_last_move_is_confirmed() {
    let mut player = guest(6);
    (1..6).for_each(|piece| player.hear_of(Move::drop(PieceId(piece), player.offset(0), vec![PieceId(0)], false)));
    player.table.follow(player.now, |board| board.take_back());
    player.table.finish_if_solved();
    player.send([Input::FitAll]);
    player.wait(300);
    player.drag_beside(5, 0, by(0.0, 0.0));
    assert_eq!((player.group_count(), player.table.phase()), (1, Phase::Playing));
    player.table.finish_if_solved();
    assert_eq!(player.table.phase(), Phase::Finished);
}

#[test]
fn the_view_follows_a_player_until_it_is_moved() {
    let mut player = guest(500);
    player.zoom(6.0, MIDDLE);
    player.table.set_pointer_of(OTHER, None, Point::new(-20_000, 9000), Turn::NONE);
    player.table.set_followed(Some(OTHER));
    player.wait(300);
    assert_near(player.on_screen(Point::new(-20_000, 9000)), MIDDLE);
    player.table.set_pointer_of(OTHER, None, Point::new(90_000, 60_000), Turn::NONE);
    player.wait(900);
    assert!(player.on_screen(Point::new(90_000, 60_000)).distance_to(MIDDLE) < 300.0);
    player.send([Input::Scroll(by(5.0, 0.0))]);
    assert_eq!(player.table.followed(), None);
}
