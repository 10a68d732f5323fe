//! Each piece's mean colour.

use color::{Oklab, OpaqueColor, Srgb};
use piecewise_core::jigsaw::{Cut, PIECE_SIZE, PieceId, Point};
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

/// What a piece, or a spot of the picture, looks like.
#[derive(Clone, Copy)]
pub struct Sample([i32; 3]);

impl PieceColours {
    /// What the picture looks like around a point of the frame.
    pub fn sample_at(&self, point: Point, cut: &Cut, picture: &Pyramid) -> Sample {
        Sample(perceived(colour_at(point, cut, picture)))
    }

    /// What a piece looks like.
    pub fn sample_of(&self, piece: PieceId) -> Sample {
        Sample(self.perceived[piece.index()])
    }

    /// At most `most` of `pieces`, the most alike first. Pieces that are equally alike keep their order.
    pub fn most_like(&self, Sample(colour): Sample, pieces: &[PieceId], most: usize) -> Vec<PieceId> {
        let mut pieces = pieces.to_vec();
        let own = |piece: &PieceId| self.perceived[piece.index()];
        pieces.sort_by_key(|piece| (0..3).map(|axis| i64::from(own(piece)[axis] - colour[axis]).pow(2)).sum::<i64>());
        pieces.truncate(most);
        pieces
    }

    /// Divides `pieces` into families that look alike. Alike families follow each other, and none is empty.
    pub fn families(&self, pieces: &[PieceId]) -> Vec<Vec<PieceId>> {
        let mut pieces = pieces.to_vec();
        pieces.sort_by_key(|piece| self.perceived[piece.index()][2]);
        pieces.chunks(pieces.len().div_ceil(6).max(1)).map(<[_]>::to_vec).collect()
    }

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
