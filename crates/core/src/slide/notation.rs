//! Boards and solutions as speed-solvers write them.

use std::fmt;
use std::str::FromStr;

use super::{Board, Direction, Move};

/// The most moves that a parsed solution may have, so that a huge repeat count cannot fill the memory.
const LONGEST_SOLUTION: usize = 2_000_000;

/// Whether a character is white space, or an invisible one that editors and web pages leave in text.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

impl Direction {
    fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            let before = if cell == 0 {
                ""
            } else if cell.is_multiple_of(self.size().width()) {
                "/"
            } else {
                " "
            };
            write!(f, "{before}{tile}")?;
        }
        Ok(())
    }
}

/// Why a text is not a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolutionError {
    /// This character is not a move, or not allowed where it stands.
    #[error("\"{0}\" is not a move; use U, D, L and R, as in UL3D")]
    Unexpected(char),
    /// The solution has more than two million moves.
    #[error("it has more than {LONGEST_SOLUTION} moves")]
    TooLong,
}

/// Moves of single tiles. The text form is letters for the way each tile moves, with `L3` for `LLL`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Solution(Vec<Direction>);

impl Solution {
    /// The direction of each single-tile step, in order.
    pub fn steps(&self) -> &[Direction] {
        &self.0
    }

    /// The solution as moves, with consecutive steps in one direction joined.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let runs = self.0.chunk_by(PartialEq::eq).flat_map(|run| run.chunks(u8::MAX.into()));
        runs.map(|run| Move::new(run[0], run.len() as u8))
    }

    /// Whether the solution's moves are legal on `board`, and solve it.
    pub fn solves(&self, board: &Board) -> bool {
        let mut board = board.clone();
        self.moves().all(|step| board.slide(step).is_ok()) && board.is_solved()
    }
}

impl<M: Into<Move>> FromIterator<M> for Solution {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        let steps = |step: Move| std::iter::repeat_n(step.direction, step.tiles.into());
        Self(moves.into_iter().map(Into::into).flat_map(steps).collect())
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|step| match step.tiles {
            1 => write!(f, "{}", step.direction.letter()),
            tiles => write!(f, "{}{tiles}", step.direction.letter()),
        })
    }
}

impl FromStr for Solution {
    type Err = SolutionError;

    /// Reads a solution such as `UL3D`. Case, spaces and commas do not matter.
    fn from_str(text: &str) -> Result<Self, SolutionError> {
        let mut characters = text.chars().filter(|&c| !is_blank(c) && c != ',').peekable();
        let mut steps = Vec::new();
        while let Some(letter) = characters.next() {
            let is_it = |direction: &Direction| direction.letter() == letter.to_ascii_uppercase();
            let direction = Direction::ALL.into_iter().find(is_it).ok_or(SolutionError::Unexpected(letter))?;
            let digits = std::iter::from_fn(|| characters.next_if(char::is_ascii_digit)?.to_digit(10));
            let count =
                digits.reduce(|count, digit| count.saturating_mul(10).saturating_add(digit)).unwrap_or(1) as usize;
            if count > LONGEST_SOLUTION - steps.len() {
                return Err(SolutionError::TooLong);
            }
            steps.extend(std::iter::repeat_n(direction, count));
        }
        Ok(Self(steps))
    }
}
