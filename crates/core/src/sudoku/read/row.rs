//! The cells of a row: typed one after another, as words, or in a table's fields.

use super::ReadError;
use super::token::{self, PADDING, Source, is_cell, is_separator};
use crate::sudoku::Grid;

#[derive(Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) has_dash: bool,
    /// The row's cells: `None` for an empty field, which may lie outside the grid, and 0 for a spelled-out blank.
    cells: Vec<Option<u8>>,
    /// The error for the row's first character that is not a cell.
    pub(super) strange: Option<ReadError>,
    is_from_table: bool,
}

/// `text` without a label such as `A`, `r1` or `Row 1`. A number is known to be a label only from the other rows.
fn without_label(text: &str) -> &str {
    let start = text.trim_start_matches(is_separator);
    let (label, rest) = start.split_at(match start.as_bytes() {
        [b'r' | b'R', b'o' | b'O', b'w' | b'W', b' ' | b'_', b'0'..=b'9', ..] => 5,
        [b'r' | b'R', b'o' | b'O', b'w' | b'W', b'0'..=b'9', ..] => 4,
        [b'r' | b'R', b'0'..=b'9', ..] => 2,
        [b'a'..=b'k' | b'A'..=b'K', ..] => 1,
        _ => return text,
    });
    let cells = rest.trim_matches([' ', '"']);
    let cells = cells.strip_prefix([',', ';', ':', '\t']).unwrap_or(cells);
    if rest.starts_with(is_separator) { cells.strip_suffix(label).unwrap_or(cells) } else { text }
}

/// The fields without their padding. `None` unless the line is from a table, where a cell's place is that of its field.
fn fields(text: &str) -> Option<Vec<&str>> {
    // LaTeX's sudoku package ends each row with a full stop.
    let framed = text.trim_matches(PADDING).strip_prefix('|');
    let framed = framed.and_then(|rest| rest.strip_suffix('|').or(rest.strip_suffix("|.")));
    let (delimiter, text) = match (text.matches('|').count(), framed) {
        (10 | 11, Some(inside)) => ('|', inside),
        (0, _) => ([';', ',', '\t'].into_iter().find(|&delimiter| text.contains(delimiter))?, text),
        _ => return aligned_fields(text),
    };
    let fields: Vec<_> = text.split(delimiter).map(|field| field.trim_matches(PADDING)).collect();
    // A typed row may be indented with tabs, have them between its boxes, or be saved in one column.
    let filled = || fields.iter().filter(|field| !field.is_empty());
    let is_typed = filled().any(|field| token::cell(field).is_none()) && filled().skip(1).all(|field| field.len() >= 3);
    (!is_typed).then_some(fields)
}

/// The cells of a row such as `| 5 3   |   7   |       |`, whose blanks are spaces. The bars show where its cells are.
fn aligned_fields(text: &str) -> Option<Vec<&str>> {
    let bars = Vec::from_iter(text.match_indices('|').map(|(at, _)| at));
    let ([left, right] | [_, left, right, _]) = bars[..] else { return None };
    let (period, mut fields) = (right - left, Vec::new());
    let step = Some(period / 3).filter(|&step| step > 0 && period.is_multiple_of(2))?;
    let first = (left + period / 2).checked_sub(period + step)?;
    for at in (0..9).map(|cell| first + cell / 3 * period + cell % 3 * step) {
        fields.push(text.get(at..=at).unwrap_or_default().trim_matches(' '));
    }
    let digits = fields.iter().filter(|field| matches!(field.as_bytes(), [b'1'..=b'9'])).count();
    let has_only_those = digits == token::count(text, |byte| !b" |".contains(&byte)) && !fields.contains(&"|");
    (has_only_those && digits < 9).then_some(fields)
}

/// A row in which each cell is its digit or its candidates, in rising order.
fn pencilled(text: &str) -> Option<Vec<Option<u8>>> {
    let cell = |word: &str| {
        let word = word.trim_matches(['*', '^']);
        let digits = word.trim_start_matches(['u', '+']).as_bytes();
        let is_rising = matches!(digits, [b'1'..=b'9', ..]) && digits.is_sorted_by(|a, b| a < b && *b <= b'9');
        is_rising.then(|| token::cell(word).or(Some(0)))
    };
    let cells: Vec<_> = token::words(text).map(cell).collect::<Option<_>>()?;
    (matches!(cells.len(), 9 | 10) && cells.contains(&Some(0))).then_some(cells)
}

pub(super) fn to_grid(cells: &[u8], line: usize) -> Result<Grid, ReadError> {
    cells.try_into().map(Grid).map_err(|_| ReadError::LineLength { line, cells: cells.len() })
}

impl Row {
    /// Reads a row from `text`, which must be a slice of the source's text.
    pub(super) fn read(text: &str, source: &Source) -> Self {
        let (text, line) = (without_label(text), source.line);
        if let Some(cells) = pencilled(text) {
            return Self { line, has_dash: false, cells, strange: None, is_from_table: false };
        }
        let (fields, words) = (fields(text), Vec::from_iter(token::words(text)));
        let (is_from_table, is_spaced) = (fields.is_some(), words.iter().all(|word| token::cell(word).is_some()));
        let characters = || words.iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
        let parts = fields.unwrap_or_else(|| if is_spaced && words.len() >= 9 { words.clone() } else { characters() });
        let no_cell = parts.iter().find(|part| !part.is_empty() && token::cell(part).is_none());
        let strange = no_cell.map(|part| source.strange(&part[usize::from(is_cell(part.as_bytes()[0]))..]));
        let cells = parts.iter().map(|part| (!part.is_empty()).then(|| token::cell(part).unwrap_or(0))).collect();
        Self { line, has_dash: parts.contains(&"-"), cells, strange, is_from_table }
    }

    /// Whether the row is nine dashes, and so may be a row of blanks or a rule.
    pub(super) fn is_dashes(&self) -> bool {
        self.has_dash && self.strange.is_none() && self.cells == [Some(0); 9]
    }

    /// The number of cells in the row, empty fields included.
    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    /// The number of cells in the row, up to the last field that holds something.
    pub(super) fn length(&self) -> usize {
        self.cells.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
    }

    /// Whether the row has only empty fields, and so may be a row of blanks or no row at all.
    pub(super) fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// Whether the row counts up from 0 or 1, as the numbers above a table's columns do.
    pub(super) fn may_be_header(&self) -> bool {
        self.strange.is_none() && counts_up(self.cells.iter().flatten().copied())
    }

    /// What is wrong with this row, whatever the other rows are.
    pub(super) fn fault(&self) -> Option<ReadError> {
        let fits = if self.is_from_table { self.width() >= 9 } else { self.width() == 9 };
        self.strange.or((!fits).then(|| self.wrong_length(self.width())))
    }

    pub(super) fn to_whole_puzzle(&self) -> Result<Grid, ReadError> {
        // A line may end with its delimiter.
        let length = if self.width() == 82 { self.length().max(81) } else { self.width() };
        let cells: Vec<u8> = self.cells[..length].iter().map(|cell| cell.unwrap_or(0)).collect();
        self.strange.map_or_else(|| to_grid(&cells, self.line), Err)
    }

    fn wrong_length(&self, cells: usize) -> ReadError {
        ReadError::RowLength { line: self.line, cells }
    }
}

fn counts_up(numbers: impl Iterator<Item = u8> + Clone) -> bool {
    numbers.clone().eq(0..9) || numbers.eq(1..10)
}

/// The grid of nine rows.
pub(super) fn join(rows: &[Row]) -> Result<Grid, ReadError> {
    let labels = rows.iter().filter(|row| row.width() > 9).filter_map(|row| row.cells[0]);
    // Rows of nine written cells and a trailing delimiter have no room for labels.
    if counts_up(labels) && rows.iter().any(|row| row.length() != 9 || row.cells[..9].contains(&None)) {
        return join(&Vec::from_iter(rows.iter().map(|row| Row { cells: row.cells[1..].to_vec(), ..*row })));
    }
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
