//! The first page: a way into each game, and a little of everything else.

use egui::{Color32, Rect, Sense, Ui, UiBuilder, vec2};
use piecewise_assets::theme::FELTS;

use super::card::{self, CAPTION_HEIGHT, Grid};
use super::{Home, Page, games, heading, paintings};
use crate::command::Command;
use crate::intent::Frame;
use crate::platform::{Place, Thumbnail};
use crate::ui::theme::{self, CARD_RADIUS, Type, space};
use crate::ui::{Button, picture, text};

impl Home {
    pub(super) fn show_front(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.jigsaw_card(ui, frame);
        ui.add_space(space::M);
        self.row_of_games(ui, t!("continue"), false, frame);

        let columns = Grid::of_cards(ui, CAPTION_HEIGHT).columns;
        let listed = self.gallery.get(Place::Pictures, frame);
        let pictures =
            listed.iter().flat_map(|listed| &listed.listing).next().map_or(&[][..], |listing| &listing.pictures);
        if !pictures.is_empty() {
            self.section(ui, &t!("my-pictures"), Some(Page::Pictures));
            self.picture_cards(ui, &pictures[..pictures.len().min(columns)], frame);
        }
        self.section(ui, &t!("paintings"), Some(Page::Paintings));
        self.painting_cards(ui, &paintings::showcase(), frame);
        self.row_of_games(ui, t!("finished"), true, frame);
    }

    /// A heading, with a way to the page that has `more`.
    fn section(&mut self, ui: &mut Ui, title: &str, more: Option<Page>) {
        heading(ui, title, |ui| {
            if let Some(page) = more.filter(|_| Button::new(t!("see-all")).bare().clicked(ui)) {
                self.page = page;
            }
        });
    }

    fn row_of_games(&mut self, ui: &mut Ui, title: String, finished: bool, frame: &mut Frame) {
        let (games, columns) = (self.games_where(finished), games::grid(ui).columns);
        if !games.is_empty() {
            self.section(ui, &title, (games.len() > columns).then_some(Page::Games));
            self.game_cards(ui, &games[..games.len().min(columns)], frame);
        }
    }

    fn jigsaw_card(&mut self, ui: &mut Ui, frame: &mut Frame) {
        const HEIGHT: f32 = 210.0;
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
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

        let words = rect.shrink(space::XL);
        let ui =
            &mut ui.new_child(UiBuilder::new().max_rect(words.with_max_x(words.right().min(words.left() + 270.0))));
        text::coloured(ui, t!("jigsaw"), Type::Display, Color32::WHITE);
        text::coloured(ui, t!("jigsaw-about"), Type::Body, Color32::WHITE);
        ui.add_space(space::M);
        if Command::Open.button(ui).primary().clicked(ui) {
            frame.obey(Command::Open);
        }
    }
}
