use piecewise_core::jigsaw::{
    Jigsaw, Layout, LayoutError, Locking, Move, MoveError, PIECE_SIZE, Piece, PieceId, Placement, Point, Restoring,
    Snap, Spot, TABLE_LIMIT,
};
use piecewise_core::{Game, History, Status};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{SIZES, params, patchwork};

const AWAY: i32 = 500_000;

/// A jigsaw of six columns and four rows, whose pieces count in reading order.
fn small() -> History<Jigsaw> {
    History::new(Jigsaw::generate(&params(SIZES[0], 24)))
}

fn drop_at(history: &mut History<Jigsaw>, piece: u32, (x, y): (i32, i32), locking: Locking) {
    let step = history.game().plan_drop(PieceId(piece), Point::new(x, y), Snap::new(100, locking)).unwrap();
    history.apply(step).unwrap();
}

/// Drops pieces in turn, then describes the last one's group: its size, its offset and whether it is locked.
fn check(locking: Locking, drops: &[(u32, (i32, i32))]) -> (usize, (i32, i32), bool) {
    let mut history = small();
    drops.iter().for_each(|&(piece, offset)| drop_at(&mut history, piece, offset, locking));
    let group = history.game().group_of(PieceId(drops[drops.len() - 1].0)).unwrap();
    (group.pieces().len(), (group.offset().x, group.offset().y), group.is_locked())
}

#[test]
fn true_neighbours_join_within_the_tolerance() {
    let off = |drops| check(Locking::Off, drops);
    assert_eq!(off(&[(7, (AWAY, 0)), (8, (AWAY + 60, 80))]), (2, (AWAY, 0), false));
    assert_eq!(off(&[(7, (AWAY, 0)), (8, (AWAY + 61, 80))]), (1, (AWAY + 61, 80), false));
    assert_eq!(off(&[(7, (AWAY, 0)), (14, (AWAY, 0))]).0, 1, "diagonal pieces are no neighbours");
    assert_eq!(off(&[(5, (AWAY, 0)), (6, (AWAY, 0))]).0, 1, "nor are the ends of two rows");
}

#[test]
fn several_groups_join_at_once_where_the_largest_lies() {
    let drops = [(7, (AWAY - 70, 0)), (9, (AWAY + 70, 0)), (10, (AWAY + 70, 0)), (8, (AWAY, 0))];
    assert_eq!(check(Locking::Off, &drops), (4, (AWAY + 70, 0), false));
}

#[test]
fn a_group_that_is_pulled_along_joins_what_it_then_meets() {
    let drops = [(6, (AWAY + 120, 0)), (7, (AWAY - 70, 0)), (9, (AWAY + 70, 0)), (10, (AWAY + 70, 0)), (8, (AWAY, 0))];
    assert_eq!(check(Locking::Off, &drops), (5, (AWAY + 70, 0), false));
}

#[test]
fn the_tolerance_is_capped_at_a_third_of_a_piece() {
    let game = small();
    let plan = |x| game.game().plan_drop(PieceId(8), Point::new(x, 0), Snap::new(u32::MAX, Locking::AnyPiece)).unwrap();
    assert!(matches!(plan(PIECE_SIZE / 3), Move::Drop { locks: true, .. }));
    assert!(matches!(plan(PIECE_SIZE / 3 + 1), Move::Drop { locks: false, .. }));
}

#[test]
fn locking_follows_the_setting() {
    assert_eq!(check(Locking::AnyPiece, &[(8, (50, 50))]), (1, (0, 0), true));
    assert_eq!(check(Locking::AnyPiece, &[(8, (90, 90))]), (1, (90, 90), false));
    assert_eq!(check(Locking::Corners, &[(8, (50, 50))]), (1, (50, 50), false));
    assert_eq!(check(Locking::Corners, &[(23, (50, 50))]), (1, (0, 0), true));
    assert_eq!(check(Locking::Corners, &[(0, (AWAY, 0)), (1, (AWAY, 0)), (1, (9, 9))]), (2, (0, 0), true));
    assert_eq!(check(Locking::Corners, &[(0, (0, 0)), (1, (50, 50))]), (2, (0, 0), true));
    assert_eq!(check(Locking::Off, &[(0, (50, 50))]), (1, (50, 50), false));
    assert_eq!([100, 500].map(Locking::default_for), [Locking::AnyPiece, Locking::Corners]);
}

#[test]
fn a_locked_group_outweighs_a_larger_one() {
    let drops = [(0, (0, 0)), (2, (150, 0)), (3, (150, 0)), (1, (75, 0))];
    assert_eq!(check(Locking::Corners, &drops), (4, (0, 0), true));
}

#[test]
fn illegal_moves_change_nothing() {
    let mut history = small();
    drop_at(&mut history, 0, (0, 0), Locking::AnyPiece);
    let before = history.game().layout();
    let step = |piece, x, joins: &[u32], locks| {
        Move::drop(PieceId(piece), Point::new(x, 0), joins.iter().copied().map(PieceId).collect(), locks)
    };
    for (step, error) in [
        (step(24, 0, &[], false), MoveError::NoSuchPiece(PieceId(24))),
        (step(1, 0, &[99], false), MoveError::NoSuchPiece(PieceId(99))),
        (step(0, 5, &[], false), MoveError::Locked(PieceId(0))),
        (step(1, 5, &[0], false), MoveError::Locked(PieceId(0))),
        (step(1, 5, &[], true), MoveError::NotAtHome),
        (step(1, i32::MIN, &[], false), MoveError::OffTable),
        (step(1, 5, &[2, 2], false), MoveError::NoFit(PieceId(2))),
        (step(1, 5, &[2, 4, 5], false), MoveError::NoFit(PieceId(4))),
    ] {
        assert_eq!(history.apply(step).unwrap_err(), error);
        assert_eq!(history.game().layout(), before);
    }
    assert_eq!(history.done().len(), 1);
}

#[test]
fn a_wild_offset_stays_on_the_table() {
    assert_eq!(check(Locking::Off, &[(3, (i32::MAX, i32::MIN))]).1, (TABLE_LIMIT, -TABLE_LIMIT));
}

#[test]
fn unsound_layouts_are_refused() {
    let params = params(SIZES[5], 4);
    let check = |groups: &[&[u32]], x| {
        let place = |pieces: &&[u32]| Placement::loose(pieces.iter().copied().map(PieceId).collect(), Point::new(x, 0));
        Jigsaw::with_layout(&params, Layout::new(groups.iter().map(place).collect())).err()
    };
    assert_eq!(check(&[&[1, 0], &[2, 3]], 0), None);
    assert_eq!(check(&[&[0, 1], &[2]], 0), Some(LayoutError::NotOnce(PieceId(3))));
    assert_eq!(check(&[&[0, 1], &[2, 3, 1]], 0), Some(LayoutError::NotOnce(PieceId(1))));
    assert_eq!(check(&[&[0, 1, 2, 3, 4]], 0), Some(LayoutError::NoSuchPiece(PieceId(4))));
    assert_eq!(check(&[&[0, 1, 2, 3], &[]], 0), Some(LayoutError::EmptyGroup));
    assert_eq!(check(&[&[0, 3], &[1], &[2]], 0), Some(LayoutError::Disconnected(PieceId(0))));
    assert_eq!(check(&[&[0, 1, 2, 3]], i32::MAX), Some(LayoutError::Misplaced(PieceId(0))));
}

/// Clumsy play: most drops land somewhere near a true neighbour or near home.
fn clumsy_drop(game: &Jigsaw, random: &mut Pcg32, locking: Locking) -> Option<Move> {
    let piece = game.cut().piece(PieceId(random.next_u32() % game.cut().piece_count()))?;
    let neighbour = piece.neighbours().nth(random.next_u32() as usize % 5);
    let aim = neighbour.map_or(Point::ZERO, |next| game.group_of(next.id()).unwrap().offset());
    let mut miss = || (random.next_u32() % 300) as i32 - 150;
    game.plan_drop(piece.id(), aim + Point::new(miss(), miss()), Snap::new(100, locking)).ok()
}

#[test]
fn random_play_keeps_the_invariants_and_undoes_exactly() {
    for (seed, locking) in (0..18).zip([Locking::AnyPiece, Locking::Corners, Locking::Off].into_iter().cycle()) {
        let params = if seed < 12 { params(SIZES[seed % 6], 40) } else { patchwork(seed as u64, 40) };
        let mut random = Pcg32::new(seed as u64, 0);
        let mut history = History::new(Jigsaw::generate(&params));
        let mut layouts = vec![history.game().layout()];
        while history.game().status() == Status::Playing {
            let Some(step) = clumsy_drop(history.game(), &mut random, locking) else { continue };
            let step: Move = serde_json::from_str(&serde_json::to_string(&step).unwrap()).unwrap();
            history.apply(step).unwrap();
            let layout = history.game().layout();
            assert_eq!(Jigsaw::with_layout(&params, layout.clone()).unwrap().layout(), layout);
            let never_buries = |pair: &[Placement]| {
                pair[0].locked || (!pair[1].locked && pair[0].pieces.len() >= pair[1].pieces.len())
            };
            assert!(layout.groups.windows(2).all(never_buries));
            assert_eq!(history.game().progress() == params.piece_count(), layout.groups.len() == 1);
            layouts.push(layout);
        }
        for layout in layouts.iter().rev().skip(1) {
            history.undo().unwrap();
            assert_eq!(&history.game().layout(), layout);
        }
        assert!(history.undo().is_none());
        for layout in &layouts[1..] {
            history.redo().unwrap();
            assert_eq!(&history.game().layout(), layout);
        }
        assert!(history.redo().is_none());
    }
}

#[test]
fn a_new_move_forgets_what_was_undone_and_lands_on_top() {
    let mut history = small();
    drop_at(&mut history, 3, (AWAY, 0), Locking::Off);
    history.undo();
    assert_eq!(history.undone().len(), 1);
    drop_at(&mut history, 9, (AWAY, 0), Locking::Off);
    assert_eq!((history.done().len(), history.undone().len()), (1, 0));
    assert_eq!(history.game().groups().next_back().unwrap().id(), PieceId(9));
}

#[test]
fn a_large_block_meets_all_its_neighbours_however_it_came_about() {
    let (params, mut random) = (params((400, 300), 1800), Pcg32::new(7, 7));
    let mut history = History::new(Jigsaw::generate(&params));
    let count = params.piece_count();
    // The loose pieces lie in their places around the block without joining it, so that dropping it joins its neighbours.
    let at_home = history.game().cut().piece_ids().map(|piece| (piece, Spot::Table(Point::ZERO)));
    history.apply(Move::Arrange(at_home.collect())).unwrap();
    let (middle, mut largest) = (PieceId(count / 2), 0);
    for round in 0..24 {
        let outside = |game: &Jigsaw| {
            let touches = |piece: &Piece| piece.neighbours().any(|next| game.is_joined(next.id(), middle));
            let pieces = game.cut().pieces().filter(|piece| !game.is_joined(piece.id(), middle));
            Vec::from_iter(pieces.filter(touches).map(|piece| piece.id()))
        };
        for _ in 0..3 {
            let joins = outside(history.game()).into_iter().filter(|_| random.next_u32() % 4 > 0).collect();
            history.apply(Move::drop(middle, Point::ZERO, joins, false)).unwrap();
        }
        (0..[0, 1, 4][round % 3]).for_each(|_| _ = history.undo());
        let block = history.game().group_of(middle).unwrap().clone();
        let hole = block.pieces()[random.next_u32() as usize % block.pieces().len()];
        let [rest, part] = [block.id(), hole].map(|piece| Placement::loose(vec![piece], Point::ZERO));
        if hole != middle && history.apply(Move::Restore(vec![Restoring { rest, parts: vec![part] }])).is_ok() {
            (0..round % 2).for_each(|_| _ = history.undo());
        }
        let drop = history.game().plan_drop(middle, Point::ZERO, Snap::new(0, Locking::Off)).unwrap();
        let Move::Drop { mut joins, .. } = drop else { panic!("{drop:?}") };
        joins.sort_unstable();
        assert_eq!(joins, outside(history.game()), "round {round}");
        largest = largest.max(block.pieces().len());
    }
    assert!(largest > 1100, "{largest}");
}
