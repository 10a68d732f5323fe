//! A line as tiles and other words.

use crate::slide::Size;
use crate::text;

const SEPARATORS: [char; 17] = [' ', '\t', ',', ';', ':', '|', '/', '"', '=', '[', ']', '{', '}', '(', ')', '<', '>'];
const GAPS: [&str; 10] = ["x", "xx", "b", "e", "-1", "blank", "gap", "none", "null", "nan"];
const HIGHEST_TILE: u16 = (Size::MAX_SIDE * Size::MAX_SIDE) as u16;

/// A line, reduced to ASCII and without its comment.
pub(super) struct Source {
    pub(super) text: String,
    typed: Vec<char>,
}

impl Source {
    pub(super) fn new(typed: &str) -> Self {
        let typed = text::visible(typed);
        let mut text: String = typed.iter().copied().map(text::to_ascii).collect();
        // `#12` is an ID, and a slash may be doubled between rows.
        let is_comment = |&at: &usize| match text.as_bytes()[at..] {
            [b'#', b'0'..=b'9', ..] => false,
            [b'/', b'/', ..] => at == 0 || text[..at].ends_with([' ', '\t']),
            [first, ..] => first == b'#',
            [] => false,
        };
        text.truncate((0..text.len()).find(is_comment).unwrap_or(text.len()));
        Self { text: with_plain_separators(&text), typed }
    }

    /// The start of `word`, which is a slice of the text, as it was typed.
    pub(super) fn as_typed(&self, word: &str) -> String {
        self.typed.iter().skip(word.as_ptr().addr() - self.text.as_ptr().addr()).take(word.len().min(24)).collect()
    }
}

/// `text` with commas for LaTeX's `&` and for the dashes of `1-2-3-0`. Each character keeps its column.
fn with_plain_separators(text: &str) -> String {
    let text = text.replace('&', ",").replace(r"\\", "  ").replace(r"\hline", "      ");
    let is_word_end = |character| character != '/' && SEPARATORS.contains(&character);
    let mut plain = String::with_capacity(text.len());
    for part in text.split_inclusive(is_word_end) {
        // A date has only two dashes.
        let word = part.trim_end_matches(is_word_end);
        let is_list = word.matches('-').count() > 2 && word.split(['-', '/']).all(|item| tile(item).is_some());
        plain.extend(part.chars().map(|character| if is_list && character == '-' { ',' } else { character }));
    }
    plain
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).filter(|word| !word.is_empty())
}

/// The tile that a word is, with 0 for the gap.
pub(super) fn tile(word: &str) -> Option<u16> {
    let is_mark = matches!(word.len(), 1..=2) && word.bytes().all(|byte| b"_-.*?".contains(&byte));
    let is_gap = || is_mark || GAPS.iter().any(|gap| word.eq_ignore_ascii_case(gap));
    let number = word.parse().ok().or_else(|| text::whole_number(word));
    number.filter(|&tile| tile <= HIGHEST_TILE).or_else(|| is_gap().then_some(0))
}

/// The tiles among the words.
pub(super) fn tiles(text: &str) -> Vec<u16> {
    words(text).filter_map(tile).collect()
}

/// The tiles of a text that has a character for each, as in `413706528`, `b12 345 678` or `123456789abcdef0`.
pub(super) fn compact_tiles(text: &str) -> Vec<u16> {
    let (words, symbols) = (Vec::from_iter(words(text)), words(text).map(str::len).sum::<usize>());
    if symbols > 16 || words.iter().any(|word| word.len() != words[0].len() || word.len() < 3) {
        return Vec::new();
    }
    let tile = |symbol: &str| u16::from_str_radix(symbol, 16).ok().filter(|_| symbols == 16).or_else(|| tile(symbol));
    words.iter().flat_map(|word| word.split_inclusive(|_| true)).map(tile).collect::<Option<_>>().unwrap_or_default()
}

/// The rows between slashes, without empty ones.
pub(super) fn slash_rows(text: &str, read: fn(&str) -> Vec<u16>) -> Vec<Vec<u16>> {
    text.split('/').map(read).filter(|row| !row.is_empty()).collect()
}

/// The fields of a table's row, with `None` for an empty one. The list is empty unless each field is empty or a tile.
pub(super) fn fields(text: &str) -> Vec<Option<u16>> {
    let field = |field: &str| match Vec::from_iter(words(field))[..] {
        [] => Some(None),
        [word] => tile(word).map(Some),
        _ => None,
    };
    let delimiter = ['|', ';', ',', '\t'].into_iter().find(|&delimiter| text.contains(delimiter));
    delimiter.and_then(|delimiter| text.split(delimiter).map(field).collect()).unwrap_or_default()
}

/// The tiles of a table's row or of a list, with the gap for each empty field.
pub(super) fn tiles_by_field(text: &str) -> Vec<u16> {
    let fields = fields(text.rsplit(['[', '{', '(']).next().unwrap_or(text));
    if fields.is_empty() { tiles(text) } else { fields.into_iter().map(Option::unwrap_or_default).collect() }
}
