//! The card that comes with a gift's last piece: the picture, and the message below it.

use egui::{Color32, FontId, Sense, vec2};
use piecewise_picture::Pyramid;
use piecewise_ui::theme::{CONTROL_RADIUS, Colours, space};
use piecewise_ui::{Button, picture, text};

use super::{card, centred, layer};
use crate::frame::Frame;

const CARD_WIDTH: f32 = 480.0;
/// A longer message is set smaller, and so is its picture.
const SHORT_MESSAGE: usize = 140;

pub(crate) struct Message {
    pub(crate) text: String,
    pub(crate) picture: Pyramid,
}

impl Message {
    /// Shows the card. Returns whether it should close.
    pub(crate) fn show(&self, frame: &Frame) -> bool {
        let (words, context) = (frame.words, &frame.context);
        let shown = layer(&t!(words, "gift-your-message"), Color32::from_black_alpha(100)).show(context, |ui| {
            card(ui, CARD_WIDTH, Button::new(t!(words, "close")), frame, |ui| {
                let (type_size, share) =
                    if self.text.chars().count() <= SHORT_MESSAGE { (21.0, 0.5) } else { (16.0, 0.33) };
                let room = vec2(ui.available_width(), share * context.content_rect().height());
                let size = picture::fit(picture::size_of(&self.picture), room);
                let (place, _) = ui.allocate_exact_size(size, Sense::hover());
                picture::paint(ui.painter(), place, &self.picture, CONTROL_RADIUS, 1.0);
                ui.add_space(space::M);
                text::announce(&centred(ui, &self.text, FontId::proportional(type_size), Colours::of(ui).text));
                ui.add_space(space::XS);
            })
        });
        shown.inner || shown.should_close()
    }
}
