//! Games, puzzles and results in the player's words, wherever they are shown.

use std::time::Duration;

use piecewise_assets::levels::Level;
use piecewise_core::daily::Date;
use piecewise_core::maze::Variant;
use piecewise_store::{Challenge, Finish, GameId, Kind, Progress};

use crate::maze::variant_name;
use crate::platform::Surroundings;
use crate::sudoku::grade_name;
use crate::ui::Icon;
use crate::words;

pub(crate) fn game(kind: Kind) -> String {
    t!(kind.name())
}

pub(crate) fn game_tabs() -> [(Kind, String); 4] {
    Kind::ALL.map(|kind| (kind, game(kind)))
}

pub(crate) fn icon(kind: Kind) -> Icon {
    match kind {
        Kind::Jigsaw => Icon::Puzzle,
        Kind::Slide => Icon::LayoutGrid,
        Kind::Maze => Icon::Route,
        Kind::Sudoku => Icon::Grid3X3,
    }
}

/// Its size, rules or grade: what it has in common with the games that it competes with.
pub(crate) fn class(id: &GameId) -> String {
    match id {
        GameId::Jigsaw(params) => {
            let pieces = words::counted("pieces", params.piece_count() as usize);
            words::listed([pieces].into_iter().chain(params.turn_step().map(|_| t!("turned"))))
        }
        GameId::Slide(params) => words::size(params.size().width(), params.size().height()),
        GameId::Maze(params) if params.window().is_some() => variant_name(params.variant()),
        GameId::Maze(params) => {
            let rules = (params.variant() != Variant::Untimed).then(|| variant_name(params.variant()));
            words::listed(
                [words::size(params.first_size().width(), params.first_size().height())].into_iter().chain(rules),
            )
        }
        GameId::Sudoku(params) => grade_name(params.grade()),
    }
}

/// As [`class`], with the `level` that an endless race has come to.
pub(crate) fn stand(id: &GameId, level: u32) -> String {
    let is_endless = matches!(id, GameId::Maze(params) if params.window().is_some());
    words::listed(is_endless.then(|| t!("level", number = level)).into_iter().chain([class(id)]))
}

pub(crate) fn challenge(challenge: Challenge) -> String {
    match challenge {
        Challenge::Daily(_, date) => words::day_and_month(date),
        Challenge::Level(_, index) => t!("level", number = index + 1),
    }
}

/// What is new in a level.
pub(crate) fn idea(kind: Kind, level: &Level) -> String {
    level.idea.map_or_else(|| t!("practice"), |idea| t!(&format!("idea-{}-{idea}", kind.name())))
}

pub(crate) fn tip(kind: Kind, level: &Level) -> Option<String> {
    level.idea.map(|idea| t!(&format!("idea-{}-{idea}-tip", kind.name())))
}

/// `None` in sudoku, where they say nothing of how well it went.
pub(crate) fn moves(kind: Kind, count: u32) -> Option<String> {
    match kind {
        Kind::Jigsaw | Kind::Slide => Some(words::counted("moves", count as usize)),
        Kind::Maze => Some(words::counted("steps", count as usize)),
        Kind::Sudoku => None,
    }
}

pub(crate) fn par(kind: Kind, level: &Level) -> String {
    t!("par", figure = moves(kind, level.par).unwrap_or_else(|| words::clock(Duration::from_secs(level.par.into()))))
}

pub(crate) fn finish(kind: Kind, finish: Finish) -> String {
    if finish.is_assisted {
        return t!("with-help");
    }
    words::listed([words::clock(finish.time)].into_iter().chain(moves(kind, finish.moves)))
}

/// A day's results, to be pasted into a message. They give nothing of the puzzles away.
pub(crate) fn shared_day(date: Date, today: Date, progress: &Progress) -> String {
    let result =
        |kind| Some(t!("shared-result", game = game(kind), result = finish(kind, progress.daily(kind, date)?)));
    let streak = Some(progress.streaks(today).current as usize).filter(|&days| days > 1 && date == today);
    let lines =
        [t!("shared-title", date = words::date(date))].into_iter().chain(Kind::ALL.into_iter().filter_map(result));
    let foot = [streak.map(|days| words::counted("streak", days)), Surroundings::current().page.map(str::to_owned)];
    Vec::from_iter(lines.chain(foot.into_iter().flatten())).join("\n")
}
