//! Turning and cropping.

use crate::Picture;
use crate::orientation::Orientation;

impl Picture {
    /// A copy of the picture, turned clockwise by this many quarters.
    pub fn turned(&self, quarters: u8) -> Picture {
        Orientation::turning(quarters).make_upright(self.clone())
    }

    /// The part within these bounds, which are brought inside the picture and to at least one pixel.
    pub fn cropped(&self, left: u32, top: u32, width: u32, height: u32) -> Picture {
        let (left, top) = (left.min(self.width() - 1), top.min(self.height() - 1));
        let (width, height) = (width.clamp(1, self.width() - left), height.clamp(1, self.height() - top));
        Picture::filled_by(width, height, |pixels| {
            let rows = self.pixels().chunks_exact(self.width() as usize).skip(top as usize);
            for (cropped, row) in pixels.chunks_exact_mut(width as usize).zip(rows) {
                cropped.copy_from_slice(&row[left as usize..][..width as usize]);
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbered(width: u32, height: u32) -> Picture {
        Picture::from_fn(width, height, |x, y| [x as u8, y as u8, 0])
    }

    #[test]
    fn a_quarter_turn_takes_the_top_left_corner_to_the_top_right() {
        let picture = numbered(5, 3);
        let turned = picture.turned(1);
        assert_eq!((turned.width(), turned.height(), turned.pixel(2, 0)), (3, 5, [0, 0, 0]));
        assert_eq!(turned.turned(1), picture.turned(2));
        assert_eq!(turned.turned(2), picture.turned(3));
        assert_eq!(turned.turned(3), picture.turned(4));
    }

    #[test]
    fn a_crop_stays_inside_the_picture() {
        let picture = numbered(5, 3);
        assert_eq!(picture.cropped(1, 2, 2, 1).rgba(), [1, 2, 0, 255, 2, 2, 0, 255]);
        assert_eq!(picture.cropped(9, 9, 0, 9).rgba(), [4, 2, 0, 255]);
    }
}
