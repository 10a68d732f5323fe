//! Figures and letters as pieces.

use std::f64::consts::TAU;

use kurbo::{BezPath, Vec2};
use piecewise_core::jigsaw::{Cut, Piece};
use piecewise_cutter::{CutterError, FrameShape, Recipe, Silhouette, Style, figures};
use rand::{RngExt, SeedableRng};

use super::{checked, measure, recipe, refusal, silhouette};

fn figure_pieces(cut: &Cut) -> Vec<Piece<'_>> {
    cut.pieces().filter(|piece| piece.is_figure()).collect()
}

#[test]
fn every_built_in_figure_is_a_sound_piece_of_its_own_shape() {
    let count = figures::all().len() as u32;
    let cut = checked(&Recipe { figures: count, ..recipe(Style::Square, count * 11) }).cut;
    let mut marks = Vec::new();
    for piece in figure_pieces(&cut) {
        let points = Vec::from_iter(piece.sides().flat_map(measure::points));
        let distance = |a: &[f64; 2], b: &[f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
        let across = points.iter().flat_map(|a| points.iter().step_by(3).map(|b| distance(a, b))).fold(0.0, f64::max);
        assert!((1.5..3.6).contains(&across), "{across}");
        assert!(!piece.is_border() && !piece.neighbours().any(Piece::is_figure));
        let perimeter = points.windows(2).map(|pair| distance(&pair[0], &pair[1])).sum::<f64>();
        marks.push([measure::area(piece), perimeter / 20.0, across / 4.0]);
    }
    let is_same = |a: &[f64; 3], b: &[f64; 3]| (0..3).all(|index| (a[index] - b[index]).abs() < 0.0015);
    assert!(marks.iter().all(|one| marks.iter().filter(|other| is_same(one, other)).count() == 1), "one is repeated");
}

#[test]
fn figures_are_spread_over_the_frame() {
    let cut = checked(&Recipe { figures: 8, ..recipe(Style::Square, 200) }).cut;
    let middle = cut.frame().centre();
    for quarter in [(false, false), (false, true), (true, false), (true, true)] {
        let is_there = |piece: &Piece| (piece.centre().x > middle.x, piece.centre().y > middle.y) == quarter;
        assert!(figure_pieces(&cut).iter().any(is_there), "{quarter:?}");
    }
}

#[test]
fn thin_own_figures_are_thickened_or_trimmed() {
    for (path, least_width) in [
        // Two blocks joined by a hair, a cross of hairs, and a block with a distant crumb.
        ("M0 0h30v30h-30z M70 0h30v30h-30z M20 15h60v0.2h-60z", 2.2),
        ("M0 49.9h100v0.2h-100z M49.9 0h0.2v100h-0.2z", 2.2),
        ("M0 0h80v80h-80z M98 0h2v2h-2z", 1.4),
    ] {
        let cut = checked(&Recipe { own_figures: vec![silhouette(path)], ..recipe(Style::Organic, 50) }).cut;
        let width = measure::in_pieces(figure_pieces(&cut)[0].bounds().size().x);
        assert!(width > least_width, "{path}: {width}");
    }
    let empty = Recipe { own_figures: vec![silhouette("M0 0h1z")], ..recipe(Style::Organic, 50) };
    assert_eq!(refusal(&empty), CutterError::Empty);
}

#[test]
fn a_word_reads_along_a_line_in_every_style() {
    for style in Style::ALL {
        let cut = checked(&Recipe { word: "Boil".into(), ..recipe(style, 80) }).cut;
        let mut letters = figure_pieces(&cut);
        letters.sort_by_key(|letter| letter.bounds().min.x);
        assert_eq!(Vec::from_iter(letters.iter().map(|letter| letter.loops().count() - 1)), [2, 1, 0, 0]);
        let foot = |letter: &Piece| measure::in_pieces(letter.bounds().max.y);
        assert!(letters.iter().all(|letter| (foot(letter) - foot(&letters[0])).abs() < 0.06));
    }
}

#[test]
fn a_long_name_is_wrapped_at_its_spaces() {
    let recipe = Recipe { word: "Lily Elizabeth".into(), frame: FrameShape::Circle, ..recipe(Style::Classic, 330) };
    let cut = checked(&recipe).cut;
    let is_above = |letter: &&Piece| letter.bounds().centre().y < cut.frame().centre().y;
    assert_eq!(figure_pieces(&cut).iter().filter(is_above).count(), 4);
}

#[test]
fn a_crowded_recipe_names_a_count_that_has_room() {
    for (figures, word) in [(1, ""), (9, ""), (2, "Theodore")] {
        let crowded = Recipe { figures, word: word.into(), ..recipe(Style::Wooden, 4) };
        let CutterError::NoRoom(pieces) = refusal(&crowded) else { panic!("{crowded:?}") };
        assert!(pieces <= 200, "{pieces}");
        checked(&Recipe { pieces, ..crowded });
    }
}

#[test]
fn a_ragged_silhouette_serves_as_a_figure_and_as_a_frame() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(3);
    let mut point = |index: u32| Vec2::from_angle(f64::from(index) / 20_000.0 * TAU) * random.random_range(0.98..1.0);
    let mut path = BezPath::new();
    path.move_to(point(0).to_point());
    (1..20_000).for_each(|index| path.line_to(point(index).to_point()));
    let (frame, own_figures) = (FrameShape::Own(Silhouette(path.clone())), vec![Silhouette(path)]);
    let cut = checked(&Recipe { frame, own_figures, ..recipe(Style::Square, 40) }).cut;
    assert!((measure::coverage(&cut) - TAU / 8.0).abs() < 0.03);
}
