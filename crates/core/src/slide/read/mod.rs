//! Boards from text, as papers, programs, spreadsheets and people write it.

mod arrangement;
mod block;
mod line;
mod search;
mod token;

use std::str::FromStr;

use arrangement::Arrangement;
use block::Block;
use line::Line;
use search::Columns;

use super::{Board, BoardError, Goal, Size};
use crate::text::{self, ListJoiner};

type Outcome = Result<Found, ReadError>;

/// Why some lines are not a board. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Some lines are meant as a board, but do not make one.
    #[error("line {line}: {cause}")]
    Board {
        /// The line on which the board starts.
        line: usize,
        /// What is wrong with the board.
        cause: BoardError,
    },
    /// The whole text has nothing that looks like a board.
    #[error("there is no board; give one such as 1 2 3/4 0 6/7 5 8")]
    NoBoard,
}

/// A board that was read: the gap and each tile once. It may be unsolvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    arrangement: Arrangement,
    line: usize,
}

impl Found {
    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.arrangement.size
    }

    /// The tile in each cell, with 0 for the gap.
    pub fn tiles(&self) -> &[u16] {
        &self.arrangement.tiles
    }

    /// The line on which the board starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The board to search for this goal, as [`Goal::board`] gives it; `None` if the goal cannot be reached.
    pub fn board(&self, goal: Goal) -> Option<Board> {
        goal.board(self.size(), self.tiles()).ok()
    }
}

/// Finds the boards in a text of any length, which it is fed line by line.
///
/// The gap is `0`, a mark such as `x`, `_` or `-`, an empty field, or else the highest number. A board is one of:
///
/// - a line with `/` or brackets between its rows, or a square one without, maybe among columns such as an index;
/// - a character for each tile, as in `413706528`;
/// - a line for each row, maybe under its size, in brackets or between rules.
///
/// Titles, headers and `#` comments are passed over. What is malformed or could be read in two ways gives an error, and
/// reading goes on after it.
///
/// ```
/// use piecewise_core::slide::Reader;
///
/// let boards: Vec<_> = Reader::read_all("3\n1 2 3\n4 x 6\n7 5 8\n\n[[1, 2], [0, 3]]").collect::<Result<_, _>>()?;
/// assert_eq!((boards[0].tiles()[4], boards[1].line()), (0, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    lines: usize,
    lists: ListJoiner,
    columns: Columns,
    block: Block,
    outcomes: Vec<Outcome>,
    has_answered: bool,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Every board or error in `text`, whose lines end with LF, CRLF or CR. There is always at least one item.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Found, ReadError>> {
        let mut reader = Self::new();
        text::lines_and_end(text).flat_map(move |line| match line {
            Some(line) => Vec::from_iter(reader.line(line)),
            None => Vec::from_iter(std::mem::take(&mut reader).finish()),
        })
    }

    /// Takes the next line, and gives what it completes, in order. Feed it every line, blank ones too.
    ///
    /// A board on one line comes out at once, unless it looks like the first row of a larger one, as `1 2 3 4` does.
    /// Any other comes out when a later line shows that it has ended.
    #[must_use = "what is not taken from the iterator is lost"]
    pub fn line(&mut self, line: &str) -> impl Iterator<Item = Result<Found, ReadError>> + use<'_> {
        self.lines = self.lines.saturating_add(1);
        self.take(line);
        self.has_answered |= !self.outcomes.is_empty();
        self.outcomes.drain(..)
    }

    /// Gives what the end of the text completes, or [`ReadError::NoBoard`] if nothing has come out at all.
    #[must_use = "the last board may be in the iterator"]
    pub fn finish(mut self) -> impl Iterator<Item = Result<Found, ReadError>> {
        self.take("");
        self.block.end(&mut self.outcomes);
        if !self.has_answered && self.outcomes.is_empty() {
            self.outcomes.push(Err(ReadError::NoBoard));
        }
        self.outcomes.into_iter()
    }

    fn take(&mut self, text: &str) {
        let Some(text) = self.lists.join(text) else { return };
        let (line, outcomes) = (self.lines, &mut self.outcomes);
        match Line::classify(&text, &mut self.columns) {
            Line::Rule => {}
            Line::Blank => self.block.blank_line(outcomes),
            Line::Text => self.block.end(outcomes),
            Line::Row(row) => self.block.push(row, line, outcomes),
            Line::Boards(boards) => boards.into_iter().for_each(|arrangement| {
                self.block.end_before(&arrangement, outcomes);
                outcomes.push(Ok(Found { arrangement, line }));
            }),
            Line::Fault(cause) => {
                self.block.end(outcomes);
                outcomes.push(Err(ReadError::Board { line, cause }));
            }
        }
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// The first board in `text`, in any layout that a [`Reader`] knows. What follows it is ignored.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        match Reader::read_all(text).next() {
            Some(Ok(found)) => Self::new(found.arrangement.size, found.arrangement.tiles),
            Some(Err(ReadError::Board { cause, .. })) => Err(cause),
            Some(Err(ReadError::NoBoard)) | None => Err(BoardError::Count(0)),
        }
    }
}
