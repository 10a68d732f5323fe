//! Cuts that are given as data. The tests of play, tools and laying run on such cuts too.

use piecewise_core::jigsaw::{
    Curve, Cut, CutEdge, CutError, Jigsaw, Locking, Move, Params, ParamsError, ParamsWithoutCut, Piece, PieceId, Point,
    Snap,
};
use piecewise_core::{Game, GameId, History, IdError, Snapshot};
use rand::Rng;
use rand_pcg::Pcg32;

use super::patchwork::{CELL, Patches, patchwork};

#[test]
fn every_point_is_in_the_piece_of_its_cell_and_in_no_other() {
    for seed in 0..12 {
        let (patches, mut random) = (Patches::random(seed, 30 * seed as u32), Pcg32::new(seed, 0));
        let (cut, side) = (patches.cut(), patches.0.len() as u32);
        for _ in 0..300 {
            let [x, y] = [(); 2].map(|()| (random.next_u32() % side) as i32);
            let middle = Point::new(x * CELL + CELL / 2, y * CELL + CELL / 2);
            assert_eq!(cut.piece_at(middle).map(|piece| piece.id().0), patches.at(x, y), "seed {seed}");
            let [dx, dy] = [(); 2].map(|()| (random.next_u32() % CELL as u32) as i32 - CELL / 2);
            let point = middle + Point::new(dx, dy);
            let owners = Vec::from_iter(cut.pieces().filter(|piece| piece.contains(point)).map(Piece::id));
            assert_eq!(owners, Vec::from_iter(cut.piece_at(point).map(Piece::id)), "seed {seed}");
        }
    }
}

#[test]
fn outlines_are_closed_areas_add_up_and_each_centre_lies_in_its_piece() {
    for seed in 0..12 {
        let patches = Patches::random(seed, 100);
        let (cut, cells) = (patches.cut(), patches.0.iter().flatten().flatten().count() as u64);
        for piece in cut.pieces() {
            assert!(piece.contains(piece.centre()), "{piece:?}");
            assert!(piece.neighbours().all(|next| next.neighbours().any(|back| back.id() == piece.id())));
            for sides in piece.loops().map(Vec::from_iter) {
                assert_eq!(sides[0].start(), sides[sides.len() - 1].end(), "{piece:?}");
            }
        }
        let area: u64 = cut.pieces().map(Piece::area).sum();
        assert!(area.abs_diff(cells * (CELL as u64).pow(2)) <= cut.piece_count().into(), "seed {seed}");
        let [ring, island] = [0, 1].map(|id| cut.piece(PieceId(id)).unwrap());
        assert_eq!((ring.loops().count(), ring.contains(island.centre())), (2, false));
        assert!(island.neighbours().all(|next| next.id() == ring.id()));
    }
}

#[test]
fn edges_that_make_no_cut_are_refused_with_the_cause() {
    let refusal = |rows: &str, spoil: &dyn Fn(&mut Vec<CutEdge>)| {
        let (patches, mut edges) = (Patches::drawn(rows), Patches::drawn(rows).edges());
        spoil(&mut edges);
        Cut::from_edges(patches.size(), &edges).unwrap_err()
    };
    const FOUR: &str = "aabb/aabb/ccdd/ccdd";
    assert_eq!(refusal("aabb/cccc", &|_| ()), CutError::Count(3));
    assert_eq!(refusal("aabb/ccdd/aaee", &|_| ()), CutError::NotOnePart(PieceId(0)));
    assert_eq!(refusal("aabb/ddee", &|_| ()), CutError::NotOnePart(PieceId(2)));
    assert_eq!(refusal(FOUR, &|edges| edges[3].curves.clear()), CutError::BrokenEdge(3));
    assert_eq!(refusal(FOUR, &|edges| edges[2].left = edges[2].right), CutError::IdleEdge(2));
    assert!(matches!(refusal("aabb..ee/ccdd..ee", &|_| ()), CutError::Disconnected(at) if at.x > 6 * CELL));
    assert!(matches!(refusal(FOUR, &|edges| drop(edges.remove(4))), CutError::Open(_)));
    assert!(matches!(refusal(FOUR, &|edges| edges[0].right = Some(PieceId(3))), CutError::Open(_)));
    assert!(matches!(refusal(FOUR, &|edges| edges[0].curves[0].0[1].y = -CELL), CutError::OutsideFrame(_)));
    let far = Point::new(7 * CELL, 2 * CELL);
    assert!(matches!(refusal(FOUR, &|edges| edges[0].curves[0].0[1] = far), CutError::Crossing(_)));
    let stray = |edges: &mut Vec<CutEdge>| {
        let corners = [(2, 2), (6, 2), (6, 6), (2, 2)].map(|(x, y)| Point::new(x * CELL / 8, y * CELL / 8));
        let curves = corners.windows(2).map(|pair| Curve::line(pair[0], pair[1])).collect();
        edges.push(CutEdge { curves, right: Some(PieceId(4)), left: Some(PieceId(3)) });
    };
    assert!(matches!(refusal(FOUR, &stray), CutError::Overlap(_)));
    assert_eq!(Cut::from_edges(Point::new(i32::MAX, 9), &Patches::drawn(FOUR).edges()).unwrap_err(), CutError::Scale);
}

#[test]
fn spoilt_numbers_never_panic_and_pass_for_no_other_cut() {
    let (params, mut random) = (patchwork(1, 30), Pcg32::new(5, 5));
    let numbers: Vec<i32> = serde_json::from_value(serde_json::to_value(params.given_cut()).unwrap()).unwrap();
    for round in 0..600 {
        let (mut spoilt, at) = (numbers.clone(), random.next_u32() as usize % numbers.len());
        spoilt[at] ^= [random.next_u32() as i32 | 1, 1, 1 << 10, i32::MIN][round % 4];
        if let Ok(cut) = serde_json::from_value::<Cut>(spoilt.into()) {
            let named: ParamsWithoutCut = params.to_string().parse().unwrap();
            let is_the_same = serde_json::to_value(&cut).unwrap() == serde_json::Value::from(numbers.clone());
            assert_eq!(named.with_cut(cut).err(), (!is_the_same).then_some(ParamsError::OtherCut));
        }
    }
}

#[test]
fn the_id_names_the_cut_and_a_snapshot_holds_it() {
    let params = patchwork(3, 30).with_rotation(true).with_seed(9);
    let id: GameId = params.to_string().parse().unwrap();
    assert_eq!((id.clone(), id.class()), (params.clone().into(), format!("{}-turned", params.piece_count())));
    assert_eq!((id.params::<Params>(), id.as_str().parse::<Params>()), (None, Err(IdError::NeedsCut)));
    let named = id.params::<ParamsWithoutCut>().unwrap().clone();
    assert_eq!(named.with_cut(params.given_cut().unwrap().clone()), Ok(params.clone()));

    let history = History::new(Jigsaw::generate(&params));
    let saved = serde_json::to_string(&history.snapshot(Default::default())).unwrap();
    let restored = serde_json::from_str::<Snapshot<Jigsaw>>(&saved).unwrap().restore().unwrap().0.into_game();
    assert!(restored.cut().edges().eq(history.game().cut().edges()));
    assert_eq!(Vec::from_iter(restored.cut().pieces().filter(|piece| piece.is_figure()).map(Piece::id)), [PieceId(2)]);
}

#[test]
fn any_border_piece_stands_in_for_a_corner_in_a_round_frame() {
    let game = Jigsaw::generate(&patchwork(1, 100));
    assert!(!game.cut().has_corners());
    for piece in game.cut().pieces() {
        let step = game.plan_drop(piece.id(), Point::new(9, 9), Snap::new(100, Locking::Corners)).unwrap();
        assert_eq!(matches!(step, Move::Drop { locks: true, .. }), piece.is_border(), "{piece:?}");
    }
}

#[test]
fn a_giant_piece_never_buries_a_small_one() {
    let (mut game, giant) = (Jigsaw::generate(&patchwork(0, 100)), PieceId(2));
    game.apply(&Move::drop(giant, Point::new(70_000, 0), Vec::new(), false)).unwrap();
    assert!(game.group_of(PieceId(1)).unwrap().lies_above(game.group_of(giant).unwrap()));
}
