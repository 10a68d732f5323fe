//! Rewrites common kinds of TIFF that the decoder does not know as kinds that it does.

use std::borrow::Cow;

use tiff::tags::Tag;

use super::page::Page;
use super::pixels::{BLACK_IS_ZERO, PALETTE};
use crate::cancel::Input;

pub(super) fn as_decodable<'a>(original: &'a [u8], page: &mut Page<Input>, height: u32) -> Cow<'a, [u8]> {
    const LOWEST_BIT_FIRST: u32 = 2;
    const JPEG: u32 = 7;
    let mut file = Cow::Borrowed(original);
    // A palette's indices are decoded as grey levels, and looked up afterwards.
    if page.number(Tag::PhotometricInterpretation) == Some(PALETTE) {
        set_number(file.to_mut(), Tag::PhotometricInterpretation, BLACK_IS_ZERO);
    }
    // One strip is often given the largest height there is, which the fax decoder takes at its word.
    if page.number(Tag::RowsPerStrip).is_some_and(|rows| rows > height.max(u16::MAX.into())) {
        set_number(file.to_mut(), Tag::RowsPerStrip, height);
    }
    // Some scanners never go back to fill in the length of their only strip.
    let mut chunks = page.chunks();
    if let [only] = &mut chunks[..]
        && only.start == only.end
    {
        only.end = original.len();
        set_number(file.to_mut(), Tag::StripByteCounts, only.len().try_into().unwrap_or(u32::MAX));
    }
    if page.number(Tag::FillOrder) == Some(LOWEST_BIT_FIRST) && page.number(Tag::Compression) != Some(JPEG) {
        for chunk in chunks {
            let pairs = file.to_mut().iter_mut().zip(original).take(chunk.end).skip(chunk.start);
            pairs.for_each(|(byte, stored)| *byte = stored.reverse_bits());
        }
    }
    file
}

/// Makes a tag of the first directory hold this one number.
fn set_number(file: &mut [u8], tag: Tag, value: u32) -> Option<()> {
    const LONG: u64 = 4;
    let is_big_endian = file.starts_with(b"MM");
    let number = |offset: usize, length: usize| {
        let bytes = file.get(offset..)?.get(..length)?.iter();
        let append = |value: usize, byte: &u8| value << 8 | usize::from(*byte);
        Some(if is_big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) })
    };
    let is_big_tiff = number(2, 2)? == 43;
    let (word, count_bytes) = if is_big_tiff { (8, 8) } else { (4, 2) };
    let directory = number(word, word)?;
    // An entry is a tag and a type of two bytes each, a count, and a value.
    let mut entries = (directory + count_bytes..file.len()).step_by(4 + 2 * word).take(number(directory, count_bytes)?);
    let entry = entries.find(|&entry| number(entry, 2) == Some(tag.to_u16().into()))?;
    for (offset, length, value) in [(2, 2, LONG), (4, word, 1), (4 + word, 4, value.into())] {
        let field = file.get_mut(entry + offset..)?.get_mut(..length)?;
        field.copy_from_slice(&value.to_le_bytes()[..length]);
        if is_big_endian {
            field.reverse();
        }
    }
    Some(())
}
