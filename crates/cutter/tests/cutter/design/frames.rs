//! The outline of the whole puzzle.

use std::f64::consts::FRAC_PI_4;

use kurbo::{BezPath, Point};
use piecewise_core::PictureId;
use piecewise_core::jigsaw::{Cut, Params};
use piecewise_cutter::workshop::{Sheet, necks};
use piecewise_cutter::{CutterError, FrameShape, Order, Progress, Recipe, Silhouette, Style};
use piecewise_picture::Picture;
use rand::{RngExt, SeedableRng};

use super::{checked, measure, picture, recipe, refusal, silhouette, try_checked};

fn framed(frame: FrameShape, style: Style, pieces: u32) -> Recipe {
    Recipe { frame, ..recipe(style, pieces) }
}

/// Whether a piece covers the place at these hundredths of the frame's bounds.
fn is_covered(cut: &Cut, across: i32, down: i32) -> bool {
    let size = cut.frame().max;
    cut.piece_at(piecewise_core::jigsaw::Point::new(size.x / 100 * across, size.y / 100 * down)).is_some()
}

#[test]
fn pieces_cover_the_frame_and_the_crop_is_centred() {
    for style in Style::ALL {
        for (frame, covered, crop) in [
            (FrameShape::Rectangle, 1.0, [0, 0, 10_000, 10_000]),
            (FrameShape::Circle, FRAC_PI_4, [1667, 0, 8333, 10_000]),
            (FrameShape::Oval, FRAC_PI_4, [0, 0, 10_000, 10_000]),
        ] {
            let found = checked(&framed(frame, style, 16));
            assert!((measure::coverage(&found.cut) - covered).abs() < 0.002, "{style:?}");
            assert_eq!((found.crop, found.cut.has_corners()), (crop, covered == 1.0));
        }
    }
}

#[test]
fn a_heart_has_two_lobes_and_a_point() {
    let cut = checked(&framed(FrameShape::Heart, Style::Classic, 40)).cut;
    assert!([(25, 3), (75, 3), (50, 25), (50, 97)].iter().all(|&(x, y)| is_covered(&cut, x, y)));
    assert!([(50, 8), (3, 3), (20, 85), (80, 85)].iter().all(|&(x, y)| !is_covered(&cut, x, y)));
}

#[test]
fn an_own_frame_keeps_its_main_part_with_its_holes() {
    let ring_and_crumb = silhouette("M0 0h100v100h-100z M30 30v40h40v-40z M300 0h20v20h-20z M100 50h150v0.1h-150z");
    for style in Style::ALL {
        let found = checked(&framed(FrameShape::Own(ring_and_crumb.clone()), style, 30));
        assert!((measure::coverage(&found.cut) - 0.84).abs() < 0.01, "{style:?}");
        assert!(!is_covered(&found.cut, 50, 50) && is_covered(&found.cut, 15, 50));
    }
}

#[test]
fn a_picture_gives_the_outline_of_its_opaque_part() {
    // A disc with a hair on it, and specks around it.
    let opacity = Picture::from_fn(300, 200, |x, y| {
        let is_disc = (f64::from(x) - 119.5).hypot(f64::from(y) - 99.5) < 80.0;
        [if is_disc || y == 100 && x > 120 || x % 11 == 0 && y % 13 == 0 && x > 220 { 255 } else { 0 }; 3]
    });
    let found =
        try_checked(&framed(FrameShape::Picture, Style::Wooden, 40), &picture(300, 200), Some(&opacity)).unwrap();
    assert!((measure::coverage(&found.cut) - FRAC_PI_4).abs() < 0.02);
    for (found, wanted) in found.crop.into_iter().zip([1333, 1000, 6667, 9000]) {
        assert!(found.abs_diff(wanted) < 100, "{found} for {wanted}");
    }
}

#[test]
fn frames_that_cannot_be_cut_are_refused() {
    let traced = framed(FrameShape::Picture, Style::Classic, 20);
    let with_opacity =
        |value| try_checked(&traced, &picture(30, 20), Some(&Picture::from_fn(30, 20, |_, _| [value; 3])));
    assert_eq!(refusal(&traced), CutterError::NoTransparency);
    assert_eq!(with_opacity(255).unwrap_err(), CutterError::NoTransparency);
    assert_eq!(with_opacity(0).unwrap_err(), CutterError::ThinFrame);

    let mut endless = silhouette("M0 0h1v1");
    endless.0.line_to((f64::NAN, f64::INFINITY));
    for (outline, error) in [
        (Silhouette(BezPath::new()), CutterError::Empty),
        (silhouette("M0 0h10z"), CutterError::Empty),
        (endless, CutterError::Empty),
        (silhouette("M0 0h5000v1h-5000z"), CutterError::ThinFrame),
        (silhouette("M0 0h1l500 500h-1z"), CutterError::ThinFrame),
    ] {
        assert_eq!(refusal(&framed(FrameShape::Own(outline), Style::Classic, 20)), error);
    }
}

#[test]
fn scribbles_make_sound_frames() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(7);
    for style in Style::ALL.repeat(2) {
        let mut point = || Point::new(random.random(), random.random());
        let mut path = BezPath::new();
        path.move_to(point());
        (0..5).for_each(|_| path.quad_to(point(), point()));
        checked(&framed(FrameShape::Own(Silhouette(path)), style, random.random_range(8..40)));
    }
}

#[test]
fn a_cut_is_made_anew_with_its_frame_and_its_figures() {
    let ring = FrameShape::Own(silhouette("M45 0L90 45L45 90L0 45ZM40 40V50H50V40Z"));
    for frame in [FrameShape::Rectangle, FrameShape::Circle, FrameShape::Oval, FrameShape::Heart, ring] {
        let first = checked(&Recipe { figures: 1, word: "O".into(), ..framed(frame.clone(), Style::Wooden, 80) }).cut;
        let params = Params::given(PictureId::from_sha256([1; 32]), 9, 9, "wooden", first.clone()).unwrap();
        let like = Order::like(&params).recipe;
        assert!(like.frame.name() == frame.name() && like.own_figures.len() == 2, "{}", frame.name());
        let again = checked(&like).cut;
        assert!(
            [[50, 50], [2, 2], [50, 30]].iter().all(|&[x, y]| is_covered(&again, x, y) == is_covered(&first, x, y))
        );
    }
}

#[test]
fn a_design_with_a_thin_neck_is_begun_anew() {
    let recipe = Recipe { seed: 40, figures: 3, word: "Bob".into(), ..framed(FrameShape::Circle, Style::Grown, 100) };
    let cut = checked(&recipe).cut;
    assert!(necks(&cut, Sheet::usual(cut.frame().size()).least_neck(), Progress::UNWATCHED).unwrap().is_empty());
}
