//! Each piece's mean colour.

use color::{Oklab, OpaqueColor, Srgb};
use piecewise_core::jigsaw::{Cut, PIECE_SIZE, Point};
use piecewise_picture::Pyramid;

/// Lightness counts for less than hue, so that a sky stays together from its pale end to its deep one.
const WEIGHTS: [f32; 3] = [550.0, 2000.0, 2000.0];

type Rgb = [u8; 3];

/// The colour of each piece.
pub struct PieceColours {
    pub shown: Vec<Rgb>,
    pub perceived: Vec<[i32; 3]>,
}

/// The mean colour over about one piece around a point of the solved picture.
pub fn colour_at(point: Point, cut: &Cut, picture: &Pyramid) -> Rgb {
    let (frame, step) = (cut.frame().size(), PIECE_SIZE / 4);
    let is_fine_enough = |level: &&piecewise_picture::Picture| level.width() >= (frame.x / step) as u32;
    let level = picture.levels().iter().rfind(is_fine_enough).unwrap_or(picture.full());
    let pixel =
        |along: i32, length: i32, pixels: u32| (i64::from(along.max(0)) * i64::from(pixels) / i64::from(length)) as u32;
    let columns = [-step, 0, step].map(|right| pixel(point.x + right, frame.x, level.width()));
    let mut sum = [0; 3];
    for row in [-step, 0, step].map(|down| pixel(point.y + down, frame.y, level.height())) {
        for colour in columns.map(|column| level.pixel(column, row)) {
            (0..3).for_each(|channel| sum[channel] += u32::from(colour[channel]));
        }
    }
    sum.map(|sum| (sum / 9) as u8)
}

/// A colour in Oklab, where equal distances look about equal.
pub fn perceived([red, green, blue]: Rgb) -> [i32; 3] {
    let lab = OpaqueColor::<Srgb>::from_rgb8(red, green, blue).convert::<Oklab>().components;
    [0, 1, 2].map(|axis| (lab[axis] * WEIGHTS[axis]) as i32)
}

impl PieceColours {
    pub fn of(cut: &Cut, picture: &Pyramid) -> Self {
        let shown: Vec<Rgb> = cut.pieces().map(|piece| colour_at(piece.centre(), cut, picture)).collect();
        Self { perceived: shown.iter().copied().map(perceived).collect(), shown }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pale_and_a_deep_sky_are_nearer_than_a_sky_and_grass_of_one_brightness() {
        let [pale, deep, grass] =
            [(150, 190, 240), (70, 120, 210), (70, 140, 50)].map(|colour| perceived(colour.into()));
        let distance = |a: [i32; 3], b: [i32; 3]| (0..3).map(|axis| (a[axis] - b[axis]).pow(2)).sum::<i32>();
        assert!(3 * distance(pale, deep) < distance(deep, grass));
    }
}
