//! The one pixel format that the rest of the game sees.

use std::fmt;

/// An upright, sRGB, opaque RGBA8 picture of at least one pixel.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Picture {
    /// Puts straight-alpha pixels over white. `None` if a size is zero or `rgba` is not that many pixels.
    pub fn from_rgba(width: u32, height: u32, mut rgba: Vec<u8>) -> Option<Self> {
        put_over_white(&mut rgba);
        Self::from_opaque_rgba(width, height, rgba)
    }

    /// Asks `colour` for each pixel `(x, y)`, row by row. A size of zero becomes one.
    pub fn from_fn(width: u32, height: u32, mut colour: impl FnMut(u32, u32) -> [u8; 3]) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let mut rgba = Vec::with_capacity(width as usize * height as usize * 4);
        for y in 0..height {
            for x in 0..width {
                let [red, green, blue] = colour(x, y);
                rgba.extend_from_slice(&[red, green, blue, u8::MAX]);
            }
        }
        Self { width, height, rgba }
    }

    /// Wraps pixels whose alpha the caller knows to be 255, which saves the pass that [`Self::from_rgba`] makes.
    pub fn from_opaque_rgba(width: u32, height: u32, rgba: Vec<u8>) -> Option<Self> {
        let length = (u64::from(width) * u64::from(height)).checked_mul(4)?;
        (length > 0 && length == rgba.len() as u64).then_some(Self { width, height, rgba })
    }

    /// Lets `fill` write every pixel, opaque, straight into the new picture. Neither size may be zero.
    pub(crate) fn filled_by(width: u32, height: u32, fill: impl FnOnce(&mut [[u8; 4]])) -> Self {
        let mut picture = Self { width, height, rgba: vec![0; width as usize * height as usize * 4] };
        fill(picture.pixels_mut());
        picture
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// The pixels' bytes, in rows from the top, without padding.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// The colour at `(x, y)`, or at the nearest edge for a point outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        let (x, y) = (x.min(self.width - 1) as usize, y.min(self.height - 1) as usize);
        let [red, green, blue, _] = self.pixels()[y * self.width as usize + x];
        [red, green, blue]
    }

    pub(crate) fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    pub(crate) fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.rgba.as_chunks_mut().0
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Picture({}x{})", self.width, self.height)
    }
}

fn put_over_white(rgba: &mut [u8]) {
    for pixel in rgba.as_chunks_mut::<4>().0 {
        let alpha = u16::from(pixel[3]);
        if alpha != 255 {
            *pixel = pixel.map(|value| 255 - ((u16::from(255 - value) * alpha + 127) / 255) as u8);
            pixel[3] = u8::MAX;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alpha_goes_over_white() {
        let picture = Picture::from_rgba(3, 1, vec![10, 20, 30, 255, 10, 20, 30, 0, 0, 100, 255, 128]).unwrap();
        assert_eq!(picture.rgba(), [10, 20, 30, 255, 255, 255, 255, 255, 127, 177, 255, 255]);
    }

    #[test]
    fn a_picture_is_never_empty_or_at_odds_with_its_size() {
        for (width, height, length) in [(0, 0, 0), (0, 3, 0), (2, 2, 15), (2, 2, 20), (u32::MAX, u32::MAX, 4)] {
            assert_eq!(Picture::from_rgba(width, height, vec![0; length]), None);
        }
        assert_eq!(Picture::from_fn(0, 0, |_, _| [1, 2, 3]).rgba(), [1, 2, 3, 255]);
    }

    #[test]
    fn a_point_outside_takes_the_nearest_edge() {
        let picture = Picture::from_fn(3, 2, |x, y| [x as u8, y as u8, 7]);
        assert_eq!(picture.pixel(1, 0), [1, 0, 7]);
        assert_eq!(picture.pixel(u32::MAX, 2), [2, 1, 7]);
    }
}
