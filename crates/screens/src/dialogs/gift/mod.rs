//! Giving a jigsaw as a gift, and receiving one.

mod form;
mod greeting;
mod message;

use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Id, Key, Label, Modal, Response, Ui};
use piecewise_ui::theme::{self, space};
use piecewise_ui::{Button, focus, scroll};

pub(crate) use self::form::{GiftForm, WIDTH};
pub(crate) use self::greeting::Greeting;
pub(crate) use self::message::Message;
use crate::frame::Frame;

/// A modal layer without a frame of its own, which a screen reader calls `name`.
fn layer(name: &str, backdrop: Color32) -> Modal {
    let area = Modal::default_area(Id::unique(("gift", name))).accessible_name(name);
    Modal::new(Id::NULL).area(area).frame(egui::Frame::NONE).backdrop_color(backdrop)
}

/// Shows a card of up to this width. Its contents scroll if they must, above its one button. Returns whether that was
/// pressed.
fn card(ui: &mut Ui, width: f32, button: Button, frame: &Frame, contents: impl FnOnce(&mut Ui)) -> bool {
    let room = ui.ctx().content_rect().size() - egui::Vec2::splat(2.0 * (space::L + space::M));
    let shown = theme::floating(ui).inner_margin(space::L).show(ui, |ui| {
        ui.set_width(room.x.min(width));
        let height = (room.y - theme::control_height(ui) - space::L).max(1.0);
        scroll::show(scroll::vertical(ui).max_height(height).min_scrolled_height(height), ui, |ui| {
            ui.vertical_centered(contents);
            scroll::by_keys(ui, &ui.input(|input| input.events.clone()), frame.pad.pan.y);
        });
        ui.add_space(space::S);
        let button = button.primary().width(ui.available_width()).show(ui);
        focus::claim(&button);
        let is_key = |key| ui.input(|input| input.key_pressed(key)) && !focus::is_on_a_control(ui);
        button.clicked() || is_key(Key::Enter) || is_key(Key::Space)
    });
    shown.inner
}

/// Shows a paragraph, each of whose lines is centred.
fn centred(ui: &mut Ui, text: &str, font: FontId, colour: Color32) -> Response {
    let line_height = Some(font.size * 1.35);
    let format = egui::TextFormat { line_height, ..egui::TextFormat::simple(font, colour) };
    ui.add(Label::new(LayoutJob::single_section(text.to_owned(), format)).wrap().halign(Align::Center))
}
