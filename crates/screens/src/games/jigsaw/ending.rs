//! A finished jigsaw: its result, and what can be done with it.

use egui::{Align2, Area, Id, Margin, Ui, vec2};
use piecewise_jobs::ImageKind;
use piecewise_play::{Phase, Playable};
use piecewise_ui::theme::{self, space};
use piecewise_ui::{Button, Icon, Words, clock, controls, listed};

use super::ending_commands::*;
use super::state::JigsawView;
use crate::command::Command;
use crate::frame::Frame;
use crate::intent::Intent;
use crate::standing::Standing;
use crate::view::{Emblem, GameView, Outcome};

const SCRUBBER_HEIGHT: f32 = 40.0;

impl JigsawView {
    pub(super) fn result(&self, standing: &Standing, frame: &Frame) -> Option<Outcome> {
        let words = frame.words;
        let settings = &*frame.settings;
        let score = self.state().finish?;
        let (pieces, moves) = (self.pieces(words), words.counted("moves", score.moves as usize));
        let figures = match settings.show_clock {
            true => t!(words, "result-timed", pieces = pieces, moves = moves, time = clock(score.time)),
            false => listed([pieces, moves]),
        };
        let best = standing.best_time(settings).map(|time| t!(words, "best-time", time = time));
        let hints = (self.aids.hints > 0).then(|| words.counted("hints-taken", self.aids.hints as usize));
        Some(Outcome {
            title: t!(words, "complete"),
            emblem: Emblem::Win(Icon::Check),
            badge: standing.time_badge(settings, words).filter(|_| standing.all().0.len() > 1),
            lines: vec![
                figures,
                if self.tally.has_authors() { self.tally.line(words) } else { listed(best.into_iter().chain(hints)) },
            ],
            offers: match self.message() {
                Some(_) => &[READ_MESSAGE, SAVE_MENU, TIME_LAPSE, SEAMS, Command::PlayAgain],
                None => {
                    &[Command::NextPicture, SAVE_MENU, TIME_LAPSE, SEAMS, Command::ChangePuzzle, Command::PlayAgain]
                }
            },
        })
    }

    fn has_moves(&self) -> bool {
        !self.table.history().done().is_empty()
    }

    /// Carries out a command of the ending. Returns whether `command` was one.
    pub(super) fn perform_ending(&mut self, command: Command, frame: &mut Frame) -> bool {
        match command {
            TIME_LAPSE | SEAMS | SAVE_PICTURE | SAVE_LAPSE if self.table.phase() != Phase::Finished => {
                frame.tell(t!(frame.words, "not-finished"))
            }
            TIME_LAPSE | SAVE_LAPSE if !self.has_moves() => frame.tell(t!(frame.words, "no-lapse")),
            TIME_LAPSE => self.table.toggle_lapse(frame.now),
            READ_MESSAGE => self.show_message(frame),
            SEAMS => frame.settings.shows_seams ^= true,
            SAVE_PICTURE => frame.ask(Intent::SaveImage(ImageKind::Picture)),
            SAVE_LAPSE => frame.ask(Intent::SaveImage(ImageKind::Animation)),
            _ => return false,
        }
        true
    }

    pub(super) fn styled_for_ending(&self, command: Command, button: Button, _: Words) -> Button {
        match command {
            TIME_LAPSE => button.enabled(self.has_moves()).selected(self.table.lapse().is_some()),
            SAVE_LAPSE => button.enabled(self.has_moves()),
            // Filled in, the switch would compete with the main offer.
            SEAMS => button.bare().selected(self.table.scene().shows_seams),
            _ => button,
        }
    }

    /// The room that the ending's controls take below the table.
    pub(super) fn ending_height(&self) -> f32 {
        self.table.lapse().map_or(0.0, |_| SCRUBBER_HEIGHT)
    }

    /// Shows the time-lapse's scrubber, for which the table leaves room.
    pub(super) fn show_ending(&mut self, ui: &Ui, frame: &mut Frame) {
        let words = frame.words;
        let Some((shown, all, is_playing)) = self.table.lapse() else { return };
        let table = ui.available_rect_before_wrap();
        let width = (table.width() - 3.0 * space::XL).min(560.0);
        let area = Area::new(Id::unique("scrubber"))
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(table.center_bottom() - vec2(0.0, space::XS));
        area.show(ui.ctx(), |ui| {
            theme::floating(ui).inner_margin(Margin::symmetric(8, 4)).show(ui, |ui| {
                ui.allocate_ui_with_layout(
                    vec2(width, theme::control_height(ui)),
                    egui::Layout::left_to_right(egui::Align::Center),
                    |ui| {
                        let (icon, label) = if is_playing {
                            (Icon::Pause, t!(words, "pause-lapse"))
                        } else {
                            (Icon::Play, t!(words, "play-lapse"))
                        };
                        if Button::with_icon(icon, label).icon_only().clicked(ui) {
                            self.table.seek_lapse(if shown == all { 0 } else { shown }, !is_playing);
                        }
                        let mut position = shown as f64;
                        ui.allocate_ui(vec2(width - 2.0 * (theme::control_height(ui) + space::S), 24.0), |ui| {
                            controls::slider(ui, &mut position, 0.0..=all.max(1) as f64, &t!(words, "lapse-position"));
                        });
                        if position as usize != shown {
                            self.table.seek_lapse(position as usize, false);
                        }
                        if Button::with_icon(Icon::X, t!(words, "close")).icon_only().clicked(ui) {
                            self.perform_ending(TIME_LAPSE, frame);
                        }
                    },
                );
            });
        });
    }
}
