//! A large picture, drawn from its tiles.

use std::collections::HashMap;
use std::io::Cursor;

use piecewise_core::Game;
use piecewise_core::jigsaw::{CutStyle, Jigsaw};
use piecewise_picture::{Cancel, Detail, LargePicture, Picture, Pyramid, decode_tile};
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::table_box;
use piecewise_render::Budget;
use piecewise_render::jigsaw::Renderer;

use crate::jigsaw::{BLACK, BUDGET, Screen, cuts, params, view_of};
use crate::on_each_backend;

/// Waves too fine for the reduced picture, which look the same nowhere else and in no other turn.
fn full() -> Picture {
    let wave = |along: u32, period: f32| (128.0 + 90.0 * (along as f32 / period).sin()) as u8;
    Picture::from_fn(1500, 1000, |x, y| [wave(x, 2.9), wave(y, 3.7), wave(x + 2 * y, 53.0)])
}

/// The reduced picture, turned and then cropped to its middle, with a thread that supplies its tiles if it `has_tiles`.
fn large(turns: u8, has_tiles: bool) -> Pyramid {
    let (file, mut tiles) = (full().to_png(), HashMap::new());
    let large = LargePicture::streamed(Cursor::new(file), 15_000).unwrap().unwrap();
    let (grid, placement) = (large.grid(), large.placement().turned(turns).cropped(10, 20, 75, 50));
    let mut keep = |id, jpeg: &[u8]| tiles.insert(id, decode_tile(jpeg)).is_none();
    let reduced = large.read(Some(&mut keep), &Cancel::default(), &|_| {}).unwrap().picture;
    let (detail, mut requests) = Detail::new(grid, placement);
    std::thread::spawn(move || {
        while let Ok(request) = pollster::block_on(requests.recv()) {
            let found = Vec::from_iter(request.tiles.iter().map(|id| tiles[id].clone().filter(|_| has_tiles)));
            request.answer(found);
        }
    });
    Pyramid::new(reduced.turned(turns).cropped(10, 20, 75, 50)).with_detail(detail)
}

fn mean_difference(one: &Picture, other: &Picture) -> f64 {
    one.rgba().iter().zip(other.rgba()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / one.rgba().len() as f64
}

#[test]
fn pieces_look_as_they_would_with_the_full_picture_in_memory() {
    let turned = params(750, 500, 200).with_style(CutStyle::Hexagon).with_rotation(true);
    let games = [
        (Jigsaw::solved(&params(750, 500, 300)), 1.4),
        (Jigsaw::generate(&turned), 2.0),
        (Jigsaw::generate(&cuts::wheel(8)), 2.0),
    ];
    let pictures = [0, 1, 2].map(|turns| (large(turns, true), full().turned(turns).cropped(100, 200, 750, 500)));
    on_each_backend(|gpu| {
        for ((game, zoom), (large, whole)) in games.iter().zip(&pictures) {
            let scene = Scene::still(game, view_of(table_box(game.bounds()), *zoom));
            let mut screen = Screen::new(gpu, whole.clone());
            let expected = screen.sharp(&scene, BLACK);
            let differences = [Pyramid::new(large.full().clone()), large.clone()].map(|picture| {
                screen.picture = picture;
                mean_difference(&screen.sharp(&scene, BLACK), &expected)
            });
            assert!(
                differences[0] > 0.3 && differences[1] < differences[0] / 8.0,
                "{differences:?} on {}",
                gpu.describe()
            );
        }
    });
}

#[test]
fn tiles_stay_within_the_budget_and_missing_ones_leave_the_picture_in_memory() {
    let (game, pictures) = (Jigsaw::solved(&params(750, 500, 6)), [large(0, true), large(0, false)]);
    on_each_backend(|gpu| {
        let mut screen = Screen::new(gpu, pictures[0].full().clone());
        let scene = Scene::still(&game, view_of(table_box(game.bounds()), 1.0));
        let blurred = screen.sharp(&scene, BLACK);
        let budget = Budget { picture: 16 << 20, ..BUDGET };
        screen.renderer = Renderer::new(gpu, piecewise_render::Canvas::FORMAT, budget);
        for (picture, is_sharp) in pictures.iter().zip([true, false]) {
            screen.picture = picture.clone();
            while screen.frame(&scene, BLACK).is_sharpening {}
            assert_eq!(mean_difference(&screen.canvas.read().unwrap(), &blurred) > 4.0, is_sharp);
            assert!(screen.renderer.texture_bytes() <= budget.shapes + budget.picture);
        }
    });
}
