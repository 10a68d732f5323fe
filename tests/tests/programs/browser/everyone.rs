//! What the browser gives the game of its user: sound, a gamepad, a language, a date and a screen reader.

use piecewise_tests::User;
use piecewise_tests::browser::{Browser, Graphics, Screen, Site, Tab};
use serde_json::json;

use super::{BOARD, tile};

/// A script that counts the audio contexts that are made, and notes the peak of each sound that is started.
const LISTENER: &str = "window.peaks = []; window.contexts = [];
    window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        peaks.push(this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample)));
        start.call(this);
    };";

/// A script that fakes a gamepad, on which each button of `taps` is down for one reading and up for the next.
const GAMEPAD: &str = "window.taps = []; let isDown = false;
    navigator.getGamepads = () => {
        const down = (isDown = !isDown) ? taps.shift() : undefined;
        return [null, { mapping: '', axes: [1, 1, 1, 1], buttons: [] }, { mapping: 'standard', axes: [0.05, 0, 0, 0], buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: at === down })) }];
    };";

fn tab_with(browser: &Browser, script: &str) -> Tab {
    let tab = browser.tab(Screen::LAPTOP);
    tab.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}));
    tab
}

#[test]
fn audio_starts_at_the_first_gesture_and_a_gamepad_plays() {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    let tab = tab_with(&browser, &format!("{LISTENER}{GAMEPAD}"));
    tab.go_to(&site.link(BOARD));
    tab.wait_until_playing();
    tab.wait_for_table();
    assert_eq!(tab.evaluate("contexts.length"), 0);
    tab.tap(tile(0.0, 1.0));
    tab.wait_until("contexts.length === 1 && contexts[0].state === 'running'");

    // Up and left, on the standard gamepad's cross.
    tab.evaluate("taps.push(12, 14, 14)");
    assert_eq!(tab.game_when(&user, "the win", |info| info.solved).moves, 4);
    tab.wait_until("peaks.length >= 3 && peaks.every((peak) => peak > 0.01 && peak < 0.71)");
    assert_eq!(tab.errors(), Vec::<String>::new());
}

#[test]
fn the_language_and_the_date_are_the_users_and_the_focus_is_spoken() {
    let (site, browser) = (Site::serve(), Browser::with(Graphics::WebGl));
    let clock = "Date = class extends Date { constructor() { super('2027-03-14T23:00:00Z'); } };";
    let tab = tab_with(
        &browser,
        &format!("{clock} Object.defineProperty(navigator, 'languages', {{ value: ['ja', 'fr-CA'] }})"),
    );
    tab.call("Emulation.setTimezoneOverride", json!({"timezoneId": "Pacific/Auckland"}));
    tab.go_to(&site.link(""));
    tab.wait_until_playing();
    tab.wait_until("document.documentElement.lang === 'fr'");
    tab.tap([100.0, 128.0]);
    tab.settle();
    tab.press("Tab");
    tab.wait_until("announcements.innerText.includes('Mars 2027') && announcements.innerText.includes('Accueil')");

    tab.tap([650.0, 102.0]);
    tab.wait_until("location.hash === '#slide1_4x4_r20270315' && document.title.startsWith('Taquin')");
}
