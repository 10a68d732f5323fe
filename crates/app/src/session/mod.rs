//! A game that is open, of any kind, and the screen on which it is played.

mod bar;
mod challenge;
mod confetti;
mod outcome;
mod pause;
mod saving;
mod tabletop;
mod tip;

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Event, Id, Key, Ui};
use piecewise_play::units::{LogicalBox, LogicalSize, LogicalVector};
use piecewise_play::{Input, Phase, Viewport};
use piecewise_sound::Effect;
use piecewise_store::{Challenge, GameId, Kind, Played, Scores, Source};
pub(crate) use tabletop::{Bar, Emblem, Gauge, News, Outcome, Standing, Tabletop, score_of};

use self::confetti::Confetti;
use self::saving::Saving;
use self::tip::Tip;
use crate::command::Command;
use crate::frame::{Frame, Subject};
use crate::intent::Intent;
use crate::platform::{Choice, GameRef, Opened, Opening, Origin, Platform, Problem, Request, Terms, Ticket};
use crate::ui::theme::bar_height;
use crate::ui::toasts::Toast;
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
    challenge: Option<Challenge>,
    tip: Option<Tip>,
    /// Its win has been sounded and stored, or came before it was opened.
    is_celebrated: bool,
    sounds: Vec<Effect>,
    confetti: Confetti,
    opens_menu: bool,
    /// When the player last did anything.
    active_at: Duration,
}

impl Session {
    /// The room for the table in a window of this size, between a header and a footer, with the interface enlarged by `zoom`.
    pub(crate) fn viewport(size: LogicalSize, zoom: f32, [header, footer]: [f32; 2]) -> Viewport {
        Viewport { size, top: f64::from((bar_height() + header) * zoom), bottom: f64::from(footer * zoom) }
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
            Self::viewport(size, zoom, [0.0, if is_solved { outcome::height(size.width as f32 / zoom) } else { 0.0 }]);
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
        let challenge = Challenge::of(&table.id());
        let mut session = Self {
            challenge,
            tip: challenge.filter(|_| !is_solved).and_then(Tip::of),
            is_celebrated: is_solved,
            sounds: Vec::new(),
            opens_menu: false,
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
        self.table.id().kind()
    }

    fn is_a_level(&self) -> bool {
        matches!(self.challenge, Some(Challenge::Level(..)))
    }

    pub(crate) fn take_sounds(&mut self) -> Vec<Effect> {
        // A slow frame can bring several moves, and their sounds would only add up.
        self.sounds.dedup();
        std::mem::take(&mut self.sounds)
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
        // A level is for learning, so a hint must not spoil the next try.
        let terms = if id == self.table.id() && !self.is_a_level() { self.table.terms() } else { Terms::default() };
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
        let News { mut entries, score, sounds } = self.table.take_news();
        self.sounds.extend(sounds);
        self.saving.complete(&mut entries, self.table.as_ref(), platform.now(), all);
        if !entries.is_empty() {
            platform.send(Request::Record(self.ticket, entries));
        }
        // A level is always the same puzzle, so it has stars instead of records.
        if score.is_some() && !self.is_a_level() {
            self.standing.own = score;
            platform.send(Request::Scores { ticket: self.ticket, id: self.table.id(), add: score });
        }
        if let Some(finish) = self.table.finish().filter(|_| !self.is_celebrated) {
            self.is_celebrated = true;
            self.sounds.push(Effect::Win);
            if self.challenge.is_some() {
                platform.send(Request::AddFinish(self.table.id(), finish));
                platform.send(Request::ReadProgress);
            }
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
        let header = (1.0 - risen) * self.tip.as_ref().map_or(0.0, |tip| tip.height(ui));
        let (footer, dock) = (risen * outcome::height(ui.available_width()), self.table.dock_height());
        let zoom = ui.ctx().zoom_factor();
        let beside = LogicalSize::new((self.table.side_width() * zoom).into(), 0.0);
        self.viewport = Self::viewport(frame.window_size - beside, zoom, [header, footer + dock]);
        // A tap on a finished board asks for another.
        let tapped = self.table.update(self.viewport, frame).and_then(|_| self.onwards(frame));
        tapped.into_iter().for_each(|command| self.obey(command, frame));
        if frame.pad.pan != egui::Vec2::ZERO && !frame.is_taken {
            self.table
                .play(Input::Scroll(-LogicalVector::new(frame.pad.pan.x.into(), frame.pad.pan.y.into())), frame.now);
        }
        // Strictly in order, since a slow frame can bring a whole burst.
        for event in frame.events.clone() {
            self.hear(&event, frame).into_iter().for_each(|command| self.obey(command, frame));
        }
        frame.pad_commands().into_iter().for_each(|command| self.obey(command, frame));

        let mut clicked = bar::show(ui, self, frame);
        self.opens_menu = false;
        if self.tip.take_if(|tip| header > 0.0 && tip.show(ui, header, frame)).is_some() {
            ui.ctx().request_repaint();
        }
        if let Some(outcome) = self.outcome(frame) {
            clicked = clicked.or(outcome::show(ui, &outcome, self.table.as_ref(), footer));
            if outcome.badge.is_some() || !matches!(outcome.emblem, Emblem::Loss(_)) {
                self.confetti.show(ui, self.source.as_ref().map(|source| &source.picture), frame);
            }
        }
        match self.table.phase() {
            Phase::Paused => clicked = clicked.or(pause::show(ui, frame).then_some(Command::Pause)),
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

    /// The keys that mean the same in every game come first.
    fn hear(&mut self, event: &Event, frame: &Frame) -> Option<Command> {
        let (phase, is_free) = (self.table.phase(), !frame.is_on_a_control());
        match event {
            Event::Key { key: Key::Escape, pressed: true, repeat: false, .. } => {
                let leaves_a_control = phase == Phase::Playing && frame.was_on_a_control;
                let is_used = phase != Phase::Paused && (leaves_a_control || self.table.back_out(frame.now));
                (!is_used).then_some(Command::Pause)
            }
            Event::Key { key: Key::Enter | Key::Space, pressed: true, repeat: false, .. }
                if is_free && phase != Phase::Playing =>
            {
                if phase == Phase::Paused {
                    Some(Command::Pause)
                } else {
                    self.onwards(frame)
                }
            }
            Event::Copy => Some(Command::CopyBoard),
            _ => self.table.hear(event, frame).or_else(|| frame.bindings.command(event)),
        }
    }

    /// The result's main offer, if that is another game.
    fn onwards(&self, frame: &Frame) -> Option<Command> {
        let main = *self.outcome(frame)?.offers.first()?;
        matches!(main, Command::NewDeal | Command::NextLevel | Command::PlayAgain).then_some(main)
    }

    fn outcome(&self, frame: &Frame) -> Option<Outcome> {
        let own = self.table.outcome(&self.standing, frame.settings)?;
        Some(match self.challenge {
            Some(challenge) => challenge::outcome(own, challenge, self.table.finish(), frame),
            None => own,
        })
    }

    fn obey(&mut self, command: Command, frame: &mut Frame) {
        frame.context.request_repaint();
        let input = match command {
            _ if self.table.obey(command, frame) => return,
            _ if self.challenge.is_some_and(|challenge| challenge::obey(command, challenge, frame)) => return,
            Command::Menu => return self.opens_menu = true,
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
