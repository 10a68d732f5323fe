//! What the games' text forms and readers share.

use std::borrow::Cow;
use std::str::FromStr;

/// The two numbers of `WIDTHxHEIGHT`.
pub(crate) fn pair<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text.split_once(['x', 'X', '×'])?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// The lines of `text`, which end with LF, CRLF or CR, and then `None`.
pub(crate) fn lines_and_end(text: &str) -> impl Iterator<Item = Option<&str>> {
    text.lines().flat_map(|line| line.split('\r')).map(Some).chain([None])
}

/// The characters of `line` that show, with an ellipsis as the three dots that were typed.
pub(crate) fn visible(line: &str) -> Vec<char> {
    let is_invisible = |typed: &char| matches!(typed, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}');
    line.replace('…', "...").chars().filter(|typed| !is_invisible(typed)).collect()
}

/// The ASCII character that `typed` stands for. Any other letter is `z`, and any other sign `~`.
pub(crate) fn to_ascii(typed: char) -> char {
    match typed {
        '\t' => '\t',
        '!' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => '|',
        // The rest of the box-drawing block.
        '\u{2500}'..='\u{257f}' => '=',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '\'' | '`' | '‘' | '’' | '“' | '”' => '"',
        '·' | '•' | '・' | '□' => '.',
        '×' => 'x',
        // Full-width forms.
        '\u{ff01}'..='\u{ff5e}' => to_ascii(char::from((u32::from(typed) - 0xfee0) as u8)),
        _ if typed.is_whitespace() => ' ',
        _ if typed.is_ascii() => typed,
        _ if typed.is_alphabetic() => 'z',
        _ => '~',
    }
}

/// The whole number in a word such as `5.`, `5.0` or `5.00e+00`, as data frames write them.
pub(crate) fn whole_number(word: &str) -> Option<u16> {
    let has_only_zeros =
        word.split_once('.').is_some_and(|(whole, zeros)| !whole.is_empty() && "00".starts_with(zeros));
    let number: f32 = word.parse().ok().filter(|_| has_only_zeros || word.contains("e+") || word.contains("E+"))?;
    Some(number as u16).filter(|&whole| f32::from(whole) == number && !word.starts_with(['-', '+']))
}

/// Puts a list that has one short item to a line, as in indented JSON, back on one line.
#[derive(Debug, Default)]
pub(crate) struct ListJoiner {
    /// The items collected so far. `Some` from a line that ends with `[` until the list's last item.
    items: Option<String>,
}

impl ListJoiner {
    const LONGEST_ITEM: usize = "false,".len();
    const LONGEST_LIST: usize = 1 << 14;

    /// Returns the line to read, or `None` while the list goes on.
    pub(crate) fn join<'a>(&mut self, line: &'a str) -> Option<Cow<'a, str>> {
        let item = line.trim();
        let is_item = item.len() <= Self::LONGEST_ITEM && item.ends_with(',') && !item.contains([' ', ']']);
        if let Some(items) = self.items.as_mut().filter(|items| is_item && items.len() < Self::LONGEST_LIST) {
            items.push_str(item);
            return None;
        }
        let items = std::mem::replace(&mut self.items, item.ends_with('[').then(String::new));
        Some(items.filter(|items| !items.is_empty()).map_or(line.into(), |items| (items + item).into()))
    }
}

/// Has serde write a type as its `Display` text, and read it through its `FromStr`, which validates.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use serde_as_text;
