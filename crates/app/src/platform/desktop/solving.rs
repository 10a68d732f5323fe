//! Searching for a sliding puzzle's solution, until it is found or no longer wanted.

use std::sync::atomic::{AtomicBool, Ordering};

use piecewise_core::slide::{Board, Search, Solution, Tables};
use piecewise_play::slide::Wish;
use piecewise_store::Home;

/// About ten milliseconds of work.
const BETWEEN_CHECKS: u32 = 10_000;

pub(super) fn search(home: &Home, board: &Board, wish: Wish, cancelled: &AtomicBool) -> Option<Solution> {
    let is_cancelled = || cancelled.load(Ordering::Relaxed);
    let mut search = match wish {
        Wish::Hint => Search::quick(board),
        Wish::Solve if Tables::are_needed_for(board.size()) => {
            Search::optimal(board, Some(&piecewise_store::slide_tables(Some(home), is_cancelled)?))?
        }
        Wish::Solve => Search::optimal(board, None).unwrap_or_else(|| Search::short(board)),
    };
    std::iter::repeat_with(|| search.step(BETWEEN_CHECKS)).take_while(|_| !is_cancelled()).flatten().next()
}
