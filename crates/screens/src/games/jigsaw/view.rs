//! A jigsaw on the table.

use std::time::Duration;

use egui::Ui;
use piecewise_core::jigsaw::{Jigsaw, Move, PIECE_SIZE, Point, Tray};
use piecewise_core::{Finish, LogEvent};
use piecewise_play::jigsaw::{Carrier, Material, Options, Sorting};
use piecewise_play::units::{TablePoint, table_box};
use piecewise_play::{Input, Phase, Playable, Viewport};
use piecewise_sound::Effect;
use piecewise_store::{Aids, Entry, SavedView, Settings};
use piecewise_ui::units::{box_in_pixels, rect_in_points};
use piecewise_ui::{Button, Words, listed};

use super::bindings::*;
use super::box_picture::Surroundings;
use super::ending_commands::{FINISHED_MENU, GIVE, WORKSHOP};
use super::keys;
use super::state::JigsawView;
use super::together::TOGETHER;
use super::trays::ROW_HEIGHT;
use crate::appearance::material;
use crate::command::Command;
use crate::frame::Frame;
use crate::standing::{NoRecord, Standing};
use crate::view::{Badge, Bar, Changes, GameState, GameView, Gauge, Outcome, Scene};

impl JigsawView {
    pub(super) fn pieces(&self, words: Words) -> String {
        words.counted("pieces", self.table.game().cut().piece_count() as usize)
    }

    /// The room for the table and the open tray, which the modes and a docked box picture leave.
    pub(super) fn play_viewport(&self, context: &egui::Context) -> Viewport {
        let room = rect_in_points(context, self.viewport.table_area());
        let has_box = self.table.phase() != Phase::Finished && !self.aids.mystery;
        let docked = if has_box { self.box_picture.docked_size(context, room) } else { egui::Vec2::ZERO };
        let taken = (docked + egui::vec2(0.0, self.modes_height(context))) * context.zoom_factor();
        Viewport {
            top: self.viewport.top + f64::from(taken.y),
            right: self.viewport.right + f64::from(taken.x),
            ..self.viewport
        }
    }

    /// Shows the box picture. Returns the part of the table that it hides.
    fn show_box_picture(&mut self, ui: &Ui, frame: &mut Frame) -> Option<egui::Rect> {
        /// The box picture zooms until a piece of it is this many points across.
        const LARGEST_PIECE: f32 = 240.0;
        if self.aids.mystery {
            return None;
        }
        let (cut, (_, sight)) = (self.table.game().cut(), self.table.extents());
        let whole = table_box(cut.frame());
        let share = |point: TablePoint| egui::pos2((point.x / whole.width()) as f32, (point.y / whole.height()) as f32);
        let around = Surroundings {
            game: self.table.game(),
            picture: &self.picture,
            room: rect_in_points(ui, self.viewport.table_area()),
            in_sight: sight.intersection(&whole).map(|seen| egui::Rect::from_min_max(share(seen.min), share(seen.max))),
            widest: whole.width() as f32 / PIECE_SIZE as f32 * LARGEST_PIECE,
        };
        let cover = self.box_picture.cover(ui, &around);
        if let Some(spot) = self.box_picture.show(ui, &around) {
            let point =
                Point::new((f64::from(spot.x) * whole.width()) as i32, (f64::from(spot.y) * whole.height()) as i32);
            self.sort(Sorting::Like(self.colours.sample_at(point)), frame);
        }
        cover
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
        Some(Box::new((&self.table, &self.picture)))
    }

    fn state(&self) -> GameState {
        let (view, is_assisted) = (self.table.view(), self.aids.hints > 0);
        let (time, moves) = (self.table.clock().elapsed(Duration::ZERO), self.table.history().done().len() as u32);
        GameState {
            finish: (self.table.phase() == Phase::Finished).then_some(Finish {
                time,
                moves,
                is_assisted: is_assisted || self.tally.has_authors(),
            }),
            no_record: self.tally.has_authors().then_some(NoRecord::Together),
            is_assisted,
            view: Some(SavedView { x: view.centre.x, y: view.centre.y, zoom: view.zoom.get() }),
            desk: Some(self.desk()),
            is_mystery: self.aids.mystery,
            ..GameState::default()
        }
    }

    fn take_changes(&mut self) -> Changes {
        let (events, hints) = (self.table.take_events(), self.table.hints_taken());
        self.aids.hints = self.aids.hints.saturating_add(hints - std::mem::replace(&mut self.hints_counted, hints));
        let sound = |event: &LogEvent<Move>| match event {
            LogEvent::Moved(step) if step.makes_progress() => Effect::Join,
            _ => Effect::Drop,
        };
        self.aids.border_only = self.table.border_since().is_some();
        let aids = (std::mem::replace(&mut self.saved_aids, self.aids) != self.aids).then_some(Entry::Aided(self.aids));
        let moves = events.iter().filter(|event| matches!(event, LogEvent::Moved(_))).count();
        if moves > 0 {
            self.tally.forget_from(self.table.history().done().len().saturating_sub(moves));
        }
        Changes {
            sounds: Vec::from_iter(events.last().map(sound).or(self.sound.take()).or(self.sound_of_hand())),
            has_moved: moves > 0 || !self.entries.is_empty(),
            entries: self.entries.drain(..).chain(events.iter().map(Entry::logged::<Jigsaw>)).chain(aids).collect(),
        }
    }

    fn handle_input(&mut self, input: Input, now: Duration) -> bool {
        if matches!(input, Input::Press(..) | Input::Pause | Input::Interrupt | Input::Cancel) {
            self.finish_naming(now);
        }
        if self.handle_press(input) {
            return true;
        }
        self.table.handle(input, now);
        let carrier = self.table.carrier().map(|(carrier, _)| carrier);
        let leaves_the_keys =
            matches!(input, Input::MouseMoved(_) | Input::Press(..)) && carrier != Some(Carrier::Keys);
        leaves_the_keys && std::mem::take(&mut self.uses_crosshair) || carrier == Some(Carrier::Mouse)
    }

    fn update(&mut self, viewport: Viewport, frame: &mut Frame) -> bool {
        let words = frame.words;
        let revision = self.table.scene().revision;
        if std::mem::replace(&mut self.border_searched, revision) != revision
            && self.table.border_since().is_some()
            && self.table.phase() == Phase::Playing
            && !self.table.has_loose_border()
        {
            // With only border pieces shown, the table would now seem to have lost its pieces.
            self.table.show_all();
            frame.tell(t!(words, "border-done"));
        }
        let (&Settings { locking, snap_distance, click_to_carry, .. }, Aids { ghost, mystery, .. }) =
            (&*frame.settings, self.aids);
        (self.viewport, self.is_wooden) = (viewport, material(frame.settings) == Material::Wood);
        self.interface_zoom = frame.context.zoom_factor();
        self.viewport.right = (self.panel_width() * self.interface_zoom).into();
        if self.tally.has_authors() {
            let (done, confirmed) =
                (self.table.history().done(), self.at_table.as_ref().map(|it| it.client.confirmed()));
            self.tally.count(&done[..confirmed.unwrap_or(done.len()).min(done.len())]);
        }
        self.table.set_viewport(self.play_viewport(&frame.context));
        self.table.set_options(Options {
            locking: locking.locking(),
            snap_distance,
            reduced_motion: frame.reduces_motion(),
            click_to_carry,
            ghost: ghost && !mystery,
            is_selecting: self.is_selecting,
            material: material(frame.settings),
            shows_seams: frame.settings.shows_seams,
        });
        self.follow_gift(frame);
        self.uses_crosshair |= frame.uses_gamepad();
        keys::shift(self, frame.context.input(|input| input.modifiers.shift), frame);
        false
    }

    fn panel_pixels(&self) -> f64 {
        self.viewport.right
    }

    fn offers(&self, command: Command) -> bool {
        self.is_offered(command)
    }

    fn handle_key(&mut self, event: &egui::Event, frame: &Frame) -> Option<Command> {
        keys::handle_key(self, event, frame)
    }

    fn cancel(&mut self, now: Duration) -> bool {
        self.cancel_shared() || keys::cancel(self, now)
    }

    fn handle_command(&mut self, command: Command, frame: &mut Frame) -> bool {
        self.finish_naming(frame.now);
        self.perform(command, frame)
    }

    fn bar(&self, _: &Standing, frame: &Frame) -> Bar {
        let words = frame.words;
        use Command::*;
        // The smallest phones have no room for the trays, and a level needs the room for its count of moves.
        let has_room = frame.context.content_rect().width() >= 385.0 && !self.is_a_level;
        let (turns, is_shared) = (self.table.game().params().turn_step().is_some(), self.at_table.is_some());
        let together = is_shared.then_some(TOGETHER).into_iter();
        let (tools, narrow_tools) = match self.is_finished() {
            true => (vec![VIEW_MENU, FIT_ALL], vec![VIEW_MENU, FIT_ALL]),
            false => {
                let tools =
                    [Pause, VIEW_MENU, BOX_PICTURE, FIT_ALL, Hint, SORT_MENU, TRAYS, SELECT_MODE, TURN, Redo, Undo];
                let narrow = [SORT_MENU, TRAYS, if turns { TURN } else { BOX_PICTURE }, Undo];
                // The people take the place of the trays, or of the sorts where there is no room for trays.
                let left_out = match (is_shared, has_room) {
                    (false, true) => &[][..],
                    (true, false) => &[TRAYS, SORT_MENU],
                    _ => &[TRAYS],
                };
                let fits = |tool: &Command| !left_out.contains(tool);
                (
                    tools.into_iter().filter(|&tool| tool != TURN || turns).collect(),
                    narrow.into_iter().filter(fits).collect(),
                )
            }
        };
        let [tools, narrow_tools] = [tools, narrow_tools].map(|tools| together.clone().chain(tools).collect());
        let menu: &[_] = match self.table.phase() {
            Phase::Finished => FINISHED_MENU,
            _ if self.uses_crosshair && self.shows_trays() => &[SWITCH_PANE, FullScreen, ChangePuzzle, WORKSHOP, GIVE],
            _ => &[FullScreen, ChangePuzzle, WORKSHOP, GIVE],
        };
        let in_trays: u32 = Tray::all().map(|tray| self.table.game().tray_size(tray)).sum();
        Bar {
            detail: listed(
                [self.pieces(words)]
                    .into_iter()
                    .chain((in_trays > 0 && !self.shows_trays()).then(|| words.counted("in-trays", in_trays as usize))),
            ),
            gauge: match self.is_a_level {
                true => Gauge::Words(words.counted("moves", self.table.history().done().len())),
                false => Gauge::Progress(self.table.game().progress(), self.table.game().cut().piece_count()),
            },
            tools,
            narrow_tools,
            menu: (!is_shared && !self.is_finished())
                .then_some(TOGETHER)
                .into_iter()
                .chain(menu.iter().copied())
                .collect(),
        }
    }

    fn badge(&self, frame: &Frame) -> Option<Badge> {
        self.table_badge(frame)
    }

    fn style_button(&self, command: Command, button: Button, words: Words) -> Button {
        self.styled(command, button, words)
    }

    fn margins(&self, _: &egui::Context) -> egui::Vec2 {
        let below = match self.table.phase() {
            Phase::Finished => self.ending_height(),
            _ if self.shows_trays() => ROW_HEIGHT,
            _ => 0.0,
        };
        egui::vec2(0.0, below)
    }

    fn outcome(&self, standing: &Standing, frame: &Frame) -> Option<Outcome> {
        self.result(standing, frame)
    }

    fn overlay(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let is_covered = self.show_panel(ui, frame);
        if self.viewport.right != f64::from(self.panel_width() * self.interface_zoom) {
            ui.ctx().request_repaint();
        }
        self.show_banner(ui, frame);
        if is_covered {
            return;
        }
        self.paint_pointers(ui, frame);
        self.show_signals(ui, frame);
        if self.table.phase() == Phase::Finished {
            return self.show_ending(ui, frame);
        }
        let viewport = self.play_viewport(ui);
        self.show_trays(ui, frame);
        self.paint_marks(ui, frame);
        self.show_families(ui, frame);
        let map = self.show_minimap(ui, frame);
        self.show_modes(ui, frame);
        self.show_selection_or_hand(ui, frame);
        let covers = self.show_box_picture(ui, frame).into_iter().chain(map);
        self.table.set_covers(covers.map(|cover| box_in_pixels(ui, cover)).collect());
        if self.play_viewport(ui) != viewport || ui.input(|input| input.pointer.any_released()) {
            ui.ctx().request_repaint();
        }
    }
}
