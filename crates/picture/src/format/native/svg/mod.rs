//! SVG, drawn as a browser draws an `<img>`: no scripts, no animation, and nothing from outside the file.

mod fonts;
mod patterns;

use std::sync::{Arc, OnceLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Error, ImageHrefResolver, ImageKind, Options, Tree};

use super::{threads, unmultiply};
use crate::colour::{Channels, Samples};
use crate::format::svg_text;
use crate::reader::{Layout, MAX_PIXELS, Purpose, Reader};
use crate::resize::size_limited_to;
use crate::{Format, PictureError, decode, probe};

pub(super) const READER: Reader = Reader { layout, samples };

/// The least length of a drawing's long side in play, in pixels.
const PLAY_SIDE: u32 = 3000;
/// Bounds what a small compressed file can unpack to.
const MAX_TEXT_BYTES: usize = 200_000_000;

fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    let (width, height) = threads::on_deep_stack(|| parse(bytes).map(|tree| scaled_size(&tree, 1.0)))?;
    Ok(Layout::upright(width, height))
}

fn samples(bytes: &[u8], purpose: Purpose) -> Result<Samples, PictureError> {
    threads::on_deep_stack(|| draw(&parse(bytes)?, purpose))
}

fn draw(tree: &Tree, purpose: Purpose) -> Result<Samples, PictureError> {
    let own = tree.size();
    let scale_to_fit = |width: u32, height: u32| (width as f32 / own.width()).min(height as f32 / own.height());
    let scale = match purpose {
        Purpose::Import => 1.0,
        Purpose::Play => scale_to_fit(PLAY_SIDE, PLAY_SIDE).max(1.0),
        Purpose::Thumbnail { width, height } => scale_to_fit(width, height),
    };
    let (width, height) = scaled_size(tree, scale);
    let (width, height) = size_limited_to(width, height, MAX_PIXELS);
    let mut pixmap = Pixmap::new(width, height).ok_or(PictureError::TooLarge { width, height })?;
    let stretch = Transform::from_scale(width as f32 / own.width(), height as f32 / own.height());
    if patterns::has_huge_tile(tree.root(), stretch) {
        return Err(PictureError::unsupported(Format::Svg, "a pattern with an enormous tile"));
    }
    resvg::render(tree, stretch, &mut pixmap.as_mut());
    let mut bytes = pixmap.take();
    unmultiply(bytes.as_chunks_mut().0);
    Ok(Samples { width, height, bytes, channels: Channels::Rgba, icc_profile: None })
}

fn scaled_size(tree: &Tree, scale: f32) -> (u32, u32) {
    let pixels = |length: f32| ((length * scale).round() as u32).max(1);
    (pixels(tree.size().width()), pixels(tree.size().height()))
}

fn parse(bytes: &[u8]) -> Result<Tree, PictureError> {
    let text = read_text(bytes)?;
    let embedded_error = OnceLock::new();
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(|_, data, options| {
            embedded_picture(data, options).map_err(|error| embedded_error.set(error)).ok()
        }),
        // Every path and address ends up here.
        resolve_string: Box::new(|_, _| None),
    };
    let options = Options { image_href_resolver, font_resolver: fonts::resolver(), ..Options::default() };
    let tree = Tree::from_str(&text, &options).map_err(|error| refusal(error, &text))?;
    match embedded_error.get() {
        Some(error) => Err(PictureError::damaged(Format::Svg, format_args!("in an embedded picture: {error}"))),
        None => Ok(tree),
    }
}

fn read_text(bytes: &[u8]) -> Result<String, PictureError> {
    let unpacked = svg_text::unpacked(bytes, MAX_TEXT_BYTES);
    if unpacked.len() == MAX_TEXT_BYTES {
        return Err(PictureError::unsupported(Format::Svg, format_args!("{} MB of text", MAX_TEXT_BYTES / 1_000_000)));
    }
    Ok(svg_text::text(&unpacked))
}

/// Goes by content, and holds what is embedded to the same size limit as a file.
fn embedded_picture(data: Arc<Vec<u8>>, options: &Options) -> Result<ImageKind, PictureError> {
    if Format::of(&data) == Some(Format::Svg) {
        let text = read_text(&data)?;
        return Tree::from_str(&text, options).map(ImageKind::SVG).map_err(|error| refusal(error, &text));
    }
    Ok(match probe(&data)?.format {
        Format::Jpeg => ImageKind::JPEG(data),
        Format::Png => ImageKind::PNG(data),
        Format::Gif => ImageKind::GIF(data),
        Format::WebP => ImageKind::WEBP(data),
        _ => ImageKind::PNG(Arc::new(decode(&data)?.to_png())),
    })
}

fn refusal(error: Error, text: &str) -> PictureError {
    match error {
        Error::ParsingFailed(_) if !text.contains("svg>") => PictureError::Truncated(Format::Svg),
        Error::ParsingFailed(cause) => PictureError::damaged(Format::Svg, cause),
        Error::InvalidSize => PictureError::damaged(Format::Svg, "it has no width or no height"),
        other => PictureError::damaged(Format::Svg, other),
    }
}

#[cfg(test)]
mod tests;
