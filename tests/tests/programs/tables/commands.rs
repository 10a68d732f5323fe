use std::fs;
use std::net::TcpListener;

use piecewise_core::Game;
use piecewise_core::jigsaw::Jigsaw;
use piecewise_store::{Formats, Played, Save, Source, format};
use piecewise_tests::{Links, Ran, Server, User, photo};
use serde_json::json;

use super::visitor::Visitor;
use super::{GAME, bots, fetched, file_of, one_table, parts, try_fetching, try_sharing, user_with_game};

#[test]
fn bots_play_at_a_shared_table_and_it_is_fetched_as_it_stands() {
    let (user, server, links) = one_table(&[]);
    assert!(links.players.starts_with(&format!("{}/#table-", server.url())), "{}", links.players);
    let (ran, report) = bots(&user, &links.players, "8", "1.2");
    assert_eq!((ran.code, &report["players"], &report["agree"]), (Some(0), &json!(8), &json!(true)), "{ran:?}");
    assert!(report["drop_ms_p50"].as_f64().unwrap() <= report["drop_ms_p99"].as_f64().unwrap());
    for link in [&links.players, &links.onlookers, &links.host] {
        let table = fetched(&user, link);
        assert_eq!((table.id, json!(table.moves)), (user.info(&user.path(GAME)).id, report["acknowledged"].clone()));
        assert!(table.moves > 0);
    }
    // Only a game that has its picture can be shared.
    server.share(&user, "fetched.piecewise");
    bots(&user, &links.onlookers, "1", "1").0.assert_one_line_error(1, "for onlookers");
}

#[test]
fn making_a_table_needs_the_key_unless_the_server_is_open() {
    let user = user_with_game("4");
    let mut server = Server::start(&user, "data", &[]);
    let (url, key) = (server.url(), server.key());
    let share = ["table", "share", GAME, "--server", &url];
    user.cli(&share).assert_one_line_error(1, "needs the owner's key; give --key");
    user.cli(&[&share[..], &["--key", "guess"]].concat()).assert_one_line_error(1, "that is not the one");
    assert_eq!(server.metric("tables"), 0.0);
    Links::read(&Ran::of(user.command("piecewise-cli", &share).env("PIECEWISE_KEY", &key), b"").text());

    server.restart(&user, &["--open"]);
    Links::read(&user.cli(&share).text());
    assert_eq!((server.key(), server.metric("tables")), (key, 2.0));
}

#[test]
fn a_wrong_link_is_an_error_that_says_so() {
    let (user, server, links) = one_table(&[]);
    let (link, (table, secret)) = (&links.players, parts(&links.players));
    let vacant = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    for (wrong, cause) in [
        (link.replace(secret, &"0".repeat(26)), "there is no table at this link"),
        (link.replace(table, &"0".repeat(10)), "there is no table at this link"),
        (link[..link.len() - 1].to_owned(), "cut short or mistyped"),
        (server.url(), "not a link to a table"),
        (link.replace("/#", "/elsewhere/#"), "404"),
        (link.replace(&server.address, &vacant), "cannot reach the server"),
    ] {
        try_fetching(&user, &wrong).assert_one_line_error(1, cause);
        user.cli(&["table", "bots", &wrong, "--players", "2", "--seconds", "1"]).assert_one_line_error(1, cause);
    }
    assert!(!user.path("fetched.piecewise").exists());
    user.cli(&["table", "share", GAME, "--server", &vacant]).assert_one_line_error(1, "cannot reach the server");
}

#[test]
fn the_server_refuses_an_upload_that_is_no_whole_jigsaw() {
    let user = user_with_game("4");
    let (server, game) = (Server::start(&user, "data", &["--open"]), fs::read(user.path(GAME)).unwrap());
    let changed = |at: usize| Vec::from_iter(game.iter().enumerate().map(|(index, byte)| byte ^ u8::from(index == at)));
    let mut save = format::decode(&game, &Formats::default()).unwrap().save;
    let without_picture = format::encode(&save, None);
    save.picture = Some(piecewise_store::ContentHash::of(b"no picture"));
    let sudoku = piecewise_core::sudoku::Sudoku::generate(&"sudoku1_easy_1".parse().unwrap());
    let sudoku = format::encode(&Save::new("sudoku".into(), &Played::fresh(sudoku), None), None);
    for (upload, cause) in [
        (b"a letter".to_vec(), "not a"),
        (changed(30), "damaged"),
        (changed(game.len() - 20), "damaged"),
        (game[..game.len() / 2].to_vec(), "damaged"),
        (without_picture, "lacks its picture"),
        (format::encode(&save, Some(b"no picture")), "picture"),
        (sudoku.clone(), "only a jigsaw"),
    ] {
        let mut visitor = Visitor::greet(&server, "0123456789");
        visitor.send(json!({"Create": {"key": "", "bytes": upload.len(), "locking": null}}));
        visitor.expect("Received");
        visitor.send(json!({"Chunk": upload}));
        let why = visitor.farewell();
        assert!(why["BadGame"].as_str().is_some_and(|text| text.contains(cause)), "{why} does not say {cause}");
    }
    fs::write(user.path("sudoku.piecewise"), sudoku).unwrap();
    try_sharing(&user, &server, "sudoku.piecewise").assert_one_line_error(1, "only a jigsaw");
    assert_eq!([server.metric("tables"), server.metric("stored_bytes")], [0.0; 2]);
}

#[test]
fn only_the_played_pixels_of_a_cropped_picture_are_uploaded() {
    let (user, source) = (User::default(), Source::from_bytes("photo".into(), photo().to_png()).unwrap());
    let id = format!("jigsaw1_classic_3x2_300x200_7_{}_0.5000.5000.10000.10000", source.id);
    let played = Played::fresh(Jigsaw::generate(&id.parse().unwrap()));
    let save = Save::new(source.name.clone(), &played, Some(source.stored_hash));
    fs::write(user.path(GAME), format::encode(&save, Some(&source.stored))).unwrap();

    let server = Server::start(&user, "data", &[]);
    let link = server.share(&user, GAME).players;
    let stored = fs::read(file_of(&server, &link, "piecewise")).unwrap();
    let picture =
        piecewise_picture::decode(format::decode(&stored, &Formats::default()).unwrap().picture.unwrap()).unwrap();
    assert_eq!((picture.width(), picture.height(), picture.pixel(0, 0)), (300, 200, photo().pixel(300, 200)));
    assert!(server.metric("received_bytes_total") < stored.len() as f64 + 200.0);
    assert_eq!(fetched(&user, &link).id, id);
}

#[test]
fn a_tables_tiles_go_only_to_its_guests_and_a_server_without_room_for_them_takes_the_rest() {
    let user = User::default();
    fs::write(user.path(GAME), crate::large::STRIPED_GAME).unwrap();
    let mut server = Server::start(&user, "data", &["--open"]);
    let links = server.share(&user, GAME);
    let (table, secret) = parts(&links.onlookers);
    let ask = |secret: &str, tiles: Vec<u32>| {
        let mut visitor = Visitor::greet(&server, table);
        visitor.send(json!({"FetchTiles": {"secret": secret, "token": ""}}));
        visitor.send(json!({"Tiles": tiles}));
        visitor
    };
    assert_eq!(ask(secret, vec![0]).expect("Tile")[0], 0xFF);
    assert_eq!(ask(secret, vec![u32::MAX]).expect("Tile"), json!([]));
    assert_eq!(ask(&"0".repeat(26), vec![0]).farewell(), "NoTable");
    assert!(ask(secret, vec![0; 65]).farewell()["BadMessage"].is_string());

    let stored = server.metric("stored_bytes");
    server.restart(&user, &["--open", "--max-detail-mib", "0"]);
    assert_eq!(server.metric("stored_bytes"), stored);
    let ran = try_sharing(&user, &server, GAME);
    assert!(ran.code == Some(0) && ran.messages.contains("no room for the full detail"), "{ran:?}");
    assert!(server.metric("stored_bytes") < 1.5 * stored);
}
