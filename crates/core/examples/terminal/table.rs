//! What surrounds every game: the clock, pausing, leaving, the side panel and the message.

use std::time::Duration;

use piecewise_core::{Clock, Status};

use crate::canvas::{Canvas, Size, Style};
use crate::deal::Puzzle;
use crate::games::{GameView, Message};
use crate::key::Key;
use crate::palette::{ACCENT, HINT, QUIET, TEXT};

const PANEL: Size = Size { width: 21, height: 18 };
const GUTTER: usize = 3;
/// The number of blank rows above the board.
const MARGIN_ROWS: usize = 1;
const MESSAGE_ROWS: usize = 3;
const COMMON_KEYS: [(&str, &str); 4] = [("p", "pause"), ("n", "new game"), ("Esc", "menu"), ("q", "quit")];

/// What a screen of this size leaves for the board.
pub fn board_room(screen: Size) -> Size {
    Size {
        width: screen.width.saturating_sub(GUTTER + PANEL.width),
        height: screen.height.saturating_sub(MARGIN_ROWS + MESSAGE_ROWS),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leave {
    NewGame,
    Menu,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The clock waits for the first key.
    Dealt,
    Playing,
    Paused,
    /// The game is paused until the player confirms leaving with the same key, or presses another.
    Leaving(Leave),
}

pub struct Table {
    title: String,
    game: Box<dyn GameView>,
    clock: Clock,
    state: State,
}

impl Table {
    pub fn new(id: &Puzzle) -> Self {
        Self { title: id.title(), game: id.start(), clock: Clock::default(), state: State::Dealt }
    }

    pub fn least_screen(&self) -> Size {
        let board = self.game.least_room();
        Size {
            width: board.width + GUTTER + PANEL.width,
            height: board.height.max(PANEL.height) + MARGIN_ROWS + MESSAGE_ROWS,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.clock.is_running() && self.game.is_busy()
    }

    pub fn advance(&mut self, now: Duration) {
        self.game.advance(self.clock.elapsed(now));
        if self.is_over() {
            self.clock.stop(now);
        }
    }

    pub fn resize(&mut self, screen: Size) {
        self.game.resize(board_room(screen));
    }

    pub fn pause(&mut self, now: Duration) {
        if self.clock.is_running() {
            self.enter(State::Paused, now);
        }
    }

    pub fn press(&mut self, key: Key, now: Duration) -> Option<Leave> {
        let leave = match key {
            Key::Char('n') => Some(Leave::NewGame),
            Key::Escape => Some(Leave::Menu),
            Key::Char('q') => Some(Leave::Quit),
            _ => None,
        };
        match (self.state, leave) {
            _ if self.is_over() => return leave,
            (State::Dealt, Some(_)) => return leave,
            (State::Leaving(asked), Some(again)) if asked == again => return leave,
            (_, Some(leave)) => self.enter(State::Leaving(leave), now),
            (State::Paused | State::Leaving(_), None) => self.enter(State::Playing, now),
            (_, None) if key == Key::Char('p') => self.enter(State::Paused, now),
            (_, None) => {
                self.enter(State::Playing, now);
                self.game.press(key);
                self.advance(now);
            }
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Duration) {
        let (screen, played) = (canvas.size(), self.clock.elapsed(now));
        let mut board = self.game.draw(board_room(screen));
        let size = board.size();
        if self.state == State::Paused {
            board = Canvas::new(size);
            board.write_centred(size.height / 2, "Paused", Style::ink(HINT).bold());
        }
        let height = size.height.max(PANEL.height);
        let left = (screen.width - size.width - GUTTER - PANEL.width) / 2;
        let top = MARGIN_ROWS + (board_room(screen).height - height) / 2;
        canvas.paste(left, top + (height - size.height) / 2, &board);
        canvas.paste(left + size.width + GUTTER, top + (height - PANEL.height) / 2, &self.panel(played));

        let Message { text, colour } = self.message(played);
        let style = if self.is_over() { Style::ink(colour).bold() } else { Style::ink(colour) };
        let has_spare_row = top + height + MESSAGE_ROWS < screen.height;
        canvas.write_wrapped(top + height + usize::from(has_spare_row), &text, style);
    }

    fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    fn enter(&mut self, state: State, now: Duration) {
        self.state = state;
        if state == State::Playing { self.clock.start(now) } else { self.clock.stop(now) }
    }

    fn message(&self, played: Duration) -> Message {
        let confirm = |key: &str| {
            Message::new(HINT, format!("Give this game up? Press {key} again, or any other key to play on."))
        };
        match self.state {
            State::Paused => Message::new(QUIET, "Press any key to play on."),
            State::Leaving(Leave::NewGame) => confirm("n"),
            State::Leaving(Leave::Menu) => confirm("Esc"),
            State::Leaving(Leave::Quit) => confirm("q"),
            State::Dealt | State::Playing => self.game.message(played),
        }
    }

    fn panel(&self, played: Duration) -> Canvas {
        let mut panel = Canvas::new(PANEL);
        let mut pair = |y, (first, first_ink), (second, second_ink)| {
            panel.write(0, y, first, Style::ink(first_ink));
            panel.write(7, y, second, Style::ink(second_ink));
        };
        let facts = self.game.facts(played);
        facts.iter().zip(2..).for_each(|((name, value), y)| pair(y, (*name, QUIET), (value.as_str(), TEXT)));
        let keys = if self.is_over() { COMMON_KEYS[1..].to_vec() } else { [self.game.keys(), &COMMON_KEYS].concat() };
        keys.iter().zip(3 + facts.len()..).for_each(|(&(key, effect), y)| pair(y, (key, ACCENT), (effect, QUIET)));
        panel.write(0, 0, &self.title, Style::ink(TEXT).bold());
        panel
    }
}
