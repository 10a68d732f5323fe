//! What the end of a game means for the records, the stars and the calendar.

use piecewise_play::Phase;
use piecewise_sound::Effect;
use piecewise_store::{Challenge, Kind, Progress, Score, Scores, Settings};

use super::Tabletop;
use crate::platform::{Platform, Request, Ticket};
use crate::words;

/// The records for this kind and class of game.
#[derive(Default)]
pub(crate) struct Standing {
    /// From before `own`.
    pub(crate) earlier: Scores,
    /// This game's, if it was won since it was opened.
    own: Option<Score>,
}

impl Standing {
    pub(crate) fn all(&self) -> Scores {
        Scores(self.earlier.0.iter().copied().chain(self.own).collect())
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
        self.own.is_some_and(|own| self.earlier.0.iter().all(|&earlier| figure(own) < figure(earlier)))
    }
}

pub(super) struct Results {
    pub(super) standing: Standing,
    pub(super) challenge: Option<Challenge>,
    competes: bool,
    /// The game's end has been stored and sounded, or came before it was opened.
    is_settled: bool,
}

impl Results {
    pub(super) fn new(ticket: Ticket, table: &dyn Tabletop, progress: &Progress, platform: &mut dyn Platform) -> Self {
        let (today, is_settled) = (platform.local_time().date(), table.phase() == Phase::Finished);
        let challenge = Challenge::of(&table.id())
            .filter(|challenge| !matches!(challenge, Challenge::Daily(_, date) if *date > today));
        // A level has stars instead. A second try at a puzzle is no feat, but in a jigsaw, whose solution is no secret.
        let is_repeat = table.id().kind() != Kind::Jigsaw && progress.has_record_of(&table.id());
        let competes = challenge.and_then(Challenge::level).is_none() && !is_repeat;
        platform.send(Request::Scores { ticket, id: table.id(), add: None });
        // It was solved on another machine, or its result could not be stored then.
        if table.finish().is_some() && challenge.is_some_and(|challenge| !progress.has_solved(challenge)) {
            store_finish(table, platform);
            platform.send(Request::ReadProgress);
        }
        Self { standing: Standing::default(), challenge, competes, is_settled }
    }

    /// Returns a sound, once, when the game has ended.
    pub(super) fn settle(
        &mut self,
        ticket: Ticket,
        table: &dyn Tabletop,
        platform: &mut dyn Platform,
    ) -> Option<Effect> {
        if table.phase() != Phase::Finished || std::mem::replace(&mut self.is_settled, true) {
            return None;
        }
        self.standing.own = table.score().filter(|_| self.competes);
        if self.standing.own.is_some() {
            platform.send(Request::Scores { ticket, id: table.id(), add: self.standing.own });
        }
        if self.challenge.is_some() {
            store_finish(table, platform);
        }
        platform.send(Request::ReadProgress);
        Some(if table.finish().is_some() { Effect::Win } else { Effect::Warning })
    }
}

fn store_finish(table: &dyn Tabletop, platform: &mut dyn Platform) {
    if let Some(finish) = table.finish() {
        platform.send(Request::AddFinish(table.id(), finish));
    }
}
