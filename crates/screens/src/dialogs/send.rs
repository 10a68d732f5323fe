//! The ways to send a jigsaw that its ID cannot deal for anyone else.

use egui::Ui;
use piecewise_jobs::GameRef;
use piecewise_ui::theme::{Type, space};
use piecewise_ui::{Button, Icon, text};

use crate::frame::Frame;
use crate::intent::{Intent, TableIntent};

/// Returns whether the dialog should close.
pub(super) fn show(ui: &mut Ui, game: &GameRef, link: &str, frame: &mut Frame) -> bool {
    let words = frame.words;
    text::quiet(ui, t!(words, "send-note"), Type::Body);
    ui.add_space(space::XS);
    let wide = |ui: &mut Ui, button: Button| button.width(ui.available_width()).clicked(ui);
    let shares = wide(ui, Button::with_icon(Icon::Users, t!(words, "play-together")).primary());
    let gives = wide(ui, Button::with_icon(Icon::Gift, t!(words, "gift")));
    let copies = wide(ui, Button::new(t!(words, "copy-anyway")).bare());
    if shares || gives {
        let purpose = if gives { Intent::OfferGift } else { Intent::Table(TableIntent::Offer) };
        frame.ask(Intent::WithGame(game.clone(), Box::new(purpose)));
    } else if copies {
        frame.copy(link.to_owned(), t!(words, "copied-for-self"));
    }
    shares || gives || copies
}
