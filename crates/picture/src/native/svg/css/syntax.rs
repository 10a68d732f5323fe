//! Splits CSS at its punctuation. Each part is then parsed alone, so that a mistake spoils only that part, as in a
//! browser. The permissively licensed parsers give up on the whole style sheet instead.

use std::borrow::Cow;

/// How deeply blocks, functions and variables may nest.
pub(super) const MAX_DEPTH: u32 = 32;

pub(super) fn without_comments(text: &str) -> Cow<'_, str> {
    if !text.contains("/*") {
        return text.into();
    }
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(start) = outside_strings(rest).map(|(at, _)| at).find(|&at| rest.as_bytes()[at..].starts_with(b"/*"))
    {
        kept.push_str(&rest[..start]);
        rest = rest[start + 2..].split_once("*/").map_or("", |(_, after)| after);
    }
    (kept + rest).into()
}

/// The bytes that are neither quoted nor escaped, with their offsets.
fn outside_strings(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut quote, mut is_escaped) = (None, false);
    text.bytes().enumerate().filter(move |&(_, byte)| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != byte && byte != b'\n'),
            b'"' | b'\'' => quote = Some(byte),
            _ => return true,
        }
        false
    })
}

/// The bytes outside strings and brackets, and the outermost brackets themselves.
pub(super) fn top_level(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut closers = Vec::new();
    outside_strings(text).filter(move |&(_, byte)| {
        let was_outside = closers.is_empty();
        match byte {
            b'(' => closers.push(b')'),
            b'[' => closers.push(b']'),
            b'{' => closers.push(b'}'),
            _ => _ = closers.pop_if(|closer| *closer == byte),
        }
        was_outside || closers.is_empty()
    })
}

/// The trimmed parts between the top-level `separators`, which are ASCII. Empty parts are left out.
pub(super) fn split<'a>(text: &'a str, separators: &[u8]) -> Vec<&'a str> {
    let ends = top_level(text).filter(|(_, byte)| separators.contains(byte)).map(|(at, _)| at).chain([text.len()]);
    let mut start = 0;
    ends.map(|end| text[std::mem::replace(&mut start, end + 1)..end].trim()).filter(|part| !part.is_empty()).collect()
}

pub(super) fn words(text: &str) -> Vec<&str> {
    split(text, b" \t\r\n")
}

/// A declaration, or a rule with the contents of its block.
pub(super) struct Statement<'a> {
    pub head: &'a str,
    pub block: Option<&'a str>,
}

pub(super) fn statements(mut rest: &str) -> impl Iterator<Item = Statement<'_>> {
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let text = rest;
        let mut marks = top_level(text).filter(|(_, byte)| b";{}".contains(byte));
        let (head_end, mark) = marks.next().unwrap_or((text.len(), b';'));
        let end = if mark == b'{' { marks.next().map_or(text.len(), |(at, _)| at) } else { head_end };
        rest = text.get(end + 1..).unwrap_or_default();
        Some(Statement { head: text[..head_end].trim(), block: text.get(head_end + 1..end) })
    })
}

/// The lower-case name and the arguments, if the whole text is one function. Plain brackets have an empty name.
pub(super) fn function(text: &str) -> Option<(String, &str)> {
    let (name, rest) = text.split_once('(')?;
    let is_one = name.chars().all(is_in_name) && top_level(text).find(|&(_, byte)| byte == b')')?.0 + 1 == text.len();
    is_one.then(|| (name.to_ascii_lowercase(), rest[..rest.len() - 1].trim()))
}

/// Replaces each outermost function, given by its name and arguments, but leaves `url()` alone.
pub(super) fn replace_functions(text: &str, mut replace: impl FnMut(&str, &str) -> Option<String>) -> Option<String> {
    let (mut result, mut copied, mut open) = (String::new(), 0, None);
    for (at, byte) in top_level(text) {
        if byte == b'(' {
            open = Some(at);
        } else if let Some(open) = open.take_if(|_| byte == b')') {
            let before = text[copied..open].trim_end_matches(is_in_name);
            let name = &text[copied + before.len()..open];
            if !name.eq_ignore_ascii_case("url") {
                result.push_str(before);
                result.push_str(&replace(name, &text[open + 1..at])?);
                copied = at + 1;
            }
        }
    }
    Some(result + &text[copied..])
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '-'
}
