//! The large cards at the top of the first page, one for each kind of game.

use egui::{Color32, Rect, Sense, Ui, UiBuilder, vec2};
use piecewise_assets::theme::FELTS;

use super::{Home, card};
use crate::command::Command;
use crate::intent::{Frame, Intent, Kind};
use crate::platform::Thumbnail;
use crate::slide;
use crate::ui::theme::{self, CARD_RADIUS, Type, space};
use crate::ui::{Button, Icon, picture, text};

const HEIGHT: f32 = 190.0;
const MARGIN: f32 = 22.0;
/// Below this width the cards are stacked.
const SIDE_BY_SIDE: f32 = 800.0;
const SHOWN_BOARD: &str = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12";

/// A name, a sentence, and a button at the foot. Returns whether that was clicked.
fn words(ui: &mut Ui, area: Rect, kind: Kind, about: String, button: Button) -> bool {
    let top = &mut ui.new_child(UiBuilder::new().max_rect(area));
    text::one_line(top, &kind.name(), Type::Title, Color32::WHITE);
    text::coloured(top, about, Type::Body, Color32::WHITE);
    button
        .primary()
        .clicked(&mut ui.new_child(UiBuilder::new().max_rect(area.with_min_y(area.bottom() - theme::CONTROL_HEIGHT))))
}

impl Home {
    pub(super) fn kind_cards(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let width = ui.available_width();
        let row = |ui: &mut Ui| ui.allocate_exact_size(vec2(width, HEIGHT), Sense::hover()).0;
        let first = row(ui);
        let (jigsaw, slide) = if width < SIDE_BY_SIDE {
            ui.add_space(space::XS);
            (first, row(ui))
        } else {
            let split = (first.right() - (0.38 * width).max(380.0)).round();
            (first.with_max_x(split - space::L), first.with_min_x(split))
        };
        self.jigsaw_card(ui, jigsaw, frame);
        slide_card(ui, slide, frame);
    }

    fn jigsaw_card(&mut self, ui: &mut Ui, rect: Rect, frame: &mut Frame) {
        ui.painter().rect_filled(rect, CARD_RADIUS, theme::colour(FELTS[0].colour));
        if let Some(made) = self.thumbnails.get(&Thumbnail::Banner)
            && let Ok(banner) = &made.picture
        {
            // Its bare left end goes under the words, and the rest keeps to the right edge if there is room.
            let size = picture::size_of(banner);
            let (width, opacity) = (HEIGHT * size.x / size.y, card::fade_in(ui, frame, made.arrived));
            let shown = rect.with_min_x(rect.left().max(rect.right() - width));
            let part = Rect::from_min_size(picture::WHOLE.min, vec2(shown.width() / width, 1.0));
            picture::paint_part(ui.painter(), shown, banner, part, CARD_RADIUS, opacity);
        }
        let area = rect.shrink(MARGIN);
        if words(ui, area.with_max_x(area.left() + 200.0), Kind::Jigsaw, t!("jigsaw-about"), Command::Open.button(ui)) {
            frame.obey(Command::Open);
        }
    }
}

fn slide_card(ui: &mut Ui, rect: Rect, frame: &mut Frame) {
    ui.painter().rect_filled(rect, CARD_RADIUS, theme::colour(FELTS[1].colour));
    let area = rect.shrink(MARGIN);
    let split = area.right() - area.height().min(area.width() - 190.0).max(0.0);
    if let Some(board) = SHOWN_BOARD.parse().ok().filter(|_| area.right() - split > 60.0) {
        slide::sketch::paint(ui.painter(), area.with_min_x(split), &board);
    }
    if words(
        ui,
        area.with_max_x(split - space::M),
        Kind::Slide,
        t!("slide-about"),
        Button::with_icon(Icon::Play, t!("new-board")),
    ) {
        frame.ask(Intent::SetUpSlide);
    }
}
