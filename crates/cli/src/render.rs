use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::Scene;
use piecewise_play::slide::{Layout, Marks};
use piecewise_play::units::{LogicalBox, LogicalSize, PhysicalSize, Zoom, table_box};
use piecewise_play::{View, maze, sudoku};
use piecewise_render::{Backdrop, BoardRenderer, Budget, Canvas, Gpu, Target, jigsaw, slide};
use piecewise_store::{Home, Played};

use crate::output::{Force, Output};
use crate::streams;

/// A frame with more pixels than this, a little over 3840x2160, is drawn and written in bands.
const MOST_WHOLE_PIXELS: u64 = 1 << 23;
/// Bands are thin, since the pieces that reach into one must be baked whole.
const BAND_PIXELS: u32 = 1 << 21;
/// What the pieces' baked shapes may take, up to the size of the largest whole frame.
const SHAPE_BYTES_PER_PIXEL: u64 = 48;

/// Draws the same frame, or a band of it, each time.
type Draw<'a> = Box<dyn FnMut(Target) + 'a>;

#[derive(Args)]
pub struct Arguments {
    /// The saved game
    #[arg(default_value = "-")]
    game: PathBuf,
    /// Where to write the PNG
    #[arg(short, long, value_name = "FRAME.png")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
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
        let output = Output::check(self.output.clone(), &self.game, self.force)?;
        let (loaded, home) = (streams::read_game(&self.game)?, Home::from_env().ok());
        let picture_bytes = loaded.picture(home.as_ref())?;
        if let Some(hash) = loaded.save.picture {
            // The save's picture may be stored in the home that it lies in.
            for home in [Home::at(&self.game.with_file_name(".."))].iter().chain(&home) {
                output.ensure_is_not(&home.picture_path(hash))?;
            }
        }
        let picture = loaded.source(picture_bytes)?.map(|source| source.picture);
        let gpu = Gpu::headless(None)?;
        let is_whole = self.size.to_u64().area() <= MOST_WHOLE_PIXELS;
        let rows = if is_whole { self.size.height } else { BAND_PIXELS / self.size.width };
        let mut canvas = Canvas::in_bands(&gpu, self.size, rows)?;
        let mut draw = self.prepare(&gpu, &loaded.game, picture.as_ref())?;

        output.write_with(|file| {
            let mut encoder = png::Encoder::new(file, self.size.width, self.size.height);
            encoder.set_color(png::ColorType::Rgb);
            encoder.set_compression(png::Compression::Fast);
            let mut writer = encoder.write_header()?;
            let mut rows = writer.stream_writer_with_size(1 << 16)?;
            loop {
                draw(canvas.target());
                let band = canvas.read().map_err(io::Error::other)?;
                for row in band.rgba().as_chunks().0.chunks(self.size.width as usize) {
                    let rgb = Vec::from_iter(row.iter().map(|&[red, green, blue, _]| [red, green, blue]));
                    rows.write_all(rgb.as_flattened())?;
                }
                if !canvas.advance() {
                    break;
                }
            }
            rows.finish()?;
            Ok(writer.finish()?)
        })
    }

    fn prepare<'a>(&self, gpu: &Gpu, game: &'a Played, picture: Option<&'a Pyramid>) -> anyhow::Result<Draw<'a>> {
        let backdrop = self.background.map_or(Backdrop::Felt(piecewise_assets::theme::FELTS[0].colour), Backdrop::Flat);
        let window = self.size.to_f64().cast_unit();
        let grown: LogicalSize = window * (self.zoom - 1.0) / 2.0;
        let area = LogicalBox::from_size(window).inflate(grown.width, grown.height);
        let board_renderer = || BoardRenderer::new(gpu, Canvas::FORMAT);
        Ok(match game {
            Played::Jigsaw(history) => {
                let (game, picture) = (history.game(), picture.context("the jigsaw has no picture")?);
                let fitted = View::fitting(table_box(game.bounds()), LogicalBox::from_size(window), window);
                let view = View { zoom: Zoom::new(fitted.zoom.get() * self.zoom), ..fitted };
                let pixels = self.size.to_u64().area().min(MOST_WHOLE_PIXELS);
                let shapes = Budget::new(gpu, None).shapes.max(pixels * SHAPE_BYTES_PER_PIXEL);
                let mut renderer = jigsaw::Renderer::new(gpu, Canvas::FORMAT, Budget { shapes, picture: u64::MAX });
                let scene = Scene::still(game, view);
                Box::new(move |target| _ = renderer.draw_sharp(&scene, picture, backdrop, target))
            }
            Played::Slide(attempt, _) => {
                let (board, mut renderer) = (attempt.board(), board_renderer());
                let layout = Layout::fitting(board.size(), picture.map(slide::shape_of), area);
                let numbers = picture.is_some_and(|picture| slide::tiles_look_alike(picture, board.size()));
                let still = piecewise_play::slide::Scene::still(board, layout, Marks { numbers, ..Marks::default() });
                let scene = piecewise_play::slide::Scene { finish: f32::from(board.is_solved()), ..still };
                Box::new(move |target| _ = renderer.draw_slide(&scene, picture, backdrop, target))
            }
            Played::Sudoku(history) => {
                let scene = sudoku::Scene::still(history.game(), sudoku::Layout::filling(area));
                let mut renderer = board_renderer();
                Box::new(move |target| renderer.draw_sudoku(&scene, backdrop, target))
            }
            Played::Maze(race) => {
                let scene = maze::Scene::still(race, maze::Layout::fitting(race.maze().size(), area));
                let mut renderer = board_renderer();
                Box::new(move |target| renderer.draw_maze(&scene, backdrop, target))
            }
        })
    }
}
