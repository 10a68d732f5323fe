//! Each piece's mean colour.

use std::sync::LazyLock;

use piecewise_assets::theme::Rgb;
use piecewise_core::jigsaw::{Cut, PIECE_SIZE, Point};
use piecewise_picture::Pyramid;

/// Lightness counts for less than hue, so that a sky stays together from its pale end to its deep one.
const WEIGHTS: [f32; 3] = [550.0, 2000.0, 2000.0];

/// By piece.
pub struct PieceColours {
    pub shown: Vec<Rgb>,
    pub perceived: Vec<[i32; 3]>,
}

/// The mean over about one piece around a point of the solved picture.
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

/// In Björn Ottosson's Oklab, where equal distances look about equal.
pub fn perceived(colour: Rgb) -> [i32; 3] {
    const TO_CONES: [[f32; 3]; 3] = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]];
    const TO_LAB: [[f32; 3]; 3] = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    let times = |matrix: [[f32; 3]; 3], vector: [f32; 3]| {
        matrix.map(|row| (0..3).map(|column| row[column] * vector[column]).sum::<f32>())
    };
    static LINEAR: LazyLock<[f32; 256]> =
        LazyLock::new(|| std::array::from_fn(|level| ((level as f32 / 255.0 + 0.055) / 1.055).powf(2.4)));
    let lab = times(TO_LAB, times(TO_CONES, colour.map(|level| LINEAR[usize::from(level)])).map(f32::cbrt));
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
