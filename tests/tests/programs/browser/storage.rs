//! Two tabs, no storage, and what each release stored.

use std::collections::BTreeMap;

use piecewise_tests::browser::{Browser, Graphics, Screen, Site};
use piecewise_tests::{User, wait_for};
use serde_json::{Value, json};

use super::{BOARD, place, tile, wait_until_drawn};

#[test]
fn two_tabs_without_locks_lose_no_move() {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    let [first, second] = [(); 2].map(|()| {
        let tab = browser.tab(Screen::LAPTOP);
        tab.prepare_pages("delete Navigator.prototype.locks");
        tab.go_to(&site.link(BOARD));
        tab.wait_for_table();
        tab.game_when(&user, "the game", |_| true);
        tab
    });
    first.tap(tile(0.0, 1.0));
    second.tap(tile(2.0, 1.0));
    second.tap(tile(2.0, 0.0));
    let moves = || Vec::from_iter(first.games(&user).iter().map(|info| info.moves));
    wait_for("both games", || [vec![1, 2], vec![2, 1]].contains(&moves()).then_some(()));
}

#[test]
fn an_address_opens_its_finished_game_and_never_a_blank_copy() {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    let first = browser.open(&site.link(BOARD), Screen::LAPTOP);
    first.wait_for_table();
    [tile(0.0, 1.0), tile(0.0, 2.0), tile(2.0, 2.0)].into_iter().for_each(|place| first.tap(place));
    first.game_when(&user, "the win", |info| info.solved);

    // It says that the game is open in another tab, over the home screen.
    let second = browser.open(&site.link(BOARD), Screen::LAPTOP);
    second.wait_until("location.hash === ''");
    first.reload();
    first.wait_for_table();
    first.settle();
    assert_eq!(first.evaluate("location.hash"), format!("#{BOARD}"));
    assert_eq!(Vec::from_iter(first.games(&user).iter().map(|info| info.solved)), [true]);
}

#[test]
fn slow_frames_lose_no_move_to_a_reload() {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    let tab = browser.open(&site.link(BOARD), Screen::LAPTOP);
    tab.wait_for_table();
    tab.game_when(&user, "the game", |_| true);
    tab.evaluate(
        "const stall = () => {
             for (const end = performance.now() + 200; performance.now() < end; );
             requestAnimationFrame(stall);
         };
         requestAnimationFrame(stall)",
    );
    for key in ["ArrowLeft", "ArrowRight"].repeat(15) {
        tab.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key, "code": key}));
        tab.call("Input.dispatchKeyEvent", json!({"type": "keyUp", "key": key, "code": key}));
    }
    tab.settle();
    tab.reload();
    assert_eq!(Vec::from_iter(tab.games(&user).iter().map(|info| info.moves)), [30]);
}

#[test]
fn a_game_is_stored_whole_again_after_the_site_data_is_cleared() {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    let tab = browser.open(&site.link(BOARD), Screen::LAPTOP);
    tab.wait_for_table();
    tab.game_when(&user, "the game", |_| true);
    tab.evaluate("new Promise((resolve) => (indexedDB.deleteDatabase('piecewise').onsuccess = () => resolve(true)))");
    tab.tap(tile(0.0, 1.0));
    tab.wait_until("indexedDB.databases().then((all) => all.length === 1)");
    let is_whole =
        |stored: &BTreeMap<String, Vec<u8>>| stored.keys().next().is_some_and(|key| key.ends_with("/000000"));
    wait_for("the game", || is_whole(&tab.stored("games/")).then_some(()));
    assert_eq!((tab.game_when(&user, "the move", |_| true).moves, tab.stored("cards/").len()), (1, 1));
}

#[test]
fn a_frame_that_may_store_nothing_plays_on() {
    let (site, browser) = (Site::serve(), Browser::with(Graphics::WebGl));
    let tab = browser.tab(Screen::LAPTOP);
    // With a painting on its tiles, which a worker must paint.
    tab.go_to(&site.sandboxed(&format!("{BOARD}_balloons.1")));
    tab.wait_until("document.querySelector('iframe') !== null");
    let is_gap = |column, row| tab.colour_at(tile(column, row)).iter().all(|&value| value < 60);
    wait_for("the board", || (is_gap(1.0, 1.0) && !is_gap(1.0, 0.0)).then_some(()));
    tab.tap(tile(1.0, 0.0));
    wait_for("the move", || (is_gap(1.0, 0.0) && !is_gap(1.0, 1.0)).then_some(()));
}

#[test]
fn a_database_in_version_1_opens_whole() {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    let tab = browser.open(&site.link(""), Screen::LAPTOP);
    let fixture = include_str!("../../fixtures/browser-1.json");
    for (key, base64) in serde_json::from_str::<serde_json::Map<String, Value>>(fixture).unwrap() {
        tab.store(&key, base64.as_str().unwrap());
    }
    let stored = tab.game_when(&user, "the jigsaw", |info| info.game == "jigsaw");
    tab.reload();
    // Its settings ask for a dark theme.
    wait_for("the theme", || (tab.colour_at([5.0, 300.0])[0] < 60).then_some(()));
    tab.go_to(&site.link(&stored.id));
    tab.wait_for_table();
    assert_eq!((stored.moves, wait_until_drawn(&tab, &user).pieces), (2, stored.pieces));
    assert_eq!([2, 3, 4, 5].map(|id| place(&tab, &user, id).solved), [false, false, false, true]);
    let results = || serde_json::from_slice::<Value>(&tab.stored("records.json")["records.json"]).unwrap();
    wait_for("a second record", || results()["jigsaw 6"].as_array().filter(|all| all.len() == 2).map(drop));
    assert_eq!(tab.games(&user).len(), 1);
}

#[test]
fn full_storage_guards_the_page_until_the_game_is_saved_again() {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    let tab = browser.open(&site.link(BOARD), Screen::LAPTOP);
    tab.wait_for_table();
    tab.evaluate(
        "window.put = IDBObjectStore.prototype.put;
         IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
    );
    tab.tap(tile(0.0, 1.0));
    tab.wait_until("onbeforeunload !== null");
    tab.evaluate("IDBObjectStore.prototype.put = put");
    tab.wait_until("onbeforeunload === null");
    assert_eq!(Vec::from_iter(tab.games(&user).iter().map(|info| info.moves)), [1]);
}
