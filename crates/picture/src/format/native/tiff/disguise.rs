//! Rewrites two common kinds of TIFF that the decoder does not know as kinds that it does.

use std::borrow::Cow;

use tiff::tags::Tag;

use super::Page;
use super::pixels::{BLACK_IS_ZERO, PALETTE};

/// Palette indices pass for grey levels, and the bits of a fax that come lowest first are put highest first.
pub(super) fn as_decodable<'a>(original: &'a [u8], page: &mut Page) -> Cow<'a, [u8]> {
    const LOWEST_BIT_FIRST: u32 = 2;
    const JPEG: u32 = 7;
    let mut file = Cow::Borrowed(original);
    if page.number(Tag::PhotometricInterpretation) == Some(PALETTE)
        && let Some(offset) = palette_mark(original)
    {
        file.to_mut()[offset] = BLACK_IS_ZERO as u8;
    }
    if page.number(Tag::FillOrder) == Some(LOWEST_BIT_FIRST) && page.number(Tag::Compression) != Some(JPEG) {
        for chunk in page.chunks() {
            let pairs = file.to_mut().iter_mut().zip(original).take(chunk.end).skip(chunk.start);
            pairs.for_each(|(byte, stored)| *byte = stored.reverse_bits());
        }
    }
    file
}

/// The offset of the byte in the first directory that says "palette".
fn palette_mark(file: &[u8]) -> Option<usize> {
    let number = |offset: usize, length: usize| {
        let bytes = file.get(offset..)?.get(..length)?.iter();
        let append = |value: usize, byte: &u8| value << 8 | usize::from(*byte);
        Some(if file.starts_with(b"MM") { bytes.fold(0, append) } else { bytes.rfold(0, append) })
    };
    let is_big_tiff = number(2, 2)? == 43;
    let (word, count_bytes) = if is_big_tiff { (8, 8) } else { (4, 2) };
    let directory = number(word, word)?;
    // An entry is a tag and a type of two bytes each, a count, and a value.
    let mut entries = (directory + count_bytes..file.len()).step_by(4 + 2 * word).take(number(directory, count_bytes)?);
    let entry = entries.find(|&entry| number(entry, 2) == Some(Tag::PhotometricInterpretation.to_u16().into()))?;
    (entry + 4 + word..entry + 4 + 2 * word).find(|&offset| file.get(offset) == Some(&(PALETTE as u8)))
}
