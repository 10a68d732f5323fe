//! Hints, and solving for the player. The frontend does the searching.

use std::time::Duration;

use piecewise_core::slide::{Board, MoveError, Solution};

use super::Table;
use super::solving::{Help, Solving, State};

/// A solve is shown at this pace for each tile, or faster if it would last longer than `LONGEST_SHOW`.
const PACE: Duration = Duration::from_millis(160);
const LONGEST_SHOW: Duration = Duration::from_secs(20);

impl Table {
    /// What a solution of the present board is needed for, if one is.
    pub fn wanted_help(&self) -> Option<Help> {
        if let State::Waiting(help) = self.solving.state { Some(help) } else { None }
    }

    /// Whether a whole solution is being searched for or played.
    pub fn is_solving(&self) -> bool {
        self.solving.is_moving_tiles() || self.wanted_help() == Some(Help::Solve)
    }

    /// Asks for a hint or a solve. Asking for a solve while one is under way stops it.
    pub fn ask_for(&mut self, help: Help, now: Duration) {
        let stops = help == Help::Solve && self.is_solving();
        self.take_back_control(now);
        match help {
            _ if stops || !self.is_players_turn() => {}
            Help::Hint if !self.solving.plan.is_empty() => self.solving.state = State::Hinting,
            _ => self.solving.state = State::Waiting(help),
        }
    }

    /// Takes a search's answer, unless the board has changed since it was asked for.
    pub fn solution_arrived(&mut self, board: &Board, solution: &Solution, now: Duration) {
        match self.wanted_help().filter(|_| board == self.attempt().board()) {
            Some(Help::Hint) => {
                self.solving = Solving { state: State::Hinting, plan: solution.steps().iter().copied().collect() };
                self.assist();
            }
            Some(Help::Solve) => drop(self.perform(solution, now)),
            None => {}
        }
    }

    /// Plays these moves for the player, unless one of them is illegal.
    pub fn perform(&mut self, solution: &Solution, now: Duration) -> Result<(), MoveError> {
        let mut board = self.attempt().board().clone();
        solution.moves().try_for_each(|step| board.slide(step))?;
        self.take_back_control(now);
        if self.is_players_turn() && !solution.steps().is_empty() {
            let pace = PACE.min(LONGEST_SHOW / solution.steps().len() as u32);
            self.solving = Solving {
                state: State::Solving { next_at: now, pace },
                plan: solution.steps().iter().copied().collect(),
            };
            self.assist();
        }
        Ok(())
    }
}
