//! The picture on the box, to look at while playing.

use std::time::Duration;

use egui::{Align2, Area, CursorIcon, Id, Role, Sense, Ui, WidgetInfo, vec2};
use piecewise_picture::Pyramid;

use crate::ui::picture;
use crate::ui::theme::{self, CARD_RADIUS, space};

/// A key that is held this long is only a look: the picture goes when the key is let go.
const PEEK: Duration = Duration::from_millis(400);
/// As shares of the table's width and height.
const SMALL: f32 = 0.42;
const LARGE: f32 = 0.9;
const BORDER: f32 = 5.0;

#[derive(Default)]
pub(super) struct BoxPicture {
    shown_since: Option<Duration>,
    is_large: bool,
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

    pub(super) fn show(&mut self, ui: &Ui, picture: &Pyramid) {
        if !self.is_shown() {
            return;
        }
        let (id, table) = (Id::unique("box picture"), ui.available_rect_before_wrap().shrink(space::M));
        let large = ui.ctx().animate_bool_responsive(id, self.is_large);
        let small = (SMALL * table.width()).max(220.0) / table.width();
        let size = picture::fit(picture::size_of(picture), table.size() * egui::lerp(small.min(LARGE)..=LARGE, large));
        let outer = size + vec2(2.0 * BORDER, 2.0 * BORDER);
        let [corner, middle] =
            [Align2::RIGHT_TOP, Align2::CENTER_CENTER].map(|at| at.align_size_within_rect(outer, table).min);

        Area::new(id).fixed_pos(corner.lerp(middle, large)).constrain(false).show(ui.ctx(), |ui| {
            let (rect, response) = ui.allocate_exact_size(outer, Sense::click());
            ui.painter().add(theme::floating(ui).paint(rect));
            picture::paint(ui.painter(), rect.shrink(BORDER), picture, CARD_RADIUS - BORDER as u8, 1.0);
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("box-picture-name")));
            let cursor = if self.is_large { CursorIcon::ZoomOut } else { CursorIcon::ZoomIn };
            self.is_large ^= response.on_hover_cursor(cursor).clicked();
        });
    }
}
