//! The picture on the box: a panel to move and resize, which magnifies under the pointer.

use std::time::Duration;

use egui::{Area, Color32, CursorIcon, Id, Pos2, Rect, Role, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use piecewise_picture::Pyramid;
use piecewise_ui::picture::{self, WHOLE};
use piecewise_ui::theme::{self, Colours, control_height, space};
use piecewise_ui::{Button, Icon, Words, text};

/// A key that is held this long is only a look: the picture goes when the key is let go.
const PEEK: Duration = Duration::from_millis(400);
/// The picture's size at first, as a share of the table's width and height.
const FIRST_SIZE: f32 = 0.42;
const NARROWEST: f32 = 220.0;
const BORDER: f32 = 5.0;
const LOUPE: f32 = 170.0;
const MAGNIFICATION: f32 = 3.5;

#[derive(Default)]
pub(super) struct BoxPicture {
    shown_since: Option<Duration>,
    /// The panel's top left corner and the picture's width, once the panel has been shown.
    place: Option<(Pos2, f32)>,
    /// The point that was clicked, as shares of the picture.
    spot: Option<Vec2>,
}

impl BoxPicture {
    pub(super) fn is_shown(&self) -> bool {
        self.shown_since.is_some()
    }

    pub(super) fn toggle(&mut self, now: Duration) {
        self.shown_since = self.shown_since.xor(Some(now));
    }

    pub(super) fn key_released(&mut self, now: Duration) {
        self.shown_since.take_if(|since| now >= *since + PEEK);
    }

    /// Shows the panel. Returns a spot, as shares of the picture, for which pieces are wanted.
    pub(super) fn show(&mut self, ui: &Ui, picture: &Pyramid) -> Option<Vec2> {
        let words = Words::of(ui);
        self.shown_since?;
        let (table, shape) = (ui.available_rect_before_wrap().shrink(space::S), picture::size_of(picture));
        let chrome = vec2(2.0 * BORDER, BORDER + control_height(ui) + space::XS);
        let first_width = picture::fit(shape, table.size() * FIRST_SIZE).x;
        let (corner, width) = self.place.get_or_insert((table.right_top(), first_width));
        *width = width.max(NARROWEST).min(picture::fit(shape, table.size() - chrome).x);
        let outer = (shape * (*width / shape.x) + chrome).max(vec2(NARROWEST, 0.0));
        *corner = corner.min(table.max - outer).max(table.min);

        let id = Id::unique("box picture");
        let shown = Area::new(id).fixed_pos(*corner).constrain(false).show(ui.ctx(), |ui| {
            let (rect, panel) = ui.allocate_exact_size(outer, Sense::CLICK | Sense::DRAG);
            panel.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!(words, "box-picture-name")));
            let size = shape * (*width / shape.x);
            let print = Rect::from_min_size(rect.center_top() + vec2(-size.x / 2.0, BORDER), size);
            ui.painter().add(theme::floating(ui).paint(rect));
            picture::paint_part(ui.painter(), print, picture, WHOLE, 9, 1.0);
            *corner += panel.drag_delta();
            let pointed = panel
                .hover_pos()
                .or(panel.interact_pointer_pos())
                .filter(|&pointer| print.contains(pointer) && !panel.dragged());
            if panel.clicked() {
                self.spot = pointed.map(|pointer| (pointer - print.min) / size);
            }
            if let Some(spot) = self.spot {
                ui.painter().circle(print.lerp_inside(spot), 7.0, Color32::from_black_alpha(60), (2.5, Color32::WHITE));
            }

            let foot = rect.with_min_y(rect.bottom() - control_height(ui) - 2.0).shrink2(vec2(BORDER, 0.0));
            let grip = foot.with_min_x(foot.right() - control_height(ui));
            text::paint_icon(ui.painter(), grip.center(), Icon::MoveDiagonal2, 16.0, Colours::of(ui).quiet);
            let pulled = ui
                .interact(grip, id.with("grip"), Sense::DRAG)
                .on_hover_and_drag_cursor(CursorIcon::ResizeNwSe)
                .drag_delta();
            *width += pulled.dot(shape) / shape.length_sq() * shape.x;
            let row = &mut ui.new_child(
                UiBuilder::new()
                    .max_rect(foot.with_max_x(grip.left()))
                    .layout(egui::Layout::left_to_right(egui::Align::Center)),
            );
            row.spacing_mut().item_spacing.x = 0.0;
            self.shown_since.take_if(|_| Button::with_icon(Icon::X, t!(words, "close")).icon_only().clicked(row));
            let gather = Button::with_icon(
                Icon::Pipette,
                if self.spot.is_some() { t!(words, "like-this-spot") } else { t!(words, "choose-a-spot") },
            );
            let wants_pieces = gather.bare().enabled(self.spot.is_some()).width(row.available_width()).clicked(row);
            pointed.into_iter().for_each(|pointer| paint_loupe(ui, print, pointer, picture));
            self.spot.filter(|_| wants_pieces)
        });
        shown.inner
    }
}

fn paint_loupe(ui: &Ui, print: Rect, pointer: Pos2, picture: &Pyramid) {
    let side = LOUPE.min(0.7 * print.size().min_elem());
    let within =
        |centre: Pos2, side: f32| Rect::from_center_size(print.shrink(side / 2.0).clamp(centre), Vec2::splat(side));
    let (glass, seen) = (within(pointer, side), within(pointer, side / MAGNIFICATION));
    let part = Rect::from_min_size(((seen.min - print.min) / print.size()).to_pos2(), seen.size() / print.size());
    ui.painter().add(theme::shadow().as_shape(glass, 16));
    picture::paint_part(ui.painter(), glass, picture, part, 16, 1.0);
    ui.painter().rect_stroke(glass, 16, (2.0, Color32::WHITE), StrokeKind::Inside);
}
