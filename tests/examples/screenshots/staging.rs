//! A made-up player's games and records.

use std::fs;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use piecewise_core::daily::Date;
use piecewise_core::jigsaw::Jigsaw;
use piecewise_core::{Finish, Game, Kind};
use piecewise_store::storage::Disk;
use piecewise_store::{Challenge, Folders, GameResult, Library, ResultKind};
use piecewise_tests::User;
use pollster::block_on;
use serde_json::json;

const DAY: u64 = 24 * 60 * 60;

/// A player without records. The clock is hidden, since it would race in a film that is shot a step at a time.
pub fn newcomer([width, height]: [u32; 2]) -> User {
    let (user, window) = (User::default(), json!({"width": width, "height": height, "maximised": false}));
    let settings = json!({"theme": "dark", "table_colour": "green", "show_clock": false, "window": window});
    fs::create_dir_all(user.path("piecewise")).unwrap();
    fs::write(user.path("piecewise/settings.json"), settings.to_string()).unwrap();
    user
}

/// A player with some weeks of play behind them, and these settings.
pub fn player(theme: &str, felt: &str) -> User {
    let user = User::default();
    let (library, now) = (library_of(&user), SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs());
    let window = json!({"width": 1280, "height": 800, "maximised": false});
    let solve = |game: u64| {
        let (time_ms, moves) = (58_000 + 1_500_000 / (game + 9) + game * 7919 % 23 * 1730, 150 + game * 37 % 90);
        json!({"time_ms": time_ms, "moves": moves, "id": format!("slide1_4x4_r{game}"), "date": now - (30 - game) * DAY})
    };
    fs::create_dir_all(user.path("piecewise")).unwrap();
    for (name, contents) in [
        ("settings", json!({"theme": theme, "table_colour": felt, "window": window})),
        ("records", json!({"slide 4x4": Vec::from_iter((0..30).map(solve))})),
    ] {
        fs::write(user.path(&format!("piecewise/{name}.json")), contents.to_string()).unwrap();
    }

    let today = Date::EPOCH.plus((now / DAY) as i64).unwrap();
    let days = [(0, 2), (1, 4), (2, 3), (3, 4), (4, 1), (7, 2), (8, 4), (9, 3), (10, 1), (14, 4)].into_iter();
    let dailies = days.flat_map(|(ago, games)| {
        Kind::ALL.iter().copied().rev().take(games).map(move |kind| Challenge::Daily(kind, today.plus(-ago).unwrap()))
    });
    for (index, challenge) in (0..).zip((0..6).map(|level| Challenge::Level(Jigsaw::KIND, level)).chain(dailies)) {
        let finish = Finish {
            time: Duration::from_secs(47 + u64::from(index) * 31 % 200),
            moves: 9 + index * 17,
            is_assisted: false,
        };
        let result = GameResult { date: 0, kind: ResultKind::Solved(finish) };
        block_on(library.add_results(&[(challenge.id().unwrap(), result)])).unwrap();
    }
    user
}

pub fn library_of(user: &User) -> Library {
    Library::new(Disk, Folders::at(&user.path("piecewise")))
}
