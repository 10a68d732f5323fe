//! The page of daily puzzles: the calendar, and one day's four.

use std::sync::LazyLock;

use egui::{Id, Ui, vec2};
use piecewise_core::daily::Date;
use piecewise_core::slide::{Board, Size};
use piecewise_store::{Challenge, Kind, Progress};

use super::card::{self, CAPTION_HEIGHT, Card, Face, Grid};
use super::{Home, calendar, figures, heading, kinds};
use crate::command::Command;
use crate::frame::Frame;
use crate::intent::Intent;
use crate::platform::work::opening::known_painting;
use crate::platform::{Drawing, Thumbnail};
use crate::ui::theme::{Colours, Type, space};
use crate::ui::{Icon, focus, text};
use crate::{naming, words};

const CALENDAR_WIDTH: f32 = 360.0;
const SIDE_BY_SIDE: f32 = 760.0;
const WIDEST_DAY: f32 = 720.0;

static FIFTEEN: LazyLock<Drawing> = LazyLock::new(|| Drawing::Board(Board::solved(Size::CLASSIC)));

/// Its result, or else its size or grade.
fn detail(kind: Kind, date: Date, progress: &Progress) -> String {
    progress.daily(kind, date).map_or_else(|| naming::class(&kind.daily(date)), |finish| naming::finish(kind, finish))
}

pub(super) fn slim_cards(ui: &mut Ui, date: Date, frame: &mut Frame) {
    let progress = frame.progress;
    card::one_for_each_game(ui, frame, |kind| {
        (Challenge::Daily(kind, date), progress.daily(kind, date).is_some(), detail(kind, date, progress))
    });
}

fn day_heading(ui: &mut Ui, date: Date, frame: &mut Frame) {
    let (has_result, is_narrow) =
        (Kind::ALL.iter().any(|&kind| frame.progress.daily(kind, date).is_some()), ui.available_width() < 480.0);
    heading(ui, &words::date(date), |ui| {
        let copy = Command::CopyResult.button(ui).enabled(has_result);
        if if is_narrow { copy.icon_only() } else { copy }.clicked(ui) {
            frame.copy_results(date);
        }
    });
}

impl Home {
    pub(super) fn show_daily(&mut self, ui: &mut Ui, frame: &mut Frame) {
        // Today is not kept as a date, so that the page turns with it.
        self.day.take_if(|day| *day >= frame.today());
        let date = self.day.unwrap_or(frame.today());
        if ui.available_width() < SIDE_BY_SIDE {
            // Without pictures, so that the calendar is in sight with the day that is chosen in it.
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
                heading(ui, &t!("calendar"), |_| {});
                self.show_month(ui, date, frame);
            });
        });
    }

    fn show_month(&mut self, ui: &mut Ui, date: Date, frame: &Frame) {
        let chosen = calendar::show(ui, date, frame);
        if chosen != date {
            self.day = Some(chosen);
            ui.ctx().request_repaint();
        }
        ui.add_space(space::XS);
        let (streaks, days) =
            (frame.progress.streaks(frame.today()), |days: u32| words::counted("days", days as usize));
        figures(ui, &[(t!("current-streak"), days(streaks.current)), (t!("longest-streak"), days(streaks.longest))]);
        text::quiet(ui, t!("daily-note"), Type::Caption);
    }

    fn show_day(&mut self, ui: &mut Ui, date: Date, frame: &mut Frame) {
        day_heading(ui, date, frame);
        for (index, rect) in Grid::of_columns(ui, 2, CAPTION_HEIGHT + 20.0).with_pictures().place(ui, Kind::ALL.len()) {
            let (kind, colours) = (Kind::ALL[index], Colours::of(ui));
            let (id, finish, title) = (kind.daily(date), frame.progress.daily(kind, date), naming::game(kind));
            // Not the puzzle itself, which could then be studied before its clock runs.
            let face = match (kinds::emblem(kind), id.picture().and_then(|(picture, _)| known_painting(picture))) {
                _ if kind == Kind::Slide => Face::Drawing(&FIFTEEN),
                (Some(drawing), _) => Face::Drawing(drawing),
                (None, painting) => {
                    painting.map_or(Face::Broken, |(painting, seed)| Face::Picture(Thumbnail::Painting(painting, seed)))
                }
            };
            let card = Card { id: Id::unique(("daily", kind)), rect, title: &title, face }.show(
                ui,
                &mut self.thumbnails,
                frame,
                space::XL,
            );
            let (caption, detail) = (Card::caption(rect), detail(kind, date, frame.progress));
            let line = text::figures(ui.painter(), &detail, Type::Caption, caption.width());
            ui.painter().galley(caption.min + vec2(0.0, CAPTION_HEIGHT - 6.0), line, colours.quiet);
            if finish.is_some() {
                let disc = caption.right_top() + vec2(-11.0, CAPTION_HEIGHT / 2.0 + 1.0);
                ui.painter().circle_filled(disc, 11.0, colours.accent);
                text::paint_icon(ui.painter(), disc, Icon::Check, 14.0, colours.on_accent);
            } else {
                focus::claim(&card);
            }
            let label = words::listed([title, detail].into_iter().chain(finish.map(|_| t!("solved"))));
            ui.ctx().accesskit_node_builder(card.id, |node| node.set_label(label));
            if card.clicked() {
                frame.ask(Intent::take_up(Challenge::Daily(kind, date)));
            }
        }
    }
}
