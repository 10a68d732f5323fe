//! Finds whether a grid has no solution, one or several, by deduction and backtracking.

mod board;
mod deduce;
mod fields;
mod guess;

use std::ops::ControlFlow;

pub(super) use board::Board;
use guess::Unsolved;

use super::Grid;

/// The failed guesses after which a search turns to the cells that fail most. Few proper puzzles take this many.
const PATIENCE: u32 = 1000;

/// In how many ways a grid can be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The grid has no solution: its digits clash, or lead to a clash.
    None,
    /// The grid has only this solution, so it is a proper puzzle.
    One(Grid),
    /// The grid has these two solutions, and maybe more. Which two they are may change between releases.
    Many(Grid, Grid),
}

impl Grid {
    /// Solves the grid, and tells whether it has no solution, one or several.
    ///
    /// ```
    /// use piecewise_core::sudoku::{Grid, Solutions};
    ///
    /// assert!(matches!(Grid::generate(2026).solve(), Solutions::One(_)));
    /// assert!(matches!(Grid::EMPTY.solve(), Solutions::Many(..)));
    /// ```
    pub fn solve(&self) -> Solutions {
        let mut solutions = Solutions::None;
        let _ = Search::new(|board: &Board| {
            if let Solutions::One(first) = solutions {
                solutions = Solutions::Many(first, board.to_grid());
                return ControlFlow::Break(());
            }
            solutions = Solutions::One(board.to_grid());
            ControlFlow::Continue(())
        })
        .explore(&mut Board::new(self));
        solutions
    }
}

impl Board {
    pub(super) fn is_solvable(mut self) -> bool {
        Search::new(|_: &Board| ControlFlow::Break(())).explore(&mut self).is_break()
    }
}

/// A backtracking search that passes each solution to `visit`, until `visit` breaks off.
struct Search<V> {
    visit: V,
    failures: [u32; 81],
    patience: u32,
}

impl<V: FnMut(&Board) -> ControlFlow<()>> Search<V> {
    fn new(visit: V) -> Self {
        Self { visit, failures: [0; 81], patience: PATIENCE }
    }

    fn explore(&mut self, board: &mut Board) -> ControlFlow<()> {
        if board.deduce() { self.branch(board) } else { ControlFlow::Continue(()) }
    }

    /// Tries each candidate of one cell. Each level solves a cell, so the recursion is at most 81 deep.
    fn branch(&mut self, board: &Board) -> ControlFlow<()> {
        let Some(unsolved) = Unsolved::of(board) else { return (self.visit)(board) };
        let pair = if self.patience > 0 { unsolved.best_pair() } else { None };
        let cell = pair.unwrap_or_else(|| unsolved.most_troubled(board, &self.failures));
        for digit in board.get(cell).iter() {
            let mut guessed = *board;
            guessed.set(cell, digit.into());
            if guessed.deduce() {
                self.branch(&guessed)?;
            } else {
                self.failures[cell.index()] = self.failures[cell.index()].saturating_add(1);
                self.patience = self.patience.saturating_sub(1);
            }
        }
        ControlFlow::Continue(())
    }
}
