//! The page of levels. None is locked: the next one is only pointed out.

use egui::{Id, Rect, StrokeKind, Ui, vec2};
use piecewise_core::Kind;
use piecewise_store::{Challenge, Levels, Progress};
use piecewise_ui::theme::{CARD_RADIUS, Colours, Type, space};
use piecewise_ui::{Button, Icon, Words, listed, stars, text};

use super::card::{self, Grid};
use super::{Home, WIDEST_PAGE, heading};
use crate::frame::Frame;
use crate::intent::Intent;
use crate::naming::Names;

const NARROWEST: f32 = 165.0;
const HEIGHT: f32 = 96.0;
const STAR: f32 = 19.0;

pub(super) fn star_count(kind: Kind, progress: &Progress, words: Words) -> String {
    let earned: usize = (0..kind.levels().len()).map(|index| usize::from(progress.stars(kind, index))).sum();
    t!(words, "star-count", earned = earned, all = 3 * kind.levels().len())
}

impl Home {
    /// The level to point out. A later one that is under way comes first, so that a skipped tutorial stays skipped.
    pub(super) fn next_level(&self, kind: Kind, progress: &Progress) -> Option<usize> {
        let under_way = self.games.iter().flat_map(|game| &game.summary).filter(|game| !game.is_over);
        let levels = under_way.filter_map(|game| match Challenge::of(&game.id)? {
            Challenge::Level(own, index) if own == kind && progress.stars(kind, index) == 0 => Some(index),
            _ => None,
        });
        levels.chain(progress.next_level(kind)).max()
    }

    pub(super) fn show_journey(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let names = frame.names;
        let words = frame.words;
        ui.set_max_width(ui.available_width().min(WIDEST_PAGE));
        let shown = self.kind.unwrap_or(frame.names.catalog.first());
        heading(ui, &t!(words, "journey"), |ui| {
            drop(text::one_line(ui, &star_count(shown, frame.progress, words), Type::Body, Colours::of(ui).quiet))
        });
        let kind = self.game_tabs(ui, frame.names);
        let (next, tutorial) = (self.next_level(kind, frame.progress), kind.tutorial_length());
        ui.horizontal_wrapped(|ui| {
            let Some(next) = next else { return };
            if Button::with_icon(Icon::Play, t!(words, "play-level", number = next + 1)).primary().clicked(ui) {
                frame.ask(Intent::take_up(Challenge::Level(kind, next)));
            }
            if next < tutorial && Button::with_icon(Icon::SkipForward, t!(words, "skip-tutorial")).clicked(ui) {
                frame.ask(Intent::take_up(Challenge::Level(kind, tutorial)));
            }
        });

        text::quiet(ui, t!(words, "journey-note"), Type::Caption);

        let grid = Grid::of_columns(ui, if ui.available_width() < 4.0 * NARROWEST { 2 } else { 4 }, HEIGHT);
        for (title, levels) in
            [(t!(words, "tutorial"), 0..tutorial), (t!(words, "levels"), tutorial..kind.levels().len())]
        {
            ui.add_space(space::S);
            text::show(ui, title, Type::Strong);
            for (index, rect) in grid.place(ui, levels.len()) {
                let index = levels.start + index;
                if level_card(ui, rect, kind, index, frame.progress.stars(kind, index), next == Some(index), names) {
                    frame.ask(Intent::take_up(Challenge::Level(kind, index)));
                }
            }
        }
    }
}

/// Shows a level's card. Returns whether it was clicked.
fn level_card(ui: &Ui, rect: Rect, kind: Kind, index: usize, earned: u8, is_next: bool, names: Names) -> bool {
    let words = names.words;
    let (colours, painter, challenge) = (Colours::of(ui), ui.painter(), Challenge::Level(kind, index));
    let idea = names.idea(kind, &kind.levels()[index]);
    let label = listed([names.challenge(challenge), idea.clone(), t!(words, "stars", count = earned)]);
    let response = card::surface(ui, Id::unique(("level", kind, index)), rect, &label);
    if is_next {
        painter.rect_stroke(rect, CARD_RADIUS, (2.0, colours.accent), StrokeKind::Outside);
    }
    let inside = rect.shrink2(vec2(space::M, 10.0));
    let number = text::fitted(painter, &(index + 1).to_string(), Type::Title, inside.width());
    painter.galley(inside.min, number, if is_next || earned > 0 { colours.accent } else { colours.quiet });
    stars::paint(painter, inside.right_top() + vec2(-3.0 * STAR, 15.0), STAR, earned);
    painter.galley(
        inside.min + vec2(0.0, 37.0),
        text::shrunk(painter, &idea, Type::Strong, inside.width()),
        colours.text,
    );
    // Reading a sudoku's ID can mean grading it, which is too much for every frame.
    let key = Id::unique(("class", kind, index, words));
    let class = ui
        .data(|data| data.get_temp(key))
        .unwrap_or_else(|| challenge.id().map(|id| names.class(&id)).unwrap_or_default());
    painter.galley(
        inside.min + vec2(0.0, 58.0),
        text::figures(painter, &class, Type::Caption, inside.width()),
        colours.quiet,
    );
    ui.data_mut(|data| data.insert_temp(key, class));
    response.clicked()
}
