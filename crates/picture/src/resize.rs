//! Making pictures smaller.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x4;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};

use crate::Picture;

impl Picture {
    /// The next mip level: each pixel is the rounded mean of 2×2. An odd last row or column is repeated.
    pub fn halved(&self) -> Picture {
        let width = self.width() as usize;
        Picture::filled_by(self.width().div_ceil(2), self.height().div_ceil(2), |halved| {
            for (row, pair) in halved.chunks_exact_mut(width.div_ceil(2)).zip(self.pixels().chunks(2 * width)) {
                halve_rows(&pair[..width], &pair[pair.len() - width..], row);
            }
        })
    }

    /// Scales down to fit, keeping the proportions. Never enlarges.
    pub fn fitted_within(&self, max_width: u32, max_height: u32) -> Picture {
        let (width, height) = size_within(self.width(), self.height(), max_width, max_height);
        if (width, height) == (self.width(), self.height()) { self.clone() } else { self.resampled(width, height) }
    }

    pub(crate) fn limited_to(self, max_pixels: u64) -> Picture {
        let (width, height) = size_limited_to(self.width(), self.height(), max_pixels);
        if (width, height) == (self.width(), self.height()) { self } else { self.resampled(width, height) }
    }

    fn resampled(&self, width: u32, height: u32) -> Picture {
        let whole = [0.0, f64::from(self.width()), f64::from(self.height())];
        resample(self.pixels(), self.width(), whole, [width, height])
    }
}

/// Scales a part of some rows of this `width` to a size. The part starts at their left edge, and is given by its top, its
/// width and its height. The rows around it are blended in.
pub(crate) fn resample(rows: &[[u8; 4]], width: u32, [top, across, down]: [f64; 3], size: [u32; 2]) -> Picture {
    const SIZES_MATCH: &str = "a picture's size matches its pixels and is not zero";
    let height = (rows.len() / width as usize) as u32;
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::Lanczos3)).use_alpha(false);
    let options = options.crop(0.0, top, across, down);
    let source = TypedImageRef::<U8x4>::from_buffer(width, height, rows.as_flattened()).expect(SIZES_MATCH);
    Picture::filled_by(size[0], size[1], |pixels| {
        let mut target = TypedImage::from_buffer(size[0], size[1], pixels.as_flattened_mut()).expect(SIZES_MATCH);
        Resizer::new().resize_typed(&source, &mut target, &options).expect(SIZES_MATCH);
        // Alpha is reset, because fixed-point weights need not sum to exactly one.
        pixels.iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
    })
}

pub(crate) fn halve_rows(upper: &[[u8; 4]], lower: &[[u8; 4]], halved: &mut [[u8; 4]]) {
    let (upper_pairs, upper_odd) = upper.as_chunks::<2>();
    let (lower_pairs, lower_odd) = lower.as_chunks::<2>();
    for ((pixel, upper), lower) in halved.iter_mut().zip(upper_pairs).zip(lower_pairs) {
        *pixel = mean(upper[0], upper[1], lower[0], lower[1]);
    }
    if let (&[upper], &[lower], Some(last)) = (upper_odd, lower_odd, halved.last_mut()) {
        *last = mean(upper, upper, lower, lower);
    }
}

/// Averages four pixels, two channels at once in the halves of a `u32`, a form that the compiler vectorises.
/// No sum can overflow; wrapping only keeps a dev build's checks out of the loop.
#[inline(always)]
fn mean(a: [u8; 4], b: [u8; 4], c: [u8; 4], d: [u8; 4]) -> [u8; 4] {
    const LANES: u32 = 0x00FF_00FF;
    const ROUNDING: u32 = 0x0002_0002;
    let lanes_mean = |shift: u32| {
        let add = |sum: u32, pixel| sum.wrapping_add(u32::from_le_bytes(pixel) >> shift & LANES);
        (add(add(add(add(ROUNDING, a), b), c), d) >> 2 & LANES) << shift
    };
    (lanes_mean(0) | lanes_mean(8)).to_le_bytes()
}

fn size_within(width: u32, height: u32, max_width: u32, max_height: u32) -> (u32, u32) {
    let (max_width, max_height) = (max_width.clamp(1, width), max_height.clamp(1, height));
    let scaled = |length: u32, to: u32, from: u32| {
        ((u64::from(length) * u64::from(to) + u64::from(from / 2)) / u64::from(from)).max(1) as u32
    };
    if u64::from(max_width) * u64::from(height) <= u64::from(max_height) * u64::from(width) {
        (max_width, scaled(height, max_width, width))
    } else {
        (scaled(width, max_height, height), max_height)
    }
}

/// Scales a size down to `max_pixels`. It uses integers, so that a puzzle's grid is the same on every device.
pub(crate) fn size_limited_to(width: u32, height: u32, max_pixels: u64) -> (u32, u32) {
    let limited = |side: u32, other_side: u32| {
        let ideal = (u128::from(max_pixels) * u128::from(side) / u128::from(other_side)).isqrt();
        ideal.min(max_pixels.into()).clamp(1, side.into()) as u32
    };
    (limited(width, height), limited(height, width))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::MAX_PIXELS;
    use crate::test_files::{assert_close, gradient, noise};

    #[test]
    fn halving_is_an_exact_box_filter_that_repeats_odd_edges() {
        for (width, height) in [(1, 1), (1, 6), (7, 1), (2, 2), (64, 32), (67, 35)] {
            let picture = noise(width, height);
            let expected = Picture::from_fn(width.div_ceil(2), height.div_ceil(2), |x, y| {
                let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| picture.pixel(2 * x + dx, 2 * y + dy));
                [0, 1, 2]
                    .map(|channel| ((block.iter().map(|pixel| u32::from(pixel[channel])).sum::<u32>() + 2) / 4) as u8)
            });
            assert_eq!(picture.halved(), expected);
        }
    }

    #[test]
    fn fitting_keeps_proportions_and_never_enlarges() {
        for (size, bounds, expected) in [
            ((300, 200), (150, 150), (150, 100)),
            ((200, 300), (150, 150), (100, 150)),
            ((300, 200), (u32::MAX, 50), (75, 50)),
            ((300, 200), (900, 900), (300, 200)),
            ((3000, 2), (100, 100), (100, 1)),
            ((300, 200), (0, 0), (1, 1)),
        ] {
            let fitted = gradient(size.0, size.1).fitted_within(bounds.0, bounds.1);
            assert_eq!((fitted.width(), fitted.height()), expected);
        }
    }

    #[test]
    fn fitting_averages_detail_instead_of_aliasing() {
        let chequered = Picture::from_fn(300, 300, |x, y| [if (x + y) % 2 == 0 { 255 } else { 0 }; 3]);
        assert_close(&chequered.fitted_within(37, 37), &Picture::from_fn(37, 37, |_, _| [128; 3]), 2);
    }

    #[test]
    fn the_pixel_limit_is_met_closely() {
        for (size, expected) in [
            ((8000, 8000), (8000, 8000)),
            ((20_000, 1500), (20_000, 1500)),
            ((8001, 8000), (8000, 7999)),
            ((20_000, 15_000), (9237, 6928)),
            ((1, 300_000_000), (1, 64_000_000)),
        ] {
            assert_eq!(size_limited_to(size.0, size.1, MAX_PIXELS), expected);
        }
    }
}
