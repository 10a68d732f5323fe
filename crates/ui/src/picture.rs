//! Pictures among the controls, each sent to the GPU at about the size at which it is shown.

use std::collections::HashMap;

use egui::epaint::RectShape;
use egui::{
    Color32, ColorImage, Context, CornerRadius, Id, Mesh, Painter, Rect, TextureHandle, TextureId, TextureOptions,
    Vec2, pos2, vec2,
};
use piecewise_picture::{Picture, Pyramid};

/// Textures outlive their last use by this many frames, so that scrolling back does not send them again.
const KEPT_FRAMES: u64 = 60;
/// The least share of a picture that is shown when it is cut to fill a rectangle.
const LEAST_SHOWN: f32 = 0.8;
/// The name under which the texture of [`paint_detail`] is kept.
const DETAIL: &str = "picture detail";
pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

#[derive(Clone)]
struct Sent {
    /// Keeps the picture alive, so that no other can have the address that keys this texture.
    pixels: Pyramid,
    texture: TextureHandle,
    used_in: u64,
}

/// The pictures' textures. They are kept in egui's context, so that this map is lost together with them.
#[derive(Clone, Default)]
struct Textures(HashMap<usize, Sent>);

fn with_textures<R>(context: &Context, work: impl FnOnce(&mut HashMap<usize, Sent>) -> R) -> R {
    context.data_mut(|data| work(&mut data.get_temp_mut_or_default::<Textures>(Id::NULL).0))
}

pub fn forget_unused(context: &Context) {
    let frame = context.cumulative_frame_nr();
    with_textures(context, |textures| textures.retain(|_, sent| sent.used_in + KEPT_FRAMES > frame));
    let detail = Id::unique(DETAIL);
    context.data_mut(|data| {
        if data.get_temp::<Detail>(detail).is_some_and(|known| known.sent.used_in + KEPT_FRAMES <= frame) {
            data.remove::<Detail>(detail);
        }
    });
}

/// The texture of the smallest level that is sharp when the whole picture is `width` points across.
fn texture(context: &Context, pyramid: &Pyramid, width: f32) -> TextureId {
    let largest = context.input(|input| input.max_texture_side) as u32;
    let fits = |level: &&Picture| level.width().max(level.height()) <= largest;
    let is_sharp = |level: &Picture| level.width() as f32 >= 0.9 * width * context.pixels_per_point();
    let smaller_if_sharp = |best, next| if is_sharp(next) { next } else { best };
    let Some(level) = pyramid.levels().iter().filter(fits).reduce(smaller_if_sharp) else {
        return TextureId::default();
    };

    let (key, used_in) = (std::ptr::from_ref(level).addr(), context.cumulative_frame_nr());
    let texture =
        with_textures(context, |textures| textures.remove(&key)).map(|sent| sent.texture).unwrap_or_else(|| {
            let image =
                ColorImage::from_rgba_premultiplied([level.width() as usize, level.height() as usize], level.rgba());
            context.load_texture("picture", image, TextureOptions::LINEAR)
        });
    let id = texture.id();
    with_textures(context, |textures| textures.insert(key, Sent { pixels: pyramid.clone(), texture, used_in }));
    id
}

pub fn size_of(pyramid: &Pyramid) -> Vec2 {
    vec2(pyramid.full().width() as f32, pyramid.full().height() as f32)
}

/// The largest size of this shape that fits in `room`.
pub fn fit(shape: Vec2, room: Vec2) -> Vec2 {
    (shape * (room / shape).min_elem()).max(Vec2::splat(1.0))
}

/// Fills `rect`, cutting off a little if it must. A picture of quite another shape is shown whole, over a blur of itself.
/// `opacity` fades it in.
///
/// Returns where the picture is shown, and which part of [`WHOLE`] that is.
pub fn paint(
    painter: &Painter,
    rect: Rect,
    pyramid: &Pyramid,
    radius: impl Into<CornerRadius>,
    opacity: f32,
) -> (Rect, Rect) {
    let size = size_of(pyramid);
    let part = Rect::from_center_size(WHOLE.center(), (fit(rect.size(), size) / size).min(Vec2::splat(1.0)));
    if part.area() > LEAST_SHOWN {
        paint_part(painter, rect, pyramid, part, radius, opacity);
        return (rect, part);
    }
    let blur = RectShape::filled(rect, radius, Color32::from_gray(110).gamma_multiply(opacity));
    painter.add(blur.with_texture(texture(painter.ctx(), pyramid, 4.0), part));
    let inner = Rect::from_center_size(rect.center(), fit(size, rect.size()));
    paint_part(painter, inner, pyramid, WHOLE, 0, opacity);
    (inner, WHOLE)
}

/// Fills `rect` with a `part` of [`WHOLE`].
pub fn paint_part(
    painter: &Painter,
    rect: Rect,
    pyramid: &Pyramid,
    part: Rect,
    radius: impl Into<CornerRadius>,
    opacity: f32,
) {
    let texture = texture(painter.ctx(), pyramid, rect.width() / part.width());
    painter.add(RectShape::filled(rect, radius, Color32::WHITE.gamma_multiply(opacity)).with_texture(texture, part));
}

/// Fills `rect` with the whole picture, turned clockwise by this many quarters.
pub fn paint_turned(painter: &Painter, rect: Rect, pyramid: &Pyramid, turns: u8) {
    let width = if turns.is_multiple_of(2) { rect.width() } else { rect.height() };
    let mut mesh = Mesh::with_texture(texture(painter.ctx(), pyramid, width));
    mesh.add_rect_with_uv(rect, WHOLE, Color32::WHITE);
    for vertex in &mut mesh.vertices {
        vertex.uv = (0..turns).fold(vertex.uv, |uv, _| pos2(uv.y, 1.0 - uv.x));
    }
    painter.add(mesh);
}

/// A rectangle of one level's pixels, as a texture.
#[derive(Clone)]
struct Detail {
    sent: Sent,
    level: usize,
    /// The part of [`WHOLE`] that the texture holds.
    part: Rect,
}

/// Fills `rect` with a `part` of [`WHOLE`] at full sharpness, however small that part is. Only it and its surroundings are
/// sent to the GPU, so that a look into a large picture is quick.
pub fn paint_detail(painter: &Painter, rect: Rect, pyramid: &Pyramid, part: Rect, radius: u8) {
    let (context, id) = (painter.ctx(), Id::unique(DETAIL));
    let largest = context.input(|input| input.max_texture_side) as f32;
    let size_of = |level: &Picture| vec2(level.width() as f32, level.height() as f32);
    let fits = |level: &Picture| (size_of(level) * part.size()).max_elem() + 2.0 < largest;
    let is_sharp =
        |level: &Picture| level.width() as f32 * part.width() >= 0.9 * rect.width() * context.pixels_per_point();
    let usable = pyramid.levels().iter().enumerate().filter(|(_, level)| fits(level));
    let Some((level, pixels)) = usable.reduce(|best, next| if is_sharp(next.1) { next } else { best }) else { return };

    let is_current = |known: &Detail| {
        known.sent.pixels.is_same_as(pyramid) && known.level == level && known.part.expand(1e-5).contains_rect(part)
    };
    let known = context.data(|data| data.get_temp::<Detail>(id)).filter(is_current);
    let mut detail = known.unwrap_or_else(|| {
        let size = size_of(pixels);
        let margin = (part.size() * size / 4.0).min((Vec2::splat(largest - 2.0) - part.size() * size) / 2.0);
        let from = (part.min.to_vec2() * size - margin).floor().clamp(Vec2::ZERO, size - Vec2::splat(1.0));
        let to = (part.max.to_vec2() * size + margin).ceil().clamp(from + Vec2::splat(1.0), size);
        let rows = pixels.rgba().chunks(4 * pixels.width() as usize).take(to.y as usize).skip(from.y as usize);
        let rgba = Vec::from_iter(rows.map(|row| &row[4 * from.x as usize..4 * to.x as usize])).concat();
        let image = ColorImage::from_rgba_premultiplied([(to.x - from.x) as usize, (to.y - from.y) as usize], &rgba);
        let texture = context.load_texture(DETAIL, image, TextureOptions::LINEAR);
        let part = Rect::from_min_max((from / size).to_pos2(), (to / size).to_pos2());
        Detail { sent: Sent { pixels: pyramid.clone(), texture, used_in: 0 }, level, part }
    });
    let within = Rect::from_min_size(
        ((part.min - detail.part.min) / detail.part.size()).to_pos2(),
        part.size() / detail.part.size(),
    );
    painter.add(RectShape::filled(rect, radius, Color32::WHITE).with_texture(detail.sent.texture.id(), within));
    detail.sent.used_in = context.cumulative_frame_nr();
    context.data_mut(|data| data.insert_temp(id, detail));
}
