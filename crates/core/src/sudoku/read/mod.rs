//! Puzzles from text, as programs, spreadsheets and people write it.

mod block;
mod error;
mod line;
mod row;
mod symbol;

use std::fmt;
use std::str::FromStr;

use block::Block;
pub use error::ReadError;
use line::Line;

use super::Grid;
use crate::text::serde_as_text;

type Outcome = Result<Found, ReadError>;

/// A grid that was read. Its digits may clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    grid: Grid,
    line: usize,
}

impl Found {
    /// Its cells.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Its first line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

/// Finds the grids in a text of any length, which it is fed line by line.
///
/// A blank is `.`, `0`, `_`, `*` or `x`. A grid is one of:
///
/// - a line of 81 cells, maybe with an ID before it and a comment, solution or rating after it;
/// - nine typed rows, with or without spaces and rules, as in `.sdk` and `.ss` files;
/// - nine rows of a spreadsheet, with commas, semicolons or tabs, in which an empty field is a blank.
///
/// Titles, headers, `#` comments and the sections of an `.sdk` file other than `[Puzzle]` are passed over. What is
/// malformed or could be read in two ways gives an error, and reading goes on after it.
///
/// ```
/// use piecewise_core::sudoku::{Grid, ReadError, Reader};
///
/// let puzzle = Grid::generate(2026);
/// let text = format!("Puzzle 1\n{puzzle} # hard\n{puzzle}.");
/// let grids: Vec<_> = Reader::read_all(&text).map(|found| Ok(found?.grid())).collect();
/// assert_eq!(grids, [Ok(puzzle), Err(ReadError::LineLength { line: 3, cells: 82 })]);
/// ```
#[derive(Default)]
pub struct Reader {
    lines: usize,
    section: Section,
    block: Block,
    outcomes: Vec<Outcome>,
    has_answered: bool,
}

/// Where in an `.sdk` file the reader is.
#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    None,
    Puzzle,
    /// A player's progress.
    Other,
}

impl Reader {
    /// At the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Everything in `text`, whose lines end with LF, CRLF or CR. It gives at least one item.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Found, ReadError>> {
        let mut lines = text.lines().flat_map(|line| line.split('\r'));
        let mut reader = Self::new();
        let mut is_finished = false;
        std::iter::from_fn(move || {
            while reader.outcomes.is_empty() && !is_finished {
                let line = lines.next();
                is_finished = line.is_none();
                match line {
                    Some(line) => reader.take(line),
                    None => reader.end(),
                }
            }
            reader.outcomes.drain(..reader.outcomes.len().min(1)).next()
        })
    }

    /// Takes the next line, and gives what it completes, in order. Feed it every line, blank ones too, and do not
    /// trim them, as tabs may be cells.
    ///
    /// A puzzle on one line comes out at once. A grid of rows comes out when a later line shows that it has ended.
    #[must_use = "what is not taken from the iterator is lost"]
    pub fn line(&mut self, line: &str) -> impl Iterator<Item = Result<Found, ReadError>> + use<'_> {
        self.take(line);
        self.outcomes.drain(..)
    }

    /// Gives what the end of the text completes, or [`ReadError::NoPuzzle`] if nothing has come out at all.
    #[must_use = "the last grid may be in the iterator"]
    pub fn finish(mut self) -> impl Iterator<Item = Result<Found, ReadError>> {
        self.end();
        self.outcomes.into_iter()
    }

    fn take(&mut self, text: &str) {
        self.lines = self.lines.saturating_add(1);
        match line::plain_puzzle(text) {
            Some(grid) if self.section != Section::Other => self.take_puzzle(Ok(grid)),
            _ => self.take_any(Line::classify(text, self.lines)),
        }
        self.has_answered |= !self.outcomes.is_empty();
    }

    fn take_any(&mut self, line: Line) {
        match line {
            Line::Section(name) => {
                self.block.end(&mut self.outcomes);
                self.section = match (name.as_str(), self.section) {
                    ("puzzle", _) => Section::Puzzle,
                    // Outside an `.sdk` file, this is a title such as `[Easy]`.
                    (_, Section::None) => Section::None,
                    _ => Section::Other,
                };
            }
            _ if self.section == Section::Other => {}
            Line::Rule => {}
            Line::Gap => self.block.gap(&mut self.outcomes),
            Line::Puzzle(grid) => self.take_puzzle(grid),
            Line::Row(row) => self.block.push(row, &mut self.outcomes),
            Line::Scrap(row) if self.block.is_inside_grid() => self.block.push(row, &mut self.outcomes),
            Line::Scrap(_) | Line::Text => self.block.end(&mut self.outcomes),
        }
    }

    #[inline]
    fn take_puzzle(&mut self, grid: Result<Grid, ReadError>) {
        self.block.end(&mut self.outcomes);
        self.outcomes.push(grid.map(|grid| Found { grid, line: self.lines }));
    }

    fn end(&mut self) {
        self.block.end(&mut self.outcomes);
        if !self.has_answered && self.outcomes.is_empty() {
            self.outcomes.push(Err(ReadError::NoPuzzle));
        }
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("lines", &self.lines).finish_non_exhaustive()
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    /// The first grid in `text`, in any layout that a [`Reader`] knows. What follows it is ignored.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::read_all(text).next().unwrap_or(Err(ReadError::NoPuzzle)).map(|found| found.grid)
    }
}

serde_as_text!(Grid);
