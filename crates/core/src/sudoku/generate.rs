//! Puzzles from seeds. Each step is defined by which grids have solutions, not by how the solver finds them, so
//! tuning the solver changes no puzzle.

use super::solver::Board;
use super::{Cell, Digit, Digits, Grid};
use crate::chance::{Chance, Purpose};

impl Grid {
    /// A puzzle of any difficulty with exactly one solution. Its clues are symmetric under a half turn, and no
    /// symmetric pair of them can go. A seed gives the same puzzle on every device and in every release.
    pub fn generate(seed: u64) -> Self {
        generate_attempt(seed, 0)
    }
}

/// One of a seed's many independent puzzles.
pub(super) fn generate_attempt(seed: u64, attempt: u32) -> Grid {
    let solution = fill(&mut Chance::new(seed, Purpose::SudokuSolution, attempt));
    remove_clues(solution, &mut Chance::new(seed, Purpose::SudokuClues, attempt))
}

/// Gives each cell a random order of the digits, and takes the full grid that comes first by them, in reading order.
fn fill(chance: &mut Chance) -> Grid {
    let mut preferences = [std::array::from_fn(Digit::at); 81];
    preferences.iter_mut().for_each(|digits| chance.shuffle(digits));
    first_solution(&Board::OPEN, 0, &preferences).expect("the empty grid has solutions").to_grid()
}

/// The first solution in the order of `preferences`. The cells before `start` must be solved already.
fn first_solution(board: &Board, start: usize, preferences: &[[Digit; 9]; 81]) -> Option<Board> {
    let Some(cell) = (start..81).map(Cell::at).find(|&cell| board.get(cell).len() > 1) else { return Some(*board) };
    preferences[cell.index()].iter().filter(|&&digit| board.get(cell).contains(digit)).find_map(|&digit| {
        let mut guessed = *board;
        guessed.set(cell, digit.into());
        if guessed.deduce() { first_solution(&guessed, cell.index() + 1, preferences) } else { None }
    })
}

fn remove_clues(mut puzzle: Grid, chance: &mut Chance) -> Grid {
    // The centre is the last of these cells, and is its own opposite.
    let mut first_half: [usize; 41] = std::array::from_fn(|index| index);
    chance.shuffle(&mut first_half);
    let mut clues = Board::new(&puzzle);
    for index in first_half {
        let pair = [Cell::at(index), Cell::at(80 - index)];
        if !is_needed(&clues, pair) {
            for cell in pair {
                clues.set(cell, Digits::ALL);
                puzzle.set(cell, None);
            }
        }
    }
    puzzle
}

/// Whether a second solution appears without these clues. It would have to differ in one of them.
fn is_needed(clues: &Board, [first, second]: [Cell; 2]) -> bool {
    let can_differ = |cell: Cell, mut board: Board| {
        board.set(cell, !clues.get(cell));
        board.is_solvable()
    };
    let mut without_second = *clues;
    without_second.set(second, Digits::ALL);
    can_differ(first, without_second) || first != second && can_differ(second, *clues)
}
