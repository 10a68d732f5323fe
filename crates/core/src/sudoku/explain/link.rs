//! What a step draws on the grid.

use super::Candidate;
use crate::sudoku::{Cell, Digit};

/// What a candidate means to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The candidate is part of a pattern.
    Pattern,
    /// The candidate is true, if the chain's first assumption holds.
    On,
    /// The candidate is false, if the chain's first assumption holds.
    Off,
}

/// An inference from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    from: Candidate,
    to: Candidate,
    is_strong: bool,
}

impl Link {
    pub(super) const fn strong(from: Candidate, to: Candidate) -> Self {
        Self { from, to, is_strong: true }
    }

    pub(super) const fn weak(from: Candidate, to: Candidate) -> Self {
        Self { from, to, is_strong: false }
    }

    /// The candidate at which the link starts.
    pub const fn premise(self) -> (Cell, Digit) {
        self.from
    }

    /// The candidate to which the link leads.
    pub const fn consequence(self) -> (Cell, Digit) {
        self.to
    }

    /// Whether the link is strong ("this is false, so that is true") or weak ("this is true, so that is false").
    pub const fn is_strong(self) -> bool {
        self.is_strong
    }
}
