//! The cells of a line that has no words: typed one after another, or in a table's fields.

use super::ReadError;
use super::symbol::Symbol;
use crate::sudoku::Grid;

pub(super) struct Row {
    pub(super) line: usize,
    /// `None` for an empty field, which may lie outside the grid; 0 for a blank that is spelled out.
    cells: Vec<Option<u8>>,
    fault: Option<ReadError>,
    is_from_table: bool,
}

pub(super) fn read(symbols: &[Symbol], line: usize) -> Row {
    let mut row = Row { line, cells: Vec::new(), fault: None, is_from_table: false };
    match fields(symbols) {
        Some(fields) => {
            row.is_from_table = true;
            fields.into_iter().for_each(|field| row.push(field));
        }
        None => symbols.chunks(1).filter(|cell| !cell[0].is_separator()).for_each(|cell| row.push(cell)),
    }
    row
}

/// Each without its padding. `None` unless the line is from a table, where a cell's place is that of its field.
fn fields(symbols: &[Symbol]) -> Option<Vec<&[Symbol]>> {
    let count = |delimiter| symbols.iter().filter(|symbol| symbol.plain == delimiter).count();
    let (delimiter, symbols) = match (count('|'), trim(symbols)) {
        (10, [first, inside @ .., last]) if first.plain == '|' && last.plain == '|' => ('|', inside),
        (0, _) => ([';', ',', '\t'].into_iter().find(|&delimiter| count(delimiter) > 0)?, symbols),
        _ => return None,
    };
    let fields: Vec<_> = symbols.split(|symbol| symbol.plain == delimiter).map(trim).map(without_decimals).collect();
    // A typed row may be indented with tabs, have them between its boxes, or be saved in one column.
    let filled: Vec<usize> = fields.iter().map(|field| field.len()).filter(|&length| length > 0).collect();
    let is_typed = matches!(filled.len(), 1 | 3) && filled.iter().all(|&length| length >= 3);
    (!is_typed).then_some(fields)
}

fn trim(symbols: &[Symbol]) -> &[Symbol] {
    let start = symbols.iter().position(|symbol| !symbol.is_padding()).unwrap_or(0);
    let end = symbols.iter().rposition(|symbol| !symbol.is_padding()).map_or(0, |last| last + 1);
    &symbols[start..end]
}

/// Data frames write the digits of a column with gaps as `5.0`.
fn without_decimals(field: &[Symbol]) -> &[Symbol] {
    match field {
        [digit, point, zeros @ ..] if digit.plain.is_ascii_digit() && point.plain == '.' => {
            if matches!(zeros.len(), 1..=2) && zeros.iter().all(|zero| zero.plain == '0') { &field[..1] } else { field }
        }
        _ => field,
    }
}

pub(super) fn strange(symbol: &Symbol, line: usize) -> ReadError {
    ReadError::StrangeCharacter { line, column: symbol.column, character: symbol.typed }
}

pub(super) fn to_grid(cells: &[u8], line: usize) -> Result<Grid, ReadError> {
    cells.try_into().map(Grid).map_err(|_| ReadError::LineLength { line, cells: cells.len() })
}

impl Row {
    fn push(&mut self, cell: &[Symbol]) {
        let mut visible = cell.iter().filter(|symbol| !symbol.is_padding());
        let first = visible.next();
        let misplaced = first.filter(|symbol| !symbol.is_cell()).or(visible.next());
        self.fault = self.fault.or(misplaced.map(|symbol| strange(symbol, self.line)));
        self.cells.push(first.map(|symbol| symbol.value().unwrap_or(0)));
    }

    /// Its cells, empty fields included.
    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    /// Its cells, up to the last field that holds something.
    pub(super) fn length(&self) -> usize {
        self.cells.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
    }

    /// Whether it has only empty fields, and so may be a row of blanks or no row at all.
    pub(super) fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// Whether it counts up from 0 or 1, as the numbers above a table's columns do.
    pub(super) fn may_be_header(&self) -> bool {
        let numbers = || self.cells.iter().flatten().copied();
        self.fault.is_none() && (numbers().eq(0..9) || numbers().eq(1..10))
    }

    /// What is wrong with it, whatever the other rows are.
    pub(super) fn fault(&self) -> Option<ReadError> {
        let fits = if self.is_from_table { self.width() >= 9 } else { self.width() == 9 };
        self.fault.or((!fits).then(|| self.wrong_length(self.width())))
    }

    pub(super) fn to_whole_puzzle(&self) -> Result<Grid, ReadError> {
        // A line may end with its delimiter.
        let length = if self.width() == 82 { self.length().max(81) } else { self.width() };
        let cells: Vec<u8> = self.cells[..length].iter().map(|cell| cell.unwrap_or(0)).collect();
        self.fault.map_or_else(|| to_grid(&cells, self.line), Err)
    }

    fn wrong_length(&self, cells: usize) -> ReadError {
        ReadError::RowLength { line: self.line, cells }
    }
}

/// The grid of nine rows.
pub(super) fn join(rows: &[Row]) -> Result<Grid, ReadError> {
    if let Some(fault) = rows.iter().find_map(Row::fault) {
        return Err(fault);
    }
    let margin = left_margin(rows)?;
    let mut grid = Grid::EMPTY;
    for (values, row) in grid.0.chunks_mut(9).zip(rows) {
        values.iter_mut().zip(row.cells.iter().skip(margin)).for_each(|(value, cell)| *value = cell.unwrap_or(0));
    }
    Ok(grid)
}

/// How many empty columns come before the grid.
fn left_margin(rows: &[Row]) -> Result<usize, ReadError> {
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let Some(longest) = filled().rev().max_by_key(|row| row.length()) else { return Ok(0) };
    // A stray delimiter shifts the cells after it, and shows only in that its row is wider than the rest.
    let width = filled().map(Row::width).min().unwrap_or(9);
    if let Some(wider) = filled().find(|row| row.width() > width) {
        return Err(wider.wrong_length(wider.width()));
    }
    let unused = filled().filter_map(|row| row.cells.iter().position(Option::is_some)).min().unwrap_or(0);
    let (least, most) = (longest.length().saturating_sub(9), unused.min(width - 9));
    if least == 0 || least == most { Ok(least) } else { Err(longest.wrong_length(longest.length())) }
}
