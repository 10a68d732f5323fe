//! Keeps a small copy of the alpha that a [`Picture`] loses.

use std::ops::Range;

use crate::Picture;
use crate::colour::{Channels, Samples};

const LONGEST_SIDE: usize = 1024;

/// Sums a picture's alpha, row by row, in the cells of its small copy.
pub(crate) struct OpacitySums {
    size: [usize; 2],
    cells: [usize; 2],
    sums: Vec<u64>,
    rows_added: usize,
}

impl OpacitySums {
    pub fn new(width: u32, height: u32) -> Self {
        let size = [width as usize, height as usize];
        let cells = size.map(|side| side.div_ceil(size[0].max(size[1]).div_ceil(LONGEST_SIDE)));
        Self { size, cells, sums: Vec::new(), rows_added: 0 }
    }

    /// The pixels that a column or a row of cells covers.
    fn covered(&self, axis: usize, cell: usize) -> Range<usize> {
        let start = |cell: usize| (cell as u64 * self.size[axis] as u64 / self.cells[axis] as u64) as usize;
        start(cell)..start(cell + 1)
    }

    /// Adds the next rows.
    pub fn add(&mut self, pixels: &[[u8; 4]]) {
        let columns = Vec::from_iter((0..self.cells[0]).map(|cell| self.covered(0, cell)));
        for row in pixels.chunks_exact(self.size[0]) {
            if self.rows_added == self.covered(1, self.sums.len() / columns.len()).start {
                self.sums.resize(self.sums.len() + columns.len(), 0);
            }
            for (sum, cell) in self.sums.iter_mut().rev().zip(columns.iter().rev()) {
                *sum += row[cell.clone()].iter().map(|pixel| u64::from(pixel[3])).sum::<u64>();
            }
            self.rows_added += 1;
        }
    }

    /// The alpha as a small grey picture, white where it is opaque. `None` if every pixel is, or none was added.
    pub fn picture(&self) -> Option<Picture> {
        let opaque = u64::from(u8::MAX) * self.size[0] as u64 * self.size[1] as u64;
        (self.rows_added == self.size[1] && self.sums.iter().sum::<u64>() < opaque).then(|| {
            Picture::from_fn(self.cells[0] as u32, self.cells[1] as u32, |x, y| {
                let count = self.covered(0, x as usize).len() * self.covered(1, y as usize).len();
                [(self.sums[y as usize * self.cells[0] + x as usize] / count as u64) as u8; 3]
            })
        })
    }
}

impl Samples {
    /// The [picture](OpacitySums::picture) of the alpha.
    pub fn opacity(&mut self) -> Option<Picture> {
        let pixels = self.bytes.as_chunks::<4>().0;
        let is_whole = !pixels.is_empty() && pixels.len() == self.width as usize * self.height as usize;
        if self.channels != Channels::Rgba || !is_whole {
            return None;
        }
        if pixels.iter().all(|pixel| pixel[3] == u8::MAX) {
            // This pass stands in for the one that would put the pixels over white.
            self.channels = Channels::Rgb;
            return None;
        }
        let mut sums = OpacitySums::new(self.width, self.height);
        sums.add(pixels);
        sums.picture()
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
