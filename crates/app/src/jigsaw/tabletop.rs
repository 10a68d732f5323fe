//! A jigsaw on the table.

use std::time::Duration;

use egui::Ui;
use piecewise_core::History;
use piecewise_core::jigsaw::{Group, Jigsaw, Move, Piece, Point};
use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::{Event, Options, Table};
use piecewise_play::units::{TablePoint, Zoom};
use piecewise_play::{Input, Phase, Playable, View, Viewport};
use piecewise_render::jigsaw::PieceColours;
use piecewise_sound::Effect;
use piecewise_store::{Aids, Challenge, Entry, Finish, GameId, SavedView, Settings};

use super::box_picture::BoxPicture;
use super::keys;
use super::trays::{self, Trays};
use crate::command::Command;
use crate::frame::Frame;
use crate::session::{Bar, Emblem, Gauge, News, Outcome, Standing, Tabletop};
use crate::ui::{Button, Icon};
use crate::{Scene, words};

const SCRUBBER_HEIGHT: f32 = 40.0;

pub(crate) struct JigsawTop {
    pub(super) table: Table,
    pub(super) picture: Pyramid,
    pub(super) colours: PieceColours,
    pub(super) viewport: Viewport,
    pub(super) aids: Aids,
    saved_aids: Aids,
    pub(super) box_picture: BoxPicture,
    pub(super) trays: Trays,
    pub(super) is_selecting: bool,
    /// Keys act in the middle of the table, until the mouse is moved.
    pub(super) uses_sight: bool,
    /// Differs whenever the pieces lie differently, in this game or from another.
    pub(super) changes: u64,
    /// It then has a tip of its own, and a par to count moves against.
    pub(super) is_a_level: bool,
    was_holding: bool,
}

impl JigsawTop {
    pub(crate) fn new(
        history: History<Jigsaw>,
        picture: Pyramid,
        elapsed: Duration,
        view: Option<SavedView>,
        aids: Aids,
        viewport: Viewport,
    ) -> Self {
        let view = view.map(|view| View { centre: TablePoint::new(view.x, view.y), zoom: Zoom::new(view.zoom) });
        let (table, mut trays) = (Table::new(history, elapsed, view, viewport), Trays::default());
        // Pieces in a closed tray would seem to be lost.
        table.game().groups().filter_map(|group| group.tray()).min().into_iter().for_each(|tray| trays.open_at(tray));
        Self {
            is_a_level: Challenge::of(&GameId::Jigsaw(table.game().params().clone()))
                .and_then(Challenge::level)
                .is_some(),
            changes: table.scene().revision,
            colours: PieceColours::of(table.game().cut(), &picture),
            table,
            picture,
            viewport,
            aids,
            saved_aids: aids,
            box_picture: BoxPicture::default(),
            trays,
            is_selecting: false,
            uses_sight: false,
            was_holding: false,
        }
    }

    fn pieces(&self) -> String {
        words::counted("pieces", self.table.game().cut().piece_count() as usize)
    }

    /// On the table or in a tray.
    fn has_loose_border(&self) -> bool {
        let game = self.table.game();
        let border = |group: &Group| game.cut().piece(group.id()).is_some_and(Piece::is_border);
        game.groups().rev().take_while(|group| group.is_single()).any(border)
    }

    /// Of a piece that has been taken up or put down since this was last asked, other than by a move.
    fn sound_of_hand(&mut self) -> Option<Effect> {
        let is_holding = self.table.held_piece().is_some();
        let has_changed = std::mem::replace(&mut self.was_holding, is_holding) != is_holding;
        has_changed.then_some(if is_holding { Effect::Lift } else { Effect::Drop })
    }
}

impl Tabletop for JigsawTop {
    fn id(&self) -> GameId {
        GameId::Jigsaw(self.table.game().params().clone())
    }

    fn playable(&self) -> &dyn Playable {
        &self.table
    }

    fn finish(&self) -> Option<Finish> {
        let (time, moves) = (self.clock().elapsed(Duration::ZERO), self.table.history().done().len() as u32);
        (self.phase() == Phase::Finished).then_some(Finish { time, moves, is_assisted: self.is_assisted() })
    }

    fn view(&self) -> Option<SavedView> {
        let view = self.table.view();
        Some(SavedView { x: view.centre.x, y: view.centre.y, zoom: view.zoom.get() })
    }

    fn scene(&self) -> Scene<'_> {
        Scene::Jigsaw(self.table.scene(), &self.picture)
    }

    fn take_news(&mut self) -> News {
        let mut entries = Vec::new();
        for event in self.table.take_events() {
            match event {
                Event::Moved(step) => entries.push(Entry::Moved(step)),
                Event::Undone => entries.push(Entry::Undone),
                Event::Redone => entries.push(Entry::Redone),
                Event::Hinted => self.aids.hints += 1,
            }
        }
        self.changes = if entries.is_empty() { self.changes } else { self.table.scene().revision };
        let sound = |entry: &Entry| match entry {
            Entry::Moved(Move::Drop { joins, locks, .. }) if *locks || !joins.is_empty() => Effect::Join,
            _ => Effect::Drop,
        };
        let sounds = Vec::from_iter(entries.last().map(sound).or(self.sound_of_hand()));
        entries.extend(
            (std::mem::replace(&mut self.saved_aids, self.aids) != self.aids).then_some(Entry::Aided(self.aids)),
        );
        News { entries, sounds }
    }

    fn is_assisted(&self) -> bool {
        self.aids.hints > 0
    }

    fn is_mystery(&self) -> bool {
        self.aids.mystery
    }

    fn play(&mut self, input: Input, now: Duration) -> bool {
        if matches!(input, Input::Press(..) | Input::Pause | Input::Interrupt | Input::Cancel) {
            self.finish_naming(now);
        }
        self.table.handle(input, now);
        let leaves_the_keys = matches!(input, Input::MouseMoved(_) | Input::Press(..)) && !self.table.is_grabbed();
        leaves_the_keys && std::mem::take(&mut self.uses_sight)
    }

    fn update(&mut self, viewport: Viewport, frame: &mut Frame) -> bool {
        if self.aids.border_only && self.phase() == Phase::Playing && !self.has_loose_border() {
            // The table would seem to have lost its pieces.
            self.aids.border_only = false;
            frame.tell(t!("border-done"));
        }
        let (Settings { locking, snap_distance, .. }, Aids { border_only, ghost, mystery, .. }) =
            (frame.settings.clone(), self.aids);
        self.viewport = viewport;
        self.table.set_viewport(viewport);
        self.table.set_options(Options {
            locking: locking.locking(),
            snap_distance,
            reduced_motion: frame.reduces_motion(),
            border_only,
            ghost: ghost && !mystery,
            is_selecting: self.is_selecting,
        });
        self.uses_sight |= frame.uses_gamepad();
        keys::shift(self, frame.context.input(|input| input.modifiers.shift), frame);
        false
    }

    fn hear(&mut self, event: &egui::Event, frame: &Frame) -> Option<Command> {
        keys::hear(self, event, frame)
    }

    fn back_out(&mut self, now: Duration) -> bool {
        keys::back_out(self, now)
    }

    fn obey(&mut self, command: Command, frame: &mut Frame) -> bool {
        self.finish_naming(frame.now);
        self.carry_out(command, frame)
    }

    fn bar(&self, _: &Standing, _: &Settings) -> Bar {
        use Command::*;
        let (tools, narrow_tools): (&[_], &[_]) = match self.table.game().params().turn_step() {
            Some(_) => (
                &[Pause, ViewMenu, BoxPicture, FitAll, Hint, SortMenu, Trays, SelectMode, Turn, Redo, Undo],
                &[SortMenu, Turn, Undo],
            ),
            None => (
                &[Pause, ViewMenu, BoxPicture, FitAll, Hint, SortMenu, Trays, SelectMode, Redo, Undo],
                &[SortMenu, BoxPicture, Undo],
            ),
        };
        let selected = Some(self.table.selection().len())
            .filter(|&count| count > 0)
            .map(|count| words::counted("selected", count));
        Bar {
            detail: words::listed(
                [self.pieces()].into_iter().chain(self.aids.border_only.then(|| t!("border-shown"))).chain(selected),
            ),
            gauge: match self.is_a_level {
                true => Gauge::Words(words::counted("moves", self.table.history().done().len())),
                false => Gauge::Progress(self.table.game().progress(), self.table.game().cut().piece_count()),
            },
            tools,
            narrow_tools,
            menu: &[FullScreen, ChangePuzzle],
        }
    }

    fn dress(&self, command: Command, button: Button) -> Button {
        self.dressed(command, button)
    }

    fn dock_height(&self) -> f32 {
        match self.phase() {
            Phase::Finished => self.table.lapse().map_or(0.0, |_| SCRUBBER_HEIGHT),
            _ if self.trays.is_open => trays::height(),
            _ => 0.0,
        }
    }

    fn outcome(&self, standing: &Standing, settings: &Settings) -> Option<Outcome> {
        let score = self.finish()?;
        let (pieces, moves) = (self.pieces(), words::counted("moves", score.moves as usize));
        let figures = match settings.show_clock {
            true => t!("result-timed", pieces = pieces, moves = moves, time = words::clock(score.time)),
            false => words::listed([pieces, moves]),
        };
        let best = standing.best_time(settings).map(|time| t!("best-time", time = time));
        let hints = (self.aids.hints > 0).then(|| words::counted("hints-taken", self.aids.hints as usize));
        Some(Outcome {
            title: t!("complete"),
            emblem: Emblem::Win(Icon::Check),
            badge: standing.time_badge(settings).filter(|_| standing.all().0.len() > 1),
            lines: vec![figures, words::listed(best.into_iter().chain(hints))],
            offers: &[Command::NextPicture, Command::ChangePuzzle, Command::PlayAgain, Command::TimeLapse],
        })
    }

    fn overlay(&mut self, ui: &mut Ui, frame: &mut Frame) {
        if self.phase() == Phase::Finished {
            return self.show_scrubber(ui, frame);
        }
        self.show_trays(ui, frame);
        self.paint_marks(ui, frame);
        self.show_minimap(ui, frame);
        if let Some(spot) = (!self.aids.mystery).then(|| self.box_picture.show(ui, &self.picture)).flatten() {
            let size = self.table.game().cut().frame().size();
            self.gather_like(Point::new((spot.x * size.x as f32) as i32, (spot.y * size.y as f32) as i32), frame);
        }
    }
}
