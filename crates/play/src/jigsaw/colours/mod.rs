//! What the pieces look like, and which of them look alike.

mod families;
mod look;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use color::{Oklab, OpaqueColor, Srgb};
use look::{Look, Reader};
use piecewise_core::jigsaw::{Cut, PIECE_SIZE, PieceId, Point};
use piecewise_picture::Pyramid;

/// Lightness counts for less than hue, so that a sky stays together from its pale end to its deep one.
const WEIGHTS: [f32; 3] = [550.0, 2000.0, 2000.0];
/// A piece is like a sample up to this distance between their looks. Two pure hues are about 1,500 apart.
const ALIKE: i32 = 600;
/// So many of the nearest pieces are offered even if they are not alike.
const FEWEST_ALIKE: usize = 3;

type Rgb = [u8; 3];

/// The colours of each piece.
pub struct PieceColours {
    /// Each piece's mean colour.
    pub shown: Vec<Rgb>,
    /// The same colours as three numbers, which order the pieces within a family.
    pub perceived: Vec<[i32; 3]>,
    picture: Pyramid,
    frame: Point,
    centres: Vec<Point>,
    /// These are read when they are first needed, so that a game opens quickly.
    looks: OnceCell<Vec<Look>>,
}

/// The mean colour over about one piece around a point of the solved picture.
fn colour_at(point: Point, cut: &Cut, picture: &Pyramid) -> Rgb {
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
fn perceived([red, green, blue]: Rgb) -> [i32; 3] {
    let lab = OpaqueColor::<Srgb>::from_rgb8(red, green, blue).convert::<Oklab>().components;
    [0, 1, 2].map(|axis| (lab[axis] * WEIGHTS[axis]) as i32)
}

/// What a piece, or a spot of the picture, looks like.
#[derive(Clone, Copy)]
pub struct Sample(Look);

impl PieceColours {
    pub fn of(cut: &Cut, picture: &Pyramid) -> Self {
        let centres: Vec<Point> = cut.pieces().map(|piece| piece.centre()).collect();
        let shown: Vec<Rgb> = centres.iter().map(|&centre| colour_at(centre, cut, picture)).collect();
        Self {
            perceived: shown.iter().copied().map(perceived).collect(),
            shown,
            picture: picture.clone(),
            frame: cut.frame().size(),
            centres,
            looks: OnceCell::new(),
        }
    }

    /// What the picture looks like around a point of the frame.
    pub fn sample_at(&self, point: Point) -> Sample {
        Sample(Reader::new(&self.picture, self.frame, self.centres.len()).look_at(point))
    }

    /// What a piece looks like.
    pub fn sample_of(&self, piece: PieceId) -> Sample {
        Sample(self.looks()[piece.index()])
    }

    /// At most `most` of `pieces`, the most alike first. Beyond the nearest few, it gives only those that are alike.
    pub fn most_like(&self, Sample(sample): Sample, pieces: &[PieceId], most: usize) -> Vec<PieceId> {
        let looks = self.looks();
        let rank = |&piece: &PieceId| {
            let look = &looks[piece.index()];
            let distance = sample.squared_distance(look);
            (distance > ALIKE * ALIKE || !sample.has_main_hue_in(look), distance, scrambled(piece), piece)
        };
        let mut ranked: Vec<_> = pieces.iter().map(rank).collect();
        ranked.sort_unstable();
        let alike = ranked.partition_point(|&(is_unlike, ..)| !is_unlike);
        ranked.iter().take(alike.max(FEWEST_ALIKE).min(most)).map(|&(.., piece)| piece).collect()
    }

    /// Divides `pieces` into families that look alike. Alike families follow each other, and none is empty.
    pub fn families(&self, pieces: &[PieceId]) -> Vec<Vec<PieceId>> {
        let looks = self.looks();
        let typical = families::typical_looks(pieces.iter().map(|piece| looks[piece.index()]));
        let mut families = vec![Vec::new(); typical.len()];
        for &piece in pieces {
            families[families::nearest(&looks[piece.index()], &typical)].push(piece);
        }
        families.retain(|family| !family.is_empty());
        families.iter_mut().for_each(|family| family.sort_unstable_by_key(|&piece| scrambled(piece)));
        families
    }

    fn looks(&self) -> &[Look] {
        self.looks.get_or_init(|| {
            let reader = Reader::new(&self.picture, self.frame, self.centres.len());
            self.centres.iter().map(|&centre| reader.look_at(centre)).collect()
        })
    }
}

/// A key that orders pieces that are alike. Ordering by ID would give the solution away.
fn scrambled(piece: PieceId) -> u32 {
    let mixed = piece.0.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d)
}
