mod scenes;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use piecewise_core::each_game;
use piecewise_play::units::PhysicalSize;
use piecewise_render::{Backdrop, Budget, Canvas, Gpu, Renderer};
use piecewise_store::Folders;

use self::scenes::{Drawn, Shot};
use crate::output::{Force, Output};
use crate::{detail, saved};

/// A frame with more pixels than this, a little over 3840x2160, is drawn and written in bands.
const MOST_WHOLE_PIXELS: u64 = 1 << 23;
/// Bands are thin, since the pieces that reach into one must be baked whole.
const BAND_PIXELS: u32 = 1 << 21;
/// The memory for the pieces' baked shapes, per pixel of the frame, up to `MOST_WHOLE_PIXELS`.
const SHAPE_BYTES_PER_PIXEL: u64 = 48;
/// The memory for a picture that has tiles. Half of it holds those of any frame or band.
const DETAILED_PICTURE_BYTES: u64 = 320 << 20;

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
        let library = saved::library_for(&self.game);
        let loaded = saved::read(&library, &self.game)?;
        let stored = pollster::block_on(library.picture_of(&loaded))?;
        if let Some(hash) = loaded.save.picture {
            for folders in [&Folders::around(&self.game), &library.folders] {
                output.ensure_is_not(&folders.picture_path(hash))?;
                output.ensure_is_not(&folders.detail_path(hash))?;
            }
        }
        let picture = stored.map(|stored| saved::decoding(&loaded, stored)()).transpose()?;
        let detail = pollster::block_on(library.detail_of(&loaded));
        let picture = picture.map(|picture| detail::attach(picture, detail, loaded.save.framing()));
        let gpu = Gpu::headless(None)?;
        let is_whole = self.size.to_u64().area() <= MOST_WHOLE_PIXELS;
        let rows = if is_whole { self.size.height } else { BAND_PIXELS / self.size.width };
        let mut canvas = Canvas::in_bands(&gpu, self.size, rows)?;
        let mut renderer = self.renderer(&gpu, picture.as_ref().is_some_and(|picture| picture.detail().is_some()));
        let shot = Shot { size: self.size.to_f64().cast_unit(), zoom: self.zoom, picture: picture.as_ref() };
        let drawings = each_game!(G => loaded.game.get::<G>().and_then(|(history, _)| history.game().drawing(shot)));
        let draw = drawings.into_iter().flatten().next().context("this kind of game cannot be drawn")?;

        output.write_with(|file| {
            let mut encoder = png::Encoder::new(file, self.size.width, self.size.height);
            encoder.set_color(png::ColorType::Rgb);
            encoder.set_compression(png::Compression::Fast);
            let mut writer = encoder.write_header()?;
            let mut rows = writer.stream_writer_with_size(1 << 16)?;
            loop {
                draw(&mut renderer, canvas.target());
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

    fn renderer(&self, gpu: &Gpu, has_detail: bool) -> Renderer {
        let pixels = self.size.to_u64().area().min(MOST_WHOLE_PIXELS);
        let shapes = Budget::new(gpu, None).shapes.max(pixels * SHAPE_BYTES_PER_PIXEL);
        let picture = if has_detail { DETAILED_PICTURE_BYTES } else { u64::MAX };
        let mut renderer = Renderer::new(gpu, Canvas::FORMAT, Budget { shapes, picture });
        renderer.backdrop = self.background.map_or(renderer.backdrop, Backdrop::Flat);
        renderer
    }
}
