//! Three sets of digits in one word, worked on at once and without branches.
//!
//! A field is ten bits: nine digits, and above them a guard that keeps carries out of the next field.

pub(super) const WIDTH: u32 = 10;
/// Every digit in the lowest field.
pub(super) const FIELD: u32 = 0x1ff;
/// The lowest bit of each field.
pub(super) const ONES: u32 = 1 | 1 << WIDTH | 1 << (2 * WIDTH);
pub(super) const GUARDS: u32 = ONES << 9;
/// Every digit in each field.
pub(super) const FULL: u32 = ONES * FIELD;

/// The guard of each field that is empty.
#[inline(always)]
pub(super) fn empty_guards(word: u32) -> u32 {
    GUARDS.wrapping_sub(word) & GUARDS
}

/// Every digit in each field that is empty, and none in the others.
#[inline(always)]
pub(super) fn where_empty(word: u32) -> u32 {
    let guards = empty_guards(word);
    guards.wrapping_sub(guards >> 9)
}

/// The lowest digit of each field.
#[inline(always)]
pub(super) fn lowest(word: u32) -> u32 {
    word & GUARDS.wrapping_sub(word)
}

/// Each field less its lowest digit.
#[inline(always)]
pub(super) fn without_lowest(word: u32) -> u32 {
    word & !GUARDS.wrapping_sub(word)
}

/// Each field replaced by the one `steps` further up, cyclically. The two bits above the fields are left dirty.
#[inline(always)]
pub(super) fn rotate(word: u32, steps: u32) -> u32 {
    word >> (steps * WIDTH) | word << ((3 - steps) * WIDTH)
}
