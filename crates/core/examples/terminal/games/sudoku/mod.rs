//! Sudoku.

mod board;

use std::time::Duration;

use piecewise_core::sudoku::{self, Cell, Digit, Hint, Mistake, Move, MoveError, Params, Step};
use piecewise_core::{Direction, Game, History, Status};

use super::{GameView, Message, counted, minutes_and_seconds};
use crate::canvas::{Canvas, Size};
use crate::key::Key;
use crate::palette::{BAD, GOOD, HINT, QUIET};

pub struct Sudoku {
    history: History<sudoku::Sudoku>,
    cursor: Cell,
    is_pencil: bool,
    /// The hint that is shown until the grid changes.
    hint: Option<Hint>,
    hints_taken: usize,
    /// Why the last key did nothing.
    refusal: Option<MoveError>,
}

impl Sudoku {
    pub fn new(params: &Params) -> Self {
        let game = sudoku::Sudoku::generate(params);
        let cursor = Cell::all().find(|&cell| game.clues().get(cell).is_none()).expect("a puzzle has a blank cell");
        Self { history: History::new(game), cursor, is_pencil: false, hint: None, hints_taken: 0, refusal: None }
    }

    fn step(&mut self, way: Direction) {
        let (right, down) = way.offset();
        let wrapped = |from: u8, by: isize| (isize::from(from) + by).rem_euclid(9) as u8;
        let next = Cell::new(wrapped(self.cursor.row(), down), wrapped(self.cursor.column(), right));
        self.cursor = next.unwrap_or(self.cursor);
    }

    fn apply(&mut self, step: Move) {
        match self.history.apply(step) {
            Ok(_) => self.hint = None,
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    fn write(&mut self, digit: Digit) {
        self.apply(if self.is_pencil { Move::ToggleMark(self.cursor, digit) } else { Move::Place(self.cursor, digit) });
    }

    /// Shows a hint, or carries out the one on show.
    fn hint(&mut self) {
        match self.hint.take() {
            Some(Hint::Step(step)) => self.apply(step.to_move()),
            Some(Hint::Mistake { undos, .. }) => (0..undos).for_each(|_| drop(self.history.undo())),
            _ => {
                self.hint = self.history.hint();
                self.hints_taken += 1;
                self.cursor = self.hint.as_ref().and_then(target_of).unwrap_or(self.cursor);
            }
        }
    }

    fn verdict(&self, played: Duration) -> String {
        let help = if self.hints_taken == 0 { "no hints".to_owned() } else { counted(self.hints_taken, "hint") };
        format!("Solved in {}, with {help}!", minutes_and_seconds(played.as_secs()))
    }
}

impl GameView for Sudoku {
    fn status(&self) -> Status {
        self.history.game().status()
    }

    fn press(&mut self, key: Key) {
        self.refusal = None;
        match key {
            Key::Arrow(way) => self.step(way),
            Key::Erase | Key::Char('0' | ' ') => self.apply(Move::Erase(self.cursor)),
            Key::Char(typed @ '1'..='9') => {
                Digit::new(typed as u8 - b'0').into_iter().for_each(|digit| self.write(digit))
            }
            Key::Char('m') => self.is_pencil = !self.is_pencil,
            Key::Char('f') => self.apply(Move::FillMarks),
            Key::Char('c') => self.apply(Move::ClearMarks),
            Key::Char('h') => self.hint(),
            Key::Char('u') if self.history.undo().is_some() => self.hint = None,
            Key::Char('r') if self.history.redo().is_some() => self.hint = None,
            _ => {}
        }
    }

    fn least_room(&self) -> Size {
        board::LEAST_ROOM
    }

    fn draw(&self, room: Size) -> Canvas {
        let cursor = (self.status() == Status::Playing).then_some(self.cursor);
        board::draw(self.history.game(), cursor, self.hint.as_ref(), room)
    }

    fn facts(&self, played: Duration) -> Vec<(&'static str, String)> {
        let game = self.history.game();
        let marks: String = game.marks(self.cursor).iter().map(|digit| digit.to_string()).collect();
        vec![
            ("Time", minutes_and_seconds(played.as_secs())),
            ("Blank", (81 - game.grid().filled().count()).to_string()),
            ("Cell", format!("{} {marks}", self.cursor)),
            ("Using", if self.is_pencil { "pencil" } else { "pen" }.to_owned()),
        ]
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("←↑↓→", "move"),
            ("1-9 0", "write, erase"),
            ("m", "pen or pencil"),
            ("f", "fill in marks"),
            ("c", "clear marks"),
            ("h", "hint"),
            ("u r", "undo, redo"),
        ]
    }

    fn message(&self, played: Duration) -> Message {
        let grid = self.history.game().grid();
        match (self.refusal, self.hint.as_ref(), grid.clashes().next()) {
            _ if self.status() == Status::Solved => Message::new(GOOD, self.verdict(played)),
            (Some(refusal), ..) if refusal != MoveError::NoChange => Message::new(BAD, format!("{refusal}.")),
            (_, Some(Hint::Step(step)), _) => Message::new(HINT, explanation(step)),
            (_, Some(&Hint::Mistake { mistake, undos, .. }), _) => {
                let what = match mistake {
                    Mistake::WrongDigit(cell, digit) => format!("{digit} does not belong in {cell}"),
                    _ => format!("The right digit was rubbed out of {}", mistake.cell()),
                };
                Message::new(BAD, format!("{what}. Press h to undo {}.", counted(undos, "move")))
            }
            (.., Some((first, second))) => Message::new(BAD, format!("{first} and {second} clash.")),
            _ if self.is_pencil => Message::new(QUIET, "A digit now adds a pencil mark, or rubs it out."),
            _ => Message::new(QUIET, "Fill every row, column and box with the digits 1 to 9."),
        }
    }
}

fn target_of(hint: &Hint) -> Option<Cell> {
    match hint {
        Hint::Step(step) => step.placement().or(step.removals().first().copied()).map(|(cell, _)| cell),
        Hint::Mistake { mistake, .. } => Some(mistake.cell()),
        _ => None,
    }
}

/// The message for a hint's step. The key to press comes first, since a long chain may be cut short.
fn explanation(step: &Step) -> String {
    let effect = match (step.placement(), step.removals()) {
        (Some((_, digit)), _) => format!("write {digit}"),
        (None, [(cell, digit)]) => format!("rule {digit} out of {cell}"),
        (None, removals) => format!("rule out {} marks", removals.len()),
    };
    // The step's own text ends with its effect, in solvers' notation.
    let text = step.to_string();
    format!("Press h to {effect}, by {}.", text.rsplit_once(" =>").map_or(&*text, |(reason, _)| reason))
}
