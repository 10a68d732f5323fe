//! Searching for a sliding puzzle's solution, until it is found or no longer wanted.

use piecewise_core::slide::{Board, Search, Solution, Tables};
use piecewise_play::slide::Wish;

/// About ten milliseconds of work.
const BETWEEN_CHECKS: u32 = 10_000;

pub fn search(
    board: &Board,
    wish: Wish,
    tables: impl FnOnce() -> Option<Tables>,
    is_cancelled: impl Fn() -> bool,
) -> Option<Solution> {
    let mut search = match wish {
        Wish::Hint => Search::quick(board),
        Wish::Solve if Tables::are_needed_for(board.size()) => Search::optimal(board, Some(&tables()?))?,
        Wish::Solve => Search::optimal(board, None).unwrap_or_else(|| Search::short(board)),
    };
    std::iter::repeat_with(|| search.step(BETWEEN_CHECKS)).take_while(|_| !is_cancelled()).flatten().next()
}
