//! The page of daily puzzles: the calendar, and one day's puzzles.

use egui::{Id, Ui, vec2};
use piecewise_core::daily::Date;
use piecewise_core::{Kind, PictureUse};
use piecewise_jobs::{Thumbnail, known_painting};
use piecewise_store::{Challenge, Progress};
use piecewise_ui::theme::{Colours, Type, space};
use piecewise_ui::{Icon, focus, listed, text};

use super::card::{self, CAPTION_HEIGHT, Card, Face, Grid};
use super::{Home, calendar, figures, heading};
use crate::command::Command;
use crate::frame::Frame;
use crate::intent::Intent;
use crate::naming::Names;

const CALENDAR_WIDTH: f32 = 360.0;
const SIDE_BY_SIDE: f32 = 760.0;
const WIDEST_DAY: f32 = 720.0;

/// A daily puzzle's result, or else its size or grade.
fn detail(kind: Kind, date: Date, progress: &Progress, names: Names) -> String {
    progress.daily(kind, date).map_or_else(|| names.class(&kind.daily(date)), |finish| names.finish(kind, finish))
}

pub(super) fn slim_cards(ui: &mut Ui, date: Date, frame: &mut Frame) {
    let names = frame.names;
    let progress = frame.progress;
    card::one_for_each_game(ui, &names.catalog.kinds(), frame, |kind| {
        (Challenge::Daily(kind, date), progress.daily(kind, date).is_some(), detail(kind, date, progress, names))
    });
}

fn day_heading(ui: &mut Ui, date: Date, frame: &mut Frame) {
    let words = frame.words;
    let (has_result, is_narrow) = (
        frame.names.catalog.kinds().iter().any(|&kind| frame.progress.daily(kind, date).is_some()),
        ui.available_width() < 480.0,
    );
    heading(ui, &words.date(date), |ui| {
        let copy = Command::CopyResult.button(ui).enabled(has_result);
        if if is_narrow { copy.icon_only() } else { copy }.clicked(ui) {
            frame.copy_results(date);
        }
    });
}

impl Home {
    pub(super) fn show_daily(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let words = frame.words;
        // Today is not kept as a date, so that the page turns with it.
        self.day.take_if(|day| *day >= frame.today());
        let date = self.day.unwrap_or(frame.today());
        if ui.available_width() < SIDE_BY_SIDE {
            // These cards have no pictures, so that the calendar stays in sight with the chosen day.
            day_heading(ui, date, frame);
            slim_cards(ui, date, frame);
            return self.show_month(ui, date, frame);
        }
        let day = (ui.available_width() - CALENDAR_WIDTH - space::XL).min(WIDEST_DAY);
        let column = egui::Layout::top_down(egui::Align::Min);
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(day, 0.0), column, |ui| self.show_day(ui, date, frame));
            ui.add_space(space::XL - space::S);
            ui.allocate_ui_with_layout(vec2(CALENDAR_WIDTH, 0.0), column, |ui| {
                heading(ui, &t!(words, "calendar"), |_| {});
                self.show_month(ui, date, frame);
            });
        });
    }

    fn show_month(&mut self, ui: &mut Ui, date: Date, frame: &Frame) {
        let words = frame.words;
        let chosen = calendar::show(ui, date, frame);
        if chosen != date {
            self.day = Some(chosen);
            ui.ctx().request_repaint();
        }
        ui.add_space(space::XS);
        let (streaks, days) = (frame.progress.streaks(frame.today()), |days: u32| words.counted("days", days as usize));
        figures(
            ui,
            &[
                (t!(words, "current-streak"), days(streaks.current)),
                (t!(words, "longest-streak"), days(streaks.longest)),
            ],
        );
        text::quiet(ui, t!(words, "daily-note"), Type::Caption);
    }

    fn show_day(&mut self, ui: &mut Ui, date: Date, frame: &mut Frame) {
        let words = frame.words;
        let names = frame.names;
        day_heading(ui, date, frame);
        let kinds = frame.names.catalog.kinds();
        for (index, rect) in Grid::of_columns(ui, 2, CAPTION_HEIGHT + 20.0).with_pictures().place(ui, kinds.len()) {
            let (kind, colours) = (kinds[index], Colours::of(ui));
            let (id, finish, title) = (kind.daily(date), frame.progress.daily(kind, date), names.game(kind));
            // The card must not show the puzzle itself, which could then be studied before its clock runs.
            let face = match id.picture().and_then(|(picture, _)| known_painting(picture)) {
                Some((painting, seed)) if kind.picture() == PictureUse::Required => {
                    Face::Picture(Thumbnail::Painting(painting, seed))
                }
                _ => Face::Drawing(kind, (frame.names.catalog.of(kind).sample_card)(true)),
            };
            let card = Card { id: Id::unique(("daily", kind)), rect, title: &title, face }.show(
                ui,
                &mut self.thumbnails,
                frame,
                space::XL,
            );
            let (caption, detail) = (Card::caption(rect), detail(kind, date, frame.progress, names));
            let line = text::figures(ui.painter(), &detail, Type::Caption, caption.width());
            ui.painter().galley(caption.min + vec2(0.0, CAPTION_HEIGHT - 6.0), line, colours.quiet);
            if finish.is_some() {
                let disc = caption.right_top() + vec2(-11.0, CAPTION_HEIGHT / 2.0 + 1.0);
                ui.painter().circle_filled(disc, 11.0, colours.accent);
                text::paint_icon(ui.painter(), disc, Icon::Check, 14.0, colours.on_accent);
            } else {
                focus::claim(&card);
            }
            let label = listed([title, detail].into_iter().chain(finish.map(|_| t!(words, "solved"))));
            ui.ctx().accesskit_node_builder(card.id, |node| node.set_label(label));
            if card.clicked() {
                frame.ask(Intent::take_up(Challenge::Daily(kind, date)));
            }
        }
    }
}
