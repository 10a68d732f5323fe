//! A sliding puzzle on the table.

use std::time::Duration;

use egui::{Id, Ui};
use piecewise_core::slide::{Attempt, Board, Solution};
use piecewise_picture::Pyramid;
use piecewise_play::slide::{Event, Options, Table, Wish};
use piecewise_play::units::LogicalBox;
use piecewise_play::{Input, Phase, Playable, Pointer, Viewport};
use piecewise_render::slide::{shape_of, tiles_look_alike};
use piecewise_sound::Effect;
use piecewise_store::{Barred, Entry, Finish, GameId, Settings};

use super::figures;
use crate::command::Command;
use crate::frame::Frame;
use crate::intent::Intent;
use crate::platform::{Request, Ticket};
use crate::session::{Bar, Gauge, News, NoRecord, Outcome, Standing, Tabletop};
use crate::ui::Button;
use crate::ui::cells::{Asked, Cells};
use crate::ui::units::rect_in_points;
use crate::{Scene, words};

pub(crate) struct SlideTop {
    ticket: Ticket,
    table: Table,
    picture: Option<Pyramid>,
    tiles_look_alike: bool,
    /// The search that is under way.
    searching: Option<(Board, Wish)>,
    /// It had been solved and then undone when it was opened.
    is_second_solve: bool,
    wants_new_deal: bool,
}

impl SlideTop {
    pub(crate) fn new(
        ticket: Ticket,
        attempt: Attempt,
        times: Vec<Duration>,
        picture: Option<Pyramid>,
        elapsed: Duration,
        viewport: Viewport,
    ) -> Self {
        let tiles_look_alike =
            picture.as_ref().is_some_and(|picture| tiles_look_alike(picture, attempt.board().size()));
        let is_second_solve = attempt.tally().has_won && !attempt.board().is_solved();
        let table = Table::new(attempt, times, elapsed, picture.as_ref().map(shape_of), viewport);
        Self { ticket, table, picture, tiles_look_alike, searching: None, is_second_solve, wants_new_deal: false }
    }

    fn show_cells(&mut self, ui: &mut Ui, now: Duration) {
        let (layout, board) = (self.table.layout(), self.table.attempt().board());
        let (size, context) = (board.size(), ui.ctx().clone());
        let area = |cell| {
            rect_in_points(
                &context,
                LogicalBox::from_size(layout.tile())
                    .translate(layout.centre_of(cell).to_vector() - layout.tile().to_vector() / 2.0),
            )
        };
        let label = |cell: usize| {
            let (column, row) = size.place_of(cell);
            let place = t!("cell", row = row + 1, column = column + 1);
            match board.tiles()[cell] {
                0 => t!("cell-gap", cell = place),
                tile if board.is_home(cell) => t!("cell-home", cell = place, digit = tile),
                tile => t!("cell-digit", cell = place, digit = tile),
            }
        };
        let cells = Cells { name: t!("board"), columns: size.width(), rows: size.height(), cursor: Some(board.gap()) };
        if let Some(Asked::Press(cell)) = cells.show(ui, area, label) {
            self.table.handle(Input::Press(Pointer::Primary, layout.centre_of(cell)), now);
            self.table.handle(Input::Release(Pointer::Primary), now);
            context.request_repaint();
        }
    }

    fn search_as_wished(&mut self, frame: &mut Frame) {
        let wanted = self.table.wish().map(|wish| (self.table.attempt().board().clone(), wish));
        if wanted != self.searching {
            self.searching.clone_from(&wanted);
            let search = |(board, wish)| Request::Solve { ticket: self.ticket, board, wish };
            frame.send(wanted.map_or(Request::Cancel(self.ticket), search));
        }
    }
}

/// Remembered in egui's context, which outlives one deal.
fn keys_are_in_use() -> Id {
    Id::unique("slide keys")
}

impl Tabletop for SlideTop {
    fn id(&self) -> GameId {
        GameId::Slide(self.table.attempt().params().clone())
    }

    fn playable(&self) -> &dyn Playable {
        &self.table
    }

    fn finish(&self) -> Option<Finish> {
        let (time, tally) = (self.clock().elapsed(Duration::ZERO), self.table.attempt().tally());
        (self.phase() == Phase::Finished).then_some(Finish { time, moves: tally.moves, is_assisted: tally.is_assisted })
    }

    fn scene(&self) -> Scene<'_> {
        Scene::Slide(self.table.scene(), self.picture.as_ref())
    }

    fn take_news(&mut self) -> News {
        let mut news = News::default();
        for event in self.table.take_events() {
            match event {
                Event::Moved(step, time) => news.entries.push(Entry::Slid(step, time)),
                Event::Undone => news.entries.push(Entry::Undone),
                Event::Redone => news.entries.push(Entry::Redone),
                Event::Tallied(tally) => news.entries.push(Entry::Tallied(tally)),
                Event::WantsNewDeal => self.wants_new_deal = true,
            }
        }
        let has_slid = news.entries.iter().any(|entry| !matches!(entry, Entry::Tallied(_)));
        news.sounds.extend(has_slid.then_some(Effect::Slide));
        news
    }

    fn is_assisted(&self) -> bool {
        self.table.attempt().tally().is_assisted
    }

    fn why_no_record(&self) -> Option<NoRecord> {
        let short = (!self.table.attempt().params().is_full_shuffle()).then_some(NoRecord::ShortShuffle);
        short.or(self.is_second_solve.then_some(NoRecord::Barred(Barred::SolvedBefore)))
    }

    fn play(&mut self, input: Input, now: Duration) -> bool {
        let shown = |table: &Table| (table.scene().lit, table.attempt().board().gap());
        let before = shown(&self.table);
        self.table.handle(input, now);
        shown(&self.table) != before
    }

    fn update(&mut self, viewport: Viewport, frame: &mut Frame) -> bool {
        self.table.set_viewport(viewport);
        self.table.tick(frame.now);
        self.table.set_options(Options {
            marks: super::marks(frame.settings, self.tiles_look_alike),
            hover_to_move: frame.settings.slide_hover,
            is_instant: !frame.settings.slide_animation,
            reduced_motion: frame.reduces_motion(),
            shows_keys: frame.context.data(|data| data.get_temp(keys_are_in_use())).unwrap_or(false),
        });
        self.search_as_wished(frame);
        std::mem::take(&mut self.wants_new_deal)
    }

    fn hear(&mut self, event: &egui::Event, frame: &Frame) -> Option<Command> {
        let is_pressed = matches!(event, egui::Event::Key { pressed: true, .. }) && !frame.is_on_a_control();
        let direction = frame.bindings.direction(event).filter(|_| is_pressed)?;
        frame.context.data_mut(|data| data.insert_temp(keys_are_in_use(), true));
        frame.context.request_repaint();
        self.table.handle(Input::DirectionKey(direction, true), frame.now);
        None
    }

    fn back_out(&mut self, now: Duration) -> bool {
        let is_showing = self.table.shows_goal() || self.table.is_replaying() || self.table.is_solving();
        if is_showing {
            self.table.handle(Input::Cancel, now);
        }
        is_showing
    }

    fn obey(&mut self, command: Command, frame: &mut Frame) -> bool {
        let attempt = self.table.attempt();
        match command {
            Command::NewDeal => {
                frame.ask(Intent::DealAnew(GameId::Slide(attempt.params().clone().with_seed(frame.seed >> 32))))
            }
            Command::Hint => self.table.ask_for(Wish::Hint, frame.now),
            Command::Solve => self.table.ask_for(Wish::Solve, frame.now),
            Command::Goal => self.table.show_goal(!self.table.shows_goal(), frame.now),
            Command::Replay => self.table.toggle_replay(frame.now),
            Command::ColourHint => frame.settings.slide_colour_hint ^= true,
            // Once it is solved, the board worth having is the one that was dealt.
            Command::CopyBoard if attempt.board().is_solved() => {
                frame.copy(attempt.params().board().to_string(), t!("deal-copied"))
            }
            Command::CopyBoard if self.phase() == Phase::Playing => {
                frame.copy(attempt.board().to_string(), t!("board-copied"))
            }
            Command::CopyMoves => frame
                .copy(Solution::from_iter(attempt.history().done().iter().copied()).to_string(), t!("moves-copied")),
            _ => return false,
        }
        self.search_as_wished(frame);
        true
    }

    fn bar(&self, standing: &Standing, settings: &Settings) -> Bar {
        use Command::*;
        let (attempt, is_searching) = (self.table.attempt(), self.table.wish() == Some(Wish::Solve));
        Bar {
            detail: figures::detail(attempt.board().size(), standing, settings),
            gauge: Gauge::Words(if is_searching {
                t!("searching")
            } else {
                words::counted("moves", attempt.tally().moves as usize)
            }),
            tools: &[FullScreen, Pause, NewDeal, Solve, Hint, ColourHint, Goal, Redo, Undo],
            narrow_tools: &[NewDeal, Hint, Undo],
            menu: &[ChangePuzzle, CopyBoard, CopyMoves],
        }
    }

    fn dress(&self, command: Command, button: Button) -> Button {
        let (history, phase, marks) = (self.table.attempt().history(), self.phase(), self.table.scene().marks);
        match command {
            Command::Hint => button.enabled(phase == Phase::Playing),
            Command::Solve => button.enabled(phase == Phase::Playing).selected(self.table.is_solving()),
            Command::Goal => button.enabled(phase == Phase::Playing).selected(self.table.shows_goal()),
            Command::ColourHint => button.selected(marks.home),
            Command::NewDeal => button.labelled(t!("new-shuffle")),
            Command::Replay => button.selected(self.table.is_replaying()),
            Command::CopyBoard => button.enabled(phase != Phase::Paused),
            Command::CopyMoves => button.enabled(!history.done().is_empty()),
            _ => button,
        }
    }

    fn outcome(&self, standing: &Standing, settings: &Settings) -> Option<Outcome> {
        self.table
            .shows_result()
            .then(|| figures::outcome(self.table.attempt(), self.clock().elapsed(Duration::ZERO), standing, settings))
    }

    fn overlay(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.show_cells(ui, frame.now);
    }

    fn solution_arrived(&mut self, board: &Board, solution: &Solution, now: Duration) {
        self.table.solution_arrived(board, solution, now);
    }

    fn perform(&mut self, solution: &Solution, now: Duration) -> Result<(), String> {
        self.table.handle(Input::Resume, now);
        self.table.perform(solution, now).map_err(|_| t!("moves-illegal"))
    }
}
