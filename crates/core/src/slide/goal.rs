use super::{Board, BoardError, Size, Solution, board};

/// Where the gap is when the tiles are in reading order.
///
/// A [`Board`] and its solvers know only [`Goal::GapLast`]. A board for the other goal is the same problem upside down,
/// with the tiles numbered from the other end.
///
/// ```
/// use piecewise_core::slide::{Goal, Search};
///
/// let board = Goal::GapFirst.board("2x2".parse()?, &[1, 0, 2, 3])?;
/// assert_eq!(Goal::GapFirst.moves(&Search::quick(&board).finish()).to_string(), "R");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The gap is last, as in the game: `1 2/3 0`.
    #[default]
    GapLast,
    /// The gap is first, as in Korf's 100 boards and many other papers: `0 1/2 3`.
    GapFirst,
}

impl Goal {
    /// The board to search, so as to bring `tiles` to this goal.
    ///
    /// # Errors
    ///
    /// As [`Board::new`].
    pub fn board(self, size: Size, tiles: &[u16]) -> Result<Board, BoardError> {
        board::find_gap(size, tiles)?;
        let cells = size.cells() as u16;
        match self {
            Self::GapLast => Board::new(size, tiles.to_vec()),
            Self::GapFirst => Board::new(size, tiles.iter().rev().map(|tile| (cells - tile) % cells).collect()),
        }
    }

    /// The moves to make on the tiles that [`Self::board`] was given, from a solution of the board that it returned.
    pub fn moves(self, solution: &Solution) -> Solution {
        solution.moves().map(|step| if self == Self::GapLast { step } else { step.reversed() }).collect()
    }
}
