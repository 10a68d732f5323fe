//! The EXIF orientation tag, and turning pixels by it.

use crate::Picture;

/// The steps that make stored pixels upright: first the mirrorings, then the transposition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    pub mirror_x: bool,
    pub mirror_y: bool,
    pub transpose: bool,
}

impl Orientation {
    /// Reads the orientation from EXIF data. Missing or unreadable data means upright, as it does in other viewers.
    pub fn from_exif(exif: Option<&[u8]>) -> Self {
        exif.and_then(orientation_tag).map_or_else(Self::default, Self::from_tag)
    }

    /// The orientation that turns a picture clockwise by this many quarters.
    pub fn turning(quarters: u8) -> Self {
        Self::from_tag([1, 6, 3, 8][usize::from(quarters % 4)])
    }

    /// The orientation that a value of the EXIF or TIFF tag stands for.
    pub fn from_tag(tag: u32) -> Self {
        Self {
            mirror_x: matches!(tag, 2 | 3 | 7 | 8),
            mirror_y: matches!(tag, 3 | 4 | 6 | 7),
            transpose: matches!(tag, 5..=8),
        }
    }

    /// EXIF data that holds nothing but this orientation.
    pub fn to_exif(self) -> Vec<u8> {
        let tag = (1..=8).find(|&tag| Self::from_tag(tag.into()) == self).unwrap_or(1);
        [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[tag], &[0; 6]].concat()
    }

    pub fn upright_size(self, width: u32, height: u32) -> (u32, u32) {
        if self.transpose { (height, width) } else { (width, height) }
    }

    /// Where a point of the upright picture is stored. Both are given as shares of the width and the height.
    pub fn stored_shares(self, [across, down]: [f64; 2]) -> [f64; 2] {
        let [x, y] = if self.transpose { [down, across] } else { [across, down] };
        [if self.mirror_x { 1.0 - x } else { x }, if self.mirror_y { 1.0 - y } else { y }]
    }

    pub fn make_upright(self, mut picture: Picture) -> Picture {
        if self.transpose {
            return self.transposed(&picture);
        }
        let width = picture.width() as usize;
        let pixels = picture.pixels_mut();
        // Reversing everything mirrors both ways, and reversing each row takes one of them back.
        if self.mirror_y {
            pixels.reverse();
        }
        if self.mirror_x != self.mirror_y {
            pixels.chunks_exact_mut(width).for_each(<[_]>::reverse);
        }
        picture
    }

    fn transposed(self, stored: &Picture) -> Picture {
        /// How many stored rows are handled together: few enough that a column of them stays in the cache.
        const BAND: usize = 32;
        let (width, height) = (stored.width() as usize, stored.height() as usize);
        let mut rows: Vec<&[[u8; 4]]> = stored.pixels().chunks_exact(width).collect();
        if self.mirror_y {
            rows.reverse();
        }
        Picture::filled_by(stored.height(), stored.width(), |upright| {
            for (band_index, band) in rows.chunks(BAND).enumerate() {
                for (y, upright_row) in upright.chunks_exact_mut(height).enumerate() {
                    let column = if self.mirror_x { width - 1 - y } else { y };
                    for (pixel, row) in upright_row[band_index * BAND..].iter_mut().zip(band) {
                        *pixel = row[column];
                    }
                }
            }
        })
    }
}

/// Finds the orientation tag in EXIF data, which is a TIFF file whose first directory describes the main picture.
///
/// The `image` crate's reader misses a tag that is stored as a LONG, and a saved game depends on its picture's turn.
fn orientation_tag(exif: &[u8]) -> Option<u32> {
    const ORIENTATION: u32 = 0x0112;
    const LONG: u32 = 4;
    let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let big_endian = match tiff.get(..2)? {
        b"MM" => true,
        b"II" => false,
        _ => return None,
    };
    let number = |bytes: &[u8]| {
        let append = |value: u32, byte: &u8| value << 8 | u32::from(*byte);
        if big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
    };
    let directory = tiff.get(number(tiff.get(4..8)?) as usize..)?;
    let (count, entries) = directory.split_at_checked(2)?;
    let mut entries = entries.as_chunks::<12>().0.iter().take(number(count) as usize);
    let entry = entries.find(|entry| number(&entry[..2]) == ORIENTATION)?;
    Some(if number(&entry[2..4]) == LONG { number(&entry[8..]) } else { number(&entry[8..10]) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_files::exif_with_orientation;

    #[test]
    fn each_tag_puts_every_pixel_in_its_place() {
        const RIGHT: u32 = 44;
        const BOTTOM: u32 = 69;
        let stored_at = |tag, x, y| match tag {
            2 => (RIGHT - x, y),
            3 => (RIGHT - x, BOTTOM - y),
            4 => (x, BOTTOM - y),
            5 => (y, x),
            6 => (y, BOTTOM - x),
            7 => (RIGHT - y, BOTTOM - x),
            8 => (RIGHT - y, x),
            _ => (x, y),
        };
        let stored = Picture::from_fn(RIGHT + 1, BOTTOM + 1, |x, y| [x as u8, y as u8, 0]);
        for tag in 0..=9 {
            let orientation = Orientation::from_exif(Some(&exif_with_orientation(tag)));
            let (width, height) = orientation.upright_size(stored.width(), stored.height());
            let expected = Picture::from_fn(width, height, |x, y| {
                let (x, y) = stored_at(tag, x, y);
                stored.pixel(x, y)
            });
            assert_eq!(orientation.make_upright(stored.clone()), expected, "tag {tag}");
        }
    }

    #[test]
    fn the_tag_is_read_in_both_byte_orders_and_never_from_partial_data() {
        let little_endian = b"Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0";
        assert_eq!(orientation_tag(little_endian), Some(6));
        assert_eq!(orientation_tag(&exif_with_orientation(6)), Some(6));
        assert_eq!(orientation_tag(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x04\0\0\0\x01\0\0\0\x06"), Some(6), "a LONG");
        for length in 0..little_endian.len() {
            assert_eq!(orientation_tag(&little_endian[..length]), None);
        }
    }
}
