//! The browser's fonts, for names in scripts that the app's own font lacks.

use egui::epaint::text::{GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph};
use egui::{ColorImage, vec2};
use serde::Deserialize;

use crate::scripts;

/// A glyph that the browser has drawn: in white, unless it has colours of its own.
#[derive(Deserialize)]
struct Drawn {
    size: [usize; 2],
    offset: [f32; 2],
    advance: f32,
    #[serde(with = "serde_bytes")]
    rgba: Vec<u8>,
}

fn draw(request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    let Drawn { size, offset: [x, y], advance, rgba } =
        serde_wasm_bindgen::from_value(scripts::draw_glyph(request.cluster, request.font_size_px)).ok()?;
    let is_color = rgba.chunks(4).any(|pixel| pixel[3] > 128 && pixel[..3].iter().any(|&value| value < 200));
    let image = (rgba.len() == 4 * size[0] * size[1]).then(|| ColorImage::from_rgba_unmultiplied(size, &rgba))?;
    Some(RasterizedGlyph { bitmap: GlyphBitmap { image, offset_px: vec2(x, y), is_color }, advance_px: advance })
}

pub(crate) fn rasterizer() -> GlyphRasterizer {
    GlyphRasterizer::new("browser", draw)
}
