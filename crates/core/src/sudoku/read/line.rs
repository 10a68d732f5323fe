//! What one line is, judged on its own.

use super::ReadError;
use super::row::{self, Row};
use super::token::{self, PADDING, Source, count, is_cell, is_letter, is_separator};
use crate::sudoku::Grid;

/// A line with more cells than this is an attempt at a whole puzzle, not at a row.
const LONGEST_ROW: usize = 18;
/// The most digits in an ID. A longer number is an attempt at a puzzle, and so is any word with nearly 81 cells.
const LONGEST_ID: usize = 40;
const NEARLY_81: usize = 73;

pub(super) enum Line {
    /// A blank line, or a comment.
    Gap,
    /// A rule drawn between rows.
    Rule,
    /// A title, a header or other prose.
    Text,
    /// A heading in brackets, and whether it is `[Puzzle]`.
    Section(bool),
    Puzzle(Result<Grid, ReadError>),
    Row(Row),
}

impl Line {
    /// Classifies a line. One with several puzzles or lists counts as a line for each.
    pub(super) fn all_in(typed: &str, line: usize) -> Vec<Self> {
        let source = &Source::new(typed, line);
        let text = source.text.trim_matches([' ', '\t', '"', ',', ';']);
        let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(name) = name.filter(|name| name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ')) {
            return vec![Self::Section(name.trim().eq_ignore_ascii_case("puzzle"))];
        }
        // `#12` is an ID or a title, where other lines with `#` are comments.
        let is_id = |word: &str| word[1..].bytes().all(|byte| byte.is_ascii_digit()) && (2..10).contains(&word.len());
        if text.starts_with("//") || text.starts_with('#') && !token::words(text).next().is_some_and(is_id) {
            return vec![Self::Gap];
        }
        if let Some(puzzles) = whole_puzzles(source).filter(|_| !is_rule(text)) {
            return puzzles.into_iter().map(Self::Puzzle).collect();
        }
        let text = source.text.split('#').next().unwrap_or_default();
        let is_list = |part: &&str| part.len() < text.len() && part.trim().contains(is_separator);
        let lists = text.split(&PADDING[3..]).filter(is_list).map(|list| Self::of_cells(list, source));
        let is_sound = |list: &Self| matches!(list, Self::Row(row) if row.fault().is_none() && !row.is_empty());
        let mut lists: Vec<_> = lists.filter(|list| is_sound(list) || matches!(list, Self::Puzzle(_))).collect();
        // A whole grid's lists end it, so that its solution is known to be on the same line.
        lists.extend((lists.len() >= 9).then_some(Self::Text));
        if lists.is_empty() { vec![Self::of_cells(text, source)] } else { lists }
    }

    fn of_cells(text: &str, source: &Source) -> Self {
        let row = Row::read(text, source);
        match (row.width(), row.is_empty()) {
            _ if is_rule(text.trim_matches([' ', '\t', '"', ',', ';'])) && !row.is_dashes() => Self::Rule,
            _ if row.strange.is_some() && is_prose(text) || starts_with_date(text) => Self::Text,
            (0..9, true) => Self::Gap,
            (_, false) if row.length() > LONGEST_ROW || row.width() == 81 => Self::Puzzle(row.to_whole_puzzle()),
            _ => Self::Row(row),
        }
    }
}

/// Whether a line is a short heading such as `Solution 3`, or starts with a key such as `"answer":`.
pub(super) fn announces_solution(text: &str) -> bool {
    const NAMES: [&str; 3] = ["solution", "answer", "solved"];
    let from_first_word = text.trim_start_matches(|character: char| !character.is_alphanumeric());
    let key = from_first_word.split([':', '=']).next().unwrap_or_default().trim_end_matches([' ', '\t', ',', ';']);
    let words = || key.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty());
    let starts_with =
        |word: &str, name: &str| word.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    let is_name = |word| NAMES.iter().any(|name| starts_with(word, name));
    // A table's header names its other columns too.
    words().any(is_name) && words().count() <= 3 && !key.contains([',', ';', '\t'])
}

fn is_rule(text: &str) -> bool {
    let is_drawn = text.contains(['-', '=']) && text.chars().all(|character| "-=+*|.:\" \t,;".contains(character));
    // A run of about 9 or 81 such marks is blank cells, not an underline.
    let is_underline = text.chars().all(|character| matches!(character, '*' | '_'));
    is_drawn || is_underline && matches!(text.len(), 11..=80 | 82..)
}

/// The puzzles that are written as one word each; `None` if no word is long enough.
fn whole_puzzles(source: &Source) -> Option<Vec<Result<Grid, ReadError>>> {
    let mut runs = Vec::new();
    let is_word_end = |character| is_separator(character) || "=&<>".contains(character);
    for word in source.text.split_inclusive('#').flat_map(|part| part.split(is_word_end)) {
        match word.trim_end_matches('#') {
            "" if word == "#" && !runs.is_empty() => break,
            word => runs.extend(Some(word).filter(|word| is_long_run(word, LONGEST_ROW, LONGEST_ID))),
        }
    }
    // Beside a run that is about as long as a puzzle and has blanks, the others are IDs and solutions.
    let is_near = |run: &str| is_long_run(run, LONGEST_ID - 1, NEARLY_81 - 1) && run.len() <= 2 * 81;
    let is_open = |run: &&str| is_near(run) && count(run, is_letter) < 9 && run.contains(|c| "0._*xX-?+".contains(c));
    let has_open = runs.iter().any(is_open);
    runs.retain(|run| !has_open || is_open(run));
    runs.dedup_by(|run, earlier| !has_open && run == earlier);
    let mut grids: Vec<_> = runs.into_iter().map(|run| read_run(run, source)).collect();
    let sound = grids.iter().take_while(|grid| grid.is_ok()).count();
    grids.truncate(sound + usize::from(has_open || sound == 0));
    Some(grids).filter(|grids| !grids.is_empty())
}

/// Whether a word is longer than `most`, or `most_digits` if it is a number, and is no hash, leader or rule.
fn is_long_run(word: &str, most: usize, most_digits: usize) -> bool {
    let (digits, cells) = (count(word, |c| c.is_ascii_digit()), count(word, |c| is_cell(c) && c != b'-'));
    let is_long = word.len() > if digits == word.len() { most_digits } else { most } && token::cell(word).is_none();
    digits > 0 && (is_long && count(word, is_letter) < 2 || word.len() >= NEARLY_81 && cells > 16) || cells >= NEARLY_81
}

fn read_run(mut run: &str, source: &Source) -> Result<Grid, ReadError> {
    let mut cells = Vec::new();
    while !run.is_empty() {
        let (cell, rest) = run.split_at(if run.starts_with('+') { run.len().min(2) } else { 1 });
        cells.push(token::cell(cell).ok_or_else(|| source.strange(cell))?);
        run = rest;
    }
    row::to_grid(&cells, source.line)
}

/// Whether a line is prose: it has words or a header's labels, and the rest of it is not plainly a row.
fn is_prose(text: &str) -> bool {
    let is_cell = |byte| is_cell(byte) && !matches!(byte, b'-' | b'?');
    let has_word = text.as_bytes().windows(2).any(|pair| pair.iter().copied().all(is_letter));
    let letters = count(text, is_letter);
    let has_labels = letters >= 9 || letters > 0 && count(text, is_cell) == 0;

    let starts_with_row = text.bytes().take_while(|&byte| !is_letter(byte)).filter(|&byte| is_cell(byte)).count() >= 9;
    let is_row_with_one_word = text.split(is_separator).count() >= 9
        && token::words(text).filter(|word| word.len() == 1 && count(word, is_cell) == 1).count() >= 3
        && token::words(text).filter(|word| count(word, is_letter) > 0).count() == 1;
    (has_word || has_labels) && !starts_with_row && !is_row_with_one_word
}

fn starts_with_date(text: &str) -> bool {
    let word = text.trim_start_matches(is_separator).split([' ', '\t', '"', ',', ';', 'T']).next().unwrap_or_default();
    let digits = |part: &str| if part.bytes().all(|byte| byte.is_ascii_digit()) { part.len() } else { 0 };
    let lengths: Vec<usize> = word.split(['-', '/', '.']).map(digits).collect();
    // Nine digits and blanks of one kind are a row.
    let is_row = word.len() == 9 && (word.contains('.') || !word.contains(['0', '/']));
    matches!(lengths[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4]) && !is_row
}
