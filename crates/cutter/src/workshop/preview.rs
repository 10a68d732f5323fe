//! A small picture of a real puzzle, as it will look once it is cut.

use piecewise_core::jigsaw::{Curve, Cut, PIECE_SIZE};
use piecewise_picture::Picture;
use tiny_skia::{
    Color, FillRule, FilterQuality, Paint, PathBuilder, Pixmap, PixmapPaint, PixmapRef, Rect, Stroke, Transform,
};

use super::paths::{Path, borders, paths};

/// The preview's longer side, in pixels.
pub const PREVIEW_SIDE: u32 = 1200;
const PLYWOOD: [u8; 3] = [226, 200, 158];
const SCORCH: [u8; 3] = [38, 22, 10];
const WHITE: [u8; 3] = [255; 3];

/// The lines of `cut` over `picture`, or over bare wood. What a shaped frame cuts away is pale.
pub fn preview(cut: &Cut, picture: Option<&Picture>) -> Picture {
    let frame = cut.frame().size();
    let scale = PREVIEW_SIDE as f32 / frame.x.max(frame.y) as f32;
    let [width, height] = [frame.x, frame.y].map(|side| (side as f32 * scale).round().max(1.0));
    let mut pixmap = Pixmap::new(width as u32, height as u32).expect("the size is from 1 to PREVIEW_SIDE");
    pixmap.fill(Color::from_rgba8(PLYWOOD[0], PLYWOOD[1], PLYWOOD[2], u8::MAX));
    if let Some(pixels) = picture.and_then(|own| PixmapRef::from_bytes(own.rgba(), own.width(), own.height())) {
        let stretch = Transform::from_scale(width / pixels.width() as f32, height / pixels.height() as f32);
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        pixmap.draw_pixmap(0, 0, pixels, &smooth, stretch, None);
    }

    let [main, other] = if is_light(&pixmap) { [SCORCH, WHITE] } else { [WHITE, SCORCH] };
    let to_pixels = [width / frame.x as f32, height / frame.y as f32];
    let mut waste = PathBuilder::new();
    Rect::from_xywh(-1.0, -1.0, width + 2.0, height + 2.0).into_iter().for_each(|all| waste.push_rect(all));
    borders(cut).iter().for_each(|border| trace(&mut waste, border, to_pixels));
    if let Some(waste) = waste.finish() {
        pixmap.fill_path(&waste, &ink(WHITE, 0.78), FillRule::EvenOdd, Transform::identity(), None);
    }

    // Lines are thinner among small pieces, which they would otherwise hide.
    let stroke = Stroke { width: (PIECE_SIZE as f32 * scale / 18.0).clamp(0.15, 2.6), ..Stroke::default() };
    // Each line has one of the opposite shade beside it, so that it shows on every part of the picture.
    let beside = Transform::from_translate(0.7 * stroke.width, 0.7 * stroke.width);
    let lines = Vec::from_iter(paths(cut).iter().filter_map(|path| {
        let mut line = PathBuilder::new();
        trace(&mut line, path, to_pixels);
        line.finish()
    }));
    for (paint, shift) in [(ink(other, 0.6), beside), (ink(main, 0.95), Transform::identity())] {
        lines.iter().for_each(|line| pixmap.stroke_path(line, &paint, &stroke, shift, None));
    }
    Picture::from_rgba(width as u32, height as u32, pixmap.take()).expect("the pixmap has this size")
}

fn is_light(pixmap: &Pixmap) -> bool {
    let light = pixmap.pixels().iter().filter(|pixel| pixel.green() > 150).count();
    2 * light > pixmap.pixels().len()
}

fn ink([red, green, blue]: [u8; 3], opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

fn trace(builder: &mut PathBuilder, path: &Path, [across, down]: [f32; 2]) {
    for (index, Curve(points)) in path.iter().enumerate() {
        let [[x0, y0], [ax, ay], [bx, by], [x, y]] = points.map(|at| [at.x as f32 * across, at.y as f32 * down]);
        if index == 0 {
            builder.move_to(x0, y0);
        }
        builder.cubic_to(ax, ay, bx, by, x, y);
    }
}
