use piecewise_core::sudoku::{Cell, Digit, Grid, Solutions};
use rand::Rng;
use rand_pcg::Pcg32;

/// Counts up to two solutions of a grid without clashes, sharing nothing with the solver.
fn backtrack(values: &mut [u8; 81]) -> usize {
    let houses = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let mut used = [0_u16; 27];
    (0..81).for_each(|cell| houses(cell).into_iter().for_each(|house| used[house] |= 1 << values[cell]));
    let free = |cell| houses(cell).into_iter().fold(0x3fe_u16, |free, house| free & !used[house]);
    let blanks = (0..81).filter(|&cell| values[cell] == 0);
    let Some(cell) = blanks.min_by_key(|&cell| free(cell).count_ones()) else { return 1 };
    let mut count = 0;
    for digit in (1..=9).filter(|digit| free(cell) >> digit & 1 == 1) {
        if count < 2 {
            values[cell] = digit;
            count += backtrack(values);
        }
    }
    values[cell] = 0;
    count.min(2)
}

/// How many solutions the solver gives, after checking that each really solves the puzzle.
fn solve_and_verify(puzzle: &Grid) -> usize {
    let solutions = match puzzle.solve() {
        Solutions::None => vec![],
        Solutions::One(only) => vec![only],
        Solutions::Many(first, second) => {
            assert_ne!(first, second, "{puzzle}");
            vec![first, second]
        }
    };
    for solution in &solutions {
        assert_eq!((solution.filled().count(), solution.clashes().count()), (81, 0), "{puzzle}");
        assert!(puzzle.filled().all(|(cell, digit)| solution.get(cell) == Some(digit)), "{puzzle}");
    }
    solutions.len()
}

fn any_cell(random: &mut Pcg32) -> Cell {
    Cell::try_from((random.next_u32() % 81) as u8).unwrap()
}

fn any_digit(random: &mut Pcg32) -> Option<Digit> {
    Digit::new((random.next_u32() % 9 + 1) as u8)
}

#[test]
fn it_agrees_with_a_plain_backtracker() {
    let mut random = Pcg32::new(1, 1);
    let mut seen = [0; 3];
    for seed in 0..900 {
        let mut puzzle = Grid::generate(seed);
        for _ in 0..seed % 4 {
            puzzle.set(any_cell(&mut random), any_digit(&mut random).filter(|_| seed % 3 == 0));
        }
        let mut values = [0; 81];
        puzzle.filled().for_each(|(cell, digit)| values[cell.index()] = digit.get());
        let expected = if puzzle.clashes().next().is_some() { 0 } else { backtrack(&mut values) };
        assert_eq!(solve_and_verify(&puzzle), expected, "{puzzle}");
        seen[expected] += 1;
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn degenerate_grids_are_answered() {
    for (start, expected) in [
        ("", 2),
        ("5", 2),
        ("11", 0),
        ("1........1", 0),
        ("1.........1", 0),
        ("1.......1", 0),
        ("1..........................1", 0),
        // The last cell of the first row has no candidate.
        ("12345678.........9", 0),
        // The first row has no place for a 1.
        ("......234.1..........1", 0),
        (&"9".repeat(81), 0),
        // These two grids hide a contradiction among many free choices.
        (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4", 0),
        ("...9.......1....636.3....1...2..53..43.....5..........3..4..1..9......4", 0),
    ] {
        assert_eq!(solve_and_verify(&format!("{start:.<81}").parse().unwrap()), expected, "{start}");
    }
}

#[test]
fn a_full_grid_is_its_own_solution_unless_a_digit_is_changed() {
    let Solutions::One(full) = Grid::generate(7).solve() else { panic!("a generated puzzle is proper") };
    for (cell, digit) in Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit))) {
        let mut changed = full;
        changed.set(cell, Some(digit));
        assert_eq!(changed.solve(), if changed == full { Solutions::One(full) } else { Solutions::None });
    }
}

#[test]
fn sparse_grids_are_answered() {
    let mut random = Pcg32::new(2, 2);
    for round in 0..1500 {
        let mut puzzle = Grid::EMPTY;
        for _ in 0..10 + round % 20 {
            let (cell, digit) = (any_cell(&mut random), any_digit(&mut random));
            if cell.peers().all(|peer| puzzle.get(peer) != digit) {
                puzzle.set(cell, digit);
            }
        }
        solve_and_verify(&puzzle);
    }
}
