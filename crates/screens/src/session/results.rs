//! What a game means for the records, the stars and the calendar.

use piecewise_core::{Finish, GameId, Score, jigsaw};
use piecewise_jobs::LocalTime;
use piecewise_play::Phase;
use piecewise_sound::Effect;
use piecewise_store::{Challenge, GameResult, Progress, ResultKind};

use crate::standing::{NoRecord, Standing};
use crate::view::{GameState, GameView};

pub(super) struct Results {
    id: GameId,
    pub(super) standing: Standing,
    pub(super) challenge: Option<Challenge>,
    /// Whether the game is a level or a daily puzzle that had not been solved when it was opened.
    pub(super) is_first_solve: bool,
    /// Whether the help that was taken in this game has been noted.
    has_noted_help: bool,
    /// Whether the game's end has been noted and sounded, or came before the game was opened.
    is_settled: bool,
    /// The results that have been noted and not yet taken.
    noted: Vec<ResultKind>,
}

impl Results {
    /// Starts following a game. With `finish_is_unrecorded`, a game that is already solved is noted as solved.
    pub(super) fn new(
        id: GameId,
        table: &dyn GameView,
        progress: &Progress,
        now: LocalTime,
        finish_is_unrecorded: bool,
    ) -> Self {
        let (state, is_settled) = (table.state(), table.phase() == Phase::Finished);
        let challenge = Challenge::of(&id)
            .filter(|challenge| !matches!(challenge, Challenge::Daily(_, date) if *date > now.date()));
        let mut results = Self {
            standing: Standing { earlier: progress.scores(&id), ..Standing::default() },
            challenge,
            is_first_solve: challenge.is_some_and(|challenge| !progress.has_solved(challenge)),
            has_noted_help: state.is_assisted,
            id,
            is_settled,
            noted: Vec::new(),
        };
        if is_settled {
            let (id, moves) =
                (results.id.as_str(), state.finish.map(|finish| finish.moves).or(state.score().map(|own| own.moves)));
            let mut records = progress.classes.iter().flat_map(|class| &class.records);
            let has_counted = records.any(|record| record.id == id && Some(record.score.moves) == moves);
            results.standing.no_record = results.why_no_record(&state, progress).filter(|_| !has_counted);
            results.noted.extend(
                results
                    .finish(table)
                    .filter(|_| results.is_first_solve && finish_is_unrecorded)
                    .map(ResultKind::Solved),
            );
        }
        results
    }

    /// How the game was solved, once it is.
    pub(super) fn finish(&self, table: &dyn GameView) -> Option<Finish> {
        table
            .state()
            .finish
            .map(|finish| Finish { is_assisted: finish.is_assisted || self.standing.is_assisted(), ..finish })
    }

    /// Whether the game is a level, which has stars in place of records.
    fn is_a_level(&self) -> bool {
        self.challenge.and_then(Challenge::level).is_some()
    }

    /// Why the result is kept out of the records. `None` too for a level, or a game lost with nothing to show.
    fn why_no_record(&self, state: &GameState, progress: &Progress) -> Option<NoRecord> {
        let own = if state.is_assisted && state.no_record != Some(NoRecord::SawTheWay) {
            Some(NoRecord::Assisted)
        } else {
            state.no_record
        };
        let has_result = state.finish.is_some() || state.score().is_some();
        own.or(progress.barred(&self.id).map(NoRecord::Barred)).filter(|_| has_result && !self.is_a_level())
    }

    /// Notes help as soon as it is taken, and the game's end. Returns a sound, once, when the game has ended.
    pub(super) fn follow(&mut self, table: &dyn GameView, progress: &Progress) -> Option<Effect> {
        let state = table.state();
        if state.is_assisted && !std::mem::replace(&mut self.has_noted_help, true) {
            self.noted.push(ResultKind::Helped);
        }
        if table.phase() != Phase::Finished || std::mem::replace(&mut self.is_settled, true) {
            return None;
        }
        let no_record = self.why_no_record(&state, progress);
        let own = state.score().filter(|_| no_record.is_none() && !self.is_a_level());
        self.standing = Standing { earlier: progress.scores(&self.id), own, no_record };
        self.noted.extend(own.map(ResultKind::Scored));
        // The shelf shows when a jigsaw was finished, also if it set no record.
        let needs_a_date = self.id.kind() == jigsaw::KIND && own.is_none() && Challenge::of(&self.id).is_none();
        self.noted
            .extend(self.finish(table).filter(|_| self.challenge.is_some() || needs_a_date).map(ResultKind::Solved));
        Some(if state.finish.is_some() { Effect::Win } else { Effect::Warning })
    }

    /// Notes the score of an endless race that is left before its end, if it is the best so far.
    pub(super) fn give_up(&mut self, table: &dyn GameView, progress: &Progress) {
        let best = progress.scores(&self.id).and_then(|scores| scores.best_run());
        let is_best = |score: &Score| score.run.is_some_and(|run| best.is_none_or(|best| run.points > best.points));
        self.noted
            .extend(table.state().score().filter(|score| !self.is_settled && is_best(score)).map(ResultKind::LeftRun));
    }

    /// Takes the results that have been noted since the last call, and dates them.
    pub(super) fn take(&mut self, now: impl Fn() -> LocalTime) -> Vec<GameResult> {
        let dated = |kind| GameResult { date: now().since_1970.try_into().unwrap_or(0), kind };
        self.noted.drain(..).map(dated).collect()
    }
}
