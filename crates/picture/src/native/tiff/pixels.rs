//! Converts a TIFF's many kinds of samples to four bytes a pixel.

use std::io::{Read, Seek};

use tiff::tags::Tag;

use super::page::Page;
use crate::colour::Channels;
use crate::native::alpha::unmultiply;
use crate::{Format, PictureError};

pub(super) const WHITE_IS_ZERO: u32 = 0;
pub(super) const BLACK_IS_ZERO: u32 = 1;
const RGB: u32 = 2;
pub(super) const PALETTE: u32 = 3;
const CMYK: u32 = 5;
const YCBCR: u32 = 6;
const MAX_SAMPLES: usize = 8;

enum Model {
    Grey,
    /// The samples index this palette, which lists all the reds, then the greens, then the blues.
    Palette(Vec<u16>),
    Rgb,
    YCbCr,
    Cmyk,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Alpha {
    None,
    Multiplied,
    Straight,
}

pub(super) struct Interpretation {
    model: Model,
    alpha: Alpha,
    bits: usize,
    samples: usize,
}

impl Interpretation {
    pub fn of(page: &mut Page<impl Read + Seek>) -> Result<Self, PictureError> {
        let unsupported = |feature: &str| Err(PictureError::unsupported(Format::Tiff, feature));
        let bits = page.number(Tag::BitsPerSample).unwrap_or(1) as usize;
        let samples = page.number(Tag::SamplesPerPixel).unwrap_or(1) as usize;
        if matches!(page.number(Tag::SampleFormat), Some(2 | 3 | 5 | 6)) {
            return unsupported("signed or floating-point data");
        }
        if !matches!(bits, 1 | 2 | 4 | 8 | 16) || samples > MAX_SAMPLES {
            return unsupported(&format!("{samples} x {bits} bits a pixel"));
        }
        let (model, colour_samples) = match page.number(Tag::PhotometricInterpretation) {
            // The decoder inverts white-is-zero samples and would invert alpha too, so these must have no alpha.
            Some(WHITE_IS_ZERO) if samples == 1 => (Model::Grey, 1),
            Some(BLACK_IS_ZERO) => (Model::Grey, 1),
            Some(PALETTE) if bits <= 8 => (Model::Palette(page.numbers(Tag::ColorMap)), 1),
            Some(RGB) => (Model::Rgb, 3),
            Some(YCBCR) => (Model::YCbCr, 3),
            Some(CMYK) => (Model::Cmyk, 4),
            Some(8..=10) => return unsupported("Lab colour"),
            _ => return unsupported("a rare colour model"),
        };
        if samples < colour_samples || matches!(&model, Model::Palette(levels) if levels.len() != 3 << bits) {
            return Err(PictureError::damaged(Format::Tiff, "its colours are incomplete"));
        }
        let alpha = match page.number(Tag::ExtraSamples) {
            _ if samples == colour_samples || matches!(model, Model::YCbCr) => Alpha::None,
            Some(1) => Alpha::Multiplied,
            Some(2) | None => Alpha::Straight,
            Some(_) => Alpha::None,
        };
        Ok(Self { model, alpha, bits, samples })
    }

    pub fn channels(&self) -> Channels {
        match (&self.model, self.alpha) {
            (Model::Cmyk, _) => Channels::Cmyk,
            (_, Alpha::None) => Channels::Rgb,
            _ => Channels::Rgba,
        }
    }

    /// Converts `stored` to four bytes a pixel. It has one plane, or one for each sample, and its rows start on a byte.
    pub fn to_four_channels(&self, stored: &[u8], planes: usize, width: usize, height: usize) -> Vec<u8> {
        let plane_bytes = stored.len() / planes;
        let row_bytes = plane_bytes / height;
        // The decoder drops extra samples that it does not know.
        let samples_in_plane = (row_bytes * 8 / (width * self.bits)).min(self.samples / planes);
        let mut bytes = vec![0; width * height * 4];
        if matches!((&self.model, self.bits, self.samples, planes), (Model::Rgb, 8, 3, 1)) {
            // The commonest kind is several times as quick this way.
            let pixels = bytes.as_chunks_mut().0.iter_mut().zip(stored.as_chunks().0);
            pixels.for_each(|(pixel, &[red, green, blue])| *pixel = [red, green, blue, u8::MAX]);
            return bytes;
        }
        let mut values = vec![[0; MAX_SAMPLES]; width];
        for (y, row) in bytes.as_chunks_mut().0.chunks_exact_mut(width).enumerate() {
            for (plane_index, plane) in stored.chunks_exact(plane_bytes).enumerate() {
                let stored_row = &plane[y * row_bytes..][..row_bytes];
                for sample in 0..samples_in_plane {
                    for (x, pixel) in values.iter_mut().enumerate() {
                        pixel[plane_index + sample] = self.value(stored_row, x * samples_in_plane + sample);
                    }
                }
            }
            row.iter_mut().zip(&values).for_each(|(pixel, &values)| *pixel = self.pixel(values));
            if self.alpha == Alpha::Multiplied && self.channels() == Channels::Rgba {
                unmultiply(row);
            }
        }
        bytes
    }

    /// The sample at `index` in a row. A sample of sixteen bits gives its upper eight.
    fn value(&self, row: &[u8], index: usize) -> u8 {
        match self.bits {
            8 => row[index],
            16 => u16::from_ne_bytes(row.as_chunks().0[index]).to_be_bytes()[0],
            bits => row[index * bits / 8] << (index * bits % 8) >> (8 - bits),
        }
    }

    fn pixel(&self, values: [u8; MAX_SAMPLES]) -> [u8; 4] {
        let level = |index: usize| values[index] * (u8::MAX / (u8::MAX >> 8_usize.saturating_sub(self.bits)));
        let alpha = |index: usize| if self.alpha == Alpha::None { u8::MAX } else { level(index) };
        match &self.model {
            Model::Grey => [level(0), level(0), level(0), alpha(1)],
            Model::Palette(levels) => {
                let channel = |channel: usize| (levels[(channel << self.bits) + usize::from(values[0])] >> 8) as u8;
                [channel(0), channel(1), channel(2), alpha(1)]
            }
            Model::Rgb => [level(0), level(1), level(2), alpha(3)],
            Model::YCbCr => {
                let (luma, blue, red) = (f32::from(level(0)), f32::from(level(1)) - 128.0, f32::from(level(2)) - 128.0);
                [1.402 * red, -0.344_136 * blue - 0.714_136 * red, 1.772 * blue, 255.0].map(|c| (luma + c + 0.5) as u8)
            }
            // Transparency thins the inks, so that white paper shows through.
            Model::Cmyk if self.alpha == Alpha::Straight => {
                [0, 1, 2, 3].map(|ink| (u16::from(level(ink)) * u16::from(level(4)) / 255) as u8)
            }
            Model::Cmyk => [0, 1, 2, 3].map(level),
        }
    }
}
