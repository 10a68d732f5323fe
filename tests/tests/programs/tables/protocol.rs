use serde_json::{Value, json};
use tungstenite::Message;

use super::visitor::Visitor;
use super::{block_in, fetched, one_table, parts};
use crate::examples::matches;

const PAGE: &str = include_str!("../../../../docs/protocol.md");

/// Whether `value` is as `expected`, in whose strings `…` stands for any text. By itself it stands for any value.
fn is_like(expected: &Value, value: &Value) -> bool {
    match (expected, value) {
        (Value::String(any), _) if any == "…" => true,
        (Value::String(expected), Value::String(text)) => matches(expected, text),
        (Value::Object(expected), Value::Object(fields)) => {
            expected.keys().eq(fields.keys()) && expected.iter().all(|(key, part)| is_like(part, &fields[key]))
        }
        _ => expected == value,
    }
}

#[test]
fn the_pages_walk_through_happens_as_it_is_shown() {
    let (user, server, links) = one_table(&[]);
    let (table, secret) = parts(&links.players);
    let mut bot = Visitor::connect(&server, table);
    for line in block_in(PAGE, "console").replace("SECRET", secret).lines() {
        let message: Value = serde_json::from_str(&line[2..]).expect(line);
        if line.starts_with('>') {
            bot.send(message);
        } else {
            let (kind, expected) = message.as_object().unwrap().iter().next().unwrap();
            let got = bot.expect(kind);
            assert!(is_like(expected, &got), "{got} came in place of {line}");
        }
    }
    let table = fetched(&user, &links.players);
    assert_eq!((table.moves, table.groups), (2, 95));
}

#[test]
fn the_page_names_every_message() {
    let sources = [
        include_str!("../../../../crates/net/src/messages.rs"),
        include_str!("../../../../crates/net/src/farewell.rs"),
    ];
    for (source, name) in [(0, "ToServer"), (0, "ToClient"), (0, "Order"), (1, "Farewell")] {
        let body = sources[source].split_once(&format!("pub enum {name} {{")).unwrap().1.split_once("\n}").unwrap().0;
        let lines = body
            .lines()
            .filter_map(|line| line.strip_prefix("    "))
            .filter(|line| line.starts_with(char::is_uppercase));
        // A variant's number is its place in its table.
        for (number, variant) in lines.filter_map(|line| line.split(['(', ' ', ',']).next()).enumerate() {
            assert!(PAGE.contains(&format!("| {number} | `{variant}` |")), "{name}::{variant} is not in row {number}");
        }
    }
}

#[test]
fn an_overlay_sees_the_play_and_cannot_take_part() {
    let (_user, server, links) = one_table(&[]);
    let mut overlay = Visitor::knock(&server, &links.onlookers, "");
    assert_eq!(overlay.expect("Welcome")["you"], Value::Null);
    assert_eq!(overlay.expect("Snapshot")["layout"]["groups"].as_array().unwrap().len(), 96);
    overlay.send(json!({"Look": {"min": {"x": 0, "y": 0}, "max": {"x": 9000, "y": 9000}}}));
    let mut ada = Visitor::join(&server, &links.players, "<b>Ada</b>");
    assert_eq!(overlay.expect("Arrived"), json!({"player": 0, "name": "<b>Ada</b>", "is_host": false}));
    ada.send(json!({"Point": {"tray": null, "at": {"x": 1600, "y": 320}, "turn": 0}}));
    assert_eq!(overlay.expect("Pointers"), json!([[0, 100, 20]]));
    ada.make_move(1);
    assert_eq!(overlay.expect("Moved")["step"]["Drop"]["piece"], 1);
    overlay.ask_for_move(2);
    assert_eq!(overlay.farewell(), json!({"BadMessage": "an onlooker can only look"}));
}

#[test]
fn another_version_is_told_so_in_its_own_encoding() {
    let (_user, server, links) = one_table(&[]);
    let connect = || Visitor::connect(&server, parts(&links.players).0);
    let mut text = connect();
    text.send(json!({"Hello": {"version": 2}}));
    assert_eq!(text.farewell(), json!({"Version": 1}));

    let mut binary = connect();
    binary.socket.send(Message::binary(vec![0, 2])).unwrap();
    assert_eq!(binary.socket.read().unwrap(), Message::binary(vec![1, 0, 0, 1]));

    let mut rude = connect();
    rude.send(json!({"Say": "Hi"}));
    assert!(rude.farewell()["BadMessage"].as_str().unwrap().contains("Hello"));
}
