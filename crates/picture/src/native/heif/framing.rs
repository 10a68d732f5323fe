//! Sums up an item's crops, turns and mirrorings as one crop and one orientation.
//!
//! The EXIF orientation is ignored, since in a HEIF file it only repeats these properties.

use heifer_isobmff::boxes::Property;

use crate::orientation::Orientation;

/// The part of the stored picture that is shown, and the orientation that makes it upright.
pub(super) struct Framing {
    left: u32,
    top: u32,
    pub width: u32,
    pub height: u32,
    pub orientation: Orientation,
}

impl Framing {
    /// Combines an item's properties into a framing. `None` if a crop is empty or larger than the picture.
    pub fn of<'a>(width: u32, height: u32, properties: impl Iterator<Item = &'a Property>) -> Option<Self> {
        let mut framing = Self { left: 0, top: 0, width, height, orientation: Orientation::default() };
        for property in properties {
            match *property {
                Property::Rotation(anticlockwise) => framing.turn(Orientation::turning(4 - anticlockwise)),
                Property::Mirror(top_for_bottom) => {
                    framing.turn(Orientation { mirror_x: !top_for_bottom, mirror_y: top_for_bottom, transpose: false });
                }
                Property::CleanAperture { width, height, horiz_offset, vert_offset } => {
                    framing.narrow([(ratio(width), ratio(horiz_offset)), (ratio(height), ratio(vert_offset))])?;
                }
                _ => {}
            }
        }
        Some(framing)
    }

    fn turn(&mut self, next: Orientation) {
        let so_far = &mut self.orientation;
        so_far.mirror_x ^= if so_far.transpose { next.mirror_y } else { next.mirror_x };
        so_far.mirror_y ^= if so_far.transpose { next.mirror_x } else { next.mirror_y };
        so_far.transpose ^= next.transpose;
    }

    /// Applies a crop: a length and a shift from the centre, across and down the picture as it is turned so far.
    fn narrow(&mut self, [across, down]: [(f64, f64); 2]) -> Option<()> {
        let Orientation { mirror_x, mirror_y, transpose } = self.orientation;
        let (along_x, along_y) = if transpose { (down, across) } else { (across, down) };
        for (start, side, (length, shift), is_mirrored) in
            [(&mut self.left, &mut self.width, along_x, mirror_x), (&mut self.top, &mut self.height, along_y, mirror_y)]
        {
            let length = Some(length.round() as u32).filter(|length| (1..=*side).contains(length))?;
            let spare = *side - length;
            let skipped = ((f64::from(spare) / 2.0 + shift) as u32).min(spare);
            *start += if is_mirrored { spare - skipped } else { skipped };
            *side = length;
        }
        Some(())
    }

    /// Crops pixels of four bytes in place.
    pub fn crop(&self, bytes: &mut Vec<u8>, stored_width: u32) {
        let row_bytes = self.width as usize * 4;
        if (self.top, self.width) != (0, stored_width) {
            for y in 0..self.height as usize {
                let start = ((self.top as usize + y) * stored_width as usize + self.left as usize) * 4;
                bytes.copy_within(start..start + row_bytes, y * row_bytes);
            }
        }
        bytes.truncate(row_bytes * self.height as usize);
    }
}

fn ratio((numerator, denominator): (impl Into<f64>, u32)) -> f64 {
    numerator.into() / f64::from(denominator)
}
