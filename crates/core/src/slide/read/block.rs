//! Rows that follow each other. They are held back until a later line shows that their board has ended.

use super::arrangement::{Arrangement, counts_up};
use super::token::{compact_tiles, fields, tiles, words};
use super::{Found, Outcome, ReadError};
use crate::slide::{BoardError, Size};

/// The most rows in a block: the tallest board, a line for its size and a line of column numbers.
const MOST_ROWS: usize = Size::MAX_SIDE + 2;

#[derive(Debug)]
pub(super) struct Row {
    tiles: Vec<u16>,
    /// The row's fields, if it is from a table. `None` is an empty field, which is the gap or lies outside the board.
    fields: Vec<Option<u16>>,
    /// Whether the row is one word such as `413`, which is three tiles if more such rows follow.
    is_compact: bool,
}

impl Row {
    pub(super) fn read(text: &str) -> Self {
        let compact = Some(compact_tiles(text)).filter(|tiles| tiles.len() == 3 && words(text).count() == 1);
        Self { is_compact: compact.is_some(), tiles: compact.unwrap_or_else(|| tiles(text)), fields: fields(text) }
    }

    /// Whether the row is a size such as `4 4` or `4x4`. No real row has a tile twice.
    pub(super) fn is_square_size(&self) -> bool {
        matches!(self.tiles[..], [width, height] | [width, 0, height] if width == height)
    }

    /// Whether the row is one word, and so a size, an index or a length unless rows like it follow.
    fn is_one_word(&self) -> bool {
        self.is_compact || self.tiles.len() == 1
    }

    /// Whether the row gives this size, either way round, as `3 4` or `3 x 4` does.
    fn is_size(&self, size: Size) -> bool {
        let ([first, second] | [first, 0, second]) = self.tiles[..] else { return false };
        [Size::new(first.into(), second.into()), Size::new(second.into(), first.into())].contains(&Ok(size))
    }

    fn is_as_wide_as(&self, other: &Self) -> bool {
        self.tiles.len() == other.tiles.len() || !self.fields.is_empty() && self.fields.len() == other.fields.len()
    }
}

#[derive(Debug, Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    first_line: usize,
    /// How many rows have come since the last blank line.
    adjacent: usize,
}

impl Block {
    pub(super) fn push(&mut self, row: Row, line: usize, outcomes: &mut Vec<Outcome>) {
        let highest = self.rows.iter().flat_map(|row| &row.tiles).max();
        let lacks_a_tile = |last: &Row| row.tiles.len() > 1 && row.tiles.len() + 1 == last.tiles.len();
        let goes_on = self.rows.last().is_some_and(|last| match assemble(&self.rows) {
            _ if last.is_compact != row.is_compact || self.rows.len() == MOST_ROWS => false,
            // A further row has a tile that would be too high for the rows so far.
            Ok(_) => (row.is_as_wide_as(last) || lacks_a_tile(last)) && row.tiles.iter().max() > highest,
            Err(_) => row.is_as_wide_as(last) || row.tiles.len() > 1 && !(self.rows.len() == 1 && last.is_one_word()),
        });
        if !goes_on {
            self.end(outcomes);
            self.first_line = line;
        }
        // One number starts a board only beside the gap's empty field.
        if goes_on || row.tiles.len() > 1 || row.fields.len() == 2 {
            self.rows.push(row);
            self.adjacent += 1;
        }
    }

    /// Takes a blank line, which ends a board unless one follows each row.
    pub(super) fn blank_line(&mut self, outcomes: &mut Vec<Outcome>) {
        if std::mem::take(&mut self.adjacent) > 1 {
            self.end(outcomes);
        }
    }

    /// Ends the block before a one-line board. A single row that gives that board's size is dropped.
    pub(super) fn end_before(&mut self, board: &Arrangement, outcomes: &mut Vec<Outcome>) {
        if matches!(&self.rows[..], [only] if only.is_size(board.size)) {
            self.rows.clear();
        }
        self.end(outcomes);
    }

    pub(super) fn end(&mut self, outcomes: &mut Vec<Outcome>) {
        let (rows, line) = (std::mem::take(&mut self.rows), self.first_line);
        self.adjacent = 0;
        if rows.len() > 1 || rows.iter().any(|row| !row.is_one_word()) {
            let found = assemble(&rows).map(|arrangement| Found { arrangement, line });
            outcomes.push(found.map_err(|cause| ReadError::Board { line, cause }));
        }
    }
}

/// The board of these rows, which may follow its size or its columns' numbers.
fn assemble(rows: &[Row]) -> Result<Arrangement, BoardError> {
    let whole = arrange(rows);
    let (Err(_), [first, below @ ..]) = (&whole, rows) else { return whole };
    let is_under_heading = |board: &Arrangement| {
        let is_header = counts_up(&first.tiles) && first.tiles.len() == board.size.width() && below.len() > 1;
        is_header || first.is_size(board.size) || first.is_one_word() && below.len() > 1
    };
    arrange(below).ok().filter(is_under_heading).map_or(whole, Ok)
}

/// The board of just these rows, which may each start with their number, or leave the gap's field empty.
fn arrange(rows: &[Row]) -> Result<Arrangement, BoardError> {
    let is_one_line = matches!(rows, [only] if only.fields.len() > 4);
    let is_used = |column| is_one_line || rows.iter().any(|row| matches!(row.fields.get(column), Some(Some(_))));
    let by_field = |row: &Row| -> Vec<u16> {
        let used = row.fields.iter().enumerate().filter(|&(column, _)| is_used(column));
        used.map(|(_, tile)| tile.unwrap_or(0)).collect()
    };
    let read = |rows: Vec<Vec<u16>>| {
        Arrangement::of_rows(&rows).or_else(|error| {
            let (labels, rest): (Vec<u16>, Vec<&[u16]>) = rows.iter().filter_map(|row| row.split_first()).unzip();
            Arrangement::of_rows(&rest).ok().filter(|_| rest.len() > 1 && counts_up(&labels)).ok_or(error)
        })
    };
    read(rows.iter().map(|row| row.tiles.clone()).collect())
        .or_else(|error| read(rows.iter().map(by_field).collect()).map_err(|_| error))
}
