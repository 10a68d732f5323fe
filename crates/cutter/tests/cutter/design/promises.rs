//! What holds for every style.

use std::sync::Mutex;

use piecewise_cutter::{CutterError, FrameShape, Limit, Progress, Recipe, Style, design};
use piecewise_picture::Cancel;
use rand::{RngExt, SeedableRng};

use super::{checked, measure, picture, recipe, refusal, silhouette, try_checked};

#[test]
fn random_recipes_keep_the_promises() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(19);
    for style in Style::ALL {
        for frame in [FrameShape::Rectangle, FrameShape::Circle, FrameShape::Oval, FrameShape::Heart] {
            let pieces = random.random_range(20..70);
            let (figures, tricks) = (random.random_range(0..=pieces / 20), random.random());
            checked(&Recipe { frame, figures, tricks, seed: random.random(), ..recipe(style, pieces) });
        }
    }
}

#[test]
fn tiny_counts_are_met_on_pictures_of_any_shape() {
    for style in Style::ALL {
        for (pieces, width, height) in
            [(4, 300, 200), (5, 100, 100), (7, 20, 200), (4, 200, 20), (13, 1, 1), (30, 400, 40)]
        {
            for frame in [FrameShape::Rectangle, FrameShape::Oval] {
                let recipe = Recipe { frame, tricks: true, ..recipe(style, pieces) };
                try_checked(&recipe, &picture(width, height), None)
                    .unwrap_or_else(|error| panic!("{recipe:?}: {error}"));
            }
        }
    }
}

#[test]
fn a_large_cut_is_compact_and_numbered_by_place() {
    let cut = checked(&Recipe { figures: 20, tricks: true, ..recipe(Style::Wooden, 500) }).cut;
    assert_eq!(cut.piece_count(), 500);
    assert!(cut.edges().map(|edge| edge.curves.len()).sum::<usize>() < 9000);
    let centres = Vec::from_iter(cut.pieces().map(|piece| piece.centre()));
    let steps = centres.windows(2).map(|pair| pair[1] - pair[0]);
    let way = steps.map(|step| measure::in_pieces(step.x).hypot(measure::in_pieces(step.y))).sum::<f64>();
    assert!(way < 750.0, "{way}");
}

#[test]
fn the_largest_count_is_met() {
    let recipe = Recipe { frame: FrameShape::Circle, ..recipe(Style::Square, Recipe::MOST_PIECES) };
    let cut = design(&recipe, &picture(30, 20), None, Progress::UNWATCHED).unwrap().cut;
    assert!(cut.piece_count().abs_diff(Recipe::MOST_PIECES) < 100, "{}", cut.piece_count());
}

#[test]
fn the_seed_chooses_the_cut() {
    let edges = |seed| Vec::from_iter(checked(&Recipe { seed, ..recipe(Style::Wooden, 12) }).cut.edges());
    assert_eq!(edges(1), edges(1));
    assert_ne!(edges(1), edges(2));
}

#[test]
fn progress_is_told_in_small_steps_and_can_be_cancelled_at_any() {
    for style in Style::ALL {
        let run = |last: f32| {
            let (cancel, shares) = (Cancel::default(), Mutex::new(Vec::new()));
            let listener = |share: f32| {
                shares.lock().unwrap().push(share);
                if share > last {
                    cancel.cancel();
                }
            };
            let recipe = Recipe { figures: 1, ..recipe(style, 30) };
            let result = design(&recipe, &picture(90, 60), None, Progress::new(&cancel, &listener));
            (result.err(), shares.into_inner().unwrap())
        };
        let (error, shares) = run(2.0);
        assert_eq!((error, shares[0], shares[shares.len() - 1]), (None, 0.0, 1.0));
        assert!(shares.windows(2).all(|pair| (-1e-6..0.4).contains(&(pair[1] - pair[0]))), "{style:?}: {shares:?}");
        for last in [0.05, 0.4, 0.8] {
            let (error, shares) = run(last);
            assert_eq!(error, Some(CutterError::Cancelled));
            assert!(shares.iter().filter(|&&share| share > last).count() < 10, "{style:?} went on after {last}");
        }
    }
}

#[test]
fn recipes_past_the_limits_are_refused() {
    let plain = || recipe(Style::Wooden, 100);
    let own_figures = vec![silhouette("M0 0h1v1z")];
    for (recipe, error) in [
        (Recipe { pieces: 10_001, ..plain() }, CutterError::Limit(Limit::Pieces, 10_000)),
        (Recipe { pieces: 3, ..plain() }, CutterError::TooFewPieces(3)),
        (Recipe { figures: u32::MAX, ..plain() }, CutterError::Limit(Limit::Figures, 500)),
        (Recipe { figures: 500, own_figures, ..plain() }, CutterError::Limit(Limit::Figures, 500)),
        (Recipe { word: "A".repeat(41), ..plain() }, CutterError::Limit(Limit::Letters, 40)),
        (Recipe { word: "ß".repeat(21), ..plain() }, CutterError::Limit(Limit::Letters, 40)),
        (Recipe { word: "猫".into(), ..plain() }, CutterError::UnknownLetter('猫')),
    ] {
        assert_eq!(refusal(&recipe), error);
    }
}
