//! The sliding puzzle.

mod board;

use std::collections::VecDeque;
use std::time::Duration;

use piecewise_core::slide::{Attempt, Params, Search};
use piecewise_core::{Direction, Game, Status};

use super::{GameView, Message, counted, minutes_and_seconds};
use crate::canvas::{Canvas, Size};
use crate::key::Key;
use crate::palette::{GOOD, HINT, QUIET};

/// The search's work per frame: about 10 ms, so that keys are still answered while a large board is searched.
const SEARCH_BUDGET: u32 = 10_000;

enum Hint {
    Off,
    Searching(Search),
    /// The solution found. It is kept while the player follows it, since a new search might choose another way.
    Route(VecDeque<Direction>),
}

pub struct Slide {
    attempt: Attempt,
    hint: Hint,
}

impl Slide {
    pub fn new(params: &Params) -> Self {
        Self { attempt: Attempt::new(params), hint: Hint::Off }
    }

    fn hinted_way(&self) -> Option<Direction> {
        if let Hint::Route(route) = &self.hint { route.front().copied() } else { None }
    }

    fn hinted_cell(&self) -> Option<usize> {
        self.attempt.board().cells_moved_by(self.hinted_way()?.into()).ok()?.next()
    }

    fn slide(&mut self, way: Direction) {
        if self.attempt.slide(way.into()).is_ok() {
            match &mut self.hint {
                Hint::Route(route) if route.front() == Some(&way) => drop(route.pop_front()),
                hint => *hint = Hint::Off,
            }
        }
    }

    fn hint(&mut self) {
        if let Hint::Off = self.hint {
            self.attempt.assist();
            self.hint = Hint::Searching(Search::quick(self.attempt.board()));
        } else if let Some(way) = self.hinted_way() {
            self.slide(way);
        }
    }

    fn verdict(&self, played: Duration) -> String {
        let (moves, time) = (self.attempt.tally().moves, minutes_and_seconds(played.as_secs()));
        let stars = usize::from(self.attempt.board().size().stars(moves));
        let rating = match self.attempt.tally().is_assisted {
            true => ", with hints.".to_owned(),
            false => format!("! {}{}", "★".repeat(stars), "☆".repeat(3 - stars)),
        };
        format!("Solved in {} and {time}{rating}", counted(moves as usize, "move"))
    }
}

impl GameView for Slide {
    fn status(&self) -> Status {
        self.attempt.history().game().status()
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Arrow(way) => self.slide(way),
            Key::Char('h') => self.hint(),
            Key::Char('u') if self.attempt.undo().is_some() => self.hint = Hint::Off,
            Key::Char('r') if self.attempt.redo().is_some() => self.hint = Hint::Off,
            _ => {}
        }
    }

    fn advance(&mut self, _played: Duration) {
        if let Hint::Searching(search) = &mut self.hint
            && let Some(solution) = search.step(SEARCH_BUDGET)
        {
            self.hint = Hint::Route(solution.steps().iter().copied().collect());
        }
    }

    fn is_busy(&self) -> bool {
        matches!(self.hint, Hint::Searching(_))
    }

    fn least_room(&self) -> Size {
        board::least_room(self.attempt.board())
    }

    fn draw(&self, room: Size) -> Canvas {
        board::draw(self.attempt.board(), self.hinted_cell(), room)
    }

    fn facts(&self, played: Duration) -> Vec<(&'static str, String)> {
        let size = self.attempt.board().size();
        vec![
            ("Time", minutes_and_seconds(played.as_secs())),
            ("Moves", self.attempt.tally().moves.to_string()),
            ("Par", size.par().to_string()),
            ("Home", format!("{} of {}", self.attempt.history().game().progress(), size.cells() - 1)),
        ]
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[("←↑↓→", "slide a tile"), ("h", "hint"), ("u r", "undo, redo")]
    }

    fn message(&self, played: Duration) -> Message {
        if self.status() == Status::Solved {
            return Message::new(GOOD, self.verdict(played));
        }
        match (&self.hint, self.hinted_cell().zip(self.hinted_way())) {
            (Hint::Route(route), Some((cell, way))) => {
                let (tile, left) = (self.attempt.board().tiles()[cell], counted(route.len(), "move"));
                Message::new(HINT, format!("Slide {tile} {}, or press h to have it done. {left} to go.", name_of(way)))
            }
            (Hint::Searching(_), _) => Message::new(HINT, "Looking for a way…"),
            _ => Message::new(QUIET, "An arrow slides a tile into the gap. Put them in order, with the gap last."),
        }
    }
}

fn name_of(way: Direction) -> &'static str {
    match way {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}
