//! The sliding puzzle's page in the list of controls.

use piecewise_play::PadButton;

use crate::command::Bindings;
use crate::gamepad::button_label;
use crate::info::HelpPage;

pub(super) fn page(bindings: &Bindings) -> HelpPage {
    let words = bindings.words;
    let pad = |button| vec![button_label(button, words)];
    HelpPage {
        gestures: vec![
            (t!(words, "help-goal"), t!(words, "help-goal-how")),
            (t!(words, "help-tap"), t!(words, "help-tap-how")),
            (t!(words, "help-swipe"), t!(words, "help-swipe-how")),
            (t!(words, "help-records"), t!(words, "help-records-how")),
            (t!(words, "help-notation"), t!(words, "help-notation-how")),
            (t!(words, "help-saving"), t!(words, "help-saving-how")),
        ],
        keys: vec![
            (t!(words, "help-push"), bindings.direction_keys()),
            (t!(words, "help-start"), vec![t!(words, "key-enter"), t!(words, "key-space")]),
        ],
        buttons: vec![(t!(words, "help-push"), pad(PadButton::Up))],
    }
}
