//! A race in figures.

use std::time::Duration;

use piecewise_core::maze::{Ending, Race, Size, Stage, Variant};
use piecewise_store::{GameId, Run, Score, Settings};

use crate::command::Command;
use crate::session::{Emblem, Outcome, Standing};
use crate::ui::Icon;
use crate::{naming, words};

pub(crate) fn variant_name(variant: Variant) -> String {
    t!(&format!("variant-{}", variant.name()))
}

fn size_in_words(size: Size) -> String {
    words::size(size.width(), size.height())
}

pub(crate) fn points(points: i64) -> String {
    let number = words::number(points.unsigned_abs() as usize);
    t!("points", count = points, number = if points < 0 { format!("−{number}") } else { number })
}

/// The score of an endless race, if it has won any points.
pub(super) fn run(race: &Race, time: Duration) -> Option<Score> {
    let run = Run { points: race.score(), level: race.level().number(), largest_maze: race.largest_allowed() };
    (race.params().window().is_some() && run.points > 0).then_some(Score { time, moves: race.steps(), run: Some(run) })
}

pub(super) fn detail(race: &Race, standing: &Standing, settings: &Settings) -> String {
    let best = match standing.all().best_run() {
        Some(run) => Some(points(run.points)),
        None => standing.all().best().filter(|_| settings.show_clock).map(|best| words::stopwatch(best.time)),
    };
    let stand = naming::stand(&GameId::Maze(race.params().clone()), race.level().number());
    words::listed([stand].into_iter().chain(best.map(|best| t!("best-figure", figure = best))))
}

pub(super) fn outcome(race: &Race, time: Duration, standing: &Standing, settings: &Settings) -> Option<Outcome> {
    let Stage::Over(ending) = race.stage() else { return None };
    let offers = &[Command::NewDeal, Command::ChangePuzzle];
    if ending == Ending::Escaped {
        let figures = settings
            .show_clock
            .then(|| words::stopwatch(time))
            .into_iter()
            .chain([words::counted("steps", race.steps() as usize)]);
        let (lines, badge) = (vec![words::listed(figures)], standing.time_badge(settings));
        return Some(Outcome { title: t!("escaped"), emblem: Emblem::Win(Icon::Flag), badge, lines, offers });
    }
    let best = standing.all().best_run().map(|run| {
        t!("best-run", points = points(run.points), level = run.level, size = size_in_words(run.largest_maze))
    });
    let reached = match race.params().window() {
        Some(_) => words::listed([points(race.score()), t!("level", number = race.level().number())]),
        None => words::counted("steps", race.steps() as usize),
    };
    let is_record = race.score() > 0 && standing.has_record(|score| score.run.map(|run| -run.points));
    Some(Outcome {
        title: if ending == Ending::Caught { t!("caught") } else { t!("out-of-time") },
        emblem: Emblem::Loss(if ending == Ending::Caught { Icon::Footprints } else { Icon::Timer }),
        badge: is_record.then(|| t!("record-both")),
        lines: [reached].into_iter().chain(best).collect(),
        offers,
    })
}
