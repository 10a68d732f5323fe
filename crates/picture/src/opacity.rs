//! Keeps a small copy of the alpha that a [`Picture`] loses.

use crate::Picture;
use crate::colour::{Channels, Samples};

const LONGEST_SIDE: usize = 1024;

impl Samples {
    /// The alpha as a small grey picture, white where it is opaque. `None` if every pixel is opaque.
    pub fn opacity(&mut self) -> Option<Picture> {
        let (width, height) = (self.width as usize, self.height as usize);
        let pixels = self.bytes.as_chunks::<4>().0;
        if self.channels != Channels::Rgba || pixels.is_empty() || pixels.len() != width * height {
            return None;
        }
        if pixels.iter().all(|pixel| pixel[3] == u8::MAX) {
            // This pass stands in for the one that would put the pixels over white.
            self.channels = Channels::Rgb;
            return None;
        }
        let step = width.max(height).div_ceil(LONGEST_SIDE);
        let covered = |index: u32, length: usize| {
            let start = |index: u32| (u64::from(index) * length as u64 / length.div_ceil(step) as u64) as usize;
            start(index)..start(index + 1)
        };
        Some(Picture::from_fn(width.div_ceil(step) as u32, height.div_ceil(step) as u32, |x, y| {
            let (columns, rows) = (covered(x, width), covered(y, height));
            let count = (columns.len() * rows.len()) as u64;
            let block = rows.flat_map(|row| &pixels[row * width..][columns.clone()]);
            [(block.map(|pixel| u64::from(pixel[3])).sum::<u64>() / count) as u8; 3]
        }))
    }
}

#[cfg(test)]
mod tests {
    use png::ColorType;

    use crate::codecs::png::encode;
    use crate::{Cancel, decode, decode_for_play_with_opacity, decode_with_opacity};

    #[test]
    fn only_a_picture_with_transparency_has_an_opacity() {
        let file = |alpha: u8| {
            let row = [[9, 9, 9, alpha].repeat(1500), [9, 9, 9, 255].repeat(1500)].concat();
            encode(3000, 30, ColorType::Rgba, &row.repeat(30)).unwrap()
        };
        let read = |file: &[u8]| decode_with_opacity(file, &Cancel::default()).unwrap();
        assert_eq!(read(&file(255)), (decode(&file(255)).unwrap(), None));
        let (picture, opacity) = read(&file(40));
        assert_eq!(picture, decode(&file(40)).unwrap());
        let opacity = opacity.unwrap();
        assert_eq!((opacity.width(), opacity.height()), (1000, 10));
        assert_eq!([499, 500].map(|x| opacity.pixel(x, 9)), [[40; 3], [255; 3]]);
    }

    #[test]
    fn a_drawing_is_opaque_where_it_has_shapes() {
        let file = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>"#;
        let opacity = decode_for_play_with_opacity(file, &Cancel::default()).unwrap().1.unwrap();
        assert_eq!([0, 500].map(|at| opacity.pixel(at, at)), [[0; 3], [255; 3]]);
    }
}
