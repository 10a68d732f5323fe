//! The marks of the styles that have rows, and of the wooden one.

use piecewise_core::jigsaw::{Cut, Piece, Side, SideShape};
use piecewise_cutter::{FrameShape, Recipe, Style};

use super::{checked, measure, recipe};

/// The share of the pieces away from the border and the figures of which something is true.
fn share_inside(cut: &Cut, is_so: impl Fn(Piece) -> bool) -> f64 {
    let is_plain = |piece: Piece| !piece.is_border() && !piece.is_figure();
    let inside = Vec::from_iter(cut.pieces().filter(|&piece| is_plain(piece) && piece.neighbours().all(is_plain)));
    assert!(inside.len() > 20);
    inside.iter().filter(|&&piece| is_so(piece)).count() as f64 / inside.len() as f64
}

fn round_with_figures(style: Style) -> Cut {
    checked(&Recipe { frame: FrameShape::Circle, figures: 2, ..recipe(style, 150) }).cut
}

fn locks(piece: Piece) -> usize {
    piece.sides().filter(|&side| measure::interlocks(side)).count()
}

#[test]
fn seeded_styles_keep_their_look() {
    for (style, sides, knobs) in
        [(Style::Classic, 4, 4), (Style::Wild, 4, 4), (Style::Square, 4, 0), (Style::Hexagon, 6, 6)]
    {
        let share =
            share_inside(&round_with_figures(style), |piece| (piece.sides().len(), locks(piece)) == (sides, knobs));
        assert!(share > 0.85, "{style:?}: {share}");
    }
    let has_two_knobs = |piece: Piece| piece.sides().filter(|side| side.shape() == SideShape::Knob).count() == 2;
    assert!(share_inside(&round_with_figures(Style::Classic), has_two_knobs) > 0.45);
}

#[test]
fn organic_and_wooden_pieces_interlock() {
    for style in [Style::Organic, Style::Wooden] {
        let cut = round_with_figures(style);
        assert!(share_inside(&cut, |piece| locks(piece) >= 3) > 0.85, "{style:?}");
        let loose = cut.pieces().filter(|&piece| !piece.is_figure() && locks(piece) == 0).count();
        assert!(loose <= 1, "{style:?}: {loose}");
    }
}

#[test]
fn wooden_lines_run_on_through_their_junctions() {
    let cut = checked(&recipe(Style::Wooden, 100)).cut;
    let mut leaving = Vec::new();
    for edge in cut.edges().filter(|edge| edge.left.is_some() && edge.right.is_some()) {
        for [from, handle, ..] in [edge.curves[0].0, edge.curves[edge.curves.len() - 1].reversed().0] {
            leaving.push(((from.x, from.y), f64::from(handle.y - from.y).atan2(f64::from(handle.x - from.x))));
        }
    }
    leaving.sort_by_key(|way| way.0);
    let junctions = Vec::from_iter(leaving.chunk_by(|a, b| a.0 == b.0).filter(|ways| ways.len() > 2));
    let runs_on = junctions.iter().filter(|ways| ways.iter().any(|a| ways.iter().any(|b| (a.1 - b.1).cos() < -0.97)));
    assert!(runs_on.count() * 10 > junctions.len() * 9);
}

#[test]
fn tricks_are_false_edges_and_split_corners() {
    let is_false_edge = |side: Side| {
        let step = side.end() - side.start();
        let [short, long] = [step.x.abs().min(step.y.abs()), step.x.abs().max(step.y.abs())];
        side.neighbour().is_some() && side.curves().all(|curve| curve.is_line()) && long > 1500 && short * 50 < long
    };
    for (tricks, corners, false_edges) in [(false, 4..=5, 0..=0), (true, 7..=8, 10..=40)] {
        let cut = checked(&Recipe { tricks, ..recipe(Style::Wooden, 100) }).cut;
        let found = cut.pieces().filter(|piece| piece.is_corner()).count();
        assert!(corners.contains(&found), "{found} pieces at the corners");
        let found = cut.pieces().filter(|piece| piece.sides().any(is_false_edge)).count();
        assert!(false_edges.contains(&found), "{found} pieces with false edges");
    }
}
