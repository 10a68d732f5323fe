//! The maze race.

mod board;

use std::time::Duration;

use piecewise_core::maze::{Action, Ending, Move, Params, Race, Stage, TICKS_PER_SECOND, Variant, Window};
use piecewise_core::{Direction, Game, Status};

use super::{GameView, Message, counted, minutes_and_seconds};
use crate::canvas::{Canvas, Size};
use crate::key::Key;
use crate::palette::{BAD, GOOD, HINT, QUIET};

/// The same arrow again within this many ticks is a held key, repeating.
const REPEAT_TICKS: u64 = TICKS_PER_SECOND as u64 / 10;
const HURRY_SECONDS: u32 = 5;

/// The window whose levels grow until they fill `room`.
pub fn maze_window(room: Size) -> Window {
    Window::holding(board::largest_maze(room))
}

pub struct Maze {
    race: Race,
    last_arrow: Option<(Direction, u64)>,
}

impl Maze {
    pub fn new(params: &Params) -> Self {
        Self { race: Race::generate(params), last_arrow: None }
    }

    fn act_at(&mut self, tick: u64, action: Action) {
        self.race.apply(&Move::new(tick, action)).expect("the clock never runs backwards");
    }

    fn act(&mut self, action: Action) {
        self.act_at(self.race.tick(), action);
    }

    /// Terminals do not tell when a key is let go, so arrows steer as swipes do.
    fn steer(&mut self, way: Direction) {
        let now = self.race.tick();
        let is_repeat =
            self.last_arrow.replace((way, now)).is_some_and(|(last, then)| last == way && now - then < REPEAT_TICKS);
        // Two bends later, a repeating key would turn the runner back.
        if !is_repeat || self.race.player().heading.is_none() {
            self.act(Action::Steer(way));
        }
    }

    fn seconds_left(&self) -> Option<u32> {
        self.race.ticks_left().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND))
    }

    fn time_run(&self) -> String {
        minutes_and_seconds(self.race.ticks_run() / u64::from(TICKS_PER_SECOND))
    }

    fn advice(&self) -> String {
        let (seconds, cost) = (Race::CRYSTAL_SECONDS, Race::HINT_COST);
        let prices = format!("A crystal ◆ gives {seconds} seconds, and a hint costs {cost} points.");
        let (exit, hunter) = (board::EXIT, board::HUNTER);
        match self.race.params().variant() {
            Variant::Untimed => format!("Run to the exit {exit} at the bottom right. Steer at the junctions."),
            Variant::Hunter => format!("Run to the exit {exit} before the hunter {hunter} catches you.\n{prices}"),
            _ => format!("Run to the exit {exit} at the bottom right. Steer at the junctions.\n{prices}"),
        }
    }
}

impl GameView for Maze {
    fn status(&self) -> Status {
        self.race.status()
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Arrow(way) => self.steer(way),
            Key::Char('h') => self.act(Action::Hint),
            _ => {}
        }
    }

    fn advance(&mut self, played: Duration) {
        self.act_at(played.as_millis() as u64 * u64::from(TICKS_PER_SECOND) / 1000, Action::Wait);
    }

    fn is_busy(&self) -> bool {
        !self.race.is_at_rest()
    }

    fn resize(&mut self, room: Size) {
        self.act(Action::Reshape(maze_window(room)));
    }

    fn least_room(&self) -> Size {
        board::LEAST_ROOM
    }

    fn draw(&self, room: Size) -> Canvas {
        board::draw(&self.race, room)
    }

    fn facts(&self, _played: Duration) -> Vec<(&'static str, String)> {
        match self.seconds_left() {
            Some(seconds) => vec![
                ("Time", minutes_and_seconds(seconds.into())),
                ("Level", self.race.level().number().to_string()),
                ("Score", self.race.score().to_string()),
            ],
            None => vec![("Time", self.time_run()), ("Steps", self.race.steps().to_string())],
        }
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[("←↑↓→", "run"), ("h", "show the way")]
    }

    fn message(&self, _played: Duration) -> Message {
        let (level, score) = (self.race.level().number(), self.race.score());
        let lost = |how: &str| Message::new(BAD, format!("{how} on level {level}, with {score} points."));
        match (self.race.stage(), self.seconds_left()) {
            (Stage::Cleared(points, _), _) => Message::new(GOOD, format!("Level {level} cleared! +{points} points")),
            (Stage::Over(Ending::Escaped), _) => {
                let steps = counted(self.race.steps() as usize, "step");
                Message::new(GOOD, format!("You escaped in {steps} and {}!", self.time_run()))
            }
            (Stage::Over(Ending::Caught), _) => lost("Caught"),
            (Stage::Over(_), _) => lost("Out of time"),
            (Stage::Ready, _) if level > 1 => Message::new(QUIET, "The clock starts when you do."),
            (_, Some(seconds @ ..=HURRY_SECONDS)) => {
                Message::new(HINT, format!("Hurry! {} left.", counted(seconds as usize, "second")))
            }
            _ => Message::new(QUIET, self.advice()),
        }
    }
}
