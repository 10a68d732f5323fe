//! The text of an SVG file, which may be compressed (`.svgz`) or in an encoding other than UTF-8.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::read::GzDecoder;

/// How far in to look for the root element: past a licence and the entities that drawing programs put before it.
const PROLOGUE_BYTES: usize = 64 << 10;

/// Whether the file begins like an SVG.
pub fn is_svg(file: &[u8]) -> bool {
    let start = markup(file, PROLOGUE_BYTES);
    start.starts_with('<') && start.split_once("<svg").is_some_and(|(prologue, _)| !prologue.contains("<html"))
}

/// The printable ASCII in the file's first `limit` bytes, in lower case. That keeps the tags in every encoding, and
/// spares a browser's main program the decoder's tables.
pub(crate) fn markup(file: &[u8], limit: usize) -> String {
    let start = unpacked(file, limit);
    let kept = start.iter().filter(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    kept.skip_while(|byte| byte.is_ascii_whitespace()).map(|byte| char::from(byte.to_ascii_lowercase())).collect()
}

/// The file's first `limit` bytes, unpacked if it is gzip. Broken compressed data gives what comes before the break.
pub fn unpacked(file: &[u8], limit: usize) -> Cow<'_, [u8]> {
    if !file.starts_with(b"\x1F\x8B") {
        return Cow::Borrowed(&file[..file.len().min(limit)]);
    }
    let mut bytes = Vec::new();
    _ = GzDecoder::new(file).take(limit as u64).read_to_end(&mut bytes);
    Cow::Owned(bytes)
}

/// Decodes the bytes as text, without the padding at either end that an XML parser would object to.
pub fn text(bytes: &[u8]) -> String {
    // An odd last byte of UTF-16 is padding, and is dropped.
    let utf_16 = |order: &'static Encoding| order.decode_without_bom_handling(&bytes[..bytes.len() / 2 * 2]).0;
    let text = match bytes {
        [0xFF, 0xFE, ..] | [b'<', 0, ..] => utf_16(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, b'<', ..] => utf_16(UTF_16BE),
        _ => utf_8_or_windows_1252(bytes).into(),
    };
    text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\0' | '\x1A')).to_owned()
}

/// Decodes UTF-8, and reads each byte that is not valid as Windows-1252, so that a file may mix the two.
fn utf_8_or_windows_1252(bytes: &[u8]) -> String {
    let every_byte: Vec<u8> = (0..=u8::MAX).collect();
    let letters: Vec<char> = WINDOWS_1252.decode_without_bom_handling(&every_byte).0.chars().collect();
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| letters[usize::from(byte)]));
    }
    text
}

/// An upper bound on the bytes of text that the references to XML entities stand for.
pub fn bytes_from_entities(text: &str) -> usize {
    /// The XML parser's own limit on the references inside one entity.
    const MAX_NESTED: usize = 255;
    let values = text.split("<!ENTITY").skip(1).filter_map(|declaration| {
        let (_, quoted) = declaration.split_at(declaration.find(['"', '\''])?);
        quoted[1..].split(&quoted[..1]).next()
    });
    let (longest, is_nested) = values
        .fold((0, false), |(longest, is_nested), value| (value.len().max(longest), is_nested || value.contains('&')));
    let references = text.matches('&').count() - text.matches("&#").count();
    longest.saturating_mul(references).saturating_mul(if is_nested { MAX_NESTED } else { 1 })
}

/// Whether a drawing with these attributes may have an arc so large that the parser would fill the memory with its parts.
pub fn has_vast_arcs<'a>(attributes: impl Iterator<Item = (&'a str, &'a str)>) -> bool {
    let (mut has_relative_radius, mut has_vast_unit) = (false, false);
    for (name, value) in attributes {
        match name {
            "d" if value.contains(['a', 'A']) && has_vast_number(value) => return true,
            "r" | "rx" | "ry" if has_vast_number(value) => return true,
            "r" | "rx" | "ry" => has_relative_radius |= value.contains(['%', 'm', 'x']),
            "width" | "height" | "viewBox" | "font-size" => has_vast_unit |= has_vast_number(value),
            _ => {}
        }
    }
    has_relative_radius && has_vast_unit
}

/// Whether a number has over 11 digits before its point, or an exponent above 7.
fn has_vast_number(text: &str) -> bool {
    let leading_digits =
        |text: &str| text.trim_start_matches(['+', '0']).bytes().take_while(u8::is_ascii_digit).count();
    let is_vast_exponent =
        |rest: &str| leading_digits(rest) > 1 || rest.trim_start_matches(['+', '0']).starts_with(['8', '9']);
    text.split(|letter: char| !letter.is_ascii_digit() && letter != '.').any(|number| leading_digits(number) > 11)
        || text.split(['e', 'E']).skip(1).any(is_vast_exponent)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_vast_arcs_are_found() {
        for (attributes, is_vast) in [
            (&[("d", "M0 0A.5.1e60 1 0 1 1 9 0")][..], true),
            (&[("r", "1000000000000")], true),
            (&[("viewBox", "0 0 1E+30 9"), ("rx", "50%")], true),
            (&[("d", "M0 0A900000 1e-30 0 011.2345678901234567 2e3"), ("r", "12em")], false),
            (&[("width", "1e30"), ("d", "M0 0H1e30"), ("r", "5")], false),
        ] {
            assert_eq!(has_vast_arcs(attributes.iter().copied()), is_vast, "{attributes:?}");
        }
    }

    #[test]
    fn each_encoding_gives_the_same_letters() {
        for bytes in [&b"<\xE2\x82\xAC\x80"[..], b"\xFF\xFE<\0\xAC\x20\xAC\x20\x1A", b"\0<\x20\xAC\x20\xAC"] {
            assert_eq!(text(bytes), "<€€", "{}", bytes.escape_ascii());
        }
    }
}
