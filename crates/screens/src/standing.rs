//! How a game stands against the records.

use piecewise_core::{Score, Scores};
use piecewise_store::{Barred, Settings};
use piecewise_ui::{Words, clock};

/// Why a result does not count for the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRecord {
    Assisted,
    /// The help was a look at the way to the goal.
    SawTheWay,
    Barred(Barred),
    ShortShuffle,
    OwnPuzzle,
    Together,
}

impl NoRecord {
    pub(crate) fn explain(self, words: Words) -> String {
        match self {
            Self::SawTheWay => t!(words, "no-record-hint"),
            Self::Assisted => t!(words, "no-record-assisted"),
            Self::Barred(Barred::HelpedBefore) => t!(words, "no-record-helped-before"),
            Self::Barred(Barred::SolvedBefore) => t!(words, "no-record-repeat"),
            Self::ShortShuffle => t!(words, "no-record-short"),
            Self::Together => t!(words, "no-record-together"),
            Self::OwnPuzzle => t!(words, "no-record-own"),
        }
    }
}

/// The records for this kind and class of game.
#[derive(Default)]
pub struct Standing {
    /// The scores from before `own`. `None` if they could not be read, so that nothing can be called a record.
    pub(crate) earlier: Option<Scores>,
    /// This game's score, if it was won since it was opened.
    pub(crate) own: Option<Score>,
    /// Why the result does not count, which is known once the game is over.
    pub(crate) no_record: Option<NoRecord>,
}

impl Standing {
    pub(crate) fn all(&self) -> Scores {
        Scores(self.earlier.iter().flat_map(|earlier| earlier.0.iter().copied().chain(self.own)).collect())
    }

    /// The best time as it is written, unless the clock is hidden.
    pub(crate) fn best_time(&self, settings: &Settings) -> Option<String> {
        self.all().best().filter(|_| settings.show_clock).map(|best| clock(best.time))
    }

    /// The badge for a game that has set the best time.
    pub(crate) fn time_badge(&self, settings: &Settings, words: Words) -> Option<String> {
        (settings.show_clock && self.has_record(|score| score.time)).then(|| t!(words, "record-time"))
    }

    /// Whether this game has the lowest `figure` so far.
    pub(crate) fn has_record<T: Ord>(&self, figure: impl Fn(Score) -> T) -> bool {
        let beats = |(own, earlier): (Score, &Scores)| earlier.0.iter().all(|&earlier| figure(own) < figure(earlier));
        self.own.zip(self.earlier.as_ref()).is_some_and(beats)
    }

    /// Whether help was taken with this puzzle, in this game or an earlier one.
    pub(crate) fn is_assisted(&self) -> bool {
        matches!(
            self.no_record,
            Some(NoRecord::Assisted | NoRecord::SawTheWay | NoRecord::Barred(Barred::HelpedBefore))
        )
    }
}
