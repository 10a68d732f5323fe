//! A sudoku on the table.

use std::time::Duration;

use egui::{Area, Id, Key, Margin, Panel, Ui, vec2};
use piecewise_core::History;
use piecewise_core::sudoku::{Cell, Digit, Move, Params, Sudoku};
use piecewise_play::sudoku::{Event, Options, Table};
use piecewise_play::{Direction, Input, Phase, Playable, Pointer, Viewport};
use piecewise_sound::Effect;
use piecewise_store::{Aids, Entry, Finish, GameId, Settings};

use super::arrangement::{Arrangement, COLUMN_WIDTH, DOCKED_WORDS, Hint, docked_hint_height};
use super::wording::{cell_name, grade_name};
use super::{advice, drawing, keypad};
use crate::command::Command;
use crate::frame::Frame;
use crate::intent::Intent;
use crate::session::{Bar, Emblem, Gauge, News, NoRecord, Outcome, Standing, Tabletop};
use crate::ui::cells::{Asked, Cells};
use crate::ui::theme::{self, Colours, control_height, space};
use crate::ui::units::rect_in_points;
use crate::ui::{Button, Icon};
use crate::{Scene, words};

pub(crate) struct SudokuTop {
    pub(super) table: Table,
    pub(super) keypad: keypad::Focus,
    hints: u32,
    /// In points.
    window: egui::Vec2,
}

impl SudokuTop {
    pub(crate) fn new(
        history: History<Sudoku>,
        elapsed: Duration,
        aids: Aids,
        exposed: Vec<(Cell, Digit)>,
        viewport: Viewport,
        now: Duration,
    ) -> Self {
        let window = vec2(viewport.size.width as f32, viewport.size.height as f32);
        Self {
            table: Table::new(history, elapsed, viewport, now).with_exposed(exposed),
            keypad: Default::default(),
            hints: aids.hints,
            window,
        }
    }

    pub(super) fn game(&self) -> &Sudoku {
        self.table.history().game()
    }

    fn arrangement(&self) -> Arrangement {
        match self.phase() {
            Phase::Finished => Arrangement::default(),
            _ => Arrangement::new(self.window, self.table.advice().is_some()),
        }
    }

    fn show_hint(&mut self, ui: &mut Ui, place: Hint, frame: &Frame) {
        let around_words = 2.0 * control_height() + space::XL;
        let (dock, room) = match place {
            Hint::Docked => (Panel::bottom("advice").exact_size(docked_hint_height()), DOCKED_WORDS),
            // Its buttons may need two rows.
            Hint::InColumn => (
                Panel::right("column").exact_size(COLUMN_WIDTH),
                ui.available_height() - around_words - control_height(),
            ),
            Hint::Card(width) => {
                let corner = rect_in_points(ui, self.table.layout().0).right_top() + vec2(space::L, -4.0);
                let room = (self.window.y - corner.y - around_words - space::M).clamp(DOCKED_WORDS, 300.0);
                Area::new(Id::unique("advice card")).fixed_pos(corner).show(ui.ctx(), |ui| {
                    theme::floating(ui).inner_margin(Margin { top: 4, ..Margin::same(14) }).show(ui, |ui| {
                        ui.set_width(width - 28.0);
                        advice::show(ui, &mut self.table, room, frame);
                    });
                });
                return;
            }
        };
        let background = egui::Frame::new().fill(Colours::of(ui).surface).inner_margin(Margin::symmetric(14, 4));
        dock.resizable(false).frame(background).show(ui, |ui| advice::show(ui, &mut self.table, room.max(36.0), frame));
    }

    fn sound_of(&self, entry: &Entry) -> Option<Effect> {
        let scene = self.table.scene();
        Some(match *entry {
            Entry::Wrote(Move::Place(cell, _)) if scene.clashes_at(cell) || scene.is_wrong[cell.index()] => {
                Effect::Warning
            }
            Entry::Wrote(Move::Place(..)) if scene.glint.is_some() => Effect::Join,
            Entry::Wrote(Move::Place(..)) => Effect::Drop,
            Entry::Aided(_) | Entry::Exposed(..) => return None,
            _ => Effect::Lift,
        })
    }

    fn show_cells(&mut self, ui: &mut Ui, now: Duration) {
        let (scene, layout) = (self.table.scene(), self.table.layout());
        let label = |cell: Cell| {
            let (place, marks) = (cell_name(cell), scene.marks[cell.index()].iter().map(|digit| digit.to_string()));
            match (scene.clues.get(cell), scene.grid.get(cell), marks.collect::<Vec<_>>().join(" ")) {
                (_, Some(digit), _) if scene.clashes_at(cell) => t!("cell-clash", cell = place, digit = digit.get()),
                (_, Some(digit), _) if scene.is_wrong[cell.index()] => {
                    t!("cell-wrong", cell = place, digit = digit.get())
                }
                (Some(digit), ..) => t!("cell-clue", cell = place, digit = digit.get()),
                (None, Some(digit), _) => t!("cell-digit", cell = place, digit = digit.get()),
                (.., marks) if marks.is_empty() => t!("cell-blank", cell = place),
                (.., marks) => t!("cell-marks", cell = place, marks = marks),
            }
        };
        let (all, context) = (Vec::from_iter(Cell::all()), ui.ctx().clone());
        let cells = Cells { name: t!("sudoku"), columns: 9, rows: 9, cursor: scene.selected.map(Cell::index) };
        let asked =
            cells.show(ui, |index| rect_in_points(&context, layout.area_of(all[index])), |index| label(all[index]));
        match asked {
            Some(Asked::Press(index)) => {
                self.table.handle(Input::Press(Pointer::Primary, layout.area_of(all[index]).center()), now)
            }
            Some(Asked::Visit(index)) => self.table.select(all[index]),
            None => return,
        }
        context.request_repaint();
    }
}

impl Tabletop for SudokuTop {
    fn id(&self) -> GameId {
        GameId::Sudoku(self.game().params().clone())
    }

    fn playable(&self) -> &dyn Playable {
        &self.table
    }

    fn finish(&self) -> Option<Finish> {
        let (time, moves) = (self.clock().elapsed(Duration::ZERO), self.table.history().done().len() as u32);
        (self.phase() == Phase::Finished).then_some(Finish { time, moves, is_assisted: self.is_assisted() })
    }

    fn scene(&self) -> Scene<'_> {
        Scene::Sudoku(Box::new(self.table.scene()))
    }

    fn take_news(&mut self) -> News {
        let mut entries = Vec::new();
        for event in self.table.take_events() {
            let is_help = matches!(event, Event::Hinted | Event::Exposed(..));
            entries.extend(match event {
                Event::Moved(step) => Some(Entry::Wrote(step)),
                Event::Undone => Some(Entry::Undone),
                Event::Redone => Some(Entry::Redone),
                Event::Exposed(cell, digit) => Some(Entry::Exposed(cell, digit)),
                Event::Hinted => None,
            });
            if is_help {
                self.hints = self.hints.saturating_add(1);
                entries.push(Entry::Aided(Aids { hints: self.hints, ..Aids::default() }));
            }
        }
        let sounds = Vec::from_iter(entries.iter().rev().find_map(|entry| self.sound_of(entry)));
        News { entries, sounds }
    }

    fn is_assisted(&self) -> bool {
        self.hints > 0
    }

    fn why_no_record(&self) -> Option<NoRecord> {
        self.game().params().seed().is_none().then_some(NoRecord::OwnPuzzle)
    }

    fn play(&mut self, input: Input, now: Duration) -> bool {
        self.table.handle(input, now);
        false
    }

    fn update(&mut self, viewport: Viewport, frame: &mut Frame) -> bool {
        self.window = frame.context.content_rect().size();
        self.table.set_viewport(viewport);
        self.table
            .set_options(Options { checks: frame.settings.sudoku_checks, reduced_motion: frame.reduces_motion() });
        self.table.handle(Input::Shift(frame.context.input(|input| input.modifiers.shift)), frame.now);
        false
    }

    fn hear(&mut self, event: &egui::Event, frame: &Frame) -> Option<Command> {
        let &egui::Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { return None };
        let (is_free, now) = (!frame.is_on_a_control(), frame.now);
        self.table.handle(Input::Shift(modifiers.shift), now);
        match (key, keypad::digit_of(event), frame.bindings.direction(event)) {
            (_, Some(Some(digit)), _) => self.table.type_digit(digit, now),
            (_, _, Some(direction)) if is_free => self.table.handle(Input::DirectionKey(direction, true), now),
            _ if repeat || !is_free => {}
            (Key::Enter, ..) if self.table.advice().is_some() => return Some(Command::Hint),
            (Key::Enter, ..) if self.table.scene().selected.is_some() => self.keypad.is_wanted = true,
            (Key::Enter, ..) => self.table.handle(Input::DirectionKey(Direction::Up, true), now),
            (Key::Space, ..) => return Some(Command::Pencil),
            _ => {}
        }
        None
    }

    fn back_out(&mut self, now: Duration) -> bool {
        let scene = self.table.scene();
        match self.table.advice() {
            Some(_) => self.table.dismiss_hint(),
            None if scene.selected.is_some() || scene.digit.is_some() => self.table.handle(Input::Cancel, now),
            None => return false,
        }
        true
    }

    fn obey(&mut self, command: Command, frame: &mut Frame) -> bool {
        match command {
            Command::NewDeal => {
                frame.ask(Intent::DealAnew(GameId::Sudoku(Params::graded(
                    self.game().params().grade(),
                    frame.seed >> 32,
                ))));
            }
            _ if self.phase() == Phase::Paused => return false,
            Command::Hint => self.table.ask_for_hint(frame.now),
            Command::Pencil => self.table.toggle_pencil(),
            Command::Erase => self.table.erase(frame.now),
            Command::FillMarks => self.table.play(Move::FillMarks, frame.now),
            Command::ClearMarks => self.table.play(Move::ClearMarks, frame.now),
            Command::Check => frame.settings.sudoku_checks ^= true,
            Command::CopyBoard => frame.copy(self.game().clues().to_string(), t!("puzzle-copied")),
            _ => return false,
        }
        true
    }

    fn bar(&self, standing: &Standing, settings: &Settings) -> Bar {
        use Command::*;
        let best = standing.best_time(settings).map(|time| t!("best-figure", figure = time));
        Bar {
            detail: words::listed([grade_name(self.game().params().grade())].into_iter().chain(best)),
            gauge: Gauge::Progress(self.game().progress(), self.game().blanks()),
            tools: &[FullScreen, Pause, NewDeal, Check, Hint, Redo, Undo],
            narrow_tools: &[Pause, Hint, Undo],
            menu: &[ClearMarks, ChangePuzzle, CopyBoard],
        }
    }

    fn dress(&self, command: Command, button: Button) -> Button {
        let is_playing = self.phase() == Phase::Playing;
        match command {
            Command::Hint => button.enabled(is_playing).selected(self.table.advice().is_some()),
            Command::Pencil => button.selected(self.table.is_pencilling()),
            Command::Check => button.enabled(is_playing).selected(is_playing && self.table.options().checks),
            Command::ClearMarks => button.enabled(is_playing),
            Command::NewDeal => button.labelled(t!("new-puzzle")),
            Command::ChangePuzzle => button.labelled(t!("change-grade")),
            Command::CopyBoard => button.labelled(t!("copy-puzzle")).enabled(self.phase() != Phase::Paused),
            _ => button,
        }
    }

    fn outcome(&self, standing: &Standing, settings: &Settings) -> Option<Outcome> {
        let score = self.finish()?;
        let (grade, time) =
            (grade_name(self.game().params().grade()), settings.show_clock.then(|| words::clock(score.time)));
        let best = standing.best_time(settings).map(|time| t!("best-for-grade", time = time));
        let hints = (self.hints > 0).then(|| words::counted("hints-taken", self.hints as usize));
        let lines = vec![words::listed([grade].into_iter().chain(time)), words::listed(best.into_iter().chain(hints))];
        Some(Outcome {
            title: t!("solved"),
            emblem: Emblem::Win(Icon::Check),
            badge: standing.time_badge(settings),
            lines,
            offers: &[Command::NewDeal, Command::ChangePuzzle],
        })
    }

    fn side_width(&self) -> f32 {
        self.arrangement().at_the_right()
    }

    fn dock_height(&self) -> f32 {
        self.arrangement().below()
    }

    fn overlay(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.show_cells(ui, frame.now);
        if self.phase() == Phase::Finished {
            return;
        }
        let (Arrangement { keys, hint }, before) = (self.arrangement(), self.table.scene());
        keys.into_iter().for_each(|keys| self.show_keypad(ui, keys, frame));
        hint.into_iter().for_each(|place| self.show_hint(ui, place, frame));
        if self.table.scene() != before {
            ui.ctx().request_repaint();
        }
        if let Some(step) = self.table.advice().and_then(|advice| advice.explained()) {
            drawing::paint(ui.painter(), self.table.layout(), step);
        }
    }
}
