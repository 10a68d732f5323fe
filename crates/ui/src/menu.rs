//! Menus.

use egui::{Id, Popup, Ui};

use crate::scroll;
use crate::theme::{control_height, space};

const WIDTH: f32 = 290.0;

/// Fills a menu with rows. It scrolls in a window that is too low for it.
pub fn show(popup: Popup, rows: impl FnOnce(&mut Ui)) {
    popup.style(|style: &mut egui::Style| style.spacing.item_spacing.y = 0.0).gap(space::XS).show(|ui| {
        ui.set_width(WIDTH);
        let room = ui.ctx().content_rect().height() - 2.0 * control_height(ui);
        let (pass, mut area) = (ui.ctx().cumulative_pass_nr(), scroll::vertical(ui));
        let last_shown = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::unique("menu"), 0), pass));
        if last_shown + 1 < pass {
            area = area.vertical_scroll_offset(0.0);
        }
        scroll::show(area.max_height(room).min_scrolled_height(room), ui, rows);
    });
}
