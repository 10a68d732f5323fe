//! The pause screen. It hides the table, so that a pause gives no time to think.

use egui::{Rect, Sense, Ui, UiBuilder, vec2};
use piecewise_ui::theme::{self, Type, space};
use piecewise_ui::{Button, Icon, text};

use crate::frame::Frame;

/// Shows the pause screen. Returns whether the player wants to go on.
pub(super) fn show(ui: &mut Ui, frame: &Frame) -> bool {
    let words = frame.words;
    let (area, felt) = (ui.available_rect_before_wrap(), frame.felt());
    let veil = ui.allocate_rect(area, Sense::CLICK);
    veil.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, t!(words, "paused")));
    text::announce(&veil);
    ui.painter().rect_filled(area, 0, theme::colour(felt));
    let above = area.center() - vec2(0.0, space::S);
    ui.painter().text(
        above,
        egui::Align2::CENTER_BOTTOM,
        t!(words, "paused"),
        Type::Display.font(),
        theme::ink_on(felt),
    );
    let resume = Button::with_icon(Icon::Play, t!(words, "resume")).primary();
    let size = vec2(resume.natural_width(ui).max(150.0), theme::control_height(ui));
    let place = Rect::from_center_size(area.center() + vec2(0.0, space::XL), size);
    resume.width(size.x).clicked(&mut ui.new_child(UiBuilder::new().max_rect(place))) || veil.clicked()
}
