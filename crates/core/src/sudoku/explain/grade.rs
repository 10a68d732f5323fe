//! How hard a puzzle is, in a word.

use std::fmt;
use std::str::FromStr;

/// The class of the hardest technique that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// The puzzle needs only singles.
    Easy,
    /// The puzzle needs locked candidates, pairs or triples.
    Medium,
    /// The puzzle needs quads, fish, wings, single-digit patterns or uniqueness.
    Hard,
    /// The puzzle needs chains.
    Expert,
}

impl Grade {
    /// Every grade, from the easiest up.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The grade's name, in lower case.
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

/// The error for text that names no grade.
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
