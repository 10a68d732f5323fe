//! Solving as a person does, one named technique at a time, and grading by the hardest one needed.

mod board;
mod cells;
mod chains;
mod grade;
mod link;
mod patterns;
mod proof;
mod rating;
mod search;
mod step;
mod technique;
mod wording;

use board::Board;
pub use grade::{Grade, GradeError};
pub use link::{Link, Role};
pub use rating::Rating;
pub use step::{Contradiction, Step};
pub use technique::Technique;

use super::{Candidates, Cell, Digit, Grid};

/// A digit that a cell may hold.
type Candidate = (Cell, Digit);

impl Candidates {
    /// The easiest step from here. Every technique of a lower grade is tried before any of a higher one.
    ///
    /// The candidates may be a player's own: any that keep the true digits will do. `None` if the grid is full, or if
    /// they allow no solution or several. Unique rectangles assume that the grid itself has one solution, whatever
    /// has been ruled out.
    pub fn next_step(&self) -> Option<Step> {
        let board = Board::new(self);
        easiest_step(&board, &search::only_solution(&board)?)
    }
}

impl Grid {
    /// The steps that solve the grid, always the easiest next. There are none unless it has exactly one solution.
    pub fn explain(&self) -> impl Iterator<Item = Step> + use<> {
        let mut board = Board::of_grid(self);
        let solution = search::only_solution(&board);
        std::iter::from_fn(move || {
            let step = easiest_step(&board, solution.as_ref()?)?;
            board.apply(&step);
            Some(step)
        })
    }

    /// Rates the grid by its hardest step; `None` unless it has exactly one solution. A full grid is easy and scores 0.
    pub fn rate(&self) -> Option<Rating> {
        let rating = self.explain().map(|step| Rating::of(&step)).max_by_key(|rating| rating.score());
        rating.or_else(|| Board::of_grid(self).is_solved().then_some(Rating::SOLVED))
    }
}

/// The grade that [`Grid::rate`] gives a puzzle with one solution, without the search for chains.
pub(super) fn grade_of(grid: &Grid) -> Grade {
    hardest_grade(grid, patterns::easiest).unwrap_or(Grade::Expert)
}

/// Whether a puzzle with one solution takes more than patterns and alternating chains.
pub(super) fn needs_forcing(grid: &Grid) -> bool {
    hardest_grade(grid, unforced_step).is_none()
}

/// The highest grade among the steps that solve the grid; `None` if singles and the steps of `next` do not finish it.
fn hardest_grade(grid: &Grid, next: fn(&Board) -> Option<Step>) -> Option<Grade> {
    let mut board = Board::of_grid(grid);
    let mut grade = Grade::Easy;
    loop {
        board = board.with_singles()?;
        if board.is_solved() {
            return Some(grade);
        }
        let step = next(&board)?;
        grade = grade.max(step.technique().grade());
        board.apply(&step);
    }
}

fn unforced_step(board: &Board) -> Option<Step> {
    patterns::easiest(board).or_else(|| chains::alternating::shortest(board))
}

fn easiest_step(board: &Board, solution: &Board) -> Option<Step> {
    unforced_step(board).or_else(|| chains::forcing::easiest(board, solution))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_checks_agree_with_the_rating() {
        for (line, grade, is_forced) in [
            ("...7..3.82....6.71.....359..1.98.6.5.........8.6.37.2..692.....58.6....91.4..9...", Grade::Easy, false),
            ("2....6...6.79..245......1...7..6....5.4.1.8.3....3..2...2......168..23.7...6....2", Grade::Medium, false),
            ("92....6.8.3.7.......8..9..4.6...1..98..4.5..74..6...8.3..9..5.......2.4.7.2....96", Grade::Hard, false),
            ("7..4.6....96..3....8.57..6...37..6..6.......2..5..48...2..45.1....6..28....3.7..4", Grade::Expert, false),
            (".617....595.....7...8...3......2.41..9.1.8.5..14.5......5...7...4.....961....258.", Grade::Expert, true),
        ] {
            let grid = Grid(std::array::from_fn(|index| line.as_bytes()[index].saturating_sub(b'0')));
            assert_eq!(grid.rate().map(Rating::grade), Some(grade));
            assert_eq!((grade_of(&grid), needs_forcing(&grid)), (grade, is_forced));
        }
    }
}
