//! Backtracking over candidates, which tells whether there is anything to explain.

use super::board::Board;

/// Far more than the hardest puzzles take. It bounds the time spent on sparse grids with no solution.
const MOST_GUESSES: u32 = 500_000;

/// `None` if there is no solution, or more than one.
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
    /// `None` abandons the search, at a second solution or the last guess.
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
