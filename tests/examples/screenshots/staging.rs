//! A made-up player's games and records.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use piecewise_core::daily::Date;
use piecewise_core::jigsaw::{Jigsaw, Locking, Point, Snap};
use piecewise_core::{Finish, Framing, Game, Kind, LogEvent};
use piecewise_paintings::Painting;
use piecewise_store::storage::Disk;
use piecewise_store::{Autosave, Challenge, Entry, Folders, GameResult, Library, Played, ResultKind, Save, Source};
use piecewise_tests::User;
use pollster::block_on;
use serde_json::json;

const DAY: u64 = 24 * 60 * 60;

/// With some weeks of play behind them, and these settings.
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

fn library_of(user: &User) -> Library {
    Library::new(Disk, Folders::at(&user.path("piecewise")))
}

/// Its border and its upper left part lie in the frame.
pub fn half_done_jigsaw(user: &User) -> PathBuf {
    let painting = Painting::ALL[0];
    let source = Source::painted(painting, painting.showcase_seed(), "Hillside town".into());
    let mut game = Jigsaw::scattered(&source.params(Framing::default(), 96).unwrap(), 1280, 756);
    let save = Save::new(source.name.clone(), &Played::fresh(game.clone()), Some(source.stored_hash));
    let (cut, mut entries) = (game.cut().clone(), vec![Entry::Elapsed(Duration::from_secs(512))]);
    let size = cut.frame().size();
    for piece in cut.pieces().filter(|piece| piece.is_border() || piece.centre().x + piece.centre().y < size.x * 4 / 5)
    {
        let step = game.plan_drop(piece.id(), Point::default(), Snap::new(1, Locking::AnyPiece)).unwrap();
        game.apply(&step).unwrap();
        entries.push(Entry::logged::<Jigsaw>(&LogEvent::Moved(step)));
    }
    let mut autosave = Autosave::start(&library_of(user), save, Some(source.stored));
    block_on(autosave.record(entries)).unwrap();
    let path = autosave.path().unwrap().to_owned();
    block_on(autosave.close()).unwrap();
    path
}
