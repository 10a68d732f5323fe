//! The surface to paint on, in the same units at every resolution.

use tiny_skia::{
    Color, ColorU8, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap,
    Shader, SpreadMode, Stroke, Transform,
};

use super::coverage::Coverage;
use super::{Bounds, Colour, Point, hex, pt};

pub const WIDTH: f32 = 1500.0;
pub const HEIGHT: f32 = 1000.0;

/// Opaque pixels, addressed in canvas units.
pub struct Canvas {
    pixmap: Pixmap,
    /// The number of pixels in one canvas unit.
    scale: f32,
    coverage: Coverage,
}

impl Canvas {
    /// Makes a grey canvas. `None` if there would be no pixels, or too many.
    pub fn new(width: u32, height: u32, scale: f32) -> Option<Self> {
        let mut pixmap = Pixmap::new(width, height)?;
        pixmap.fill(Color::from_rgba8(128, 128, 128, 255));
        Some(Self { pixmap, scale, coverage: Coverage::default() })
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    pub fn size_in_pixels(&self) -> (u32, u32) {
        (self.pixmap.width(), self.pixmap.height())
    }

    pub fn rgba(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    pub fn fill(&mut self, outline: &[Point], colour: Colour) {
        let width = self.pixmap.width() as usize;
        self.coverage.fill(self.pixmap.data_mut().as_chunks_mut().0, width, outline, self.scale, colour);
    }

    /// Fills with one colour fading into another, between two points.
    pub fn blend(&mut self, outline: &[Point], from: (Point, Colour), to: (Point, Colour)) {
        let place = |point: Point| tiny_skia::Point::from_xy(point.x * self.scale, point.y * self.scale);
        let stops = vec![GradientStop::new(0.0, skia_colour(from.1)), GradientStop::new(1.0, skia_colour(to.1))];
        let gradient = LinearGradient::new(place(from.0), place(to.0), stops, SpreadMode::Pad, Transform::identity());
        if let (Some(shader), Some(path)) = (gradient, self.path(outline)) {
            let paint = Paint { shader, ..Paint::default() };
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let Some(path) = self.path(points) else { return };
        let paint = Paint { shader: Shader::SolidColor(skia_colour(colour)), ..Paint::default() };
        let width = width * self.scale;
        // Round ends are slow, and invisible on a fine line.
        let line_cap = if width > 4.0 { LineCap::Round } else { LineCap::Butt };
        let stroke = Stroke { width, line_cap, line_join: LineJoin::Bevel, ..Stroke::default() };
        self.pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
    }

    /// Covers an area with a colour that varies by place, worked out once per `grain` units or per pixel, whichever
    /// is coarser.
    pub fn wash(&mut self, area: Bounds, grain: f32, colour_at: impl Fn(Point) -> Colour) {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let scale = self.scale;
        let pixel = |units: f32, limit: usize| ((units * scale + 0.5) as usize).min(limit);
        let (right, bottom) = (pixel(area.right, width), pixel(area.bottom, height));
        let step = ((grain * scale) as usize).max(1);
        for top in (pixel(area.top, height)..bottom).step_by(step) {
            for left in (pixel(area.left, width)..right).step_by(step) {
                let centre = (pt(left as f32, top as f32) + pt(0.5, 0.5) * step as f32) * (1.0 / scale);
                let [red, green, blue] = colour_at(centre).bytes();
                let paint = ColorU8::from_rgba(red, green, blue, 255).premultiply();
                let pixels = self.pixmap.pixels_mut();
                for row in top..(top + step).min(bottom) {
                    pixels[row * width..][left..(left + step).min(right)].fill(paint);
                }
            }
        }
    }

    /// The paint at a place, or at the nearest edge.
    pub fn colour_at(&self, place: Point) -> Colour {
        let x = ((place.x * self.scale) as u32).min(self.pixmap.width() - 1);
        let y = ((place.y * self.scale) as u32).min(self.pixmap.height() - 1);
        let [red, green, blue, _] = self.rgba()[(y * self.pixmap.width() + x) as usize];
        hex(u32::from_be_bytes([0, red, green, blue]))
    }

    fn path(&self, points: &[Point]) -> Option<Path> {
        let (first, rest) = points.split_first()?;
        let mut builder = PathBuilder::with_capacity(points.len(), points.len());
        builder.move_to(first.x * self.scale, first.y * self.scale);
        for point in rest {
            builder.line_to(point.x * self.scale, point.y * self.scale);
        }
        builder.finish()
    }
}

fn skia_colour(colour: Colour) -> Color {
    let [red, green, blue] = colour.bytes();
    Color::from_rgba8(red, green, blue, (colour.opacity * 255.0 + 0.5) as u8)
}
