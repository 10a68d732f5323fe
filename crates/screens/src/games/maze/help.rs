//! The maze race's page in the list of controls.

use piecewise_play::PadButton;

use crate::command::Bindings;
use crate::gamepad::button_label;
use crate::info::HelpPage;

pub(super) fn page(bindings: &Bindings) -> HelpPage {
    let words = bindings.words;
    let pad = |button| vec![button_label(button, words)];
    HelpPage {
        gestures: vec![
            (t!(words, "help-goal"), t!(words, "help-race-how")),
            (t!(words, "help-steer"), t!(words, "help-steer-how")),
            (t!(words, "help-swipe"), t!(words, "help-race-swipe-how")),
            (t!(words, "help-crystals"), t!(words, "help-crystals-how")),
            (t!(words, "hint"), t!(words, "help-route-how")),
        ],
        keys: vec![
            (t!(words, "help-steer"), bindings.direction_keys()),
            (t!(words, "help-start"), vec![t!(words, "key-enter"), t!(words, "key-space")]),
        ],
        buttons: vec![(t!(words, "help-steer"), pad(PadButton::Up))],
    }
}
