//! Reduces a picture to the figures that the corpus lists.

use std::io::Cursor;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use png::{BitDepth, ColorType, Decoder};

pub const QUADRANTS: [&str; 4] = ["top left", "top right", "bottom left", "bottom right"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measurement {
    pub width: usize,
    pub height: usize,
    /// Mean red, green and blue of each of the [`QUADRANTS`].
    pub means: [[f64; 3]; 4],
}

pub fn measure_png(file: &[u8]) -> Result<Measurement> {
    let mut reader = Decoder::new(Cursor::new(file)).read_info()?;
    ensure!(reader.output_color_type() == (ColorType::Rgb, BitDepth::Eight), "it is not 8-bit RGB");
    let mut rgb = vec![0; reader.output_buffer_size().context("it is too large")?];
    let frame = reader.next_frame(&mut rgb)?;
    Ok(measure(frame.width as usize, frame.height as usize, rgb.as_chunks().0))
}

fn measure(width: usize, height: usize, pixels: &[[u8; 3]]) -> Measurement {
    // A side of one pixel has that pixel in both halves.
    let halves = |length: usize| [0..(length / 2).max(1), length / 2..length];
    let ([left, right], [top, bottom]) = (halves(width), halves(height));
    let mean = |columns: &Range<usize>, rows: &Range<usize>| {
        let mut sums = [0_u64; 3];
        for row in rows.clone() {
            for &[red, green, blue] in &pixels[row * width..][columns.clone()] {
                sums = [sums[0] + red as u64, sums[1] + green as u64, sums[2] + blue as u64];
            }
        }
        sums.map(|sum| sum as f64 / (columns.len() * rows.len()) as f64)
    };
    let means = [mean(&left, &top), mean(&right, &top), mean(&left, &bottom), mean(&right, &bottom)];
    Measurement { width, height, means }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_middle_goes_to_the_right_and_the_bottom() {
        let pixels = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|value| [value, 0, 255]);
        assert_eq!(measure(3, 3, &pixels).means, [1.0, 2.5, 5.5, 7.0].map(|red| [red, 0.0, 255.0]));
    }

    #[test]
    fn a_single_pixel_is_in_every_quadrant() {
        assert_eq!(measure(1, 1, &[[1, 2, 3]]).means, [[1.0, 2.0, 3.0]; 4]);
    }
}
