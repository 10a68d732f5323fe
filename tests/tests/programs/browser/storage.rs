//! Two tabs, no storage, and what each release stored.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use piecewise_store::format;
use piecewise_tests::browser::{Browser, Graphics, Screen, Site, Tab};
use piecewise_tests::{User, wait_for};
use serde_json::{Value, json};

use super::{BOARD, PROGRAM, place, tile, wait_until_drawn};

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

    // The second tab shows the home screen, and says that the game is open in another tab.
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
    // A move is written before the page learns that its game is gone, and is then taken back.
    let is_whole = |(path, save): (String, Vec<u8>)| path.ends_with(".piecewise") && format::is_save(&save);
    wait_for("the game", || tab.stored("games/").into_iter().any(is_whole).then_some(()));
    assert_eq!((tab.game_when(&user, "the move", |_| true).moves, tab.games(&user).len()), (1, 1));
}

#[test]
fn a_frame_that_may_store_nothing_plays_on() {
    let (site, browser) = (Site::serve(), Browser::with(Graphics::WebGl));
    let tab = browser.tab(Screen::LAPTOP);
    // This board has a painting on its tiles, which a worker must paint.
    tab.go_to(&site.sandboxed(&format!("{BOARD}_balloons.1")));
    tab.wait_until("document.querySelector('iframe') !== null");
    let is_gap = |column, row| tab.colour_at(tile(column, row)).iter().all(|&value| value < 60);
    wait_for("the board", || (is_gap(1.0, 1.0) && !is_gap(1.0, 0.0)).then_some(()));
    tab.tap(tile(1.0, 0.0));
    wait_for("the move", || (is_gap(1.0, 0.0) && !is_gap(1.0, 1.0)).then_some(()));
}

const VERSION_1: &str = include_str!("../../fixtures/browser-1.json");

fn open_on(site: &Site, browser: &Browser, version: u32, fixture: &str) -> Tab {
    let tab = browser.tab(Screen::LAPTOP);
    tab.go_to(&site.blank_page());
    tab.wait_until("document.title === 'Blank'");
    tab.create_database(version, fixture);
    tab.go_to(&site.link(""));
    tab.wait_until_playing();
    tab
}

/// Checks that a fixture opens whole. Each has the same jigsaw, record and settings.
fn opens_whole(version: u32, fixture: &str) {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    let tab = open_on(&site, &browser, version, fixture);
    let stored = tab.game_when(&user, "the jigsaw", |info| info.game == "jigsaw");
    // The fixture's settings ask for a dark theme.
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
fn a_database_in_version_1_opens_whole() {
    opens_whole(1, VERSION_1);
}

#[test]
fn a_database_in_version_2_opens_whole() {
    opens_whole(2, include_str!("../../fixtures/browser-2.json"));
}

#[test]
fn an_upgrade_keeps_a_game_with_a_damaged_card_and_leaves_a_deleted_one_deleted() {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    let mut fixture: Value = serde_json::from_str(VERSION_1).unwrap();
    let snapshot = fixture["games/photo-1a2ae92f6e7-1.piecewise/000000"].clone();
    for (name, card) in [("damaged", "{"), ("deleted", r#"{"played":1,"deleted":2}"#)] {
        fixture[format!("cards/{name}.piecewise")] = BASE64.encode(card).into();
        fixture[format!("games/{name}.piecewise/000000")] = snapshot.clone();
    }
    let tab = open_on(&site, &browser, 1, &fixture.to_string());
    assert_eq!(Vec::from_iter(tab.games(&user).iter().map(|info| info.moves)), [0, 2]);
    wait_for("the sweep", || tab.stored("games/deleted").is_empty().then_some(()));
    assert_eq!((tab.games(&user).len(), tab.stored("pictures/").len()), (2, 1));
}

#[test]
fn the_database_passes_the_tests_of_every_storage() {
    let (site, browser) = (Site::serve(), Browser::with(Graphics::WebGl));
    let tab = browser.open(&site.link(""), Screen::LAPTOP);
    // A failed assertion leaves its promise waiting for ever, and is logged.
    tab.evaluate(&format!("void {PROGRAM}.then((program) => program.testStorage?.() ?? 'absent').then((end) => (window.end = end ?? 'passed'))"));
    let end = wait_for("the tests", || {
        assert_eq!(tab.errors(), [""; 0]);
        tab.evaluate("window.end").as_str().map(str::to_owned)
    });
    // Only the quick site has the storage tests, and `PIECEWISE_SITE` may name the one that is shipped.
    let is_quick =
        std::env::var_os("PIECEWISE_SITE").is_none_or(|site| std::path::Path::new(&site).ends_with("site-quick"));
    assert!(end == "passed" || !is_quick, "{end}");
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
