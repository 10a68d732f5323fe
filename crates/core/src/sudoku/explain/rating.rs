//! How hard a puzzle is, as a number.

use super::{Grade, Step, Technique};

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

    /// The difficulty, in hundredths. Easy is below 250, medium below 380, hard below 650, and expert goes up to 1200.
    pub const fn score(self) -> u32 {
        self.score
    }
}
