//! Keys, wheels and gestures, as browsers and systems send them.

use piecewise_core::sudoku::Grid;
use piecewise_tests::User;
use piecewise_tests::browser::{Browser, Graphics, Screen, Site};
use serde_json::json;

use super::{new_jigsaw, wait_until_drawn};

/// Functions for a script that sends events. No frame can come between those of one script.
const SENDERS: &str = "
    const canvas = document.querySelector('canvas');
    const key = (type, key, code, more) => canvas.dispatchEvent(new KeyboardEvent(type, { key, code, ...more }));
    const click = (clientX, clientY) => ['pointerdown', 'pointerup'].forEach((type, index) => canvas.dispatchEvent(
        new PointerEvent(type, { clientX, clientY, pointerId: 1, pointerType: 'mouse', button: 0, buttons: 1 - index })
    ));";

#[test]
fn keys_and_clicks_within_one_frame_keep_their_order() {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    let solution = Grid::generate(1).solution().unwrap().to_string();
    std::fs::write(user.path("row.sdk"), format!("{}.........{}", &solution[..36], &solution[45..])).unwrap();
    let tab = browser.open(&site.link(""), Screen::LAPTOP);
    tab.drop_file(&user.path("row.sdk"));
    tab.wait_for_table();
    // The digits are typed and taken from the keypad in turn.
    let row = &solution[36..45];
    tab.evaluate(&format!(
        "{SENDERS}
         [...'{row}'].forEach((digit, column) => {{
             click(240 + 40 * column, 246);
             if (column % 2) click(80 + 64 * digit, 482);
             else ['keydown', 'keyup'].forEach((type) => key(type, digit, 'Digit' + digit));
         }})"
    ));
    assert_eq!(tab.game_when(&user, "the solution", |info| info.solved).moves, 9);
}

#[test]
fn a_wheel_and_safaris_pinch_zoom() {
    let (user, site, browser) = (User::default(), Site::serve(), Browser::with(Graphics::WebGl));
    new_jigsaw(&user);
    let tab = browser.open(&site.link(""), Screen::LAPTOP);
    tab.drop_file(&user.path("game.piecewise"));
    let start = wait_until_drawn(&tab, &user).view.unwrap().zoom;
    let wait_for_zoom = |what, factor: f64| {
        tab.game_when(&user, what, |info| info.view.is_some_and(|view| (view.zoom / start - factor).abs() < 0.01));
    };
    tab.call("Input.dispatchMouseEvent", json!({"type": "mouseMoved", "x": 400, "y": 300}));
    tab.call(
        "Input.dispatchMouseEvent",
        json!({"type": "mouseWheel", "x": 400, "y": 300, "deltaX": 0, "deltaY": -120}),
    );
    wait_for_zoom("the notch", 1.18);
    tab.evaluate(&format!(
        "{SENDERS}
         new Promise((resolve) => setTimeout(resolve, 300)).then(() => {{
             for (const [type, scale] of [['start', 1], ['change', 1.1], ['change', 1.25], ['end', 1.25]]) {{
                 canvas.dispatchEvent(Object.assign(new Event('gesture' + type), {{ scale }}));
             }}
         }})"
    ));
    wait_for_zoom("the pinch", 1.18 * 1.25);
    // Home fits all pieces, but not with the pinch's Ctrl still down.
    tab.press("Home");
    let is_fitted = |zoom: f64| zoom < 1.2 * start;
    tab.game_when(&user, "the fit", |info| info.view.is_some_and(|view| is_fitted(view.zoom)));
}

#[test]
fn a_key_that_a_mac_leaves_down_under_cmd_comes_up() {
    let (site, browser) = (Site::serve(), Browser::with(Graphics::WebGl));
    let tab = browser.open(&site.link(""), Screen::LAPTOP);
    let received = tab.evaluate(&format!(
        "{SENDERS}
         const received = [];
         for (const type of ['keydown', 'keyup']) canvas.addEventListener(type, ({{ key }}) => received.push(type + key));
         key('keydown', 'Meta', 'MetaLeft', {{ metaKey: true }});
         key('keydown', 'ArrowLeft', 'ArrowLeft', {{ metaKey: true }});
         key('keydown', 'ArrowLeft', 'ArrowLeft', {{ metaKey: true }});
         key('keyup', 'Meta', 'MetaLeft');
         received.join(' ')"
    ));
    assert_eq!(received, "keydownMeta keydownArrowLeft keyupArrowLeft keydownArrowLeft keyupArrowLeft keyupMeta");
}
