//! What one line is, judged on its own.

use super::ReadError;
use super::row::{self, Row};
use super::symbol::{self, Symbol};
use crate::sudoku::Grid;

/// More cells than this are an attempt at a whole puzzle, not at a row.
const LONGEST_ROW: usize = 18;

pub(super) enum Line {
    /// Blank, or a comment.
    Gap,
    /// Drawn between rows.
    Rule,
    /// A title, a header or other prose.
    Text,
    /// A heading in brackets, in lower case.
    Section(String),
    Puzzle(Result<Grid, ReadError>),
    Row(Row),
    /// Too little for a row: a title such as `12`, unless it is in the middle of a grid.
    Scrap(Row),
}

/// The usual line, which starts with its 81 cells.
pub(super) fn plain_puzzle(text: &str) -> Option<Grid> {
    let (cells, rest) = text.as_bytes().split_first_chunk::<81>()?;
    let ends = matches!(rest.first(), None | Some(b' ' | b'\t' | b'\r' | b'\n' | b':' | b',' | b';' | b'#'));
    let is_plain = cells.iter().fold(ends, |so_far, &cell| so_far & symbol::is_cell(cell));
    is_plain.then(|| Grid(cells.map(symbol::value)))
}

impl Line {
    pub(super) fn classify(text: &str, line: usize) -> Self {
        let symbols = Symbol::all_in(text.trim_start_matches('\u{feff}'));
        let plain: String = symbols.iter().map(|symbol| symbol.plain).collect();
        let plain = plain.trim_matches([' ', '\t', '"', ',', ';']);
        if let Some(name) = section_name(plain) {
            return Self::Section(name.to_ascii_lowercase());
        }
        if plain.starts_with("//") || plain.starts_with('#') && !is_numbered(plain) {
            return Self::Gap;
        }
        if is_rule(plain) {
            return Self::Rule;
        }
        if let Some(word) = symbols.split(|symbol| symbol.is_separator() || symbol.plain == '#').find(is_long_run) {
            return Self::Puzzle(whole_puzzle(word, line));
        }
        let before_comment = symbols.split(|symbol| symbol.plain == '#').next().unwrap_or_default();
        if is_prose(before_comment) || starts_with_date(plain) {
            return Self::Text;
        }
        Self::of_cells(before_comment, line)
    }

    fn of_cells(symbols: &[Symbol], line: usize) -> Self {
        let row = row::read(symbols, line);
        match (row.width(), row.is_empty()) {
            (0..9, true) => Self::Gap,
            (_, true) => Self::Row(row),
            (0..7, _) => Self::Scrap(row),
            _ if row.length() > LONGEST_ROW || row.width() == 81 => Self::Puzzle(row.to_whole_puzzle()),
            _ => Self::Row(row),
        }
    }
}

fn section_name(plain: &str) -> Option<&str> {
    let name = plain.strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(|character| character.is_ascii_alphabetic() || character == ' ').then_some(name.trim())
}

/// `#12` is an ID or a title, where other lines with `#` are comments.
fn is_numbered(plain: &str) -> bool {
    let first_word = plain.split([' ', '\t', ',', ';', ':']).next().unwrap_or_default();
    (2..10).contains(&first_word.len()) && first_word.bytes().skip(1).all(|byte| byte.is_ascii_digit())
}

fn is_rule(plain: &str) -> bool {
    let is_drawn = plain.contains(['-', '=']) && plain.chars().all(|character| "-=+*|.:\" \t,;".contains(character));
    // Near 9 or 81, these are blank cells.
    let is_underline = plain.chars().all(|character| matches!(character, '*' | '_'));
    is_drawn || is_underline && matches!(plain.len(), 11..=80 | 82..)
}

/// Whether a word is meant as a puzzle. A hash that serves as an ID has letters, and a leader has no digits.
fn is_long_run(word: &&[Symbol]) -> bool {
    let cells = word.iter().filter(|symbol| symbol.is_cell()).count();
    let has_digit = word.iter().any(|symbol| symbol.plain.is_ascii_digit());
    let letters = word.iter().filter(|symbol| symbol.is_letter()).count();
    has_digit && (word.len() > LONGEST_ROW && letters < 2 || word.len() > 72 && cells > 16) || cells > 72
}

fn whole_puzzle(word: &[Symbol], line: usize) -> Result<Grid, ReadError> {
    let cells = word.iter().map(|symbol| symbol.value().ok_or(row::strange(symbol, line)));
    row::to_grid(&cells.collect::<Result<Vec<u8>, _>>()?, line)
}

/// Words make a line prose, as do a header's labels, unless the rest of it is plainly a row.
fn is_prose(symbols: &[Symbol]) -> bool {
    let has_word = symbols.windows(2).any(|pair| pair.iter().all(Symbol::is_letter));
    let letters = symbols.iter().filter(|symbol| symbol.is_letter()).count();
    let has_labels = letters >= 9 || letters > 0 && !symbols.iter().any(Symbol::is_cell);

    let leading = symbols.iter().take_while(|symbol| !symbol.is_letter());
    let starts_with_row = leading.filter(|symbol| symbol.is_cell()).count() >= 9;
    let parts = || symbols.split(Symbol::is_separator);
    let is_row_with_one_word = parts().count() >= 9
        && parts().filter(|part| matches!(part, [only] if only.is_cell())).count() >= 3
        && parts().filter(|part| part.iter().any(Symbol::is_letter)).count() == 1;
    (has_word || has_labels) && !starts_with_row && !is_row_with_one_word
}

fn starts_with_date(plain: &str) -> bool {
    let word = plain.split([' ', '\t', ',', ';', 'T']).next().unwrap_or_default();
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let lengths: Vec<usize> =
        word.split(['-', '/', '.']).map(|part| if is_number(part) { part.len() } else { 0 }).collect();
    // Nine digits and dots are a row.
    matches!(lengths[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4]) && !(word.len() == 9 && word.contains('.'))
}
