use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use piecewise_picture::Picture;
use piecewise_tests::{PATIENCE, User, wait_for};
use serde_json::json;
use tungstenite::Message;

use super::visitor::Visitor;
use super::{GAME, fetched, one_table, parts, try_fetching, try_sharing};

#[test]
fn a_message_past_a_limit_ends_only_its_own_connection() {
    let (_user, server, links) = one_table(&[]);
    let mut bystander = Visitor::join(&server, &links.players, "Bo");
    let padded = |bytes: usize| Message::text(format!("{{\"Say\":\"Hi\"}}{}", " ".repeat(bytes - 12)));

    let mut ada = Visitor::join(&server, &links.players, "Ada");
    ada.socket.send(padded(4 << 20)).unwrap();
    assert_eq!(ada.expect("Said")["text"], "Hi");
    // This is the header of a text frame of one byte more.
    ada.socket.get_mut().write_all(&[0x81, 0xff, 0, 0, 0, 0, 0, 0x40, 0, 1, 0, 0, 0, 0]).unwrap();
    assert_eq!(ada.expect("Farewell"), json!({"TooLarge": 4 << 20}));

    let mut stranger = Visitor::greet(&server, parts(&links.players).0);
    stranger.socket.send(padded(200 << 10)).unwrap();
    assert_eq!(stranger.expect("Farewell"), json!({"TooLarge": 64 << 10}));

    let mut ada = Visitor::join(&server, &links.players, "Ada");
    ada.send(json!({"Say": "é".repeat(500)}));
    ada.send(json!({"Say": "é".repeat(501)}));
    assert_eq!(ada.farewell(), json!({"BadMessage": "a line of chat has at most 500 characters"}));
    let long_name = Visitor::knock(&server, &links.players, &"n".repeat(33));
    assert_eq!(long_name.farewell(), json!({"BadMessage": "a name has at most 32 characters"}));
    bystander.make_move(1);
}

#[test]
fn a_flood_is_cut_off() {
    let (_user, server, links) = one_table(&[]);
    let point = json!({"Point": {"tray": null, "at": {"x": 0, "y": 0}, "turn": 0}});
    let undo = json!({"Act": {"request": 1, "seen": 0, "action": "Undo"}});
    for (message, count) in [(json!({"Say": "Hi"}), 400), (undo, 2400), (point, 10_000)] {
        let mut ada = Visitor::join(&server, &links.players, "Ada");
        (0..count).for_each(|_| ada.send(message.clone()));
        assert_eq!(ada.farewell(), "TooFast", "{message}");
    }
    assert_eq!(server.metric("farewells_total{reason=\"TooFast\"}"), 3.0);
}

#[test]
fn a_full_table_or_server_refuses_the_next_until_someone_leaves() {
    let (user, server, links) = one_table(&["--max-players", "1", "--max-connections", "3", "--max-tables", "1"]);
    let wait_until_there_are =
        |count| wait_for("connections to end", || (server.metric("connections") == count).then_some(()));
    try_sharing(&user, &server, GAME).assert_one_line_error(1, "its limit of 1 tables");
    wait_until_there_are(0.0);
    let (ada, _onlooker) =
        (Visitor::join(&server, &links.players, "Ada"), Visitor::join(&server, &links.onlookers, ""));
    for link in [&links.players, &links.onlookers] {
        assert_eq!(Visitor::knock(&server, link, "Bo").farewell(), json!({"TableFull": 1}));
        wait_until_there_are(2.0);
    }
    let host = Visitor::join(&server, &links.host, "Cy");
    try_fetching(&user, &links.players).assert_one_line_error(1, "its limit is 3 connections");
    assert!(server.get("/health").ends_with("\r\n\r\nok\n"));
    drop((ada, host));
    wait_until_there_are(1.0);
    Visitor::join(&server, &links.players, "Bo").make_move(1);
}

/// Makes a game of a picture that hardly compresses, and so takes about three bytes for each pixel.
fn noisy_game(user: &User, name: &str, side: u32) {
    let noise = |x: u32, y: u32| {
        let mix = |hash: u64, _| (hash ^ (hash >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let [.., red, green, blue] = (0..3).fold(u64::from(y * side + x), mix).to_le_bytes();
        [red, green, blue]
    };
    fs::write(user.path("noise.png"), Picture::from_fn(side, side, noise).to_png()).unwrap();
    user.cli(&["jigsaw", "new", "noise.png", "--pieces", "12", "-o", name]).text();
}

#[test]
fn games_and_moves_are_refused_past_the_limits_on_bytes() {
    let (user, mut server, links) = one_table(&["--max-game-mib", "1", "--max-stored-mib", "1"]);
    noisy_game(&user, "large.piecewise", 640);
    try_sharing(&user, &server, "large.piecewise").assert_one_line_error(1, "limit of 1048576 bytes");
    noisy_game(&user, "medium.piecewise", 450);
    server.share(&user, "medium.piecewise");
    try_sharing(&user, &server, "medium.piecewise").assert_one_line_error(1, "limit of stored bytes");

    server.restart(&user, &[]);
    let large = server.share(&user, "large.piecewise");
    server.restart(&user, &["--max-stored-mib", "1"]);
    let mut ada = Visitor::join(&server, &links.players, "Ada");
    ada.ask_for_move(1);
    assert_eq!((&ada.expect("Refused")["why"], fetched(&user, &links.players).moves), (&json!("NoRoom"), 0));

    // Ending a table makes room again.
    let mut host = Visitor::join(&server, &large.host, "Bo");
    host.send(json!({"Order": "End"}));
    assert_eq!(host.farewell(), "Ended");
    Visitor::join(&server, &links.players, "Ada").make_move(1);
}

#[test]
fn clients_that_say_nothing_are_dropped() {
    let (_user, server, links) = one_table(&[]);
    let table = parts(&links.players).0;
    let mut sockets = Vec::from_iter(["", "GET /health HTTP/1.1\r\nHo", "GET /health HTTP/1.1\r\n\r\n"].map(|said| {
        let mut socket = TcpStream::connect(&server.address).unwrap();
        socket.write_all(said.as_bytes()).unwrap();
        socket
    }));
    let visitors = [
        Visitor::connect(&server, table),
        Visitor::greet(&server, table),
        Visitor::join(&server, &links.players, "Ada"),
    ];
    sockets.extend(visitors.map(|visitor| visitor.socket.into_inner()));
    for mut socket in sockets {
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.read_to_end(&mut Vec::new()).unwrap();
    }
    wait_for("the connections to end", || (server.metric("connections") == 0.0).then_some(()));
}
