//! How well sorting by colour serves a player, as shares from 0 to 1.

use std::ops::Range;

use color::{Oklch, OpaqueColor, Srgb};
use piecewise_core::jigsaw::{Cut, PIECE_SIZE, PieceId, Point};
use piecewise_picture::Picture;

/// Hues are Oklch's, in degrees.
pub const ANY_HUE: Range<f32> = 0.0..360.0;
pub const BLUE: Range<f32> = 225.0..285.0;
const NEAR: f32 = 30.0;
/// The pixels that are looked at along each side of a piece.
const ACROSS: i32 = 10;

/// The share of the pieces' true neighbours that are in the same family.
pub fn neighbours_together(cut: &Cut, families: &[Vec<PieceId>]) -> f64 {
    let mut family_of = vec![0; cut.piece_count() as usize];
    for (number, family) in families.iter().enumerate() {
        family.iter().for_each(|piece| family_of[piece.index()] = number);
    }
    let pairs = cut.pieces().flat_map(|piece| piece.neighbours().map(move |other| (piece.id(), other.id())));
    share(pairs.map(|(piece, other)| family_of[piece.index()] == family_of[other.index()]))
}

/// The same share if families of these sizes were drawn at random. One huge family raises this too.
pub fn by_chance(families: &[Vec<PieceId>]) -> f64 {
    let pairs = |count: usize| (count * count.saturating_sub(1)) as f64;
    families.iter().map(|family| pairs(family.len())).sum::<f64>() / pairs(families.iter().map(Vec::len).sum())
}

/// Which colours each piece really has.
pub struct Judge {
    /// The hues of each piece's coloured pixels.
    hues: Vec<Vec<f32>>,
    /// The middles of the pieces that one hue covers at least half of, and that hue.
    spots: Vec<(Point, f32)>,
}

impl Judge {
    pub fn new(cut: &Cut, picture: &Picture) -> Self {
        let hues: Vec<Vec<f32>> = cut.pieces().map(|piece| hues_around(piece.centre(), cut, picture)).collect();
        let spots = cut.pieces().zip(&hues).filter_map(|(piece, hues)| {
            // The choices lean to the middle of the piece's hues, so that a tie does not pick one at their edge.
            let fit = |hue: f32| hues.iter().map(|&other| (NEAR - degrees_between(hue, other)).max(0.0)).sum::<f32>();
            let choices = (0..24).map(|step| 15.0 * step as f32).map(|hue| (fit(hue), hue));
            let (_, hue) = choices.max_by(|one, other| one.0.total_cmp(&other.0))?;
            (covered(hues, hue) >= 0.5).then_some((piece.centre(), hue))
        });
        Self { spots: spots.collect(), hues }
    }

    /// Asks for more like each of up to 100 spots of these hues. Gives the share of the pieces found that have the
    /// spot's hue on at least a quarter of them, and how many were found for a spot. `None` if there is no such spot.
    pub fn purity(&self, hues: Range<f32>, more_like: impl Fn(Point) -> Vec<PieceId>) -> Option<(f64, f64)> {
        let spots: Vec<_> = self.spots.iter().filter(|(_, hue)| hues.contains(hue)).collect();
        let asked = spots.iter().step_by(spots.len().div_ceil(100).max(1));
        let found = asked.clone().flat_map(|&&(spot, hue)| more_like(spot).into_iter().map(move |piece| (piece, hue)));
        let has_hue: Vec<bool> = found.map(|(piece, hue)| covered(&self.hues[piece.index()], hue) >= 0.25).collect();
        (!spots.is_empty()).then(|| (share(has_hue.iter().copied()), has_hue.len() as f64 / asked.len() as f64))
    }
}

/// The share of a piece that is near a hue.
fn covered(hues: &[f32], hue: f32) -> f32 {
    hues.iter().filter(|&&other| degrees_between(hue, other) <= NEAR).count() as f32 / (ACROSS * ACROSS) as f32
}

fn degrees_between(hue: f32, other: f32) -> f32 {
    180.0 - ((hue - other).abs() - 180.0).abs()
}

/// The hues of a piece's coloured pixels. This judges by other pixels and another colour space than the game does.
fn hues_around(centre: Point, cut: &Cut, picture: &Picture) -> Vec<f32> {
    let frame = cut.frame().size();
    let pixel = |middle: i32, step: i32, length: i32, pixels: u32| {
        let along = middle + (2 * step + 1 - ACROSS) * PIECE_SIZE / (2 * ACROSS);
        (f64::from(along) / f64::from(length) * f64::from(pixels)) as u32
    };
    let hue = |index: i32| {
        let column = pixel(centre.x, index % ACROSS, frame.x, picture.width());
        let [red, green, blue] = picture.pixel(column, pixel(centre.y, index / ACROSS, frame.y, picture.height()));
        let [_, chroma, hue] = OpaqueColor::<Srgb>::from_rgb8(red, green, blue).convert::<Oklch>().components;
        (chroma >= 0.04).then_some(hue)
    };
    (0..ACROSS * ACROSS).filter_map(hue).collect()
}

fn share(answers: impl Iterator<Item = bool>) -> f64 {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| (yes + u32::from(answer), all + 1));
    f64::from(yes) / f64::from(all)
}
