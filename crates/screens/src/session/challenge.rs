//! What a daily puzzle or a level adds to a game.

use piecewise_core::Finish;
use piecewise_store::{Challenge, Levels};
use piecewise_ui::listed;

use super::results::Results;
use crate::command::Command::{self, Calendar, CopyResult, Journey, NextLevel, PlayAgain};
use crate::frame::Frame;
use crate::intent::Intent;
use crate::naming::Names;
use crate::view::{Emblem, Outcome};

/// The bar's detail for a challenge, which takes the place of the game's `own`.
pub(super) fn detail(challenge: Challenge, own: String, names: Names) -> String {
    match (challenge, challenge.level()) {
        (Challenge::Level(kind, _), Some(level)) => listed([names.challenge(challenge), names.par(kind, level)]),
        _ => listed([names.challenge(challenge), own]),
    }
}

pub(super) fn outcome(own: Outcome, results: &Results, finish: Option<Finish>, frame: &Frame) -> Outcome {
    let words = frame.words;
    let names = frame.names;
    let Some(challenge) = results.challenge else { return own };
    let figures = own.lines.first().cloned().unwrap_or_default();
    match (challenge, challenge.level(), finish) {
        (Challenge::Level(kind, index), Some(level), Some(finish)) => {
            let stars = finish.stars(kind, level.par);
            let advice = match stars {
                1 => t!(words, "star-without-hints"),
                2 => t!(words, "star-within-par", par = names.par(kind, level)),
                _ => names.par(kind, level),
            };
            let is_whole = frame.progress.next_level(kind).is_none();
            let is_last = is_whole && (results.is_first_solve || index + 1 == kind.levels().len());
            Outcome {
                title: if is_last { t!(words, "journey-done") } else { own.title },
                emblem: Emblem::Stars(stars),
                badge: None,
                lines: vec![figures, advice],
                offers: if is_last { &[Journey, PlayAgain] } else { &[NextLevel, PlayAgain, Journey] },
            }
        }
        (Challenge::Level(..), ..) => Outcome { offers: &[PlayAgain, Journey], ..own },
        (Challenge::Daily(..), ..) => {
            let days = frame.progress.streaks(frame.today()).current as usize;
            let streak = (days > 0).then(|| words.counted("streak", days));
            let context = listed([names.challenge(challenge)].into_iter().chain(streak));
            Outcome { lines: vec![figures, context], offers: &[CopyResult, Calendar], ..own }
        }
    }
}

/// Carries out a challenge's command. Returns whether `command` was one.
pub(super) fn handle_command(command: Command, challenge: Challenge, frame: &mut Frame) -> bool {
    match (command, challenge) {
        (NextLevel, Challenge::Level(kind, index)) => {
            // After the last level comes the first that was skipped.
            let skipped = frame.progress.next_level(kind).filter(|_| index + 1 == kind.levels().len());
            frame.ask(Intent::take_up(Challenge::Level(kind, skipped.unwrap_or(index + 1))));
        }
        (CopyResult, Challenge::Daily(_, date)) => frame.copy_results(date),
        (Journey | Calendar, _) => frame.ask(Intent::LookUp(challenge)),
        _ => return false,
    }
    true
}
