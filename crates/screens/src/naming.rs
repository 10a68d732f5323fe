//! Games, puzzles and results in the player's words, wherever they are shown.

use std::time::Duration;

use piecewise_assets::levels::Level;
use piecewise_core::daily::Date;
use piecewise_core::{Finish, GameId, Kind, ParUnit};
use piecewise_paintings::Painting;
use piecewise_store::{Challenge, Progress};
use piecewise_ui::{Words, clock, listed};

use crate::info::Catalog;

#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub(crate) words: Words,
    pub(crate) catalog: &'a Catalog,
}

impl Names<'_> {
    pub(crate) fn game(self, kind: Kind) -> String {
        t!(self.words, self.catalog.of(kind).name)
    }

    pub(crate) fn game_tabs(self) -> Vec<(Kind, String)> {
        self.catalog.kinds().into_iter().map(|kind| (kind, self.game(kind))).collect()
    }

    pub(crate) fn painting(self, painting: Painting) -> String {
        t!(self.words, &format!("painting-{}", painting.name()))
    }

    /// A game's size, rules or grade: what it has in common with the games that it competes with.
    pub(crate) fn class(self, id: &GameId) -> String {
        (self.catalog.of(id.kind()).class_name)(id, self.words)
    }

    /// A game's [`Self::class`], after the stage that it has come to if it is endless.
    pub(crate) fn stage_and_class(self, id: &GameId, progress: u32) -> String {
        listed((self.catalog.of(id.kind()).stage_name)(id, progress, self.words).into_iter().chain([self.class(id)]))
    }

    pub(crate) fn challenge(self, challenge: Challenge) -> String {
        match challenge {
            Challenge::Daily(_, date) => self.words.day_and_month(date),
            Challenge::Level(_, index) => t!(self.words, "level", number = index + 1),
        }
    }

    /// What is new in a level.
    pub(crate) fn idea(self, kind: Kind, level: &Level) -> String {
        level
            .idea
            .map_or_else(|| t!(self.words, "practice"), |idea| t!(self.words, &format!("idea-{}-{idea}", kind.name())))
    }

    pub(crate) fn tip(self, kind: Kind, level: &Level) -> Option<String> {
        level.idea.map(|idea| t!(self.words, &format!("idea-{}-{idea}-tip", kind.name())))
    }

    /// A count of moves in words, or `None` in a game in which moves say nothing of how well it went.
    pub(crate) fn moves(self, kind: Kind, count: u32) -> Option<String> {
        self.catalog.of(kind).moves.map(|[key, _]| self.words.counted(key, count as usize))
    }

    pub(crate) fn par(self, kind: Kind, level: &Level) -> String {
        let moves = self.moves(kind, level.par).filter(|_| kind.par_unit() == ParUnit::Moves);
        t!(self.words, "par", figure = moves.unwrap_or_else(|| clock(Duration::from_secs(level.par.into()))))
    }

    pub(crate) fn finish(self, kind: Kind, finish: Finish) -> String {
        if finish.is_assisted {
            return t!(self.words, "with-help");
        }
        listed([clock(finish.time)].into_iter().chain(self.moves(kind, finish.moves)))
    }

    /// A day's results, to be pasted into a message, with the `page` to play on. They give nothing of the puzzles away.
    pub(crate) fn shared_day(self, date: Date, today: Date, progress: &Progress, page: Option<&str>) -> String {
        let words = self.words;
        let result = |kind| {
            Some(t!(
                words,
                "shared-result",
                game = self.game(kind),
                result = self.finish(kind, progress.daily(kind, date)?)
            ))
        };
        let streak = Some(progress.streaks(today).current as usize).filter(|&days| days > 1 && date == today);
        let lines = [t!(words, "shared-title", date = words.date(date))]
            .into_iter()
            .chain(self.catalog.kinds().into_iter().filter_map(result));
        let foot = [streak.map(|days| words.counted("streak", days)), page.map(str::to_owned)];
        Vec::from_iter(lines.chain(foot.into_iter().flatten())).join("\n")
    }
}
