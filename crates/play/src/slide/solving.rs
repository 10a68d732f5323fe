//! Hints, and solving for the player. The frontend does the searching.

use std::collections::VecDeque;
use std::time::Duration;

use piecewise_core::slide::{Board, Direction, Move, MoveError, Solution};

use super::Table;

/// A solve is shown at this pace for each tile, or faster if it would last longer than the other.
const PACE: Duration = Duration::from_millis(160);
const LONGEST_SHOW: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Hint,
    Solve,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Waiting(Wish),
    Hinting,
    Solving {
        next_at: Duration,
        pace: Duration,
    },
}

#[derive(Default)]
pub(super) struct Solving {
    state: State,
    /// A way on from the present board. It is kept while it is followed, so that hints cannot lead in circles.
    plan: VecDeque<Direction>,
}

impl Solving {
    pub(super) fn hint(&self) -> Option<Direction> {
        self.plan.front().copied().filter(|_| self.state == State::Hinting)
    }

    pub(super) fn is_moving_tiles(&self) -> bool {
        matches!(self.state, State::Solving { .. })
    }

    pub(super) fn stop(&mut self) {
        if self.is_moving_tiles() {
            // A pasted solution need not lead to the goal, so it must not serve for hints.
            self.plan.clear();
        }
        self.state = State::Idle;
    }

    /// The board has changed by `step`.
    pub(super) fn follow(&mut self, step: Move) {
        if !(0..step.tiles).all(|_| self.plan.pop_front() == Some(step.direction)) {
            self.plan.clear();
        }
        if !self.is_moving_tiles() || self.plan.is_empty() {
            self.state = State::Idle;
        }
    }

    /// The next run that is due.
    pub(super) fn due(&mut self, now: Duration) -> Option<Move> {
        let State::Solving { next_at, pace } = &mut self.state else { return None };
        let direction = *self.plan.front().filter(|_| *next_at <= now)?;
        let tiles = self.plan.iter().take_while(|&&next| next == direction).count();
        *next_at += *pace * tiles as u32;
        Some(Move::new(direction, tiles as u8))
    }
}

impl Table {
    /// What a solution of the present board is needed for, if one is.
    pub fn wish(&self) -> Option<Wish> {
        if let State::Waiting(wish) = self.solving.state { Some(wish) } else { None }
    }

    /// Whether it is searching for a whole solution, or playing one.
    pub fn is_solving(&self) -> bool {
        self.solving.is_moving_tiles() || self.wish() == Some(Wish::Solve)
    }

    /// Asking for a solve while one is under way stops it.
    pub fn ask_for(&mut self, wish: Wish, now: Duration) {
        let stops = wish == Wish::Solve && self.is_solving();
        self.take_back_control(now);
        match wish {
            _ if stops || !self.is_players_turn() => {}
            Wish::Hint if !self.solving.plan.is_empty() => self.solving.state = State::Hinting,
            _ => self.solving.state = State::Waiting(wish),
        }
    }

    /// An answer for a board that has changed since is ignored.
    pub fn solution_arrived(&mut self, board: &Board, solution: &Solution, now: Duration) {
        match self.wish().filter(|_| board == self.attempt().board()) {
            Some(Wish::Hint) => {
                self.solving = Solving { state: State::Hinting, plan: solution.steps().iter().copied().collect() };
                self.assist();
            }
            Some(Wish::Solve) => drop(self.perform(solution, now)),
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
