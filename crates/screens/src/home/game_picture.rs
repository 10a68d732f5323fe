//! Painting how far a saved game has come, on its card.

use egui::epaint::RectShape;
use egui::{Color32, CornerRadius, Id, Painter, Rect, vec2};
use piecewise_play::View;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{PhysicalSize, TablePoint, Zoom, table_box};
use piecewise_ui::theme::{self, Colours, Type, space};
use piecewise_ui::{Icon, picture, text};

use crate::appearance;
use crate::frame::Frame;
use crate::frame_shape::{Covers, FrameMask};
use crate::images::pixels_of;
use crate::info::{CardFace, CardPicture};

const WIDTH_STEP: u32 = 64;

pub(super) struct GamePicture {
    pub(super) key: Id,
    pub(super) card: CardPicture,
}

impl GamePicture {
    pub(super) fn paint(&self, painter: &Painter, area: Rect, radius: CornerRadius, opacity: f32, frame: &Frame) {
        match &self.card.face {
            CardFace::Picture(shown) => _ = picture::paint(painter, area, shown, radius, opacity),
            CardFace::Table { game, seen, print } => {
                let on_card = |point: TablePoint| {
                    let [x, y] = (point - seen.min).component_div(seen.size().to_vector()).to_f32().to_array();
                    area.lerp_inside(vec2(x, y))
                };
                let (outline, material) = (table_box(game.cut().frame()), appearance::material(frame.settings));
                let outline = Rect::from_min_max(on_card(outline.min), on_card(outline.max));
                painter.rect_filled(area, radius, theme::colour(frame.felt()).gamma_multiply(opacity));
                let shade = Color32::from_black_alpha(42).gamma_multiply(opacity);
                let mask = FrameMask { params: game.params(), area: *seen, size: [360, 240], covers: Covers::Inside };
                match mask.texture(painter.ctx(), Id::unique(game.params())) {
                    Some(mask) => painter.image(mask.id(), area, picture::WHOLE, shade),
                    None => painter.rect_filled(outline, 0, shade),
                };
                // The width goes in steps, so that the pieces are not drawn again for each pixel of a resize.
                let width = pixels_of(painter.ctx(), area).width.next_multiple_of(WIDTH_STEP);
                let zoom = f64::from(width) / seen.width();
                let size = PhysicalSize::new(width, (seen.height() * zoom).round() as u32);
                let scene =
                    Scene { material, ..Scene::still(game, View { centre: seen.center(), zoom: Zoom::new(zoom) }) };
                if let Some(texture) = frame.images.get(self.key.with(material), size, &scene, print) {
                    let pieces = RectShape::filled(area, radius, Color32::WHITE.gamma_multiply(opacity));
                    painter.add(pieces.with_texture(texture, picture::WHOLE));
                }
            }
        }
        if self.card.is_mystery {
            paint_badge(painter, area, Icon::Gift, &t!(frame.words, "mystery-badge"));
        }
    }
}

pub(super) fn paint_badge(painter: &Painter, area: Rect, icon: Icon, label: &str) {
    const ICON: f32 = 14.0;
    let (colours, around) = (Colours::of(painter.ctx()), ICON + 2.0 * space::S + 6.0);
    let label = text::fitted(painter, label, Type::Caption, area.width() - 2.0 * space::S - around);
    let badge = Rect::from_min_size(area.min + vec2(space::S, space::S), vec2(label.size().x + around, 24.0));
    painter.rect_filled(badge, 12, colours.surface);
    text::paint_icon(painter, badge.left_center() + vec2(space::S + ICON / 2.0, 0.0), icon, ICON, colours.accent);
    painter.galley(badge.right_center() - vec2(space::S + label.size().x, label.size().y / 2.0), label, colours.text);
}
