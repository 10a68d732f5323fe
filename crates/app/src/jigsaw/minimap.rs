//! A map of a large table, while only a part of it is in sight.

use egui::{
    Align2, Area, Color32, ColorImage, Id, Rect, Role, Sense, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, vec2,
};
use piecewise_core::jigsaw::PIECE_SIZE;
use piecewise_play::jigsaw::Table;
use piecewise_play::units::{TableBox, TablePoint, table_box, table_point};
use piecewise_render::jigsaw::PieceColours;

use super::tabletop::JigsawTop;
use crate::intent::Frame;
use crate::ui::picture::{WHOLE, fit};
use crate::ui::theme::{self, space};

const FEWEST_PIECES: u32 = 200;
/// It appears once less than this share of the table is in sight.
const MOST_IN_SIGHT: f64 = 0.45;
const ROOM: Vec2 = vec2(220.0, 150.0);

fn share_of(point: TablePoint, whole: TableBox) -> Vec2 {
    vec2(((point.x - whole.min.x) / whole.width()) as f32, ((point.y - whole.min.y) / whole.height()) as f32)
}

fn draw(table: &Table, colours: &PieceColours, whole: TableBox, size: Vec2) -> ColorImage {
    let ([width, height], scene) = ([size.x, size.y].map(|side| side.max(1.0) as usize), table.scene());
    let mut image = ColorImage::filled([width, height], Color32::TRANSPARENT);
    let half = (0.5 * f64::from(PIECE_SIZE) / whole.width()) as f32 * size.x;
    for group in scene.game.groups().filter(|group| scene.shows(group)) {
        for piece in group.pieces().iter().filter_map(|&id| scene.game.cut().piece(id)) {
            let centre = share_of(table_point(group.place_of(piece.centre())), whole) * size;
            let span = |middle: f32, all: usize| (middle - half) as usize..((middle + half) as usize + 1).min(all);
            for row in span(centre.y, height) {
                span(centre.x, width).for_each(|column| {
                    image.pixels_mut()[row * width + column] = theme::colour(colours.shown[piece.id().index()])
                });
            }
        }
    }
    image
}

impl JigsawTop {
    pub(super) fn show_minimap(&mut self, ui: &Ui, frame: &Frame) {
        let ((content, sight), table) = (self.table.extents(), ui.available_rect_before_wrap());
        let is_mostly_seen =
            content.intersection(&sight).is_some_and(|seen| seen.area() > MOST_IN_SIGHT * content.area());
        if is_mostly_seen || self.table.game().cut().piece_count() < FEWEST_PIECES {
            return;
        }
        let whole = content.inflate(PIECE_SIZE.into(), PIECE_SIZE.into());
        let size =
            fit(vec2(whole.width() as f32, whole.height() as f32), ROOM.min(table.size() / 3.0)).max(Vec2::splat(24.0));
        let (id, key) = (Id::unique("minimap"), (self.changes, self.aids.border_only, size));
        let known = ui
            .data(|data| data.get_temp::<((u64, bool, Vec2), TextureHandle)>(id))
            .filter(|(drawn_for, _)| *drawn_for == key);
        let texture = known.map(|(_, texture)| texture).unwrap_or_else(|| {
            let texture = ui.ctx().load_texture(
                "minimap",
                draw(&self.table, &self.colours, whole, size * ui.pixels_per_point()),
                Default::default(),
            );
            ui.data_mut(|data| data.insert_temp(id, (key, texture.clone())));
            texture
        });

        Area::new(id).pivot(Align2::LEFT_BOTTOM).fixed_pos(table.left_bottom() + vec2(space::M, -space::M)).show(
            ui.ctx(),
            |ui| {
                let (outer, response) =
                    ui.allocate_exact_size(size + Vec2::splat(space::M), Sense::CLICK | Sense::DRAG);
                response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("minimap")));
                let map = outer.shrink(space::M / 2.0);
                let on_map = |area: TableBox| {
                    Rect::from_min_max(
                        map.lerp_inside(share_of(area.min, whole)),
                        map.lerp_inside(share_of(area.max, whole)),
                    )
                };
                ui.painter().add(
                    theme::floating(ui).fill(theme::colour(theme::felt(frame.settings))).corner_radius(8).paint(outer),
                );
                let painter = ui.painter().with_clip_rect(outer.shrink(2.0));
                painter.rect_filled(
                    on_map(table_box(self.table.game().cut().frame())),
                    0,
                    Color32::from_black_alpha(50),
                );
                painter.image(texture.id(), map, WHOLE, Color32::WHITE);
                let seen = on_map(sight).union(Rect::from_center_size(on_map(sight).center(), Vec2::splat(5.0)));
                painter.rect_stroke(seen, 1, (3.5, Color32::from_black_alpha(150)), StrokeKind::Middle);
                painter.rect_stroke(seen, 1, (1.5, Color32::WHITE), StrokeKind::Middle);
                if let Some(share) =
                    response.interact_pointer_pos().map(|pointer| (map.clamp(pointer) - map.min) / size)
                {
                    self.table.look_at(
                        whole.min
                            + euclid::vec2(f64::from(share.x) * whole.width(), f64::from(share.y) * whole.height()),
                        frame.now,
                    );
                }
            },
        );
    }
}
