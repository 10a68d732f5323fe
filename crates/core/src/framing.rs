use std::fmt;
use std::str::FromStr;

use crate::IdError;

/// Which part of a picture is played, and which way up. The picture is turned first, and then cropped.
///
/// The crop is in ten-thousandths of the turned picture, so it means the same at any resolution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Framing {
    turns: u8,
    crop: [u16; 4],
}

impl Default for Framing {
    /// The whole picture, upright.
    fn default() -> Self {
        Self { turns: 0, crop: [0, 0, Self::WHOLE, Self::WHOLE] }
    }
}

impl Framing {
    /// The whole width or height, in the units of a crop.
    pub const WHOLE: u16 = 10_000;

    /// A framing with `turns` quarter turns clockwise and a `crop` of left, top, right and bottom. `None` if the crop
    /// is empty or reaches beyond the picture.
    pub fn new(turns: u8, crop: [u16; 4]) -> Option<Self> {
        let [left, top, right, bottom] = crop;
        (left < right && top < bottom && right.max(bottom) <= Self::WHOLE).then_some(Self { turns: turns % 4, crop })
    }

    /// The number of quarter turns clockwise, from 0 to 3.
    pub fn turns(self) -> u8 {
        self.turns
    }

    /// The crop's left, top, right and bottom edges.
    pub fn crop(self) -> [u16; 4] {
        self.crop
    }

    /// The same part of the picture, a quarter turn further clockwise.
    pub fn turned(self) -> Self {
        let [left, top, right, bottom] = self.crop;
        Self { turns: (self.turns + 1) % 4, crop: [Self::WHOLE - bottom, left, Self::WHOLE - top, right] }
    }

    /// The crop's left, top, width and height in pixels of the turned picture, never less than one pixel. `width` and
    /// `height` are the picture's size before it is turned.
    pub fn pixels(self, width: u32, height: u32) -> [u32; 4] {
        let (width, height) = if self.turns.is_multiple_of(2) { (width, height) } else { (height, width) };
        let span = |from: u16, to: u16, size: u32| {
            let pixel = |share: u16| (u64::from(size) * u64::from(share) / u64::from(Self::WHOLE)) as u32;
            (pixel(from), (pixel(to) - pixel(from)).max(1))
        };
        let ((left, width), (top, height)) =
            (span(self.crop[0], self.crop[2], width), span(self.crop[1], self.crop[3], height));
        [left, top, width, height]
    }
}

/// Writes the framing as `TURNS.LEFT.TOP.RIGHT.BOTTOM`.
impl fmt::Display for Framing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, top, right, bottom] = self.crop;
        write!(f, "{}.{left}.{top}.{right}.{bottom}", self.turns)
    }
}

impl FromStr for Framing {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let numbers: Option<Vec<u16>> = text.split('.').map(|number| number.parse().ok()).collect();
        let framing = match numbers.as_deref() {
            Some(&[turns @ 0..4, left, top, right, bottom]) => Self::new(turns as u8, [left, top, right, bottom]),
            _ => None,
        };
        framing.ok_or(IdError::Expected("a turn and a crop such as 1.0.0.10000.5000"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_keeps_the_same_part_of_the_picture() {
        let top_left = Framing::new(0, [0, 0, 2500, 5000]).unwrap();
        assert_eq!(top_left.pixels(400, 200), [0, 0, 100, 100]);
        assert_eq!(top_left.turned().pixels(400, 200), [100, 0, 100, 100]);
        assert_eq!(top_left.turned().turned().turned().turned(), top_left);
        assert_eq!(top_left.pixels(1, 1), [0, 0, 1, 1]);
    }

    #[test]
    fn only_real_crops_are_read() {
        assert_eq!("3.1.2.3.4".parse::<Framing>().unwrap().to_string(), "3.1.2.3.4");
        for text in ["", "4.0.0.1.1", "0.5.0.5.1", "0.0.0.10001.1", "0.0.0.1"] {
            assert!(text.parse::<Framing>().is_err(), "{text}");
        }
    }
}
