//! A jigsaw that is open, and the screen on which it is played.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use piecewise_core::{Game, Status};
use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::{Options, Phase, Scene, Table};
use piecewise_play::units::{LogicalBox, LogicalSize, TablePoint, Zoom, table_box};
use piecewise_play::{Input, View, Viewport};
use piecewise_store::Source;

use super::box_picture::BoxPicture;
use super::finish::{self, Confetti};
use super::saving::Saving;
use super::{bar, keys};
use crate::command::Command;
use crate::intent::{Frame, Subject};
use crate::platform::{GameRef, Opened, Opening, Platform, Problem, Request, Ticket};
use crate::ui::theme::{self, BAR_HEIGHT, Type, space};
use crate::ui::toasts::Toast;
use crate::ui::{Button, Icon};

const KEY_ZOOM: f64 = 1.3;

pub(crate) struct Session {
    ticket: Ticket,
    pub(super) source: Source,
    pub(super) table: Table,
    viewport: Viewport,
    pub(super) saving: Saving,
    pub(super) box_picture: BoxPicture,
    confetti: Confetti,
}

impl Session {
    /// The room for the table in a window of this size, with the interface enlarged by `zoom`.
    pub(crate) fn viewport(size: LogicalSize, zoom: f32, is_solved: bool) -> Viewport {
        let footer = if is_solved { finish::height(size.width as f32 / zoom) } else { 0.0 };
        Viewport { size, top: f64::from(BAR_HEIGHT * zoom), bottom: f64::from(footer * zoom) }
    }

    /// Lays the game out, and has it saved.
    pub(crate) fn start(
        ticket: Ticket,
        opened: Opened,
        size: LogicalSize,
        zoom: f32,
        platform: &mut dyn Platform,
    ) -> Self {
        let is_solved = opened.history.game().status() == Status::Solved;
        let viewport = Self::viewport(size, zoom, is_solved);
        let view = opened.view.map(|view| View { centre: TablePoint::new(view.x, view.y), zoom: Zoom::new(view.zoom) });
        let mut session = Self {
            ticket,
            source: opened.source,
            table: Table::new(opened.history, opened.elapsed, view, viewport),
            viewport,
            saving: Saving::new(opened.elapsed),
            box_picture: BoxPicture::default(),
            confetti: if is_solved { Confetti::Over } else { Confetti::Waiting },
        };
        session.save(platform, true);
        session
    }

    pub(crate) fn close(mut self, platform: &mut dyn Platform) {
        self.play(Input::Interrupt, platform.now());
        // A glide that is under way ends where it was going.
        self.table.tick(platform.now() + Duration::from_secs(10));
        self.save(platform, true);
        platform.send(Request::Close(self.ticket));
    }

    pub(crate) fn name(&self) -> &str {
        &self.source.name
    }

    pub(crate) fn rename(&mut self, name: String) {
        self.source.name = name;
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.saving.path()
    }

    /// The same puzzle, from the beginning.
    pub(crate) fn again(&self) -> Opening {
        let params = self.table.game().params().clone();
        Opening::Deal { source: self.source.clone(), is_framed: true, params, resumes: false }
    }

    pub(crate) fn play(&mut self, input: Input, now: Duration) {
        self.table.handle(input, now);
    }

    pub(crate) fn table_area(&self) -> Option<LogicalBox> {
        (self.table.phase() != Phase::Paused).then(|| self.viewport.table_area())
    }

    pub(crate) fn scene(&self) -> (Scene<'_>, &Pyramid) {
        (self.table.scene(), &self.source.picture)
    }

    /// Returns when to ask again.
    pub(crate) fn save_if_due(&mut self, platform: &mut dyn Platform) -> Option<Duration> {
        self.save(platform, false);
        self.saving.due(&self.table, platform.now())
    }

    fn save(&mut self, platform: &mut dyn Platform, all: bool) {
        let entries = self.saving.take_entries(&mut self.table, platform.now(), all);
        if !entries.is_empty() {
            platform.send(Request::Record(self.ticket, entries));
        }
    }

    pub(crate) fn saved(&mut self, ticket: Ticket, result: Result<PathBuf, Problem>) -> Option<Toast> {
        (ticket == self.ticket).then(|| self.saving.report(result)).flatten()
    }

    /// Returns the height of the controls along the bottom.
    pub(crate) fn show(&mut self, ui: &mut Ui, frame: &mut Frame) -> f32 {
        let (zoom, is_finished) = (ui.ctx().zoom_factor(), self.table.phase() == Phase::Finished);
        self.viewport = Self::viewport(frame.window_size, zoom, is_finished);
        self.table.set_viewport(self.viewport);
        self.table.set_options(Options {
            locking: frame.settings.locking.locking(),
            snap_distance: frame.settings.snap_distance,
            reduced_motion: frame.settings.reduced_motion,
        });
        self.table.tick(frame.now);
        keys::read(self, frame);

        if let Some(command) = bar::show(ui, self, frame) {
            frame.obey(command);
            self.obey(command, frame);
        }
        if is_finished {
            finish::show(ui, self, frame);
            self.confetti.show(ui, &self.source.picture, frame);
        }
        match self.table.phase() {
            Phase::Paused => self.show_pause(ui, frame),
            Phase::Playing => {
                self.paint_tip(ui, frame);
                self.box_picture.show(ui, &self.source.picture);
            }
            Phase::Finished => {}
        }
        if self.table.is_animating() {
            ui.ctx().request_repaint();
        }
        self.viewport.bottom as f32 / zoom
    }

    pub(super) fn obey(&mut self, command: Command, frame: &mut Frame) {
        let input = match command {
            Command::Undo => Input::Undo,
            Command::Redo => Input::Redo,
            Command::Pause if self.table.phase() == Phase::Paused => Input::Resume,
            Command::Pause => Input::Pause,
            Command::FitAll => Input::FitAll,
            Command::FitFrame => Input::FitFrame,
            Command::ZoomIn => Input::ZoomStep { factor: KEY_ZOOM, about: frame.pointer },
            Command::ZoomOut => Input::ZoomStep { factor: 1.0 / KEY_ZOOM, about: frame.pointer },
            Command::BoxPicture => return self.box_picture.toggle(frame.now),
            _ => {
                let (game, is_solved) = (GameRef::Open(self.ticket), self.table.phase() == Phase::Finished);
                let id = self.table.game().params().to_string();
                return frame.obey_for(command, Subject { game, name: self.name(), id, is_solved });
            }
        };
        self.play(input, frame.now);
        frame.context.request_repaint();
    }

    /// The table is hidden, so that a pause is no time to think.
    fn show_pause(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (area, felt) = (ui.available_rect_before_wrap(), theme::felt(frame.settings));
        let veil = ui.allocate_rect(area, Sense::CLICK);
        ui.painter().rect_filled(area, 0, theme::colour(felt));
        let above = area.center() - vec2(0.0, space::S);
        ui.painter().text(above, Align2::CENTER_BOTTOM, t!("paused"), Type::Display.font(), theme::ink_on(felt));
        let place = Rect::from_center_size(area.center() + vec2(0.0, space::XL), vec2(150.0, theme::CONTROL_HEIGHT));
        let resume = Button::with_icon(Icon::Play, t!("resume")).primary().width(place.width());
        if resume.clicked(&mut ui.new_child(egui::UiBuilder::new().max_rect(place))) || veil.clicked() {
            self.obey(Command::Pause, frame);
        }
    }

    /// In the empty frame, where it covers nothing, until the first piece is taken.
    fn paint_tip(&self, ui: &Ui, frame: &Frame) {
        if !self.table.clock().elapsed(frame.now).is_zero() || self.table.clock().is_running() {
            return;
        }
        let on_screen = |point| {
            let point = self.table.view().to_window(point, self.viewport).to_f32();
            pos2(point.x, point.y) / ui.ctx().zoom_factor()
        };
        let empty = table_box(self.table.game().cut().frame());
        let empty = Rect::from_min_max(on_screen(empty.min), on_screen(empty.max)).shrink(space::M);
        let ink = theme::ink_on(theme::felt(frame.settings)).gamma_multiply(0.7);
        let mut job = egui::text::LayoutJob::simple(t!("first-tip"), Type::Body.font(), ink, empty.width().max(150.0));
        job.halign = egui::Align::Center;
        job.sections[0].format.line_height = Some(22.0);
        let tip = ui.painter().layout_job(job);
        if tip.size().x <= empty.width() && tip.size().y <= empty.height() {
            let painter = ui.painter().with_clip_rect(ui.available_rect_before_wrap());
            painter.galley(empty.center() - vec2(0.0, tip.size().y / 2.0), tip, ink);
        }
    }
}
