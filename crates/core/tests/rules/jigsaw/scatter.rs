use piecewise_core::jigsaw::{Group, Jigsaw, PIECE_SIZE, PieceId, Rect};

use super::{SIZES, params, patchwork};

#[test]
fn pieces_start_apart_and_outside_the_frame() {
    for (seed, size) in (0..).zip(SIZES) {
        for pieces in [4, 9, 30, 120, 700] {
            let both = [params(size, pieces).with_seed(seed), patchwork(seed, pieces).with_rotation(seed % 3 == 0)];
            let views = [(16, 9), (9, 16), (1, 1), (0, 0), (u32::MAX, 1)];
            for (params, (width, height)) in both.iter().flat_map(|params| views.map(|view| (params, view))) {
                let game = Jigsaw::scattered(params, width, height);
                let all: Vec<Rect> = game.groups().map(Group::bounds).collect();
                assert_eq!(all.len() as u32, game.params().piece_count());
                for (n, bounds) in all.iter().enumerate() {
                    assert!(!bounds.meets(game.cut().frame()), "{}", game.params());
                    assert!(!all[..n].iter().any(|other| other.meets(*bounds)), "{}", game.params());
                }
            }
        }
    }
}

#[test]
fn the_table_takes_the_shape_of_the_view_and_wastes_little() {
    for pieces in [300, 2000, 20_000] {
        for (width, height) in [(16, 9), (4, 3), (9, 16), (21, 9)] {
            let game = Jigsaw::scattered(&params(SIZES[0], pieces), width, height);
            let (table, frame) = (game.bounds().size(), game.cut().frame().size());
            let stretch = f64::from(table.x) / f64::from(table.y) / (f64::from(width) / f64::from(height));
            assert!((0.85..1.18).contains(&stretch), "{pieces} in {width}:{height}: {stretch}");
            let area = f64::from(table.x) / f64::from(frame.x) * f64::from(table.y) / f64::from(frame.y);
            assert!(area < 4.1, "{pieces} in {width}:{height}: {area}");
        }
    }
}

#[test]
fn true_neighbours_rarely_start_side_by_side() {
    let game = Jigsaw::scattered(&params(SIZES[0], 500), 16, 9);
    let is_beside = |piece: u32| {
        let [own, before] = [piece, piece - 1].map(|id| game.group_of(PieceId(id)).unwrap().bounds().centre());
        (own.x - before.x).abs().max((own.y - before.y).abs()) < 2 * PIECE_SIZE
    };
    assert!((1..game.cut().piece_count()).filter(|&piece| is_beside(piece)).count() < 20);
}
