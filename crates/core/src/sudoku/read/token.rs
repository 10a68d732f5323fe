//! A line as words and cells.

use super::ReadError;
use crate::sudoku::Grid;
use crate::text;

/// What may surround a cell without meaning anything.
pub(super) const PADDING: [char; 9] = [' ', '\t', '"', '[', ']', '{', '}', '(', ')'];

/// A line, reduced to ASCII.
pub(super) struct Source {
    pub(super) text: String,
    pub(super) line: usize,
    typed: Vec<char>,
}

impl Source {
    pub(super) fn new(typed: &str, line: usize) -> Self {
        let typed = text::visible(typed);
        let mut text: String = typed.iter().copied().map(text::to_ascii).collect();
        // The question mark of a link is no blank.
        let before = text.split('?').next().and_then(|start| start.rsplit([' ', '\t', ',', ';', '"']).next());
        let is_link = before.is_some_and(|word| word.contains('/') && word.contains(|c: char| c.is_ascii_lowercase()));
        if is_link {
            text = text.replacen('?', "/", 1);
        }
        // A LaTeX table is read as a spreadsheet. Each character keeps its column.
        if text.contains(['&', '\\']) {
            text = text.replace('&', ",").replace(r"\\", "  ").replace(r"\hline", "      ");
        }
        Self { text, line, typed }
    }

    /// The error for the first character of `part` that is no padding. `part` is a slice of the text.
    pub(super) fn strange(&self, part: &str) -> ReadError {
        let index = part.trim_start_matches(PADDING).as_ptr().addr() - self.text.as_ptr().addr();
        ReadError::StrangeCharacter { line: self.line, column: index + 1, character: self.typed[index] }
    }
}

pub(super) fn is_separator(character: char) -> bool {
    PADDING.contains(&character) || matches!(character, ',' | ';' | ':' | '|' | '/')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether a byte is a digit or a blank. It has no branches, so a whole line takes a few vector instructions.
pub(super) fn is_cell(byte: u8) -> bool {
    [b'.', b'_', b'*', b'-', b'?', b'x', b'X'].iter().fold(byte.is_ascii_digit(), |is, &blank| is | (byte == blank))
}

/// Whether a byte is a letter other than the `x` of a blank.
pub(super) fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() && !is_cell(byte)
}

pub(super) fn count(text: &str, is_wanted: impl Fn(u8) -> bool) -> usize {
    text.bytes().filter(|&byte| is_wanted(byte)).count()
}

fn value(cell: u8) -> u8 {
    if cell.is_ascii_digit() { cell & 15 } else { 0 }
}

/// The cell that a whole word is, with 0 for a blank.
pub(super) fn cell(word: &str) -> Option<u8> {
    match word.as_bytes() {
        &[only] if is_cell(only) => Some(value(only)),
        // What a player has placed is not part of the puzzle.
        [b'+' | b'u', b'1'..=b'9'] | b"-1" | b"None" | b"null" | b"nil" | b"NaN" | b"nan" | b"NA" => Some(0),
        [_, b'.' | b'e' | b'E', ..] => text::whole_number(word).filter(|&digit| digit <= 9).map(|digit| digit as u8),
        _ => None,
    }
}

/// Reads the usual line quickly: 81 cells with some clues, then no word that could be another puzzle but a solution.
#[inline]
pub(super) fn plain_puzzle(text: &str) -> Option<Grid> {
    let (cells, rest) = text.as_bytes().split_first_chunk::<81>()?;
    let ends = matches!(rest.first(), None | Some(b' ' | b'\t' | b'\r' | b'\n' | b':' | b',' | b';' | b'#'));
    let is_plain = cells.iter().fold(ends, |so_far, &cell| so_far & is_cell(cell));
    let grid = cells.map(value);
    let is_solution = |run: &[u8]| run.iter().fold(true, |so_far, byte| so_far & matches!(byte, b'1'..=b'9'));
    let has_solution = rest.len() <= 120 && grid.contains(&0) && rest.windows(81).any(is_solution);
    let is_alone = has_solution || rest.split(|byte| b" \t,;:".contains(byte)).all(|word| word.len() < 40);
    (is_plain && is_alone && grid != [0; 81]).then_some(Grid(grid))
}
