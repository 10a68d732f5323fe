//! The recipe that comes closest to a finished cut, which does not say how it was made.

use std::f64::consts::FRAC_PI_4;

use kurbo::BezPath;
use piecewise_core::jigsaw::{Curve, Cut, Piece, Point, Side};
use rustc_hash::FxHashMap;

use crate::{FrameShape, Recipe, Silhouette};

/// The share of its bounds that the heart fills, and its width over its height.
const HEART: [f64; 2] = [0.6755, 1.111];

/// A recipe with the frame of `cut`, and with its figures and letters as figures of the player's own.
pub(crate) fn recipe_like(cut: &Cut) -> Recipe {
    let figures = cut.pieces().filter(|piece| piece.is_figure()).map(|piece| silhouette(piece.sides()));
    Recipe { frame: frame_of(cut), own_figures: figures.collect(), ..Recipe::default() }
}

fn frame_of(cut: &Cut) -> FrameShape {
    let [width, height] = [cut.frame().size().x, cut.frame().size().y].map(f64::from);
    let filled = cut.pieces().map(Piece::area).sum::<u64>() as f64 / (width * height);
    let is_near = |own: f64, other: f64| (own - other).abs() < 0.002;
    match is_near(filled, FRAC_PI_4) {
        _ if is_near(filled, 1.0) => FrameShape::Rectangle,
        _ if is_near(filled, HEART[0]) && is_near(width / height, HEART[1]) => FrameShape::Heart,
        true if is_near(width / height, 1.0) => FrameShape::Circle,
        true => FrameShape::Oval,
        false => {
            FrameShape::Own(silhouette(cut.pieces().flat_map(Piece::sides).filter(|side| side.neighbour().is_none())))
        }
    }
}

/// The shape within these sides, which form closed loops in any order.
fn silhouette<'a>(sides: impl Iterator<Item = Side<'a>>) -> Silhouette {
    let (mut path, sides) = (BezPath::new(), Vec::from_iter(sides));
    let mut leaving = FxHashMap::<_, Vec<_>>::default();
    sides.iter().for_each(|&side| leaving.entry(side.start()).or_default().push(side));
    let place = |Point { x, y }| (f64::from(x), f64::from(y));
    for start in sides.iter().map(|side| side.start()) {
        let mut next = |corner: Point| leaving.get_mut(&corner)?.pop();
        let Some(first) = next(start) else { continue };
        path.move_to(place(start));
        for Curve([_, a, b, end]) in std::iter::successors(Some(first), |side| next(side.end())).flat_map(Side::curves)
        {
            path.curve_to(place(a), place(b), place(end));
        }
        path.close_path();
    }
    Silhouette(path)
}
