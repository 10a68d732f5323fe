//! The way to the goal that hints and a solve follow.

use std::collections::VecDeque;
use std::time::Duration;

use piecewise_core::slide::{Direction, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Solve,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum State {
    #[default]
    Idle,
    Waiting(Help),
    Hinting,
    Solving {
        next_at: Duration,
        pace: Duration,
    },
}

#[derive(Default)]
pub(super) struct Solving {
    pub(super) state: State,
    /// The moves from the present board. They are kept while they are followed, so that hints cannot lead in circles.
    pub(super) plan: VecDeque<Direction>,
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

    /// Updates the plan after the board has changed by `step`.
    pub(super) fn follow(&mut self, step: Move) {
        if !(0..step.tiles).all(|_| self.plan.pop_front() == Some(step.direction)) {
            self.plan.clear();
        }
        if !self.is_moving_tiles() || self.plan.is_empty() {
            self.state = State::Idle;
        }
    }

    /// Returns the solve's next run of tiles, if it is due.
    pub(super) fn due(&mut self, now: Duration) -> Option<Move> {
        let State::Solving { next_at, pace } = &mut self.state else { return None };
        let direction = *self.plan.front().filter(|_| *next_at <= now)?;
        let tiles = self.plan.iter().take_while(|&&next| next == direction).count();
        *next_at += *pace * tiles as u32;
        Some(Move::new(direction, tiles as u8))
    }
}
