//! Rows that follow each other. They are held back until their end shows where the grids are, since a row too many
//! or too few would otherwise shift a grid unnoticed.

use std::cmp::Ordering;

use super::row::{self, Row};
use super::{Found, Outcome, ReadError};

/// With this many rows held, the first grid is given out without waiting for their end.
const MOST_ROWS: usize = 100;
/// Eight can end one grid and eight start the next. Further empty rows change nothing.
const MOST_EMPTY_ROWS: usize = 17;

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    /// How many rows have come since the last gap.
    adjacent: usize,
    /// After an error in a long block there is no telling where its next grid starts.
    is_lost: bool,
}

impl Block {
    pub(super) fn is_inside_grid(&self) -> bool {
        !self.rows.iter().skip_while(|row| row.is_empty()).count().is_multiple_of(9)
    }

    pub(super) fn push(&mut self, row: Row, outcomes: &mut Vec<Outcome>) {
        let empty_rows = || self.rows.iter().rev().take_while(|row| row.is_empty()).count();
        if self.is_lost || row.is_empty() && empty_rows() == MOST_EMPTY_ROWS {
            return;
        }
        self.rows.push(row);
        self.adjacent += 1;
        if self.rows.len() == MOST_ROWS {
            self.release_first_grid(outcomes);
        }
    }

    /// A blank line ends a grid, but may also stand between its bands, or after each of its rows.
    pub(super) fn gap(&mut self, outcomes: &mut Vec<Outcome>) {
        if self.is_lost || self.rows.len() >= 9 && self.adjacent > 1 {
            self.end(outcomes);
        }
        self.adjacent = 0;
    }

    #[inline]
    pub(super) fn end(&mut self, outcomes: &mut Vec<Outcome>) {
        if !self.rows.is_empty() {
            divide(&self.rows, self.adjacent, outcomes);
            self.rows.clear();
        }
        (self.adjacent, self.is_lost) = (0, false);
    }

    fn release_first_grid(&mut self, outcomes: &mut Vec<Outcome>) {
        // Leading empty rows are known to be spare only if as many come before every grid.
        let is_spacing =
            |&spare: &usize| self.rows.chunks(9 + spare).all(|rows| rows.iter().take(spare).all(Row::is_empty));
        let start = if self.rows[0].is_empty() { (1..9).find(is_spacing) } else { Some(0) };
        if let Some(start) = start {
            outcomes.push(grid_at(&self.rows, start));
            self.rows.drain(..start + 9);
        } else {
            outcomes.push(Err(ReadError::UnclearRows { line: self.rows[0].line }));
            self.rows.clear();
            self.is_lost = true;
        }
    }
}

/// Gives out the grids of a finished block, or why it has none. The last `adjacent` rows have no gap among them.
fn divide(rows: &[Row], adjacent: usize, outcomes: &mut Vec<Outcome>) {
    let Some(first) = rows.iter().position(|row| !row.is_empty()) else {
        outcomes.extend((rows.len() == 9).then(|| grid_at(rows, 0)));
        return;
    };
    let below_header = &rows[first + 1..];
    let has_header = rows[first].may_be_header() && below_header.len() >= 9;
    let count = |rows| divisions(rows)[0].ways;
    match (count(rows), if has_header { count(below_header) } else { 0 }) {
        (1, 0) => release_all(rows, outcomes),
        (0, 1) => release_all(below_header, outcomes),
        (0, 0) if adjacent == 9 && rows.len() > 9 => {
            let (earlier, last) = rows.split_at(rows.len() - 9);
            divide(earlier, 0, outcomes);
            divide(last, 0, outcomes);
        }
        (0, 0) => outcomes.push(Err(rows.iter().find_map(Row::fault).unwrap_or(miscount(rows)))),
        _ => outcomes.push(Err(ReadError::UnclearRows { line: rows[0].line })),
    }
}

fn miscount(rows: &[Row]) -> ReadError {
    let (line, rows) = (rows[0].line, rows.len());
    if rows < 9 { ReadError::TooFewRows { line, rows } } else { ReadError::TooManyRows { line, rows } }
}

/// For rows that divide in just one way.
fn release_all(rows: &[Row], outcomes: &mut Vec<Outcome>) {
    let divisions = divisions(rows);
    let mut start = 0;
    while start < rows.len() {
        if divisions[start].starts_with_grid {
            outcomes.push(grid_at(rows, start));
            start += 9;
        } else {
            start += 1;
        }
    }
}

fn grid_at(rows: &[Row], start: usize) -> Outcome {
    row::join(&rows[start..start + 9]).map(|grid| Found { grid, line: rows[start].line })
}

/// How some rows divide into the fewest grids, with only empty rows to spare.
#[derive(Clone, Copy)]
struct Division {
    /// 0 if they do not divide at all.
    ways: u8,
    grids: usize,
    starts_with_grid: bool,
}

/// For the rows from each start on.
fn divisions(rows: &[Row]) -> Vec<Division> {
    let impossible = Division { ways: 0, grids: usize::MAX, starts_with_grid: false };
    let mut divisions = vec![Division { ways: 1, grids: 0, starts_with_grid: false }; rows.len() + 1];
    for start in (0..rows.len()).rev() {
        let as_spare = if rows[start].is_empty() {
            Division { starts_with_grid: false, ..divisions[start + 1] }
        } else {
            impossible
        };
        let as_grid = if is_grid_at(rows, start) {
            let rest = divisions[start + 9];
            Division { ways: rest.ways, grids: rest.grids.saturating_add(1), starts_with_grid: true }
        } else {
            impossible
        };
        divisions[start] = match as_spare.grids.cmp(&as_grid.grids) {
            Ordering::Less => as_spare,
            Ordering::Greater => as_grid,
            Ordering::Equal => Division { ways: as_spare.ways.saturating_add(as_grid.ways), ..as_grid },
        };
    }
    divisions
}

/// A proper puzzle has at most one empty row in each band, so emptier rows are a grid only when they stand alone.
fn is_grid_at(rows: &[Row], start: usize) -> bool {
    let is_full_enough = |grid: &[Row]| grid.iter().filter(|row| row.is_empty()).count() <= 3;
    rows.get(start..start + 9).is_some_and(|grid| rows.len() == 9 || is_full_enough(grid))
}
