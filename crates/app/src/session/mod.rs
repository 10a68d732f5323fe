//! A game that is open, of any kind, and the screen on which it is played.

mod bar;
mod confetti;
mod outcome;
mod saving;
mod tabletop;

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Align2, Id, Rect, Sense, Ui, vec2};
use piecewise_play::units::{LogicalBox, LogicalSize};
use piecewise_play::{Input, Phase, Viewport};
use piecewise_store::{GameId, Played, Scores, Source};
pub(crate) use tabletop::{Bar, Emblem, Gauge, News, Outcome, Standing, Tabletop};

use self::confetti::Confetti;
use self::saving::Saving;
use crate::command::Command;
use crate::intent::{Frame, Intent, Kind, Subject};
use crate::platform::{Choice, GameRef, Opened, Opening, Origin, Platform, Problem, Request, Terms, Ticket};
use crate::ui::theme::{self, Type, bar_height, space};
use crate::ui::toasts::Toast;
use crate::ui::{Button, Icon};
use crate::{jigsaw, maze, slide, sudoku};

/// From then on the clock shows only minutes, so that a window that is left alone need not be drawn every second.
const IDLE_AFTER: Duration = Duration::from_secs(10);

pub(crate) struct Session {
    ticket: Ticket,
    pub(crate) name: String,
    /// With the part that is played as its picture.
    source: Option<Source>,
    pub(crate) table: Box<dyn Tabletop>,
    viewport: Viewport,
    saving: Saving,
    standing: Standing,
    confetti: Confetti,
    /// When the player last did anything.
    active_at: Duration,
}

impl Session {
    /// The room for the table in a window of this size, above a footer, with the interface enlarged by `zoom`.
    pub(crate) fn viewport(size: LogicalSize, zoom: f32, footer: f32) -> Viewport {
        Viewport { size, top: f64::from(bar_height() * zoom), bottom: f64::from(footer * zoom) }
    }

    /// Lays the game out, and has it saved. `None` for a jigsaw without a picture, which nothing makes.
    pub(crate) fn start(
        ticket: Ticket,
        opened: Opened,
        size: LogicalSize,
        zoom: f32,
        platform: &mut dyn Platform,
    ) -> Option<Self> {
        let Opened { name, source, game, elapsed, view, aids, .. } = opened;
        let (is_solved, picture) = (game.is_over(), source.as_ref().map(|source| source.picture.clone()));
        let viewport =
            Self::viewport(size, zoom, if is_solved { outcome::height(size.width as f32 / zoom) } else { 0.0 });
        let table: Box<dyn Tabletop> = match game {
            Played::Jigsaw(history) => {
                Box::new(jigsaw::Tabletop::new(*history, picture?, elapsed, view, aids, viewport))
            }
            Played::Sudoku(history) => {
                Box::new(sudoku::Tabletop::new(*history, elapsed, aids, viewport, platform.now()))
            }
            Played::Maze(race) => Box::new(maze::Tabletop::new(*race, viewport)),
            Played::Slide(attempt, times) => {
                Box::new(slide::Tabletop::new(ticket, *attempt, times, picture, elapsed, viewport))
            }
        };
        let confetti = if is_solved { Confetti::Over } else { Confetti::Waiting };
        let mut session = Self {
            ticket,
            name,
            source,
            table,
            viewport,
            saving: Saving::new(elapsed),
            standing: Standing::default(),
            confetti,
            active_at: platform.now(),
        };
        platform.send(Request::Record(ticket, Vec::new()));
        session.save(platform, true);
        platform.send(Request::Scores { ticket, id: session.table.id(), add: None });
        Some(session)
    }

    pub(crate) fn close(mut self, platform: &mut dyn Platform) {
        self.table.play(Input::Interrupt, platform.now());
        // A glide that is under way ends where it was going.
        self.table.play(Input::Interrupt, platform.now() + Duration::from_secs(10));
        self.save(platform, true);
        platform.send(Request::Cancel(self.ticket));
        platform.send(Request::Close(self.ticket));
    }

    /// Returns whether the controls must be drawn again.
    pub(crate) fn play(&mut self, input: Input, now: Duration) -> bool {
        let was_idle = self.is_idle(now);
        self.active_at = now;
        self.table.play(input, now) || was_idle
    }

    fn is_idle(&self, now: Duration) -> bool {
        self.table.clock().is_running() && now > self.active_at + IDLE_AFTER
    }

    pub(crate) fn kind(&self) -> Kind {
        Kind::of(&self.table.id())
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.saving.path()
    }

    /// Why it is not saved, if it is not.
    pub(crate) fn failure(&self) -> Option<&str> {
        self.saving.failure()
    }

    pub(crate) fn export(&self) -> Choice {
        Choice::Export { game: GameRef::Open(self.ticket), name: self.name.clone() }
    }

    /// A game of the same picture.
    pub(crate) fn deal(&self, id: GameId) -> Opening {
        let terms = if id == self.table.id() { self.table.terms() } else { Terms::default() };
        Opening::Deal { source: self.source.clone(), is_framed: true, id, resumes: false, terms }
    }

    pub(crate) fn table_area(&self) -> Option<LogicalBox> {
        (self.table.phase() != Phase::Paused).then(|| self.viewport.table_area())
    }

    /// Returns when to ask again.
    pub(crate) fn save_if_due(&mut self, platform: &mut dyn Platform) -> Option<Duration> {
        self.save(platform, false);
        self.saving.due(self.table.as_ref(), platform.now())
    }

    fn save(&mut self, platform: &mut dyn Platform, all: bool) {
        let News { mut entries, score } = self.table.take_news();
        self.saving.complete(&mut entries, self.table.as_ref(), platform.now(), all);
        if !entries.is_empty() {
            platform.send(Request::Record(self.ticket, entries));
        }
        if score.is_some() {
            self.standing.own = score;
            platform.send(Request::Scores { ticket: self.ticket, id: self.table.id(), add: score });
        }
    }

    pub(crate) fn has(&self, ticket: Ticket) -> bool {
        self.ticket == ticket
    }

    pub(crate) fn saved(&mut self, result: Result<PathBuf, Problem>) -> Option<Toast> {
        self.saving.report(result)
    }

    pub(crate) fn scores_arrived(&mut self, earlier: Scores) {
        self.standing.earlier = earlier;
    }

    /// Returns the height of the controls along the bottom.
    pub(crate) fn show(&mut self, ui: &mut Ui, frame: &mut Frame) -> f32 {
        if ui.input(|input| !input.events.is_empty()) {
            self.active_at = frame.now;
        }
        let has_outcome = self.table.outcome(&self.standing, frame.settings).is_some();
        let risen = ui.ctx().animate_bool_responsive(Id::unique(("outcome", self.ticket)), has_outcome);
        let footer = risen * outcome::height(ui.available_width());
        let dock = self.table.dock_height();
        self.viewport = Self::viewport(frame.window_size, ui.ctx().zoom_factor(), footer + dock);
        if let Some(command) = self.table.update(self.viewport, frame) {
            self.obey(command, frame);
        }
        // Strictly in order, since a slow frame can bring a whole burst.
        for event in frame.events.clone() {
            if let Some(command) = self.table.hear(&event, frame).or_else(|| Command::of(&event)) {
                self.obey(command, frame);
            }
        }

        let mut clicked = bar::show(ui, self, frame);
        if let Some(outcome) = self.table.outcome(&self.standing, frame.settings) {
            clicked = clicked.or(outcome::show(ui, &outcome, self.table.as_ref(), footer));
            if outcome.badge.is_some() || !matches!(outcome.emblem, Emblem::Loss(_)) {
                self.confetti.show(ui, self.source.as_ref().map(|source| &source.picture), frame);
            }
        }
        match self.table.phase() {
            Phase::Paused => clicked = clicked.or(show_pause(ui, frame).then_some(Command::Pause)),
            Phase::Playing | Phase::Finished => self.table.overlay(ui, frame),
        }
        if let Some(command) = clicked {
            frame.obey(command);
            self.obey(command, frame);
        }
        if self.table.dock_height() != dock {
            ui.ctx().request_repaint();
        }
        if self.table.is_animating() {
            ui.ctx().request_repaint();
        }
        footer + self.table.dock_height()
    }

    fn obey(&mut self, command: Command, frame: &mut Frame) {
        frame.context.request_repaint();
        let input = match command {
            _ if self.table.obey(command, frame) => return,
            Command::Undo => Input::Undo,
            Command::Redo => Input::Redo,
            Command::Pause if self.table.phase() == Phase::Paused => Input::Resume,
            Command::Pause => Input::Pause,
            Command::ChangePuzzle => return self.change_puzzle(frame),
            _ => {
                let (game, is_solved) = (GameRef::Open(self.ticket), self.table.phase() == Phase::Finished);
                return frame
                    .obey_for(command, Subject { game, name: &self.name, id: self.table.id().to_string(), is_solved });
            }
        };
        self.table.play(input, frame.now);
    }

    fn change_puzzle(&self, frame: &mut Frame) {
        frame.settings.start_from(&self.table.id());
        frame.ask(match &self.source {
            Some(source) => Intent::open_as(self.kind(), Opening::Picture(Origin::Id(source.id.clone()))),
            None => Intent::SetUp(self.kind()),
        });
    }
}

/// The table is hidden, so that a pause is no time to think. Returns whether the player wants to go on.
fn show_pause(ui: &mut Ui, frame: &Frame) -> bool {
    let (area, felt) = (ui.available_rect_before_wrap(), theme::felt(frame.settings));
    let veil = ui.allocate_rect(area, Sense::CLICK);
    ui.painter().rect_filled(area, 0, theme::colour(felt));
    let above = area.center() - vec2(0.0, space::S);
    ui.painter().text(above, Align2::CENTER_BOTTOM, t!("paused"), Type::Display.font(), theme::ink_on(felt));
    let place = Rect::from_center_size(area.center() + vec2(0.0, space::XL), vec2(150.0, theme::control_height()));
    let resume = Button::with_icon(Icon::Play, t!("resume")).primary().width(place.width());
    resume.clicked(&mut ui.new_child(egui::UiBuilder::new().max_rect(place))) || veil.clicked()
}
