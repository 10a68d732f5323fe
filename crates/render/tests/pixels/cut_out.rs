//! Pieces drawn without a table, for trays and previews.

use piecewise_core::Game;
use piecewise_core::jigsaw::{Jigsaw, PIECE_SIZE, PieceId};
use piecewise_picture::{Picture, Pyramid};
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{Zoom, table_box};
use piecewise_render::{Canvas, Draw, Gpu, Renderer};

use crate::jigsaw::{BUDGET, SIZE, params, view_of};
use crate::{difference, on_each_backend};

const COLOUR: [u8; 3] = [200, 60, 30];

/// `pieces` laid over a canvas of one colour, as the interface lays them.
fn laid_over(gpu: &Gpu, pieces: &wgpu::TextureView, ground: wgpu::Color) -> Picture {
    let canvas = Canvas::new(gpu, SIZE).unwrap();
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    drop(piecewise_render::begin_pass(&mut encoder, canvas.target().view, wgpu::LoadOp::Clear(ground)));
    let blitter = wgpu::util::TextureBlitterBuilder::new(&gpu.device, Canvas::FORMAT)
        .blend_state(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING)
        .build();
    blitter.copy(&gpu.device, &mut encoder, pieces, canvas.target().view);
    gpu.queue.submit([encoder.finish()]);
    canvas.read().unwrap()
}

#[test]
fn a_piece_or_a_table_of_them_is_cut_out_on_nothing_and_the_table_stays_as_it_was() {
    let (game, picture) = (Jigsaw::generate(&params(900, 600, 24)), Picture::from_fn(900, 600, |_, _| COLOUR));
    let (table, picture) = (Scene::still(&game, view_of(table_box(game.bounds()), 1.0)), Pyramid::new(picture));
    let piece = table.around_piece(&PieceId(8), 0.0, Zoom::new(150.0 / f64::from(PIECE_SIZE))).unwrap();
    on_each_backend(|gpu| {
        let (mut renderer, canvas) = (Renderer::new(gpu, Canvas::FORMAT, BUDGET), Canvas::new(gpu, SIZE).unwrap());
        let drawn = |renderer: &mut Renderer| {
            while (table, &picture).draw(renderer, canvas.target()) {}
            canvas.read().unwrap()
        };
        let before = drawn(&mut renderer);
        for (scene, pieces) in [(piece, 1.0), (table, 24.0)] {
            let view = renderer.cut_out(&scene, &picture, SIZE);
            let [dark, light] = [wgpu::Color::BLACK, wgpu::Color::WHITE].map(|ground| laid_over(gpu, &view, ground));
            let pixels = (0..SIZE.area()).map(|index| (index % SIZE.width, index / SIZE.width));
            let opaque = Vec::from_iter(pixels.filter(|&(x, y)| dark.pixel(x, y) == light.pixel(x, y)));
            let expected = pieces * (scene.view.zoom.get() * f64::from(PIECE_SIZE)).powi(2);
            let share = opaque.len() as f64 / expected;
            assert!((0.7..1.3).contains(&share), "{share} of {pieces} pieces on {}", gpu.describe());
            assert!(
                opaque.iter().filter(|&&(x, y)| difference(dark.pixel(x, y), COLOUR) < 12).count() > opaque.len() / 2
            );
            assert_eq!([dark.pixel(0, 0), light.pixel(0, 0)], [[0; 3], [255; 3]]);
        }
        assert!(drawn(&mut renderer) == before, "the table changed on {}", gpu.describe());
    });
}
