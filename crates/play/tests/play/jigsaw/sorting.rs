//! What a sort acts on and where it lands, and showing only the border.

use std::collections::BTreeSet;

use piecewise_core::jigsaw::{Family, Locking, PIECE_SIZE, PieceId, Rect};
use piecewise_play::Input;
use piecewise_play::jigsaw::Sorting;

use super::{MIDDLE, Player, VIEWPORT, by, tray};

impl Player {
    fn family_of(&self, piece: u32) -> Family {
        self.table.game().families().find(|family| family.has(self.group(piece))).unwrap()
    }

    fn overlaps(&self, piece: u32) -> usize {
        let (own, groups) = (self.group(piece), self.table.game().groups());
        groups
            .filter(|other| other.tray().is_none() && other.id() != own.id() && other.bounds().meets(own.bounds()))
            .count()
    }
}

#[test]
fn every_tool_moves_only_the_selection_and_leaves_it_in_sight_and_unselected() {
    let sample = Player::new(1000, Locking::Off).colours().sample_of(PieceId(0));
    for sorting in
        [Sorting::ByShape, Sorting::ByColour, Sorting::Tidy, Sorting::Pack, Sorting::Gather, Sorting::Like(sample)]
    {
        let mut player = Player::new(1000, Locking::Off);
        player.zoom(3.0, player.place(7));
        player.select((0..882).step_by(7));
        assert!(player.sort(sorting) > 20);
        let moved = player.table.history().done()[0].moved_pieces();
        assert!(moved.iter().all(|piece| piece.0 % 7 == 0 && piece.0 < 882 && player.overlaps(piece.0) == 0));
        assert!(moved.iter().all(|piece| VIEWPORT.table_area().contains(player.place(piece.0))));
        assert_eq!(player.selected(), [0; 0]);
    }
}

#[test]
fn a_selection_with_room_around_it_is_sorted_where_it_lies() {
    let mut player = Player::new(1000, Locking::Off);
    player.sort(Sorting::ByColour);
    let family = player.family_of(0);
    player.table.select_family(family);
    assert_eq!(player.sort(Sorting::ByShape), family.size() as usize);
    let moved = player.table.history().done()[1].moved_pieces();
    let result = moved.iter().map(|piece| player.group(piece.0).bounds()).reduce(Rect::union).unwrap();
    assert!(family.area().grown(4 * PIECE_SIZE).contains(result.centre()));
}

#[test]
fn a_family_goes_to_a_tray_and_stays_one_there_and_when_it_is_carried() {
    let mut player = Player::new(96, Locking::Off);
    player.sort(Sorting::ByColour);
    let (blue, yellow) = (player.family_of(0), player.family_of(95));
    assert_eq!(player.table.send_family_to_tray(blue, tray(4), player.now), blue.size() as usize);
    assert_eq!((player.family_of(0).tray(), player.family_of(0).size()), (Some(tray(4)), blue.size()));
    player.table.select_family(yellow);
    player.drag(95, player.place(95) + by(0.0, 30.0));
    assert_eq!((player.family_of(95).size(), player.family_of(95).area() == yellow.area()), (yellow.size(), false));
}

#[test]
fn more_like_this_brings_only_pieces_of_that_colour_into_a_close_view_of_the_frame() {
    let mut player = Player::new(2000, Locking::Off);
    player.zoom(5.0, MIDDLE);
    let (view, sample) = (player.table.view(), player.colours().sample_of(PieceId(0)));
    assert!(player.sort(Sorting::Like(sample)) >= 12);
    let (moved, frame) = (player.table.history().done()[0].moved_pieces(), player.table.game().cut().frame());
    assert!(moved.iter().all(
        |piece| player.home(piece.0).x < frame.centre().x && VIEWPORT.table_area().contains(player.place(piece.0))
    ));
    assert!(moved.iter().all(|piece| player.place(piece.0).y > MIDDLE.y + 60.0), "the middle of the view stays free");
    assert!(
        player.table.view().zoom == view.zoom
            && (player.table.view().centre - view.centre).length() < 2.0 * f64::from(PIECE_SIZE)
    );
}

#[test]
fn hidden_pieces_cannot_be_taken_and_come_back_beside_what_was_laid_meanwhile() {
    let mut player = Player::new(150, Locking::Off);
    let inner = player.place(17);
    player.table.show_only_border(u64::MAX);
    assert_eq!((player.probe(player.place(0)), player.probe(inner)), (vec![0], vec![]));
    player.table.select_all();
    assert_eq!(player.selected().len(), 46);
    player.table.select(Vec::new());
    assert_eq!(player.sort(Sorting::ByShape), 46);
    player.drag(0, player.place(17));
    player.drag_beside(1, 0, by(0.0, 0.0));
    assert!(player.overlaps(17) > 0);

    player.table.show_all();
    let game = player.table.game();

    assert!(game.cut().pieces().all(|piece| piece.is_border() || player.overlaps(piece.id().0) == 0));
    player.send([Input::Undo]);
    assert!(player.overlaps(17) > 0 && player.table.border_since().is_some());
}

#[test]
fn a_piece_from_a_tray_stays_in_sight_while_only_the_border_is_shown() {
    let mut player = Player::new(150, Locking::Off);
    player.select([17, 18]);
    player.table.send_to_tray(tray(1), None, player.now);
    player.table.show_only_border(u64::MAX);
    player.table.set_open_tray(Some(tray(1)));
    player.drag(17, MIDDLE - by(0.0, 100.0));
    player.sort(Sorting::ToTable);
    assert_eq!([17, 18].map(|piece| player.probe(player.place(piece))), [[17], [18]]);
}

#[test]
fn hidden_families_are_not_shown_and_come_back_whole() {
    let mut player = Player::new(600, Locking::Off);
    player.sort(Sorting::ByColour);
    player.table.show_only_border(u64::MAX);
    player.sort(Sorting::ByShape);
    let scene = player.table.scene();
    assert_eq!(scene.shown.families(scene.game).count(), 2);
    let sizes = |player: &Player| BTreeSet::from_iter(player.table.game().families().map(Family::size));
    let before = sizes(&player);
    player.table.show_all();
    assert_eq!((sizes(&player), player.table.history().done().len()), (before, 3));
    assert!((0..600).all(|piece| player.overlaps(piece) == 0));
}

#[test]
fn undo_and_redo_leave_the_inner_pieces_hidden_or_shown_as_they_were() {
    let mut player = Player::new(150, Locking::Off);
    let shown =
        |player: &Player| player.table.game().groups().filter(|group| player.table.scene().shows(group)).count();
    player.sort(Sorting::ByColour);
    player.table.show_only_border(u64::MAX);
    player.send([Input::Undo, Input::Redo]);
    assert_eq!(shown(&player), 46);
    player.wait(250);
    player.drag(0, player.place(17));
    player.table.show_all();
    player.table.name_tray(tray(1), "Sky", player.now);
    for (input, expected) in [(Input::Undo, 150), (Input::Undo, 46), (Input::Redo, 150)] {
        player.send([input]);
        assert_eq!(shown(&player), expected);
    }
}
