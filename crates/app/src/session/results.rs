//! What a game means for the records, the stars and the calendar.

use piecewise_play::Phase;
use piecewise_sound::Effect;
use piecewise_store::{Barred, Challenge, Finish, GameResult, Kind, Progress, ResultKind, Score, Scores, Settings};

use super::Tabletop;
use crate::platform::LocalTime;
use crate::words;

/// Why a result does not count for the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRecord {
    Assisted,
    Barred(Barred),
    ShortShuffle,
    OwnPuzzle,
}

impl NoRecord {
    pub(super) fn explain(self, kind: Kind) -> String {
        match self {
            Self::Assisted if kind == Kind::Maze => t!("no-record-hint"),
            Self::Assisted => t!("no-record-assisted"),
            Self::Barred(Barred::HelpedBefore) => t!("no-record-helped-before"),
            Self::Barred(Barred::SolvedBefore) => t!("no-record-repeat"),
            Self::ShortShuffle => t!("no-record-short"),
            Self::OwnPuzzle => t!("no-record-own"),
        }
    }
}

/// The records for this kind and class of game.
#[derive(Default)]
pub(crate) struct Standing {
    /// From before `own`. `None` if they could not be read, so that nothing can be called a record.
    earlier: Option<Scores>,
    /// This game's, if it was won since it was opened.
    own: Option<Score>,
    /// Once the game is over.
    pub(crate) no_record: Option<NoRecord>,
}

impl Standing {
    pub(crate) fn all(&self) -> Scores {
        Scores(self.earlier.iter().flat_map(|earlier| earlier.0.iter().copied().chain(self.own)).collect())
    }

    /// As it is written, unless the clock is hidden.
    pub(crate) fn best_time(&self, settings: &Settings) -> Option<String> {
        self.all().best().filter(|_| settings.show_clock).map(|best| words::clock(best.time))
    }

    /// The badge for a game that has set the best time.
    pub(crate) fn time_badge(&self, settings: &Settings) -> Option<String> {
        (settings.show_clock && self.has_record(|score| score.time)).then(|| t!("record-time"))
    }

    /// Whether this game has the lowest `figure` so far.
    pub(crate) fn has_record<T: Ord>(&self, figure: impl Fn(Score) -> T) -> bool {
        let beats = |(own, earlier): (Score, &Scores)| earlier.0.iter().all(|&earlier| figure(own) < figure(earlier));
        self.own.zip(self.earlier.as_ref()).is_some_and(beats)
    }

    /// Whether help was taken with this puzzle, in this game or an earlier one.
    pub(crate) fn is_assisted(&self) -> bool {
        matches!(self.no_record, Some(NoRecord::Assisted | NoRecord::Barred(Barred::HelpedBefore)))
    }
}

pub(super) struct Results {
    pub(super) standing: Standing,
    pub(super) challenge: Option<Challenge>,
    /// It is a level or a daily puzzle that had not been solved when it was opened.
    pub(super) is_first_solve: bool,
    /// The game's help has been noted.
    has_noted_help: bool,
    /// The game's end has been noted and sounded, or came before it was opened.
    is_settled: bool,
    /// What has been noted since it was last taken.
    noted: Vec<ResultKind>,
}

impl Results {
    pub(super) fn new(table: &dyn Tabletop, progress: &Progress, now: LocalTime) -> Self {
        let (id, is_settled) = (table.id(), table.phase() == Phase::Finished);
        let challenge = Challenge::of(&id)
            .filter(|challenge| !matches!(challenge, Challenge::Daily(_, date) if *date > now.date()));
        let mut results = Self {
            standing: Standing { earlier: progress.scores(&id), ..Standing::default() },
            challenge,
            is_first_solve: challenge.is_some_and(|challenge| !progress.has_solved(challenge)),
            has_noted_help: table.is_assisted(),
            is_settled,
            noted: Vec::new(),
        };
        if is_settled {
            let (id, moves) =
                (id.to_string(), table.finish().map(|finish| finish.moves).or(table.score().map(|own| own.moves)));
            let mut records = progress.classes.iter().flat_map(|class| &class.records);
            let has_counted = records.any(|record| record.id == id && Some(record.score.moves) == moves);
            results.standing.no_record = results.why_no_record(table, progress).filter(|_| !has_counted);
            // It was solved on another machine.
            results.noted.extend(results.finish(table).filter(|_| results.is_first_solve).map(ResultKind::Solved));
        }
        results
    }

    /// How the game was solved, once it is.
    pub(super) fn finish(&self, table: &dyn Tabletop) -> Option<Finish> {
        table.finish().map(|finish| Finish { is_assisted: finish.is_assisted || self.standing.is_assisted(), ..finish })
    }

    /// A level has stars in place of records.
    fn is_a_level(&self) -> bool {
        self.challenge.and_then(Challenge::level).is_some()
    }

    /// `None` too for a game that was lost with nothing to show.
    fn why_no_record(&self, table: &dyn Tabletop, progress: &Progress) -> Option<NoRecord> {
        let own = table.is_assisted().then_some(NoRecord::Assisted).or(table.why_no_record());
        let has_result = table.finish().is_some() || table.score().is_some();
        own.or(progress.barred(&table.id()).map(NoRecord::Barred)).filter(|_| has_result && !self.is_a_level())
    }

    /// Notes help as soon as it is taken, and the game's end. Returns a sound, once, when the game has ended.
    pub(super) fn follow(&mut self, table: &dyn Tabletop, progress: &Progress) -> Option<Effect> {
        if table.is_assisted() && !std::mem::replace(&mut self.has_noted_help, true) {
            self.noted.push(ResultKind::Helped);
        }
        if table.phase() != Phase::Finished || std::mem::replace(&mut self.is_settled, true) {
            return None;
        }
        let no_record = self.why_no_record(table, progress);
        let own = table.score().filter(|_| no_record.is_none() && !self.is_a_level());
        self.standing = Standing { earlier: progress.scores(&table.id()), own, no_record };
        self.noted.extend(own.map(ResultKind::Scored));
        self.noted.extend(self.challenge.and(self.finish(table)).map(ResultKind::Solved));
        Some(if table.finish().is_some() { Effect::Win } else { Effect::Warning })
    }

    /// Notes the score of an endless race that is left before its end, if it is the best so far.
    pub(super) fn give_up(&mut self, table: &dyn Tabletop, progress: &Progress) {
        let best = progress.scores(&table.id()).and_then(|scores| scores.best_run());
        let is_best = |score: &Score| score.run.is_some_and(|run| best.is_none_or(|best| run.points > best.points));
        self.noted.extend(table.score().filter(|score| !self.is_settled && is_best(score)).map(ResultKind::LeftRun));
    }

    /// What has been noted since it was last taken.
    pub(super) fn take(&mut self, now: impl Fn() -> LocalTime) -> Vec<GameResult> {
        let dated = |kind| GameResult { date: now().since_1970.try_into().unwrap_or(0), kind };
        self.noted.drain(..).map(dated).collect()
    }
}
