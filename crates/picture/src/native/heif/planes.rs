//! A picture as a video codec delivers it, and its conversion to RGB by ITU-T H.273.
//!
//! The `yuv` crate is not used: it needs a function for each depth and subsampling, and interpolates chroma neither for
//! YCgCo nor from 16-bit planes into 8-bit pixels.

use crate::colour::code_points::CodePoints;

pub(super) struct Planes {
    pub width: usize,
    pub height: usize,
    pub luma: Plane,
    /// The blue and red chroma planes. Each may have half the width, or half the width and height.
    pub chroma: Option<[Plane; 2]>,
    pub is_full_range: bool,
    pub matrix: u8,
    pub code_points: CodePoints,
}

pub(super) struct Plane {
    pub samples: Vec<u16>,
    pub width: usize,
    pub bits: u8,
}

/// The matrix code for planes that are plain green, blue and red.
const IDENTITY: u8 = 0;
const YCGCO: u8 = 8;

impl Planes {
    /// Writes RGB into `rows`, from the top left corner. Fails with the name of the colour matrix if it is unknown.
    pub fn write_rgb<'a>(&self, rows: impl Iterator<Item = &'a mut [[u8; 4]]>) -> Result<(), String> {
        let [to_red, to_green, to_blue] = if self.chroma.is_some() { self.weights()? } else { [[1.0, 0.0, 0.0]; 3] };
        let [mut luma, mut blue, mut red, mut scratch] = [(); 4].map(|()| vec![0.0; self.width]);
        for (y, row) in rows.enumerate() {
            let (zero, scale) = self.range(&self.luma, false);
            luma.iter_mut()
                .zip(self.luma.row(y))
                .for_each(|(level, &stored)| *level = (f32::from(stored) - zero) * scale);
            for (plane, levels) in self.chroma.iter().flatten().zip([&mut blue, &mut red]) {
                self.read_chroma(plane, y, &mut scratch[..plane.width], levels);
            }
            for (((pixel, luma), blue), red) in row.iter_mut().zip(&luma).zip(&blue).zip(&red) {
                let level = |weights: [f32; 3]| nearest_byte(weights[0] * luma + weights[1] * blue + weights[2] * red);
                *pixel = (level(to_red) | level(to_green) << 8 | level(to_blue) << 16 | 0xFF << 24).to_le_bytes();
            }
        }
        Ok(())
    }

    /// How much of each plane goes into red, green and blue.
    fn weights(&self) -> Result<[[f32; 3]; 3], String> {
        let (red, blue) = match self.matrix {
            IDENTITY => return Ok([[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]),
            YCGCO => return Ok([[1.0, -1.0, 1.0], [1.0, 1.0, 0.0], [1.0, -1.0, -1.0]]),
            1 => (0.2126, 0.0722),
            2 | 5 | 6 => (0.299, 0.114),
            4 => (0.30, 0.11),
            7 => (0.212, 0.087),
            9 => (0.2627, 0.0593),
            other => return Err(format!("colour matrix {other} of ITU-T H.273")),
        };
        let (red_span, blue_span, green) = (2.0 * (1.0 - red), 2.0 * (1.0 - blue), 1.0 - red - blue);
        Ok([[1.0, 0.0, red_span], [1.0, -blue * blue_span / green, -red * red_span / green], [1.0, blue_span, 0.0]])
    }

    /// The stored value that means zero, and the factor that makes the whole range 255 wide.
    fn range(&self, plane: &Plane, is_difference: bool) -> (f32, f32) {
        let step = (1_u32 << plane.bits) as f32 / 256.0;
        let (zero, span) = match (self.is_full_range, is_difference) {
            (true, false) => (0.0, 256.0 * step - 1.0),
            (true, true) => (128.0 * step, 256.0 * step - 1.0),
            (false, false) => (16.0 * step, 219.0 * step),
            (false, true) => (128.0 * step, 224.0 * step),
        };
        (zero, 255.0 / span)
    }

    /// Reads row `y` of a chroma plane. A halved plane blends three parts of the nearest sample with one of the next.
    fn read_chroma(&self, plane: &Plane, y: usize, scratch: &mut [f32], levels: &mut [f32]) {
        let (zero, scale) = self.range(plane, self.matrix != IDENTITY);
        let height = plane.samples.len() / plane.width;
        let (near, far) = match (height < self.height, y % 2) {
            (false, _) => (y, y),
            (true, 0) => (y / 2, (y / 2).saturating_sub(1)),
            (true, _) => (y / 2, (y / 2 + 1).min(height - 1)),
        };
        for ((level, &near), &far) in scratch.iter_mut().zip(plane.row(near)).zip(plane.row(far)) {
            *level = (blend(near.into(), far.into()) - zero) * scale;
        }
        if plane.width == self.width {
            return levels.copy_from_slice(scratch);
        }
        (levels[0], levels[self.width - 1]) = (scratch[0], scratch[plane.width - 1]);
        for ((pair, &left), &right) in levels[1..].as_chunks_mut().0.iter_mut().zip(&*scratch).zip(&scratch[1..]) {
            *pair = [blend(left, right), blend(right, left)];
        }
    }
}

impl Plane {
    fn row(&self, y: usize) -> &[u16] {
        &self.samples[y * self.width..][..self.width]
    }
}

fn blend(near: f32, far: f32) -> f32 {
    0.75 * near + 0.25 * far
}

/// Rounds a level to a byte. Adding 2²³ leaves the rounded value in the lowest bits, and vectorises, unlike a cast.
#[inline(always)]
fn nearest_byte(level: f32) -> u32 {
    (level.clamp(0.0, 255.0) + 8_388_608.0).to_bits() & 0xFF
}
