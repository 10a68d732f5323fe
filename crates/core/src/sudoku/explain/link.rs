//! What a step draws on the grid.

use super::Candidate;
use crate::sudoku::{Cell, Digit};

/// What a candidate means to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Part of a pattern.
    Pattern,
    /// True, if the chain's first assumption holds.
    On,
    /// False, if the chain's first assumption holds.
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

    /// Where it starts.
    pub const fn premise(self) -> (Cell, Digit) {
        self.from
    }

    /// Where it leads.
    pub const fn consequence(self) -> (Cell, Digit) {
        self.to
    }

    /// A strong link says "this is false, so that is true", and a weak one "this is true, so that is false".
    pub const fn is_strong(self) -> bool {
        self.is_strong
    }
}
