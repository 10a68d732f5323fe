//! Measures a finished cut, knowing nothing of how it was designed.

use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};
use piecewise_core::jigsaw::{Cut, PIECE_SIZE, Piece, Side};
use piecewise_cutter::{Design, Recipe};
use piecewise_picture::Picture;

/// A point, in pieces.
pub type Spot = [f64; 2];

pub fn in_pieces(length: i32) -> f64 {
    f64::from(length) / f64::from(PIECE_SIZE)
}

pub fn area(piece: Piece) -> f64 {
    piece.area() as f64 / f64::from(PIECE_SIZE).powi(2)
}

/// The points of a side, after its start.
pub fn points(side: Side) -> Vec<Spot> {
    side.curves().flat_map(|curve| curve.polyline()).map(|point| [point.x, point.y].map(in_pieces)).collect()
}

/// Whether the piece stays one part, with the same holes, when half of `width` is shaved off all round.
pub fn has_no_neck_under(piece: Piece, width: f64) -> bool {
    let loops = Vec::from_iter(piece.loops().map(|sides| Vec::from_iter(sides.flat_map(points))));
    let parts = loops.outline(&OutlineStyle::new(-width / 2.0).line_join(LineJoin::Round(0.3)));
    parts.len() == 1 && parts[0].len() == loops.len()
}

/// Whether the side doubles back on its chord, so that it holds its neighbour.
pub fn interlocks(side: Side) -> bool {
    let ([x, y], points) =
        ([side.end().x - side.start().x, side.end().y - side.start().y].map(in_pieces), points(side));
    let steps = points.windows(2).map(|pair| (pair[1][0] - pair[0][0]) * x + (pair[1][1] - pair[0][1]) * y);
    side.neighbour().is_some() && steps.filter(|&step| step < 0.0).sum::<f64>() < -0.02 * x.hypot(y)
}

/// The share of the frame's bounds that the pieces cover.
pub fn coverage(cut: &Cut) -> f64 {
    cut.pieces().map(area).sum::<f64>() / in_pieces(cut.frame().max.x) / in_pieces(cut.frame().max.y)
}

/// Checks what is promised of every design.
pub fn check(recipe: &Recipe, picture: &Picture, Design { cut, crop }: &Design) {
    let name = format!("{:?} {} of {}, seed {}", recipe.style, recipe.frame.name(), recipe.pieces, recipe.seed);
    let count = cut.piece_count();
    assert!(count.abs_diff(recipe.pieces) <= recipe.pieces / 10, "{name}: {count} pieces");
    let average = cut.pieces().map(area).sum::<f64>() / f64::from(count);
    assert!((average - 1.0).abs() < 0.01, "{name}: the average area is {average}");

    let letters = recipe.word.chars().filter(|letter| letter.is_alphanumeric()).count();
    let figures = cut.pieces().filter(|piece| piece.is_figure()).count();
    assert_eq!(figures, recipe.figures as usize + recipe.own_figures.len() + letters, "{name}");

    for piece in cut.pieces() {
        let is_counter = piece.sides().len() == 1 && piece.neighbours().all(Piece::is_figure);
        let least = if is_counter { 0.09 } else { 0.2 };
        assert!((least..5.0).contains(&area(piece)), "{name}: {piece:?} has an area of {}", area(piece));
        assert!(has_no_neck_under(piece, 0.055), "{name}: {piece:?} has a neck under 1.1 mm");
    }

    let [left, top, right, bottom] = crop.map(f64::from);
    assert!(left < right && right <= 1e4 && top < bottom && bottom <= 1e4, "{name}: {crop:?}");
    let shape = (right - left) * f64::from(picture.width()) / (bottom - top) / f64::from(picture.height());
    let stretch = shape * f64::from(cut.frame().max.y) / f64::from(cut.frame().max.x);
    assert!((stretch - 1.0).abs() < 0.005, "{name}: the picture is stretched by {stretch}");
}
