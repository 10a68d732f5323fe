use std::collections::HashMap;

use piecewise_core::slide::{Board, Direction, Params, Size};

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

#[test]
fn no_deal_is_solved_or_unsolvable() {
    for size in ["2x2", "2x3", "5x2", "3x3", "4x4", "7x4", "32x32"].map(size) {
        for seed in 0..2000 / size.cells() as u64 + 2 {
            let full = Params::MOVES_PER_CELL * size.cells() as u32;
            for params in [
                Params::random(size, seed),
                Params::by_moves(size, full, seed),
                Params::by_moves(size, seed as u32, seed),
            ] {
                let board = params.board();
                assert!(!board.is_solved() && Board::new(size, board.tiles().to_vec()).is_ok(), "{params}");
            }
        }
    }
}

#[test]
fn every_arrow_works_on_the_first_move_where_the_board_allows() {
    for (size, expected) in [(size("3x3"), 4), (size("6x4"), 4), (size("2x5"), 3), (size("2x2"), 2)] {
        for seed in 0..100 {
            let board = Params::random(size, seed).board();
            assert_eq!(Direction::ALL.into_iter().filter(|&way| board.clone().slide(way).is_ok()).count(), expected);
        }
    }
}

#[test]
fn arrangements_are_equally_likely() {
    let mut counts = HashMap::new();
    for seed in 0..24_000 {
        *counts.entry(Params::random(size("3x2"), seed).board()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 120);
    assert!(counts.values().all(|count| (150..250).contains(count)), "{counts:?}");
}

#[test]
fn a_walk_never_steps_back() {
    for seed in 0..200 {
        let board = Params::by_moves(size("4x4"), 3, seed).board();
        assert_eq!((0..15).filter(|&cell| board.is_home(cell)).count(), 12);
    }
}

#[test]
fn deals_are_pinned() {
    let dealt = ["slide1_4x4_r2026", "slide1_5x2_r7", "slide1_3x3_m108.2026"]
        .map(|id| id.parse::<Params>().unwrap().board().to_string());
    assert_eq!(dealt, ["5 15 1 4/12 13 0 8/7 11 9 3/2 10 6 14", "8 2 3 4 7/6 1 9 0 5", "6 8 4/2 5 1/7 3 0"]);
}
