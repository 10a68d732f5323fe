//! Turning, trays and the sorting tools.

use piecewise_core::jigsaw::{
    CutStyle, Group, Jigsaw, Locking, Move, MoveError, Order, PieceId, Point, Rect, SideShape, Snap, Spot, Tray, Turn,
};
use piecewise_core::{Game, History, Status};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{SIZES, every_kind_of_cut, params};

const AWAY: Point = Point::new(900_000, -400_000);
const VIEW: [u32; 2] = [16, 9];

fn turned(style: CutStyle, pieces: u32) -> History<Jigsaw> {
    History::new(Jigsaw::generate(&params(SIZES[0], pieces).with_style(style).with_rotation(true)))
}

fn turned_in_every_cut(pieces: u32) -> impl Iterator<Item = History<Jigsaw>> {
    every_kind_of_cut(SIZES[0], pieces, 0).map(|params| History::new(Jigsaw::generate(&params.with_rotation(true))))
}

fn put(history: &mut History<Jigsaw>, piece: u32, offset: Point, turn: Turn) {
    let snap = Snap::new(100, Locking::AnyPiece);
    history.apply(history.game().plan_drop(PieceId(piece), (offset, turn), snap).unwrap()).unwrap();
}

fn tray(number: u8) -> Tray {
    Tray::new(number).unwrap()
}

fn loose(game: &Jigsaw) -> Vec<PieceId> {
    game.loose_pieces().collect()
}

fn middle(game: &Jigsaw, piece: PieceId) -> Point {
    game.group_of(piece).unwrap().bounds().centre()
}

/// Applies `step`, and asserts that no group that it arranges touches the frame or any other piece on the table.
#[track_caller]
fn arrange_without_overlap(history: &mut History<Jigsaw>, step: Move) {
    let Move::Arrange(spots) = step.clone() else { panic!("{step:?} could join pieces") };
    history.apply(step).unwrap();
    let game = history.game();
    let bounds_in =
        |group: &Group, piece| group.turn().of_rect(game.cut().piece(piece).unwrap().bounds()).moved(group.offset());
    let on_table = game.groups().filter(|group| group.tray().is_none());
    let all: Vec<(PieceId, Rect)> =
        on_table.flat_map(|group| group.pieces().iter().map(|&piece| (group.id(), bounds_in(group, piece)))).collect();
    for moved in spots.iter().map(|&(piece, _)| game.group_of(piece).unwrap()) {
        assert!(!moved.bounds().meets(game.cut().frame()));
        assert!(all.iter().all(|&(other, bounds)| other == moved.id() || !bounds.meets(moved.bounds())));
    }
}

#[test]
fn only_neighbours_that_are_turned_alike_join_and_only_upright_pieces_lock() {
    let mut history = turned(CutStyle::Classic, 24);
    put(&mut history, 7, AWAY, Turn::QUARTER);
    put(&mut history, 8, AWAY, Turn::NONE);
    put(&mut history, 0, Point::ZERO, Turn::QUARTER);
    assert_eq!(history.game().progress(), 0);
    put(&mut history, 8, AWAY, Turn::QUARTER);
    put(&mut history, 0, Point::ZERO, Turn::NONE);
    assert_eq!(history.game().progress(), 2);
}

#[test]
fn a_picture_that_is_finished_upside_down_rights_itself() {
    for mut history in turned_in_every_cut(40) {
        (0..history.game().cut().piece_count())
            .for_each(|piece| put(&mut history, piece, AWAY, Turn::from_twelfths(6)));
        let whole = history.game().groups().next().unwrap();
        assert_eq!((history.game().status(), whole.turn(), whole.offset()), (Status::Solved, Turn::NONE, Point::ZERO));
    }
}

#[test]
fn illegal_turns_spots_and_names_change_nothing() {
    let mut history = turned(CutStyle::Hexagon, 24);
    (0..2).for_each(|piece| put(&mut history, piece, AWAY, Turn::SIXTH));
    history.apply(Move::Arrange(vec![(PieceId(2), Spot::Tray(tray(1)))])).unwrap();
    let (before, table) = (history.game().layout(), |piece| (PieceId(piece), Spot::Table(AWAY)));
    let trayed_turn = history.game().group_of(PieceId(2)).unwrap().turn();
    for (step, error) in [
        (Move::drop(PieceId(5), (AWAY, Turn::QUARTER), Vec::new(), false), MoveError::BadTurn),
        (Move::drop(PieceId(3), (AWAY, trayed_turn), vec![PieceId(2)], false), MoveError::NoFit(PieceId(2))),
        (Move::Arrange(vec![table(5), (PieceId(0), Spot::Tray(tray(1)))]), MoveError::BadSpot(PieceId(0))),
        (Move::Arrange(vec![table(0), table(1)]), MoveError::BadSpot(PieceId(1))),
        (Move::Arrange(vec![table(5), table(999)]), MoveError::NoSuchPiece(PieceId(999))),
        (Move::NameTray(tray(1), "é".repeat(101)), MoveError::LongName),
    ] {
        assert_eq!(history.apply(step).unwrap_err(), error);
        assert_eq!(history.game().layout(), before);
    }
}

#[test]
fn sorting_never_overlaps_leaves_assembled_work_alone_and_undoes_exactly() {
    for (seed, mut history) in (0..).zip(turned_in_every_cut(120)) {
        let mut random = Pcg32::new(seed, 0);
        (0..3).for_each(|piece| put(&mut history, piece, Point::new(-30_000, 9_000), Turn::from_twelfths(6)));
        let block = history.game().group_of(PieceId(0)).cloned();
        let colours: Vec<_> = history.game().cut().piece_ids().map(|_| [random.next_u32() as i32, 0, 7]).collect();
        let mut layouts = Vec::new();
        for round in 0..10 {
            let game = history.game();
            let some: Vec<_> = loose(game).into_iter().filter(|_| random.next_u32().is_multiple_of(4)).collect();
            let step = match round % 5 {
                0 => game.plan_spread(&loose(game), |_| true, Order::AsTheyLie, VIEW),
                1 => game.plan_spread(&some, |piece| piece.0 < 30, Order::Likeness(&colours), [1, 3]),
                2 => game.plan_pack(&some, game.cut().frame().centre()),
                3 => Move::Arrange(some.into_iter().map(|piece| (piece, Spot::Tray(tray(4)))).collect()),
                _ => game.plan_pack(&game.pieces_in(tray(4)).collect::<Vec<_>>(), Point::new(i32::MAX, 0)),
            };
            layouts.push(game.layout());
            if round % 5 == 3 {
                history.apply(step).unwrap();
            } else {
                arrange_without_overlap(&mut history, step);
            }
            assert_eq!(history.game().group_of(PieceId(0)), block.as_ref());
        }
        assert_eq!(history.game().pieces_in(tray(4)).count(), 0);
        for layout in layouts.iter().rev() {
            history.undo().unwrap();
            assert_eq!(&history.game().layout(), layout);
        }
    }
}

#[test]
fn a_rare_colour_and_the_border_each_end_up_together() {
    let mut history = turned(CutStyle::Classic, 2000);
    let (cut, pieces) = (history.game().cut().clone(), loose(history.game()));
    let is_sky = |piece: PieceId| piece.0.is_multiple_of(31);
    let colours: Vec<_> =
        cut.piece_ids().map(|piece| [piece.0 as i32 % 97 * 3, 0, if is_sky(piece) { -400 } else { 0 }]).collect();
    let has_four_knobs = |piece| cut.piece(piece).unwrap().sides().all(|side| side.shape() == SideShape::Knob);
    let is_border = |piece| cut.piece(piece).unwrap().is_border();
    let kinds: [(Order, &dyn Fn(PieceId) -> bool); 3] =
        [(Order::Likeness(&colours), &is_sky), (Order::Shape, &is_border), (Order::Shape, &has_four_knobs)];
    for (order, is_of_the_kind) in kinds {
        history.apply(history.game().plan_spread(&pieces, |_| true, order, VIEW)).unwrap();
        let places: Vec<_> =
            cut.piece_ids().filter(|&id| is_of_the_kind(id)).map(|id| middle(history.game(), id)).collect();
        let is_next_to = |a: Point, b: Point| a != b && (a.x - b.x).abs().max((a.y - b.y).abs()) < 8000;
        let company: usize = places.iter().map(|&a| places.iter().filter(|&&b| is_next_to(a, b)).count()).sum();
        assert!(company >= 3 * places.len(), "{company} neighbours of their kind for {} pieces", places.len());
    }
}

#[test]
fn gathering_brings_back_only_the_strays() {
    let mut history = turned(CutStyle::Wild, 100);
    assert_eq!(history.game().plan_gather(VIEW), Move::Arrange(Vec::new()));
    let before = history.game().bounds().size();
    [0, 1, 2, 50].into_iter().for_each(|piece| put(&mut history, piece, AWAY, Turn::QUARTER));
    let step = history.game().plan_gather(VIEW);
    assert!(matches!(&step, Move::Arrange(spots) if spots.len() == 2), "{step:?}");
    arrange_without_overlap(&mut history, step);
    assert!(history.game().bounds().size().x < before.x * 3 / 2);
}
