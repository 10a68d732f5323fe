//! Builds the plainest lossless JPEG XL: one group, no prediction, and a fixed code.

use super::bits::lowest_first;
use crate::Picture;

pub const SRGB_PRIMARIES: u32 = 1;
pub const BT_2100: u32 = 9;
pub const P3: u32 = 11;
pub const SRGB_CURVE: u32 = 13;
pub const PQ: u32 = 16;

const NO: (u32, u32) = (0, 1);
const YES: (u32, u32) = (1, 1);
/// The first of a field's four forms, which is its usual value.
const USUAL: (u32, u32) = (0, 2);

pub fn header(width: u32, height: u32, orientation: u8, primaries: u32, curve: u32) -> Vec<u8> {
    let side = |length: u32| [(2, 2), (length - 1, 18)];
    let choice = |value: u32| if value < 2 { (value, 2) } else { (2 | (value - 2) << 2, 6) };
    let (signature, free_ratio, rgb, d65, relative_intent) = ((0x0AFF, 16), (0, 3), choice(0), choice(1), choice(1));
    let size = [&[signature, NO][..], &side(height), &[free_ratio], &side(width)].concat();
    let turned_still = [NO, YES, (u32::from(orientation) - 1, 3), NO, NO, NO];
    let eight_bits_without_extras = [NO, USUAL, YES, USUAL, NO];
    let colour = [NO, NO, rgb, d65, choice(primaries), NO, choice(curve), relative_intent];
    let defaults_for_the_rest = [YES, USUAL, YES];
    lowest_first(&[&size[..], &turned_still, &eight_bits_without_extras, &colour, &defaults_for_the_rest].concat())
}

/// Encodes a picture of at most 1024 pixels a side.
pub fn file(picture: &Picture, orientation: u8, primaries: u32, curve: u32) -> Vec<u8> {
    let pixels = pixels(picture);
    let modular = [NO, USUAL, YES, USUAL, NO, USUAL];
    let groups_of_1024 = [(3, 2)];
    let whole_and_last = [USUAL, NO, USUAL, YES, USUAL];
    let unfiltered = [NO, NO, USUAL, USUAL, USUAL];
    let in_order = [NO];
    let length = match pixels.len() as u32 {
        length @ ..1024 => [(0, 2), (length, 10)],
        length @ ..17_408 => [(1, 2), (length - 1024, 14)],
        length => [(2, 2), (length - 17_408, 22)],
    };
    let frame = lowest_first(&[&modular[..], &groups_of_1024, &whole_and_last, &unfiltered, &in_order].concat());
    [header(picture.width(), picture.height(), orientation, primaries, curve), frame, lowest_first(&length), pixels]
        .concat()
}

fn pixels(picture: &Picture) -> Vec<u8> {
    let tree_of_one_leaf = [YES, YES, NO, YES, USUAL, YES, (0, 4), NO];
    let sixteen_tokens = [NO, YES, (0, 4), YES, (3, 4), (7, 3)];
    let of_four_bits_each = [USUAL, (0, 6), (1, 2), (0, 28)];
    let untransformed = [YES, YES, USUAL];
    let mut fields = [&tree_of_one_leaf[..], &sixteen_tokens, &of_four_bits_each, &untransformed].concat();
    for channel in 0..3 {
        for pixel in picture.pixels() {
            // Even numbers are the positive ones. A token is the number's length, and the lower bits follow.
            let number = u32::from(pixel[channel]) * 2;
            let token = u32::BITS - number.leading_zeros();
            fields.extend([(token.reverse_bits() >> 28, 4), (number, token.saturating_sub(1))]);
        }
    }
    lowest_first(&fields)
}
