//! Digits, marks and shapes, rasterised at exactly the size at which they are shown, so that they are always sharp.

use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use crate::{Gpu, pipeline};

/// The texture has this many square cells each way.
const COLUMNS: u32 = 6;
/// Larger glyphs are enlarged from this, which keeps the texture within every device's limit.
const LARGEST_CELL: u32 = 340;
/// A digit's height, as a share of its cell and of the font's em.
const DIGIT_IN_CELL: f32 = 0.86;
const DIGIT_IN_EM: f32 = 0.727;
const WEIGHT: f32 = 680.0;
const WRITTEN_WEIGHT: f32 = 400.0;

#[derive(Clone, Copy)]
pub(crate) enum Glyph {
    Digit(u8),
    /// A thinner digit.
    Written(u8),
    Check,
    /// An arrow that points this far right and down: one of the two is 1 or -1.
    Arrow(isize, isize),
    Flag,
    Crystal,
    /// The lit part of a crystal.
    Facet,
    /// A spiked ball.
    Burst,
}

impl Glyph {
    /// The glyph's left, top, right and bottom, as shares of the texture.
    pub(crate) fn place(self) -> [f32; 4] {
        let cell = match self {
            Self::Digit(digit) => u32::from(digit),
            Self::Check => 10,
            Self::Arrow(1, _) => 11,
            Self::Arrow(-1, _) => 12,
            Self::Arrow(_, 1) => 13,
            Self::Arrow(..) => 14,
            Self::Flag => 15,
            Self::Crystal => 16,
            Self::Facet => 17,
            Self::Burst => 18,
            Self::Written(digit) => 19 + u32::from(digit),
        };
        let (column, row) = (cell % COLUMNS, cell / COLUMNS);
        [column, row, column + 1, row + 1].map(|edge| edge as f32 / COLUMNS as f32)
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// A digit of this height around the origin, and the room that it takes in a number.
fn digit(font: &FontRef, weight: &Location, digit: u8, height: f32) -> Option<(Path, f32)> {
    let (id, size) = (font.charmap().map(char::from(b'0' + digit))?, Size::new(height / DIGIT_IN_EM));
    let mut pen = Pen(PathBuilder::new());
    font.outline_glyphs().get(id)?.draw(DrawSettings::unhinted(size, weight), &mut pen).ok()?;
    let advance = font.glyph_metrics(size, weight).advance_width(id)?;
    Some((pen.0.finish()?.transform(Transform::from_translate(-advance / 2.0, height / 2.0))?, advance))
}

/// Thick lines through these points, which are in a square of side 1 around the origin.
fn mark(lines: &[&[(f32, f32)]], height: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    for line in lines {
        path.move_to(line[0].0 * height, line[0].1 * height);
        line[1..].iter().for_each(|&(x, y)| path.line_to(x * height, y * height));
    }
    let stroke =
        Stroke { width: 0.19 * height, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    path.finish()?.stroke(&stroke, 1.0)
}

/// The area within these points, which are in a square of side 1 around the origin.
fn shape(corners: &[(f32, f32)], height: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(corners[0].0 * height, corners[0].1 * height);
    corners[1..].iter().for_each(|&(x, y)| path.line_to(x * height, y * height));
    path.close();
    path.finish()
}

fn shapes() -> [(Glyph, Vec<(f32, f32)>); 4] {
    let spike = |index: u8| {
        let (radius, angle) =
            (if index.is_multiple_of(2) { 0.57 } else { 0.37 }, f32::from(index) * std::f32::consts::TAU / 18.0);
        (radius * angle.sin(), -radius * angle.cos())
    };
    [
        (Glyph::Flag, vec![(-0.32, -0.44), (0.42, -0.17), (-0.2, 0.1), (-0.2, 0.44), (-0.32, 0.44)]),
        (Glyph::Crystal, vec![(0.0, -0.46), (0.33, -0.06), (0.0, 0.46), (-0.33, -0.06)]),
        (Glyph::Facet, vec![(0.0, -0.46), (0.0, 0.02), (-0.33, -0.06)]),
        (Glyph::Burst, (0..18).map(spike).collect()),
    ]
}

pub(crate) struct Glyphs {
    /// A digit's height, in pixels.
    pub(crate) height: u32,
    /// The side of the square in which a glyph is drawn, in pixels.
    pub(crate) side: f32,
    /// The width that each digit takes in a number, in pixels.
    pub(crate) advances: [f32; 10],
    pub(crate) group: wgpu::BindGroup,
}

impl Glyphs {
    pub(crate) fn new(gpu: &Gpu, height: u32) -> Self {
        // A margin of the same parity keeps a digit's top and foot on whole pixels.
        let side = height + 2 * (height as f32 * (1.0 / DIGIT_IN_CELL - 1.0) / 2.0).ceil() as u32 + 2;
        let cell = side.min(LARGEST_CELL);
        let (shrink, texture_side) = (cell as f32 / side as f32, cell * COLUMNS);
        let mut mask = Mask::new(texture_side, texture_side);
        let mut paint = |glyph: Glyph, path: Option<&Path>, degrees: f32| {
            let [left, top, right, bottom] = glyph.place().map(|edge| edge * texture_side as f32);
            let place = Transform::from_rotate(degrees)
                .post_scale(shrink, shrink)
                .post_translate(left.midpoint(right), top.midpoint(bottom));
            if let (Some(mask), Some(path)) = (&mut mask, path) {
                mask.fill_path(path, FillRule::Winding, true, place);
            }
        };

        let (height_in_pixels, font) = (height as f32, FontRef::new(piecewise_assets::FONT).ok());
        let advances = std::array::from_fn(|value| {
            let at = |weight: f32| {
                let font = font.as_ref()?;
                digit(font, &font.axes().location([("wght", weight)]), value as u8, height_in_pixels)
            };
            let drawn = at(WEIGHT);
            paint(Glyph::Digit(value as u8), drawn.as_ref().map(|(path, _)| path), 0.0);
            paint(Glyph::Written(value as u8), at(WRITTEN_WEIGHT).as_ref().map(|(path, _)| path), 0.0);
            drawn.map_or(0.0, |(_, advance)| advance)
        });
        paint(Glyph::Check, mark(&[&[(-0.38, 0.02), (-0.12, 0.28), (0.38, -0.26)]], height_in_pixels).as_ref(), 0.0);
        let arrow =
            mark(&[&[(-0.38, 0.0), (0.36, 0.0)], &[(0.04, -0.34), (0.38, 0.0), (0.04, 0.34)]], height_in_pixels);
        for (right, down, degrees) in [(1, 0, 0.0), (0, 1, 90.0), (-1, 0, 180.0), (0, -1, 270.0)] {
            paint(Glyph::Arrow(right, down), arrow.as_ref(), degrees);
        }
        for (glyph, corners) in shapes() {
            paint(glyph, shape(&corners, height_in_pixels).as_ref(), 0.0);
        }
        Self { height, side: side as f32, advances, group: send(gpu, mask.as_ref().map(Mask::data), texture_side) }
    }
}

fn send(gpu: &Gpu, coverage: Option<&[u8]>, side: u32) -> wgpu::BindGroup {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let texture = gpu.texture("glyphs", [side, side, 1], wgpu::TextureFormat::R8Unorm, usage);
    if let Some(coverage) = coverage {
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(side), rows_per_image: None };
        gpu.queue.write_texture(texture.as_image_copy(), coverage, layout, texture.size());
    }
    pipeline::bind_flat(gpu, &texture)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_font_draws_every_glyph_as_the_whole_one_does() {
        let outlines = |bytes| {
            let font = FontRef::new(bytes).unwrap();
            let (glyphs, bold) = (font.outline_glyphs(), font.axes().location([("wght", WEIGHT)]));
            let outline = |(_, glyph): (_, skrifa::OutlineGlyph)| {
                let mut pen = Pen(PathBuilder::new());
                glyph.draw(DrawSettings::unhinted(Size::unscaled(), &bold), &mut pen).unwrap();
                pen.0.finish()
            };
            Vec::from_iter(glyphs.iter().map(outline))
        };
        let (own, whole) = (piecewise_assets::FONT, damascene_fonts_inter::INTER_VARIABLE);
        assert!(outlines(own) == outlines(whole));
        assert!(own.iter().zip(whole).filter(|(own, whole)| own != whole).count() > whole.len() / 5);
    }
}
