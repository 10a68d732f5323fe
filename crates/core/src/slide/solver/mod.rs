//! The solvers. Their effort is counted in nodes, never in time, so a board has the same solution on every device.

mod budget;
mod grid;
mod optimal;
mod rows;
mod tables;

use std::fmt;

use budget::Budget;
use optimal::Optimal;
use rows::{Effort, RowByRow};
pub use tables::{Tables, TablesBuilder, TablesError};

use super::{Board, Solution};

/// A search for a board's solution, advanced in steps. It always ends. Drop it to cancel it.
///
/// ```
/// use piecewise_core::slide::{Board, Search};
///
/// let board: Board = "1 2 3/4 0 6/7 5 8".parse()?;
/// assert_eq!(Search::quick(&board).finish().to_string(), "UL");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search(State);

enum State {
    Optimal(Box<Optimal>),
    RowByRow(Box<RowByRow>),
    Found(Solution),
}

impl Search {
    /// A search for hints: it finds a short solution without tables, in at most about 30 ms up to 6×6. The solution is
    /// optimal up to 12 cells.
    ///
    /// A new search after one move may choose another way, so keep the solution while the player follows it.
    pub fn quick(board: &Board) -> Self {
        Self::without_tables(board, Effort::QUICK)
    }

    /// A search for a shorter solution than [`Self::quick`] finds, without tables, in at most about half a second. The
    /// solution is optimal up to 12 cells.
    pub fn short(board: &Board) -> Self {
        Self::without_tables(board, Effort::SHORT)
    }

    /// A search for the fewest moves; `None` unless the board has up to 12 cells, or is 4×4 and `tables` are given.
    pub fn optimal(board: &Board, tables: Option<&Tables>) -> Option<Self> {
        let optimal = if Tables::are_needed_for(board.size()) {
            Optimal::with_patterns(board, tables?.patterns())
        } else {
            Optimal::small(board)?
        };
        Some(Self(State::Optimal(Box::new(optimal))))
    }

    fn without_tables(board: &Board, effort: Effort) -> Self {
        Self::optimal(board, None).unwrap_or_else(|| Self(State::RowByRow(Box::new(RowByRow::new(board, effort)))))
    }

    /// Does about `budget` units of work, each about a microsecond on a desktop, and always some.
    ///
    /// Returns the solution once it is found, and again on every later call. The budgets do not affect it.
    pub fn step(&mut self, budget: u32) -> Option<Solution> {
        let budget = &mut Budget::new(budget);
        let solution = match &mut self.0 {
            State::Optimal(search) => search.advance(budget)?.into_iter().collect(),
            State::RowByRow(search) => search.advance(budget)?.into_iter().collect(),
            State::Found(solution) => return Some(solution.clone()),
        };
        self.0 = State::Found(Solution::clone(&solution));
        Some(solution)
    }

    /// Searches to the end.
    pub fn finish(mut self) -> Solution {
        loop {
            if let Some(solution) = self.step(u32::MAX) {
                return solution;
            }
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
