//! A jigsaw on the table.

use std::time::Duration;

use egui::{Rect, Ui, pos2, vec2};
use piecewise_core::jigsaw::Jigsaw;
use piecewise_core::{Clock, History};
use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::{Event, Options, Table};
use piecewise_play::units::{LogicalPoint, TablePoint, Zoom, table_box};
use piecewise_play::{Cursor, Input, Phase, View, Viewport};
use piecewise_store::{Entry, GameId, SavedView, Score, Settings};

use super::box_picture::BoxPicture;
use super::keys;
use crate::command::{Command, KEY_ZOOM};
use crate::intent::Frame;
use crate::session::{Bar, Emblem, Gauge, News, Outcome, Standing, Tabletop};
use crate::ui::theme::{self, Type, space};
use crate::ui::{Button, Icon};
use crate::{Scene, words};

pub(crate) struct JigsawTop {
    pub(super) table: Table,
    picture: Pyramid,
    viewport: Viewport,
    pub(super) box_picture: BoxPicture,
}

impl JigsawTop {
    pub(crate) fn new(
        history: History<Jigsaw>,
        picture: Pyramid,
        elapsed: Duration,
        view: Option<SavedView>,
        viewport: Viewport,
    ) -> Self {
        let view = view.map(|view| View { centre: TablePoint::new(view.x, view.y), zoom: Zoom::new(view.zoom) });
        Self {
            table: Table::new(history, elapsed, view, viewport),
            picture,
            viewport,
            box_picture: BoxPicture::default(),
        }
    }

    fn pieces(&self) -> String {
        words::counted("pieces", self.table.game().cut().piece_count() as usize)
    }

    /// The clock is stopped once the jigsaw is solved.
    fn final_score(&self) -> Score {
        Score {
            time: self.table.clock().elapsed(Duration::ZERO),
            moves: self.table.history().done().len() as u32,
            run: None,
        }
    }

    /// In the empty frame, where it covers nothing, until the first piece is taken.
    fn paint_tip(&self, ui: &Ui, frame: &Frame) {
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

impl Tabletop for JigsawTop {
    fn id(&self) -> GameId {
        GameId::Jigsaw(self.table.game().params().clone())
    }

    fn phase(&self) -> Phase {
        self.table.phase()
    }

    fn clock(&self) -> Clock {
        self.table.clock()
    }

    fn view(&self) -> Option<SavedView> {
        let view = self.table.view();
        Some(SavedView { x: view.centre.x, y: view.centre.y, zoom: view.zoom.get() })
    }

    fn cursor(&self, mouse: LogicalPoint) -> Cursor {
        self.table.cursor(mouse)
    }

    fn scene(&self) -> Scene<'_> {
        Scene::Jigsaw(self.table.scene(), &self.picture)
    }

    fn take_news(&mut self) -> News {
        let entry = |event| match event {
            Event::Moved(step) => Entry::Moved(step),
            Event::Undone => Entry::Undone,
            Event::Redone => Entry::Redone,
        };
        let entries: Vec<Entry> = self.table.take_events().into_iter().map(entry).collect();
        // Nothing moves in a finished jigsaw, so the last move is heard of only once.
        News { score: (!entries.is_empty() && self.phase() == Phase::Finished).then(|| self.final_score()), entries }
    }

    fn play(&mut self, input: Input, now: Duration) -> bool {
        self.table.handle(input, now);
        false
    }

    fn update(&mut self, viewport: Viewport, frame: &mut Frame) -> Option<Command> {
        let Settings { locking, snap_distance, reduced_motion, .. } = *frame.settings;
        self.viewport = viewport;
        self.table.set_viewport(viewport);
        self.table.set_options(Options { locking: locking.locking(), snap_distance, reduced_motion });
        self.table.tick(frame.now);
        None
    }

    fn hear(&mut self, event: &egui::Event, frame: &Frame) -> Option<Command> {
        keys::hear(self, event, frame)
    }

    fn obey(&mut self, command: Command, frame: &mut Frame) -> bool {
        let zoom = |factor| Input::ZoomStep { factor, about: frame.pointer };
        match command {
            Command::FitAll => self.table.handle(Input::FitAll, frame.now),
            Command::FitFrame => self.table.handle(Input::FitFrame, frame.now),
            Command::ZoomIn => self.table.handle(zoom(KEY_ZOOM), frame.now),
            Command::ZoomOut => self.table.handle(zoom(1.0 / KEY_ZOOM), frame.now),
            Command::BoxPicture => self.box_picture.toggle(frame.now),
            _ => return false,
        }
        true
    }

    fn bar(&self, _: &Standing, _: &Settings) -> Bar {
        use Command::*;
        Bar {
            detail: self.pieces(),
            gauge: Gauge::Progress(self.table.game().progress(), self.table.game().cut().piece_count()),
            tools: &[FullScreen, Pause, BoxPicture, FitAll, Redo, Undo],
            narrow_tools: &[BoxPicture, FitAll, Undo],
            menu: &[ZoomIn, ZoomOut, FitFrame],
        }
    }

    fn dress(&self, command: Command, button: Button) -> Button {
        let (history, is_playing) = (self.table.history(), self.phase() == Phase::Playing);
        match command {
            Command::Undo => button.enabled(is_playing && !history.done().is_empty()),
            Command::Redo => button.enabled(is_playing && !history.undone().is_empty()),
            Command::BoxPicture => button.enabled(is_playing).selected(is_playing && self.box_picture.is_shown()),
            Command::FitAll | Command::FitFrame | Command::ZoomIn | Command::ZoomOut => {
                button.enabled(self.phase() != Phase::Paused)
            }
            Command::ChangePuzzle => button.labelled(t!("cut-again")),
            _ => button,
        }
    }

    fn outcome(&self, standing: &Standing, settings: &Settings) -> Option<Outcome> {
        let score = (self.phase() == Phase::Finished).then(|| self.final_score())?;
        let (pieces, moves) = (self.pieces(), words::counted("moves", score.moves as usize));
        let figures = match settings.show_clock {
            true => t!("result-timed", pieces = pieces, moves = moves, time = words::clock(score.time)),
            false => words::listed([pieces, moves]),
        };
        let has_beaten_another = standing.has_record(|score| score.time) && !standing.earlier.0.is_empty();
        Some(Outcome {
            title: t!("complete"),
            emblem: Emblem::Win(Icon::Check),
            badge: (has_beaten_another && settings.show_clock).then(|| t!("record-time")),
            lines: vec![figures],
            offers: &[Command::NextPicture, Command::ChangePuzzle, Command::PlayAgain],
        })
    }

    fn overlay(&mut self, ui: &Ui, frame: &Frame) {
        if self.clock().elapsed(frame.now).is_zero() && !self.clock().is_running() {
            self.paint_tip(ui, frame);
        }
        self.box_picture.show(ui, &self.picture);
    }

    fn is_animating(&self) -> bool {
        self.table.is_animating()
    }
}
