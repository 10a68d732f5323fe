#[path = "../../../play/tests/play/jigsaw/cuts.rs"]
pub(crate) mod cuts;
mod given;
mod materials;

use piecewise_core::jigsaw::{CutStyle, Jigsaw, Layout, PIECE_SIZE, Params, PieceId, Placement, Point, Turn};
use piecewise_core::{Game, PictureId};
use piecewise_picture::{Picture, Pyramid};
use piecewise_play::View;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{
    LogicalBox, PhysicalSize, TableBox, TablePoint, TableVector, Zoom, table_box, table_point, whole_units,
};
use piecewise_render::jigsaw::{Renderer, Report};
use piecewise_render::{Backdrop, Budget, Canvas, Gpu};

use crate::{difference, gradient, on_each_backend};

pub(crate) const SIZE: PhysicalSize = PhysicalSize::new(640, 420);
pub(crate) const BUDGET: Budget = Budget { shapes: 32 << 20, picture: 64 << 20 };
pub(crate) const BLACK: Backdrop = Backdrop::Flat([0; 3]);
const WHITE: Backdrop = Backdrop::Flat([255; 3]);

pub(crate) struct Screen {
    pub(crate) canvas: Canvas,
    pub(crate) renderer: Renderer,
    pub(crate) picture: Pyramid,
}

impl Screen {
    pub(crate) fn new(gpu: &Gpu, picture: Picture) -> Self {
        let (canvas, renderer) = (Canvas::new(gpu, SIZE).unwrap(), Renderer::new(gpu, Canvas::FORMAT, BUDGET));
        Self { canvas, renderer, picture: Pyramid::new(picture) }
    }

    pub(crate) fn frame(&mut self, scene: &Scene, backdrop: Backdrop) -> Report {
        self.renderer.draw(scene, &self.picture, backdrop, self.canvas.target())
    }

    pub(crate) fn sharp(&mut self, scene: &Scene, backdrop: Backdrop) -> Picture {
        self.renderer.draw_sharp(scene, &self.picture, backdrop, self.canvas.target());
        self.canvas.read().unwrap()
    }

    /// For each pixel, how much of the background shows through, out of 255.
    fn leaks(&mut self, scene: &Scene) -> Vec<(TablePoint, u8)> {
        let (dark, light) = (self.sharp(scene, BLACK), self.sharp(scene, WHITE));
        pixels(scene.view).map(|(x, y, point)| (point, difference(dark.pixel(x, y), light.pixel(x, y)))).collect()
    }
}

/// Each pixel, and the table point at its middle.
fn pixels(view: View) -> impl Iterator<Item = (u32, u32, TablePoint)> {
    (0..SIZE.area()).map(move |index| {
        let (x, y) = (index % SIZE.width, index / SIZE.width);
        let from_centre = |at: u32, size: u32| (f64::from(at) + 0.5 - f64::from(size) / 2.0) / view.zoom.get();
        (x, y, view.centre + TableVector::new(from_centre(x, SIZE.width), from_centre(y, SIZE.height)))
    })
}

pub(crate) fn params(width: u32, height: u32, pieces: u32) -> Params {
    Params::new(PictureId::from_sha256([5; 32]), width, height, pieces).unwrap()
}

pub(crate) fn view_of(content: TableBox, zoom: f64) -> View {
    let window = SIZE.to_f64().cast_unit();
    let fitted = View::fitting(content, LogicalBox::from_size(window), window);
    View { zoom: Zoom::new(fitted.zoom.get() * zoom), ..fitted }
}

/// The frame without its outermost pixels, which are rightly blended with the table.
fn interior(game: &Jigsaw, view: View) -> TableBox {
    table_box(game.cut().frame()).inflate(-2.0 / view.zoom.get(), -2.0 / view.zoom.get())
}

#[test]
fn no_background_shows_between_joined_pieces() {
    on_each_backend(|gpu| {
        let mut screen = Screen::new(gpu, gradient(900, 600));
        for (pieces, zoom) in
            [24, 500, 10_000].into_iter().flat_map(|pieces| [0.37, 1.0, 7.3].map(|zoom| (pieces, zoom)))
        {
            let game = Jigsaw::solved(&params(900, 600, pieces));
            let view = view_of(table_box(game.bounds()), zoom);
            let leaks = screen.leaks(&Scene::still(&game, view));
            let worst =
                leaks.iter().filter(|(point, _)| interior(&game, view).contains(*point)).map(|&(_, leak)| leak).max();
            assert_eq!(worst, Some(0), "{pieces} pieces at zoom {zoom} on {}", gpu.describe());
        }
    });
}

#[test]
fn no_background_shows_in_any_cut_at_any_turn() {
    on_each_backend(|gpu| {
        let mut screen = Screen::new(gpu, gradient(900, 600));
        for (&style, zoom) in CutStyle::ALL.iter().flat_map(|style| [0.3, 4.1].map(|zoom| (style, zoom))) {
            let params = params(900, 600, 300).with_style(style).with_rotation(true);
            let mut block = Placement::loose((0..params.piece_count()).map(PieceId).collect(), Point::ZERO);
            block.turn = params.turn_step().unwrap();
            let game = Jigsaw::with_layout(&params, Layout::new(vec![block])).unwrap();
            let (view, block) = (view_of(table_box(game.bounds()), zoom), game.groups().next().unwrap());
            let is_inside = |point| interior(&game, view).contains(table_point(block.home_of(whole_units(point))));
            let leaks = screen.leaks(&Scene::still(&game, view));
            let worst = leaks.iter().filter(|(point, _)| is_inside(*point)).map(|&(_, leak)| leak).max();
            assert_eq!(worst, Some(0), "{style:?} at zoom {zoom} on {}", gpu.describe());
        }
    });
}

#[test]
fn the_light_does_not_turn_with_a_piece() {
    let params = params(600, 600, 4).with_style(CutStyle::Square).with_rotation(true);
    on_each_backend(|gpu| {
        for twelfths in [0, 3, 6, 9] {
            let mut screen = Screen::new(gpu, Picture::from_fn(600, 600, |_, _| [128; 3]));
            let mut block = Placement::loose((0..4).map(PieceId).collect(), Point::new(90_000, 0));
            block.turn = Turn::from_twelfths(twelfths);
            let game = Jigsaw::with_layout(&params, Layout::new(vec![block])).unwrap();
            // The block is 336 pixels across, so its top is at 42 and its foot at 378.
            let drawn = screen.sharp(&Scene::still(&game, view_of(table_box(game.bounds()), 0.8)), WHITE);
            let [above, top, foot, below] = [38, 44, 375, 382].map(|y| drawn.pixel(250, y)[0]);
            assert!(top > 135 && foot < 120 && below < above, "{above} {top} {foot} {below} at {twelfths}");
        }
    });
}

#[test]
fn a_piece_covers_its_real_outline_with_a_smooth_edge_at_every_zoom() {
    let params = params(900, 600, 24);
    let apart =
        |piece: u32| Placement::loose(vec![PieceId(piece)], Point::new((piece as i32 - 8) * 20 * PIECE_SIZE, 0));
    let game = Jigsaw::with_layout(&params, Layout::new((0..24).map(apart).collect())).unwrap();
    let piece = game.cut().piece(PieceId(8)).unwrap();
    on_each_backend(|gpu| {
        let mut screen = Screen::new(gpu, gradient(900, 600));
        for zoom in [0.15, 0.9, 1.5] {
            let view = view_of(table_box(piece.bounds()), zoom);
            let (reach, mut blended) = (1.5 / view.zoom.get(), 0);
            let near = table_box(piece.bounds()).inflate(600.0, 600.0);
            let leaks = screen.leaks(&Scene::still(&game, view)).into_iter().filter(|(point, _)| near.contains(*point));
            for (point, leak) in leaks.step_by(1 + (7.0 * zoom) as usize) {
                let around = [(reach, 0.0), (-reach, 0.0), (0.0, reach), (0.0, -reach)];
                let inside =
                    around.iter().filter(|&&by| piece.contains(whole_units(point + TableVector::from(by)))).count();
                assert!(inside < 4 || leak == 0, "a hole at {point:?}, zoom {zoom}");
                // Below and to the right lies the cardboard's own thickness.
                let is_far = !table_box(piece.bounds()).inflate(200.0 + reach, 200.0 + reach).contains(point);
                assert!(!is_far || leak > 128, "a blot at {point:?}, zoom {zoom}");
                blended += usize::from((1..4).contains(&inside) && (20..120).contains(&leak));
            }
            assert!(blended > 5, "the edge is jagged at zoom {zoom}");
        }
    });
}

#[test]
fn a_finished_panorama_wider_than_any_texture_is_the_picture_itself() {
    let stripes = |x: u32| [(x % 512).abs_diff(256).min(255) as u8, 90, 200];
    let game = Jigsaw::solved(&params(20_000, 600, 300));
    on_each_backend(|gpu| {
        let mut screen = Screen::new(gpu, Picture::from_fn(20_000, 600, |x, _| stripes(x)));
        let frame = table_box(game.cut().frame());
        for middle in [1000.0, 16_384.0, 19_600.0] {
            let zoom = 20_000.0 / frame.width();
            let view = View { centre: TablePoint::new(middle / zoom, frame.center().y), zoom: Zoom::new(zoom) };
            let drawn = screen.sharp(&Scene { finish: 1.0, shows_seams: false, ..Scene::still(&game, view) }, BLACK);
            let worst =
                pixels(view).map(|(x, y, point)| difference(drawn.pixel(x, y), stripes((point.x * zoom) as u32))).max();
            assert!(worst <= Some(2), "{worst:?} around pixel {middle} on {}", gpu.describe());
        }
    });
}

#[test]
fn backends_agree() {
    let game = Jigsaw::generate(&params(900, 600, 100));
    let scene = Scene::still(&game, view_of(table_box(game.bounds()), 1.6));
    let drawn = on_each_backend(|gpu| Screen::new(gpu, gradient(900, 600)).sharp(&scene, Backdrop::Flat([30, 90, 60])));
    let covered = pixels(scene.view).filter(|&(x, y, _)| drawn[0].pixel(x, y)[2] > 100).count();
    assert!(covered > 20_000, "only {covered} pixels show pieces");
    for other in &drawn[1..] {
        let worst = pixels(scene.view).map(|(x, y, _)| difference(drawn[0].pixel(x, y), other.pixel(x, y))).max();
        assert!(worst <= Some(5), "{worst:?}");
    }
}

#[test]
fn zooming_through_a_large_puzzle_leaves_no_hole_and_keeps_to_the_budget() {
    let game = Jigsaw::solved(&params(900, 600, 20_000));
    on_each_backend(|gpu| {
        let mut screen = Screen::new(gpu, gradient(900, 600));
        for zoom in [1.0, 2.0, 5.0, 13.0, 40.0, 3.0] {
            let view = view_of(table_box(game.bounds()), zoom);
            screen.frame(&Scene::still(&game, view), Backdrop::Flat([0, 0, 0]));
            let drawn = screen.canvas.read().unwrap();
            let holes = pixels(view)
                .filter(|&(x, y, point)| interior(&game, view).contains(point) && drawn.pixel(x, y)[2] < 30);
            assert_eq!(holes.count(), 0, "at zoom {zoom}");
            // Beside the shapes there are the picture, the instances, and what the baker bakes in.
            assert!(screen.renderer.gpu_bytes() < BUDGET.shapes + (32 << 20), "{}", screen.renderer.gpu_bytes());
        }
    });
}
