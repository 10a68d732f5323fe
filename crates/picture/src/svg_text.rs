//! The text of an SVG file, which may be compressed (`.svgz`) or in an encoding other than UTF-8.

use std::borrow::Cow;
use std::io::Read;

use flate2::read::GzDecoder;

/// Room for a licence and for the entities that drawing programs put before the root element.
const PROLOGUE_BYTES: usize = 64 << 10;

pub(crate) fn is_svg(file: &[u8]) -> bool {
    let start = text(&unpacked(file, PROLOGUE_BYTES)).to_ascii_lowercase();
    start.starts_with('<') && start.split_once("<svg").is_some_and(|(prologue, _)| !prologue.contains("<html"))
}

/// At most `limit` bytes. Broken compressed data gives what comes before the break.
pub(crate) fn unpacked(file: &[u8], limit: usize) -> Cow<'_, [u8]> {
    if !file.starts_with(b"\x1F\x8B") {
        return Cow::Borrowed(&file[..file.len().min(limit)]);
    }
    let mut bytes = Vec::new();
    _ = GzDecoder::new(file).take(limit as u64).read_to_end(&mut bytes);
    Cow::Owned(bytes)
}

/// Without the padding at either end that an XML parser would object to.
pub(crate) fn text(bytes: &[u8]) -> String {
    let utf_16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [b'<', 0, ..] => utf_16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, b'<', ..] => utf_16(u16::from_be_bytes),
        _ => utf_8_or_windows_1252(bytes),
    };
    text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\0' | '\x1A')).to_owned()
}

fn utf_8_or_windows_1252(bytes: &[u8]) -> String {
    /// From 0x80 to 0x9F, where Windows-1252 differs from Latin-1.
    const WINDOWS_LETTERS: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    let letter = |byte: u8| {
        byte.checked_sub(0x80).and_then(|index| WINDOWS_LETTERS.chars().nth(index.into())).unwrap_or(byte.into())
    };
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(letter));
    }
    text
}
