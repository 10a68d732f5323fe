//! A jigsaw on the table.

use std::time::Duration;

use egui::Ui;
use piecewise_core::jigsaw::{Group, Jigsaw, Move, Piece, Point};
use piecewise_core::{Finish, LogEvent};
use piecewise_play::jigsaw::Options;
use piecewise_play::{Input, Phase, Playable, Viewport};
use piecewise_sound::Effect;
use piecewise_store::{Aids, Entry, SavedView, Settings};
use piecewise_ui::{Button, Words, listed};

use super::bindings::*;
use super::ending_commands::FINISHED_MENU;
use super::state::JigsawView;
use super::{keys, trays};
use crate::appearance::material;
use crate::command::Command;
use crate::frame::Frame;
use crate::standing::Standing;
use crate::view::{Bar, Changes, GameState, GameView, Gauge, Outcome, Scene};

impl JigsawView {
    pub(super) fn pieces(&self, words: Words) -> String {
        words.counted("pieces", self.table.game().cut().piece_count() as usize)
    }

    /// Whether any border piece is still loose, on the table or in a tray.
    fn has_loose_border(&self) -> bool {
        let game = self.table.game();
        let border = |group: &Group| game.cut().piece(group.id()).is_some_and(Piece::is_border);
        game.groups().rev().take_while(|group| group.is_single()).any(border)
    }

    /// The sound of a piece that was taken up or put down since the last call, other than by a move.
    fn sound_of_hand(&mut self) -> Option<Effect> {
        let is_holding = self.table.held_piece().is_some();
        let has_changed = std::mem::replace(&mut self.was_holding, is_holding) != is_holding;
        has_changed.then_some(if is_holding { Effect::Lift } else { Effect::Drop })
    }
}

impl GameView for JigsawView {
    fn playable(&self) -> &dyn Playable {
        &self.table
    }

    fn scene(&self) -> Option<Scene<'_>> {
        Some(Box::new((self.table.scene(), &self.picture)))
    }

    fn state(&self) -> GameState {
        let (view, is_assisted) = (self.table.view(), self.aids.hints > 0);
        let (time, moves) = (self.table.clock().elapsed(Duration::ZERO), self.table.history().done().len() as u32);
        GameState {
            finish: (self.table.phase() == Phase::Finished).then_some(Finish { time, moves, is_assisted }),
            is_assisted,
            view: Some(SavedView { x: view.centre.x, y: view.centre.y, zoom: view.zoom.get() }),
            is_mystery: self.aids.mystery,
            ..GameState::default()
        }
    }

    fn take_changes(&mut self) -> Changes {
        let (events, hints) = (self.table.take_events(), self.table.hints_taken());
        self.aids.hints = self.aids.hints.saturating_add(hints - std::mem::replace(&mut self.hints_counted, hints));
        self.changes = if events.is_empty() { self.changes } else { self.table.scene().revision };
        let sound = |event: &LogEvent<Move>| match event {
            LogEvent::Moved(Move::Drop { joins, locks, .. }) if *locks || !joins.is_empty() => Effect::Join,
            _ => Effect::Drop,
        };
        let aids = (std::mem::replace(&mut self.saved_aids, self.aids) != self.aids).then_some(Entry::Aided(self.aids));
        Changes {
            sounds: Vec::from_iter(events.last().map(sound).or(self.sound_of_hand())),
            has_moved: events.iter().any(|event| matches!(event, LogEvent::Moved(_))),
            entries: events.iter().map(Entry::logged::<Jigsaw>).chain(aids).collect(),
        }
    }

    fn handle_input(&mut self, input: Input, now: Duration) -> bool {
        if matches!(input, Input::Press(..) | Input::Pause | Input::Interrupt | Input::Cancel) {
            self.finish_naming(now);
        }
        self.table.handle(input, now);
        let leaves_the_keys = matches!(input, Input::MouseMoved(_) | Input::Press(..)) && !self.table.is_grabbed();
        leaves_the_keys && std::mem::take(&mut self.uses_crosshair)
    }

    fn update(&mut self, viewport: Viewport, frame: &mut Frame) -> bool {
        let words = frame.words;
        if self.aids.border_only && self.table.phase() == Phase::Playing && !self.has_loose_border() {
            // With only border pieces shown, the table would now seem to have lost its pieces.
            self.aids.border_only = false;
            frame.tell(t!(words, "border-done"));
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
            material: material(frame.settings),
            shows_seams: frame.settings.shows_seams,
        });
        self.uses_crosshair |= frame.uses_gamepad();
        keys::shift(self, frame.context.input(|input| input.modifiers.shift), frame);
        false
    }

    fn handle_key(&mut self, event: &egui::Event, frame: &Frame) -> Option<Command> {
        keys::handle_key(self, event, frame)
    }

    fn cancel(&mut self, now: Duration) -> bool {
        keys::cancel(self, now)
    }

    fn handle_command(&mut self, command: Command, frame: &mut Frame) -> bool {
        self.finish_naming(frame.now);
        self.perform(command, frame)
    }

    fn bar(&self, _: &Standing, frame: &Frame) -> Bar {
        let words = frame.words;
        use Command::*;
        let (tools, narrow_tools): (&[_], &[_]) = match self.table.game().params().turn_step() {
            Some(_) => (
                &[Pause, VIEW_MENU, BOX_PICTURE, FIT_ALL, Hint, SORT_MENU, TRAYS, SELECT_MODE, TURN, Redo, Undo],
                &[SORT_MENU, TURN, Undo],
            ),
            None => (
                &[Pause, VIEW_MENU, BOX_PICTURE, FIT_ALL, Hint, SORT_MENU, TRAYS, SELECT_MODE, Redo, Undo],
                &[SORT_MENU, BOX_PICTURE, Undo],
            ),
        };
        let selected =
            Some(self.table.selection().len()).filter(|&count| count > 0).map(|count| words.counted("selected", count));
        Bar {
            detail: listed(
                [self.pieces(words)]
                    .into_iter()
                    .chain(self.aids.border_only.then(|| t!(words, "border-shown")))
                    .chain(selected),
            ),
            gauge: match self.is_a_level {
                true => Gauge::Words(words.counted("moves", self.table.history().done().len())),
                false => Gauge::Progress(self.table.game().progress(), self.table.game().cut().piece_count()),
            },
            tools,
            narrow_tools,
            menu: if self.table.phase() == Phase::Finished { FINISHED_MENU } else { &[FullScreen, ChangePuzzle] },
        }
    }

    fn style_button(&self, command: Command, button: Button, words: Words) -> Button {
        self.styled(command, button, words)
    }

    fn margins(&self, context: &egui::Context) -> egui::Vec2 {
        let below = match self.table.phase() {
            Phase::Finished => self.ending_height(),
            _ if self.trays.is_open => trays::height(context),
            _ => 0.0,
        };
        egui::vec2(0.0, below)
    }

    fn outcome(&self, standing: &Standing, frame: &Frame) -> Option<Outcome> {
        self.result(standing, frame)
    }

    fn overlay(&mut self, ui: &mut Ui, frame: &mut Frame) {
        if self.table.phase() == Phase::Finished {
            return self.show_ending(ui, frame);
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
