//! The first page: a way into each game, and a little of everything else.

use egui::Ui;

use super::card::{CAPTION_HEIGHT, Grid};
use super::{Home, Page, games, heading, paintings};
use crate::intent::Frame;
use crate::platform::Place;
use crate::ui::Button;

impl Home {
    pub(super) fn show_front(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.kind_cards(ui, frame);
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
}
