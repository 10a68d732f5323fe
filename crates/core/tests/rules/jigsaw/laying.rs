//! Laying several groups at once, trays as tables, and families.

use piecewise_core::jigsaw::{
    Family, Group, Jigsaw, Join, Laying, Locking, Move, MoveError, Order, PIECE_SIZE, PieceId, Point, Rect, Room, Snap,
    Spot, Tray, Turn,
};
use piecewise_core::{Game, History, Status};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{SIZES, every_kind_of_cut, params};

const AWAY: Point = Point::new(900_000, -400_000);

fn dealt(pieces: u32) -> History<Jigsaw> {
    History::new(Jigsaw::generate(&params(SIZES[0], pieces)))
}

fn in_tray(number: u8) -> Room<'static> {
    let mut room = Room::from([4, 1]);
    room.tray = Tray::new(number);
    room
}

fn lay(history: &mut History<Jigsaw>, tray: Option<Tray>, offsets: &[(u32, Point)]) {
    let offsets = Vec::from_iter(offsets.iter().map(|&(piece, offset)| (PieceId(piece), offset)));
    let laying = history.game().plan_lay(tray, Turn::NONE, &offsets, Snap::new(200, Locking::AnyPiece)).unwrap();
    history.apply(Move::Lay(laying)).unwrap();
}

fn group(game: &Jigsaw, piece: u32) -> &Group {
    game.group_of(PieceId(piece)).unwrap()
}

/// All that an undo must restore.
fn state(game: &Jigsaw) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        game.layout(),
        Vec::from_iter(game.families()),
        Vec::from_iter(Tray::all().map(|tray| game.tray_size(tray))),
        game.mark(),
    )
}

#[track_caller]
fn assert_clear_of_all_others(game: &Jigsaw, moved: &[PieceId]) {
    let pieces = |group: &Group| {
        Vec::from_iter(group.pieces().iter().map(|&id| group.place_of_rect(game.cut().piece(id).unwrap().bounds())))
    };
    let all = Vec::from_iter(game.groups().map(|group| (group, pieces(group))));
    for own in moved.iter().map(|&id| game.group_of(id).unwrap()) {
        let others = all.iter().filter(|(other, _)| other.id() != own.id() && other.tray() == own.tray());
        assert!(others.flat_map(|(_, pieces)| pieces).all(|piece| !piece.meets(own.bounds())), "{own:?}");
    }
}

#[test]
fn pieces_join_in_a_tray_only_with_what_is_in_it_and_never_lock_there() {
    let (mut history, tray) = (dealt(24), Tray::new(42));
    lay(&mut history, None, &[(2, AWAY)]);
    lay(&mut history, tray, &[(1, AWAY)]);
    lay(&mut history, tray, &[(23, Point::ZERO)]);
    assert_eq!(history.game().progress(), 0);
    lay(&mut history, tray, &[(0, AWAY + Point::new(50, 50))]);
    let pair = group(history.game(), 0);
    assert_eq!((pair.pieces().len(), pair.tray(), pair.offset()), (2, tray, AWAY));
    assert_eq!(history.game().tray_size(tray.unwrap()), 3);
    lay(&mut history, None, &[(0, AWAY)]);
    assert_eq!((group(history.game(), 0).pieces().len(), history.game().tray_size(tray.unwrap())), (3, 1));
}

#[test]
fn a_picture_that_is_finished_in_a_tray_goes_into_the_frame() {
    let mut history = dealt(24);
    (0..24).for_each(|piece| lay(&mut history, Tray::new(1), &[(piece, AWAY)]));
    let whole = group(history.game(), 0);
    assert_eq!((history.game().status(), whole.tray(), whole.offset()), (Status::Solved, None, Point::ZERO));
}

#[test]
fn each_group_of_a_selection_joins_or_locks_where_it_fits() {
    let mut history = dealt(24);
    lay(&mut history, None, &[(8, AWAY)]);
    let (before, near) = (state(history.game()), AWAY + Point::new(90, 0));
    lay(&mut history, None, &[(7, near), (9, near), (23, Point::new(0, 90)), (14, near + Point::new(PIECE_SIZE, 0))]);
    let game = history.game();
    assert_eq!((group(game, 8).pieces().len(), group(game, 8).offset()), (3, AWAY));
    assert!(group(game, 23).is_locked() && group(game, 14).is_single());
    let change = history.last_change().unwrap();
    assert_eq!((change.before().len(), change.after().len()), (5, 3));
    history.undo();
    assert_eq!(state(history.game()), before);
}

#[test]
fn an_illegal_laying_changes_nothing() {
    let mut history = dealt(24);
    let offsets = vec![(PieceId(0), AWAY), (PieceId(1), AWAY)];
    let join =
        |pieces: &[u32], offset, locks| Join { pieces: pieces.iter().copied().map(PieceId).collect(), offset, locks };
    let after_a_join = |other| Laying {
        offsets: offsets.clone(),
        joins: vec![join(&[0, 1], AWAY, false), other],
        ..Laying::default()
    };
    let area = Rect { min: Point::ZERO, max: Point::ZERO };
    for (laying, error) in [
        (after_a_join(join(&[0, 20], AWAY, false)), MoveError::NoFit(PieceId(20))),
        (after_a_join(join(&[], AWAY, false)), MoveError::EmptyJoin),
        (Laying { tray: Tray::new(1), ..after_a_join(join(&[0, 2], AWAY, false)) }, MoveError::NoFit(PieceId(2))),
        (Laying { tray: Tray::new(1), ..after_a_join(join(&[0], Point::ZERO, true)) }, MoveError::NotAtHome),
        (Laying { turn: Turn::QUARTER, ..Laying::default() }, MoveError::BadTurn),
        (Laying { offsets: vec![offsets[0]; 2], ..Laying::default() }, MoveError::BadSpot(PieceId(0))),
        (Laying { families: vec![area; Family::MOST_IN_A_MOVE + 1], ..Laying::default() }, MoveError::TooManyFamilies),
    ] {
        let before = state(history.game());
        assert_eq!(history.apply(Move::Lay(laying)).unwrap_err(), error);
        assert_eq!(state(history.game()), before);
    }
}

#[test]
fn random_play_in_trays_is_always_legal_and_undoes_exactly() {
    for (seed, params) in (0..).zip((0..4).flat_map(|round| every_kind_of_cut(SIZES[round], 60, round as u64))) {
        let params = params.with_rotation(seed % 2 == 0);
        let (mut history, mut random) = (History::new(Jigsaw::generate(&params)), Pcg32::new(seed, 1));
        let (mut states, mut below) = (Vec::new(), move |count: u32| random.next_u32() % count);
        while states.len() < 60 && history.game().status() == Status::Playing {
            let game = history.game();
            let movable = game.groups().filter(|group| !group.is_locked());
            let (some, number) = (Vec::from_iter(movable.filter(|_| below(6) == 0).map(Group::id)), below(3) as u8);
            let step = match below(4) {
                0 => game.plan_move(&some, in_tray(number)),
                1 => game.plan_families(
                    &Vec::from_iter(some.chunks(4).map(<[_]>::to_vec)),
                    Order::Shape,
                    in_tray(number),
                ),
                _ => {
                    let near = [Point::ZERO, AWAY, AWAY + AWAY];
                    let offsets = Vec::from_iter(
                        some.iter().map(|&id| (id, near[below(3) as usize] + Point::new(below(300) as i32, 0))),
                    );
                    let turn = params.turn_step().filter(|_| below(2) == 0).unwrap_or(Turn::NONE);
                    Move::Lay(
                        game.plan_lay(Tray::new(number), turn, &offsets, Snap::new(200, Locking::Corners)).unwrap(),
                    )
                }
            };
            states.push(state(game));
            let is_a_sort =
                !matches!(&step, Move::Lay(laying) if laying.offsets.iter().all(|(_, offset)| offset.y % AWAY.y == 0));
            history.apply(step).unwrap();
            let game = history.game();
            if is_a_sort {
                assert_clear_of_all_others(game, &some);
            }
            assert_eq!(Jigsaw::with_layout(&params, game.layout()).unwrap().layout(), game.layout());
            assert!(Tray::all().take(2).all(|tray| game.pieces_in(tray).count() == game.tray_size(tray) as usize));
            assert!(
                game.families()
                    .all(|family| game.groups().filter(|group| family.has(group)).count() == family.size() as usize)
            );
        }
        assert!(history.game().progress() > 5, "seed {seed}");
        for before in states.iter().rev() {
            history.undo().unwrap();
            assert_eq!(&state(history.game()), before, "seed {seed}");
        }
    }
}

#[test]
fn families_have_aisles_between_them_and_keep_clear_of_the_frame_and_of_built_work() {
    for (pieces, shape, near) in
        [(24, [16, 9], None), (300, [9, 19], None), (1200, [16, 9], None), (300, [16, 9], Some(Point::ZERO))]
    {
        let mut history = dealt(pieces);
        lay(
            &mut history,
            None,
            &[(0, Point::new(-3 * PIECE_SIZE, 2 * PIECE_SIZE)), (1, Point::new(-3 * PIECE_SIZE, 2 * PIECE_SIZE))],
        );
        let (loose, mut room) = (Vec::from_iter(history.game().loose_pieces()), Room::from(shape));
        room.near = near;
        let lists = history.game().families_by_shape(&loose);
        history.apply(history.game().plan_families(&lists, Order::AsTheyLie, room)).unwrap();
        let (game, families) = (history.game(), Vec::from_iter(history.game().families()));
        assert_clear_of_all_others(game, &loose);
        assert_eq!(families.len(), lists.iter().filter(|list| list.len() > 1).count());
        for (family, list) in families.iter().rev().zip(lists.iter().filter(|list| list.len() > 1)) {
            assert!(
                list.iter().all(|&id| family.has(game.group_of(id).unwrap())) && family.size() as usize == list.len()
            );
            assert!(!family.area().meets(game.cut().frame()));
            assert!(
                families.iter().all(|other| other == family || !other.area().grown(PIECE_SIZE).meets(family.area()))
            );
        }
    }
}

#[test]
fn a_piece_leaves_its_family_when_it_is_moved_away_and_joins_the_one_that_it_is_dropped_on() {
    let mut history = dealt(100);
    let lists = [Vec::from_iter((0..10).map(PieceId)), Vec::from_iter((50..70).map(PieceId))];
    history.apply(history.game().plan_families(&lists, Order::Shape, Room::from(AWAY))).unwrap();
    let sizes = |history: &History<Jigsaw>| Vec::from_iter(history.game().families().map(Family::size));
    let (second, own) = (history.game().families().next().unwrap(), group(history.game(), 3));
    let onto_the_second = own.offset() + (second.area().centre() - own.bounds().centre());
    history.apply(Move::drop(PieceId(3), onto_the_second, Vec::new(), false)).unwrap();
    assert_eq!(sizes(&history), [21, 9]);
    history.apply(Move::drop(PieceId(3), Point::new(77, 0), Vec::new(), false)).unwrap();
    assert_eq!(sizes(&history), [20, 9]);
}

#[test]
fn border_pieces_are_divided_by_the_side_that_is_flat() {
    let game = dealt(300).into_game();
    let first = game.families_by_shape(&Vec::from_iter(game.loose_pieces()));
    assert_eq!(
        [first[0].len(), first[1].len()],
        [4, game.cut().pieces().filter(|piece| piece.is_border()).count() - 4]
    );
    let sides = game.families_by_shape(&first[1]);
    let is_in_line = |list: &Vec<PieceId>| {
        let bounds = list.iter().map(|&id| game.cut().piece(id).unwrap().bounds()).reduce(Rect::union).unwrap().size();
        bounds.x.min(bounds.y) < 2 * PIECE_SIZE
    };
    assert!(sides.len() == 4 && sides.iter().all(is_in_line));
}

#[test]
fn pieces_that_are_put_in_a_tray_with_no_place_lie_side_by_side() {
    let (mut history, tray) = (dealt(100), Tray::new(3).unwrap());
    let pieces = Vec::from_iter((0..75).map(PieceId));
    for batch in pieces.chunks(7) {
        history.apply(Move::Arrange(batch.iter().map(|&piece| (piece, Spot::Tray(tray))).collect())).unwrap();
    }
    assert_clear_of_all_others(history.game(), &pieces);
    let size =
        pieces.iter().map(|&id| history.game().group_of(id).unwrap().bounds()).reduce(Rect::union).unwrap().size();
    assert!(size.x < 27 * PIECE_SIZE && size.y < 9 * PIECE_SIZE, "{size:?}");
}
