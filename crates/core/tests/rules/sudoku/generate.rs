use std::collections::HashSet;

use piecewise_core::sudoku::{Cell, Grid, Solutions};

#[test]
fn puzzles_are_pinned() {
    for (seed, puzzle) in [
        (0, ".751..3.2.....6....1....7.65287...9...........9...36159.7....2....6.....2.3..416."),
        (1, "..2...8....6.38.1...17...962....6.4....3.7....6.4....381...47...4.81.6....5...1.."),
        (2026, "...2.3.7........9..25.....6.89.2.4...4.8.5.6...7.9.35.8.....72..3........9.7.1..."),
    ] {
        assert_eq!(Grid::generate(seed).to_string(), puzzle);
    }
    let many: String = (0..1000).map(|seed| Grid::generate(seed).to_string() + "\n").collect();
    assert_eq!(crc32fast::hash(many.as_bytes()), 0x7270_1221);
}

#[test]
fn puzzles_are_proper_symmetric_and_minimal() {
    let mut solutions = HashSet::new();
    for seed in (0..200).chain([u64::MAX]) {
        let puzzle = Grid::generate(seed);
        let Solutions::One(solution) = puzzle.solve() else { panic!("{puzzle} is not proper") };
        assert!(solutions.insert(solution), "seed {seed} repeats a grid");
        for (cell, opposite) in Cell::all().zip(Cell::all().rev()).filter(|&(cell, _)| puzzle.get(cell).is_some()) {
            assert!(puzzle.get(opposite).is_some(), "{puzzle} lacks {opposite}");
            let mut sparser = puzzle;
            sparser.set(cell, None);
            sparser.set(opposite, None);
            assert!(matches!(sparser.solve(), Solutions::Many(..)), "{puzzle} does not need {cell}");
        }
    }
}
