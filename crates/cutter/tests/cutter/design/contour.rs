//! The contour style.

use piecewise_core::PictureId;
use piecewise_core::jigsaw::{Cut, CutStyle, Params};
use piecewise_cutter::{Design, FrameShape, Recipe, Style};
use piecewise_picture::Picture;
use rand::{RngExt, SeedableRng};

use super::{measure, recipe, try_checked};

/// Overlapping discs of many sizes and colours, with noise.
fn discs(width: u32, height: u32) -> Picture {
    let mut random = rand_pcg::Pcg32::seed_from_u64(7);
    let discs = Vec::from_iter((0..60).map(|index| {
        let (x, y) = (random.random_range(0..width), random.random_range(0..height));
        (x, y, width / (7 + index / 2), [0; 3].map(|_| random.random_range(0..240_u8)))
    }));
    Picture::from_fn(width, height, |x, y| {
        let top = discs.iter().rfind(|disc| x.abs_diff(disc.0).pow(2) + y.abs_diff(disc.1).pow(2) < disc.2.pow(2));
        top.map_or([120; 3], |disc| disc.3).map(|level| level + random.random_range(0..12))
    })
}

/// The mean difference between the colours `reach` pixels to either side of the inner lines, across and down.
fn mean_gradient(Design { cut, crop }: &Design, picture: &Picture, reach: u32) -> f64 {
    let (size, frame) =
        ([picture.width(), picture.height()], [cut.frame().max.x, cut.frame().max.y].map(measure::in_pieces));
    let (mut sum, mut length) = (0.0, 0.0);
    for side in cut.pieces().flat_map(|piece| piece.sides()).filter(|side| side.neighbour().is_some()) {
        for pair in measure::points(side).windows(2) {
            let [x, y] = [0, 1].map(|axis| {
                let share = pair[0][axis].midpoint(pair[1][axis]) / frame[axis];
                let at = (f64::from(crop[axis]) + f64::from(crop[axis + 2] - crop[axis]) * share) / 1e4;
                ((at * f64::from(size[axis])) as u32).clamp(reach, size[axis] - 1 - reach)
            });
            let steps =
                [[(x - reach, y), (x + reach, y)], [(x, y - reach), (x, y + reach)]].into_iter().flat_map(|ends| {
                    let [one, other] = ends.map(|(x, y)| picture.pixel(x, y));
                    (0..3).map(move |channel| f64::from(one[channel].abs_diff(other[channel])).powi(2))
                });
            let step = (pair[1][0] - pair[0][0]).hypot(pair[1][1] - pair[0][1]);
            (sum, length) = (sum + steps.sum::<f64>().sqrt() * step, length + step);
        }
    }
    sum / length
}

fn organic(picture: &Picture, pieces: u32) -> Design {
    let params = Params::new(PictureId::from_sha256([0; 32]), picture.width(), picture.height(), pieces).unwrap();
    Design { cut: Cut::new(&params.with_style(CutStyle::Organic)), crop: [0, 0, 10_000, 10_000] }
}

#[test]
fn lines_lie_on_far_more_colour_gradient_than_organic_ones() {
    let picture = discs(600, 400);
    // A circle covers only the middle of the picture, whose boundaries it must find all the same.
    for (pieces, frame) in [(50, FrameShape::Rectangle), (300, FrameShape::Rectangle), (80, FrameShape::Circle)] {
        let contour = try_checked(&Recipe { frame, ..recipe(Style::Contour, pieces) }, &picture, None).unwrap();
        let organic = organic(&picture, pieces);
        for reach in [1, 3] {
            let ratio = mean_gradient(&contour, &picture, reach) / mean_gradient(&organic, &picture, reach);
            assert!(ratio > 1.6, "{ratio} with {pieces} pieces, over {reach} pixels");
        }
    }
}

#[test]
fn pieces_interlock_on_blank_busy_and_striped_pictures() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(3);
    let pictures = [
        Picture::from_fn(300, 200, |_, _| [200; 3]),
        Picture::from_fn(300, 200, |_, _| random.random()),
        Picture::from_fn(300, 200, |x, y| [((x / 25 + y / 25) % 2 * 255) as u8; 3]),
        Picture::from_fn(3000, 2000, |x, y| [((x + y / 3) / 40 % 2 * 255) as u8; 3]),
    ];
    for (index, picture) in pictures.iter().enumerate() {
        let cut = try_checked(&recipe(Style::Contour, 100), picture, None).unwrap().cut;
        let joints = cut.pieces().map(|piece| piece.sides().filter(|&side| measure::interlocks(side)).count());
        let joints = Vec::from_iter(joints);
        assert!(joints.iter().all(|&count| count >= 1), "picture {index}: {joints:?}");
        assert!(joints.iter().sum::<usize>() > if index == 0 { 350 } else { 280 }, "picture {index}: {joints:?}");
    }
}

#[test]
fn lines_keep_clear_of_figures_and_letters() {
    let picture = discs(300, 200);
    for (seed, frame) in (0..).zip([FrameShape::Heart, FrameShape::Rectangle, FrameShape::Oval]) {
        let recipe = Recipe { seed, frame, figures: 6, word: "Ёж".into(), ..recipe(Style::Contour, 130) };
        try_checked(&recipe, &picture, None).unwrap();
    }
}
