//! Asking for the preview, and saying how far it is or why there is none.

use std::time::Duration;

use egui::{Align2, Area, Id, Key, Rect, Ui, vec2};
use piecewise_jobs::{Preview, PreviewRequest, PreviewSubject, Request, Stage, Ticket};
use piecewise_store::Source;
use piecewise_ui::theme::{self, Colours, space};
use piecewise_ui::{Icon, text};

use crate::frame::Frame;
use crate::loading::{CARD_DELAY, REDRAW, show_progress};

const CARD_WIDTH: f32 = 280.0;

struct Awaited {
    subject: PreviewSubject,
    since: Duration,
    percent: u8,
}

#[derive(Default)]
pub(crate) struct Previews {
    pub(super) shown: Option<Preview>,
    awaited: Option<Awaited>,
    /// The last preview that could not be made, and why. It is not asked for again until another has been.
    failed: Option<(PreviewSubject, String)>,
}

fn needs_the_cutter(subject: &PreviewSubject) -> bool {
    subject.order.as_ref().is_some_and(|order| !order.is_seeded())
}

impl Previews {
    pub(crate) fn arrived(&mut self, preview: Preview) {
        if self.awaited.take_if(|awaited| awaited.subject == preview.subject).is_some() {
            self.shown = Some(preview);
        }
    }

    pub(crate) fn failed(&mut self, subject: PreviewSubject, why: String) {
        if self.awaited.take_if(|awaited| awaited.subject == subject).is_some() {
            self.failed = Some((subject, why));
        }
    }

    pub(crate) fn reach(&mut self, stage: Stage) {
        if let (Some(awaited), Stage::Shaping(percent)) = (&mut self.awaited, stage) {
            awaited.percent = percent;
        }
    }

    /// Why `subject` cannot be shown, if it has been tried in vain.
    pub(super) fn failure(&self, subject: &PreviewSubject) -> Option<&str> {
        self.failed.as_ref().filter(|(failed, _)| failed == subject).map(|(_, why)| why.as_str())
    }

    /// Has `subject` made, unless it is there already. Work that cannot be cancelled is waited for, so that typing does
    /// not pile it up.
    pub(super) fn want(&mut self, subject: PreviewSubject, source: &Source, frame: &mut Frame) {
        if self.awaited.take_if(|awaited| awaited.subject != subject && needs_the_cutter(&awaited.subject)).is_some() {
            frame.send(Request::Cancel(Ticket::PREVIEW));
        }
        self.failed.take_if(|(failed, _)| *failed != subject);
        let is_shown = self.shown.as_ref().is_some_and(|shown| shown.subject == subject);
        if self.awaited.is_none() && !is_shown && self.failure(&subject).is_none() {
            let known_part = self.shown.as_ref().map(|shown| (shown.framing, shown.picture.clone()));
            self.awaited = Some(Awaited { subject: subject.clone(), since: frame.now, percent: 0 });
            frame.send(Request::Preview(Box::new(PreviewRequest { subject, source: source.clone(), known_part })));
        }
    }

    /// Shows, at the foot of `stage`, how far a slow cut is or why it failed. Returns whether the player cancels it.
    pub(super) fn show_state(&self, ui: &Ui, stage: Rect, subject: &PreviewSubject, frame: &Frame) -> bool {
        let card = |contents: &mut dyn FnMut(&mut Ui) -> bool| {
            let foot = stage.center_bottom() - vec2(0.0, space::L);
            let area = Area::new(Id::unique("preview state")).pivot(Align2::CENTER_BOTTOM).fixed_pos(foot);
            let framed = |ui: &mut Ui| {
                theme::floating(ui.ctx()).inner_margin(space::M).show(ui, |ui| {
                    ui.set_width(CARD_WIDTH.min(stage.width() - 4.0 * space::M).max(100.0));
                    contents(ui)
                })
            };
            area.show(ui.ctx(), framed).inner.inner
        };
        if let Some(why) = self.failure(subject) {
            return card(&mut |ui| {
                text::note(ui, Icon::TriangleAlert, why.to_owned(), Colours::of(ui).warning);
                false
            });
        }
        let Some(awaited) = self.awaited.as_ref().filter(|awaited| needs_the_cutter(&awaited.subject)) else {
            return false;
        };
        ui.ctx().request_repaint_after(REDRAW);
        let (label, share) = (t!(frame.words, "loading-cutting"), f32::from(awaited.percent) / 100.0);
        frame.now >= awaited.since + CARD_DELAY
            && (card(&mut |ui| show_progress(ui, label.clone(), share)) || frame.is_pressed(Key::Escape))
    }
}
