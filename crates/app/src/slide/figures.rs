//! A solve in figures.

use std::time::Duration;

use piecewise_core::slide::{Attempt, Size, trimmed_average};
use piecewise_store::Settings;

use crate::command::Command;
use crate::session::{Emblem, Outcome, Standing};
use crate::ui::Icon;
use crate::words;

pub(super) fn size_in_words(size: Size) -> String {
    words::size(size.width(), size.height())
}

/// The size, and the bests for it.
pub(super) fn detail(size: Size, standing: &Standing, settings: &Settings) -> String {
    let best = standing.all().best().map(|best| match settings.show_clock {
        true => t!("best", time = words::stopwatch(best.time), moves = words::counted("moves", best.moves as usize)),
        false => t!("best-moves", moves = words::counted("moves", best.moves as usize)),
    });
    words::listed([size_in_words(size)].into_iter().chain(best))
}

pub(super) fn outcome(attempt: &Attempt, time: Duration, standing: &Standing, settings: &Settings) -> Outcome {
    let (tally, size) = (attempt.tally(), attempt.board().size());
    let is_assisted = tally.is_assisted || standing.is_assisted();
    let is_timed = settings.show_clock && !is_assisted;
    let pace = (is_timed && tally.moves > 1 && !time.is_zero())
        .then(|| t!("pace", value = words::hundredths(f64::from(tally.moves) / time.as_secs_f64())));
    let figures = [
        settings.show_clock.then(|| words::stopwatch(time)),
        Some(words::counted("moves", tally.moves as usize)),
        pace,
    ];

    let times: Vec<Duration> = standing.all().0.iter().map(|score| score.time).collect();
    let average = |count| {
        trimmed_average(&times, count)
            .filter(|_| is_timed)
            .map(|time| t!("average", count = count, time = words::stopwatch(time)))
    };
    let par = t!("par", figure = words::number(size.par() as usize));
    let context = [Some(par), average(5), average(12)].into_iter().flatten().filter(|_| standing.no_record.is_none());
    Outcome {
        title: t!("solved"),
        emblem: if is_assisted { Emblem::Win(Icon::Check) } else { Emblem::Stars(size.stars(tally.moves)) },
        badge: match (
            standing.has_record(|score| score.time) && settings.show_clock,
            standing.has_record(|score| score.moves),
        ) {
            (true, true) => Some(t!("record-both")),
            (true, false) => Some(t!("record-time")),
            (false, true) => Some(t!("record-moves")),
            (false, false) => None,
        },
        lines: vec![words::listed(figures.into_iter().flatten()), words::listed(context)],
        offers: &[Command::NewDeal, Command::ChangePuzzle, Command::Replay],
    }
}
