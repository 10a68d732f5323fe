//! How hard a puzzle is: in a word, and as a number.

use std::fmt;
use std::str::FromStr;

use super::{Step, Technique};

/// The class of the hardest technique that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Singles.
    Easy,
    /// Locked candidates, pairs and triples.
    Medium,
    /// Quads, fish, wings, single-digit patterns and uniqueness.
    Hard,
    /// Chains.
    Expert,
}

impl Grade {
    /// From the easiest up.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its text form, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grade is easy, medium, hard or expert")]
#[non_exhaustive]
pub struct GradeError;

impl FromStr for Grade {
    type Err = GradeError;

    fn from_str(text: &str) -> Result<Self, GradeError> {
        Self::ALL.iter().copied().find(|grade| grade.name().eq_ignore_ascii_case(text.trim())).ok_or(GradeError)
    }
}

/// The hardest step of a puzzle, when the easiest is always taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    hardest: Technique,
    score: u32,
}

impl Rating {
    pub(super) const SOLVED: Self = Self { hardest: Technique::FullHouse, score: 0 };

    pub(super) fn of(step: &Step) -> Self {
        Self { hardest: step.technique, score: step.technique.difficulty() + step.surcharge }
    }

    /// The grade of the hardest technique.
    pub const fn grade(self) -> Grade {
        self.hardest.grade()
    }

    /// The technique of the hardest step.
    pub const fn hardest(self) -> Technique {
        self.hardest
    }

    /// In hundredths. Easy is below 250, medium below 380, hard below 650, and expert goes up to 1200.
    pub const fn score(self) -> u32 {
        self.score
    }
}
