use piecewise_assets::theme::STANDARD;
use piecewise_core::slide::Board;
use piecewise_picture::{Picture, Pyramid};
use piecewise_play::slide::{Layout, Marks, Scene};
use piecewise_play::units::{LogicalBox, LogicalPoint, PhysicalSize};
use piecewise_render::{Backdrop, BoardRenderer, Canvas, Gpu};

use crate::{difference, gradient, on_each_backend};

fn layout(board: &Board) -> Layout {
    Layout { size: board.size(), cells: LogicalBox::new((20.0, 20.0).into(), (620.0, 420.0).into()) }
}

fn draw(gpu: &Gpu, scene: &Scene, picture: Option<Picture>) -> Picture {
    let canvas = Canvas::new(gpu, PhysicalSize::new(640, 440)).unwrap();
    BoardRenderer::new(gpu, Canvas::FORMAT).draw_slide(
        scene,
        picture.map(Pyramid::new).as_ref(),
        Backdrop::Flat([0, 0, 255]),
        canvas.target(),
    );
    canvas.read().unwrap()
}

#[test]
fn each_tile_shows_its_own_part_of_the_picture_and_a_win_shows_it_whole() {
    let (shuffled, picture): (Board, _) = ("4 1 3/0 2 5".parse().unwrap(), gradient(600, 400));
    let (solved, layout) = (Board::solved(shuffled.size()), layout(&shuffled));
    on_each_backend(|gpu| {
        let drawn = draw(gpu, &Scene::still(&shuffled, layout, Marks::default()), Some(picture.clone()));
        for (cell, &tile) in shuffled.tiles().iter().enumerate() {
            let printed = |home: LogicalPoint| picture.pixel(home.x as u32 - 20, home.y as u32 - 20);
            let expected =
                if tile == 0 { STANDARD.tiles.well } else { printed(layout.centre_of(usize::from(tile) - 1)) };
            assert!(
                difference(drawn.pixel(layout.centre_of(cell).x as u32, layout.centre_of(cell).y as u32), expected)
                    <= 2
            );
        }
        let won =
            Scene { finish: 1.0, ..Scene::still(&solved, layout, Marks { numbers: true, home: true, fringes: true }) };
        let drawn = draw(gpu, &won, Some(picture.clone()));
        let worst = (0..600 * 400)
            .map(|at| difference(drawn.pixel(20 + at % 600, 20 + at / 600), picture.pixel(at % 600, at / 600)))
            .max();
        assert!(worst <= Some(2), "{worst:?} on {}", gpu.describe());
    });
}

#[test]
fn numbers_are_sharp_and_tiles_at_home_are_green_with_a_check() {
    let board: Board = "1 2 3/4 0 5".parse().unwrap();
    on_each_backend(|gpu| {
        let drawn = draw(gpu, &Scene::still(&board, layout(&board), Marks { home: true, ..Marks::default() }), None);
        let count = |cell: u32, colour, tolerance| {
            let pixels =
                (0..160 * 160).map(|at| drawn.pixel(40 + cell % 3 * 200 + at % 160, 45 + cell / 3 * 200 + at / 160));
            pixels.filter(|&pixel| difference(pixel, colour) <= tolerance).count()
        };
        let (ink, face) = (count(5, STANDARD.tiles.ink, 1), count(5, STANDARD.tiles.face, 12));
        // Pixels that are neither ink nor face lie on the digit's edge, which is one pixel wide.
        assert!(ink > 1200 && 160 * 160 - ink - face < ink / 4, "{ink} of ink and {face} of face");
        assert!(
            count(0, STANDARD.tiles.home, 12) > 20_000
                && count(0, STANDARD.tiles.check, 1) > 40
                && count(5, STANDARD.tiles.check, 1) == 0
        );
    });
}
