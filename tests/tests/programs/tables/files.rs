//! The server's folder.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use piecewise_tests::{Server, User, wait_for};
use serde_json::json;

use super::visitor::Visitor;
use super::{GAME, fetched, file_of, one_table, try_fetching};

const NO_TABLE: &str = "there is no table at this link";

#[test]
fn a_table_expires_when_nobody_has_come_for_long() {
    let (user, mut server, old) = one_table(&[]);
    let [recent, visited] = [(); 2].map(|()| server.share(&user, GAME));
    for (links, days) in [(&old, 31), (&recent, 29), (&visited, 31)] {
        let save = File::options().append(true).open(file_of(&server, &links.players, "piecewise")).unwrap();
        save.set_modified(SystemTime::now() - Duration::from_secs(days * 24 * 3600)).unwrap();
    }
    Visitor::join(&server, &visited.onlookers, "");
    server.restart(&user, &["--expire-days", "30"]);
    wait_for("a table to expire", || server.log().contains("table expired").then_some(()));
    try_fetching(&user, &old.players).assert_one_line_error(1, NO_TABLE);
    assert!(!file_of(&server, &old.players, "json").exists());
    assert_eq!([recent, visited].map(|links| fetched(&user, &links.players).moves), [0; 2]);
}

#[test]
fn a_torn_or_damaged_save_is_played_on_from_its_last_whole_move() {
    for is_torn in [true, false] {
        let (user, mut server, links) = one_table(&[]);
        let (path, mut ada) =
            (file_of(&server, &links.players, "piecewise"), Visitor::join(&server, &links.players, "Ada"));
        let lengths = [1, 2, 3].map(|request| {
            ada.make_move(request);
            fs::metadata(&path).unwrap().len() as usize
        });
        server.kill();
        let mut bytes = fs::read(&path).unwrap();
        if is_torn {
            bytes.truncate(lengths[0] + 14)
        } else {
            bytes[lengths[0] + 14] ^= 1
        }
        fs::write(&path, &bytes).unwrap();

        server.restart(&user, &[]);
        Visitor::join(&server, &links.players, "Ada").make_move(4);
        server.restart(&user, &[]);
        assert_eq!(fetched(&user, &links.players).moves, 2);
        assert_eq!(fs::read(path.with_added_extension("damaged")).ok(), (!is_torn).then_some(bytes));
    }
}

#[test]
fn a_table_that_cannot_be_read_is_left_as_it_is_and_harms_no_other() {
    let (user, server, sound) = one_table(&[]);
    for (extension, contents, logged) in [
        ("piecewise", "not a save", ".piecewise: "),
        ("json", "{\"format\": 1, \"secrets\": \"half-a-secret\"}", ".json is damaged"),
        ("json", "{\"format\": 2}", "was written by a newer server"),
    ] {
        let link = server.share(&user, GAME).players;
        fs::write(file_of(&server, &link, extension), contents).unwrap();
        try_fetching(&user, &link).assert_one_line_error(1, "cannot read or write the table's file");
        wait_for(logged, || server.log().contains(logged).then_some(()));
        assert_eq!(fs::read_to_string(file_of(&server, &link, extension)).unwrap(), contents);

        fs::remove_file(file_of(&server, &link, "piecewise")).unwrap();
        try_fetching(&user, &link).assert_one_line_error(1, NO_TABLE);
    }
    assert!(!server.log().contains("half-a-secret"));
    Visitor::join(&server, &sound.players, "Ada").make_move(1);
}

/// The fixture is a server's folder as a release left it. It must never be changed.
#[test]
fn a_table_in_format_1_opens_whole() {
    let (user, fixture) = (User::default(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/table-1"));
    fs::create_dir(user.path("data")).unwrap();
    for file in fs::read_dir(fixture).unwrap().map(Result::unwrap) {
        // The copy is new, so that it has not expired.
        fs::write(user.path("data").join(file.file_name()), fs::read(file.path()).unwrap()).unwrap();
    }
    let server = Server::start(&user, "data", &[]);
    let link = |secret: &str| format!("{}/#table-fxtre00001-{secret}", server.url());
    let [players, onlookers, host] = ["p", "k", "h"].map(|letter| link(&letter.repeat(26)));

    // The table is locked, and Cy was removed. Ada has a seat, and Bo is a host.
    assert_eq!(Visitor::knock(&server, &players, "Di").farewell(), "Locked");
    assert_eq!(Visitor::knock(&server, &onlookers, "Di").farewell(), "Locked");
    assert_eq!(Visitor::knock(&server, &players, "Cy").farewell(), "Removed");
    assert_eq!(Visitor::knock(&server, &players, "Bo").expect("Welcome")["is_host"], true);
    let table = fetched(&user, &host);
    assert_eq!((table.pieces.len(), table.groups, table.moves), (12, 11, 3));

    let mut ada = Visitor::knock(&server, &players, "Ada");
    let rules = json!({"locking": "AnyPiece", "is_locked": true, "anyone_rearranges": true});
    let names = ["Ada", "Bo", "Cy"];
    let welcome = json!({"you": 0, "is_host": false, "rules": rules, "names": names, "last_request": 2, "undoable": 2});
    assert_eq!(ada.expect("Welcome"), welcome);
    assert_eq!(ada.expect("Said"), json!({"player": 1, "text": "Schöne Ecke!"}));
    ada.make_move(3);
}
