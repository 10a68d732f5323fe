//! The grown style.

use piecewise_core::jigsaw::Piece;
use piecewise_cutter::{FrameShape, Recipe, Style};

use super::measure::{self, Spot};
use super::{checked, recipe};

/// The number of tips along a side: the stretches in which it turns to the right by more than a third of a circle.
fn tips(points: &[Spot]) -> usize {
    let turns = Vec::from_iter(points.windows(3).map(|three| {
        let [[x, y], [next_x, next_y]] = [0, 1].map(|at| [0, 1].map(|axis| three[at + 1][axis] - three[at][axis]));
        (x * next_y - y * next_x).atan2(x * next_x + y * next_y)
    }));
    turns.split(|&turn| turn < -0.02).filter(|bend| bend.iter().sum::<f64>() > 2.1).count()
}

#[test]
fn pieces_branch_and_interlock_around_a_solid_body() {
    let cut = checked(&recipe(Style::Grown, 120)).cut;
    let all_tips = |piece: Piece| piece.sides().map(|side| tips(&measure::points(side))).sum::<usize>();
    let (tips, sides) =
        cut.pieces().fold((0, 0), |(tips, sides), piece| (tips + all_tips(piece), sides + piece.neighbours().count()));
    assert!(2 * tips > 3 * sides, "{tips} tips on {sides} sides");
    for piece in cut.pieces() {
        assert!(piece.sides().filter(|&side| measure::interlocks(side)).count() >= 2, "{piece:?}");
        assert!((0.4..2.0).contains(&measure::area(piece)), "{piece:?}");
        assert!(measure::in_pieces(piece.bounds().size().x.max(piece.bounds().size().y)) < 2.8, "{piece:?} sprawls");
    }
}

#[test]
fn branches_keep_clear_of_figures_letters_and_borders() {
    for (seed, frame) in (0..).zip([FrameShape::Heart, FrameShape::Rectangle, FrameShape::Oval]) {
        checked(&Recipe { seed, frame, figures: 6, word: "Zoë".into(), ..recipe(Style::Grown, 130) });
    }
}
