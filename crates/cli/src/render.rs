use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use piecewise_play::jigsaw::Scene;
use piecewise_play::slide::{Layout, Marks};
use piecewise_play::units::{LogicalBox, LogicalSize, PhysicalSize, Zoom, table_box};
use piecewise_play::{View, maze, sudoku};
use piecewise_render::{Backdrop, BoardRenderer, Budget, Canvas, Gpu, jigsaw, slide};
use piecewise_store::{Home, Played};

use crate::streams;

#[derive(Args)]
pub struct Arguments {
    /// The saved game
    #[arg(default_value = "-")]
    game: PathBuf,
    /// Where to write the PNG
    #[arg(short, long, value_name = "FRAME.png")]
    output: PathBuf,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1920x1080", value_parser = size)]
    size: PhysicalSize,
    /// At 1 the pieces just fit; other values scale about the centre
    #[arg(long, value_name = "F", default_value = "1", value_parser = zoom, allow_negative_numbers = true)]
    zoom: f64,
    /// A flat colour in place of the felt
    #[arg(long, value_name = "RRGGBB", value_parser = colour)]
    background: Option<[u8; 3]>,
}

fn size(text: &str) -> Result<PhysicalSize, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(PhysicalSize::new(side(width)?, side(height)?)));
    size.ok_or("expected a width and a height of at least 1, such as 1920x1080")
}

fn zoom(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|zoom| (0.001..=10_000.0).contains(zoom)).ok_or("expected a number from 0.001 to 10000")
}

fn colour(text: &str) -> Result<[u8; 3], &'static str> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let is_colour = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let value = u32::from_str_radix(digits, 16).ok().filter(|_| is_colour);
    let [_, red, green, blue] = value.ok_or("expected six hexadecimal digits, such as 204030")?.to_be_bytes();
    Ok([red, green, blue])
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let loaded = streams::read_game(&self.game)?;
        let source = loaded.source(loaded.picture(Home::from_env().ok().as_ref())?)?;
        let gpu = Gpu::headless(None)?;
        let canvas = Canvas::new(&gpu, self.size)?;

        let backdrop = self.background.map_or(Backdrop::Felt(piecewise_assets::theme::FELTS[0].colour), Backdrop::Flat);
        let (picture, window) = (source.map(|source| source.picture), self.size.to_f64().cast_unit());
        let grown: LogicalSize = window * (self.zoom - 1.0) / 2.0;
        let area = LogicalBox::from_size(window).inflate(grown.width, grown.height);
        match &loaded.game {
            Played::Jigsaw(history) => {
                let (game, picture) = (history.game(), picture.context("the jigsaw has no picture")?);
                let fitted = View::fitting(table_box(game.bounds()), LogicalBox::from_size(window), window);
                let view = View { zoom: Zoom::new(fitted.zoom.get() * self.zoom), ..fitted };
                // A still picture has one frame's worth of pieces to bake, however large the frame is.
                let shapes = Budget::new(&gpu, None).shapes.max(self.size.to_u64().area() * 48);
                let budget = Budget { shapes, picture: u64::MAX };
                let mut renderer = jigsaw::Renderer::new(&gpu, Canvas::FORMAT, budget);
                renderer.draw_sharp(&Scene::still(game, view), &picture, backdrop, canvas.target());
            }
            Played::Slide(attempt, _) => {
                let board = attempt.board();
                let layout = Layout::fitting(board.size(), picture.as_ref().map(slide::shape_of), area);
                let numbers = picture.as_ref().is_some_and(|picture| slide::tiles_look_alike(picture, board.size()));
                let still = piecewise_play::slide::Scene::still(board, layout, Marks { numbers, ..Marks::default() });
                let scene = piecewise_play::slide::Scene { finish: f32::from(board.is_solved()), ..still };
                BoardRenderer::new(&gpu, Canvas::FORMAT).draw_slide(
                    &scene,
                    picture.as_ref(),
                    backdrop,
                    canvas.target(),
                );
            }
            Played::Sudoku(history) => {
                let scene = sudoku::Scene::still(history.game(), sudoku::Layout::filling(area));
                BoardRenderer::new(&gpu, Canvas::FORMAT).draw_sudoku(&scene, backdrop, canvas.target());
            }
            Played::Maze(race) => {
                let scene = maze::Scene::still(race, maze::Layout::fitting(race.maze().size(), area));
                BoardRenderer::new(&gpu, Canvas::FORMAT).draw_maze(&scene, backdrop, canvas.target());
            }
        }
        streams::write(&self.output, &canvas.read()?.to_png())
    }
}
