//! The cards of the built-in paintings.

use egui::{Id, Ui};
use piecewise_jobs::{Opening, Origin, Thumbnail};
use piecewise_paintings::Painting;
use piecewise_ui::{Button, Icon};

use super::card::{CAPTION_HEIGHT, Card, Face, Grid};
use super::{Home, heading};
use crate::frame::Frame;
use crate::intent::Intent;

/// How many variations of each painting are offered at a time.
const VARIATIONS: u64 = 2;

/// A seed for a painting, kept small since it becomes part of a game's ID.
pub(crate) fn fresh_painting_seed(random: u64) -> u64 {
    1000 + random % 99_000
}

pub(super) fn showcase() -> Vec<(Painting, u64)> {
    Painting::ALL.iter().map(|&painting| (painting, painting.showcase_seed())).collect()
}

impl Home {
    pub(super) fn show_paintings(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let words = frame.words;
        heading(ui, &t!(words, "paintings"), |_| {});
        self.painting_cards(ui, &showcase(), frame);
        heading(ui, &t!(words, "variations"), |ui| {
            if Button::with_icon(Icon::Paintbrush, t!(words, "paint-others")).clicked(ui) {
                self.variations = frame.seed >> 8;
            }
        });
        let seeds = (0..VARIATIONS).map(|index| fresh_painting_seed(self.variations + index));
        let variations: Vec<_> =
            seeds.flat_map(|seed| Painting::ALL.iter().map(move |&painting| (painting, seed))).collect();
        self.painting_cards(ui, &variations, frame);
    }

    pub(super) fn painting_cards(&mut self, ui: &mut Ui, paintings: &[(Painting, u64)], frame: &mut Frame) {
        for (index, rect) in Grid::of_cards(ui, CAPTION_HEIGHT).place(ui, paintings.len()) {
            let (painting, seed) = paintings[index];
            let thumbnail = Thumbnail::Painting(painting, seed);
            let card = Card {
                id: Id::unique(&thumbnail),
                rect,
                title: &frame.names.painting(painting),
                face: Face::Picture(thumbnail),
            };
            if card.show(ui, &mut self.thumbnails, frame, 0.0).clicked() {
                frame.ask(Intent::open(Opening::Picture(Origin::Painting(painting, seed))));
            }
        }
    }
}
