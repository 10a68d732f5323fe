//! Rows that follow each other. They are held back until their end shows where the grids are, since a row too many
//! or too few would otherwise shift a grid unnoticed.

use super::row::{self, Row};
use super::{Found, Outcome, ReadError};

/// With this many rows held, the first grid is given out without waiting for their end.
const MOST_ROWS: usize = 100;
/// The most consecutive empty rows that are kept. Eight can end one grid and eight start the next.
const MOST_EMPTY_ROWS: usize = 17;

#[derive(Debug, Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    /// How many rows have come since the last gap.
    adjacent: usize,
    /// Whether an error in a long block has left no way to tell where its next grid starts.
    is_lost: bool,
}

impl Block {
    pub(super) fn is_inside_grid(&self) -> bool {
        !self.rows.iter().skip_while(|row| row.is_empty() || row.is_dashes()).count().is_multiple_of(9)
    }

    pub(super) fn push(&mut self, row: Row, outcomes: &mut Vec<Outcome>) {
        let empty_rows = || self.rows.iter().rev().take_while(|row| row.is_empty()).count();
        if self.is_lost || row.is_empty() && empty_rows() == MOST_EMPTY_ROWS {
            return;
        }
        self.rows.push(row);
        self.adjacent += 1;
        // Nine dashes are a row only in a grid whose blanks are dashes.
        if !self.rows.iter().any(|row| row.has_dash && !row.is_dashes()) && !self.rows.iter().all(Row::is_dashes) {
            self.drop_dashes();
        }
        if self.rows.len() == MOST_ROWS {
            self.release_first_grid(outcomes);
        }
    }

    /// Takes a blank line, which ends a grid, but may also stand between its bands or after each of its rows.
    pub(super) fn gap(&mut self, outcomes: &mut Vec<Outcome>) {
        if self.is_lost || self.rows.len() >= 9 && self.adjacent > 1 {
            self.end(outcomes);
        }
        self.adjacent = 0;
    }

    #[inline]
    pub(super) fn end(&mut self, outcomes: &mut Vec<Outcome>) {
        if !self.rows.is_empty() {
            let others = self.rows.iter().filter(|row| !row.is_dashes()).count();
            if others == 0 || others.is_multiple_of(9) && !self.rows.len().is_multiple_of(9) {
                self.drop_dashes();
            }
            divide(&self.rows, self.adjacent, outcomes);
            self.rows.clear();
        }
        (self.adjacent, self.is_lost) = (0, false);
    }

    fn drop_dashes(&mut self) {
        self.adjacent -= self.rows.iter().rev().take(self.adjacent).filter(|row| row.is_dashes()).count();
        self.rows.retain(|row| !row.is_dashes());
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
    let (line, below) = (rows[0].line, if has_header { divisions(below_header) } else { Vec::new() });
    match (&divisions(rows)[..], &below[..]) {
        ([starts], []) => outcomes.extend(starts.iter().map(|&start| grid_at(rows, start))),
        ([], [starts]) => outcomes.extend(starts.iter().map(|&start| grid_at(below_header, start))),
        ([], []) if adjacent == 9 && rows.len() > 9 => {
            let (earlier, last) = rows.split_at(rows.len() - 9);
            divide(earlier, 0, outcomes);
            divide(last, 0, outcomes);
        }
        ([], []) => outcomes.push(Err(rows.iter().find_map(Row::fault).unwrap_or(match rows.len() {
            rows @ 0..9 => ReadError::TooFewRows { line, rows },
            rows => ReadError::TooManyRows { line, rows },
        }))),
        _ => outcomes.push(Err(ReadError::UnclearRows { line })),
    }
}

fn grid_at(rows: &[Row], start: usize) -> Outcome {
    row::join(&rows[start..start + 9]).map(|grid| Found { grid, line: rows[start].line })
}

/// Up to two ways in which the rows divide into the fewest grids, with only empty rows to spare, as the grids' starts.
fn divisions(rows: &[Row]) -> Vec<Vec<usize>> {
    let mut ways_from = vec![vec![Vec::new()]; rows.len() + 1];
    for start in (0..rows.len()).rev() {
        let mut ways = if rows[start].is_empty() { ways_from[start + 1].clone() } else { Vec::new() };
        if is_grid_at(rows, start) {
            ways.extend(ways_from[start + 9].iter().map(|rest| [&[start], &rest[..]].concat()));
        }
        let fewest = ways.iter().map(Vec::len).min();
        ways_from[start] = ways.into_iter().filter(|way| Some(way.len()) == fewest).take(2).collect();
    }
    ways_from.swap_remove(0)
}

/// Whether nine rows from `start` can be a grid. A proper puzzle has at most one empty row in each band, so emptier
/// rows are a grid only when they stand alone.
fn is_grid_at(rows: &[Row], start: usize) -> bool {
    let is_full_enough = |grid: &[Row]| grid.iter().filter(|row| row.is_empty()).count() <= 3;
    rows.get(start..start + 9).is_some_and(|grid| rows.len() == 9 || is_full_enough(grid))
}
