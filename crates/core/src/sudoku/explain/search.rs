//! Backtracking over candidates, which tells whether there is anything to explain.

use super::board::Board;

/// The most guesses in a search. It is far more than any puzzle takes, and bounds the time on unsolvable grids.
const MOST_GUESSES: u32 = 500_000;

/// The board's solution; `None` if there is none, or more than one.
pub(super) fn only_solution(board: &Board) -> Option<Board> {
    let mut search = Search { solution: None, guesses_left: MOST_GUESSES };
    search.explore(&board.with_singles()?)?;
    search.solution
}

struct Search {
    solution: Option<Board>,
    guesses_left: u32,
}

impl Search {
    /// Searches on from `board`. Returns `None` to abandon the search, at a second solution or when guesses run out.
    fn explore(&mut self, board: &Board) -> Option<()> {
        let narrowest = board.choices().find(|&(_, options)| options == 2);
        let Some((choice, _)) = narrowest.or_else(|| board.choices().min_by_key(|&(_, options)| options)) else {
            return self.solution.replace(*board).is_none().then_some(());
        };
        for guess in board.options(choice) {
            self.guesses_left = self.guesses_left.checked_sub(1)?;
            if let Some(next) = board.assuming(guess) {
                self.explore(&next)?;
            }
        }
        Some(())
    }
}
