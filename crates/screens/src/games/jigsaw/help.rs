//! The jigsaw's page in the list of controls.

use piecewise_play::PadButton;

use crate::command::Bindings;
use crate::gamepad::button_label;
use crate::info::HelpPage;

pub(super) fn page(bindings: &Bindings) -> HelpPage {
    let words = bindings.words;
    let pad = |button| vec![button_label(button, words)];
    HelpPage {
        gestures: vec![
            (t!(words, "help-join"), t!(words, "help-join-how")),
            (t!(words, "help-pan"), t!(words, "help-pan-how")),
            (t!(words, "help-zoom"), t!(words, "help-zoom-how")),
            (t!(words, "turn-piece"), t!(words, "help-turn-how")),
            (t!(words, "select"), t!(words, "help-select-how")),
            (t!(words, "hold"), t!(words, "help-hold-how")),
            (t!(words, "sort"), t!(words, "help-sort-how")),
            (t!(words, "trays"), t!(words, "help-trays-how")),
            (t!(words, "box-picture"), t!(words, "help-box-how")),
            (t!(words, "share-title"), t!(words, "help-together-how")),
            (t!(words, "help-own"), t!(words, "help-own-how")),
            (t!(words, "help-saving"), t!(words, "help-saving-how")),
        ],
        keys: vec![
            (t!(words, "help-pan"), bindings.direction_keys()),
            (t!(words, "help-pan-finely"), vec![t!(words, "key-shift", key = t!(words, "key-arrows"))]),
            (t!(words, "help-jump"), vec![bindings.with_command(t!(words, "key-arrows"))]),
            (t!(words, "help-take"), vec![t!(words, "key-enter")]),
            (t!(words, "help-select-key"), vec![t!(words, "key-shift", key = t!(words, "key-enter"))]),
            (t!(words, "help-put-back"), vec![t!(words, "key-escape")]),
            (t!(words, "help-tray-key"), vec![t!(words, "key-digits")]),
        ],
        buttons: vec![
            (t!(words, "help-pan"), vec![t!(words, "pad-stick")]),
            (t!(words, "help-jump"), pad(PadButton::Up)),
            (t!(words, "help-take"), pad(PadButton::South)),
            (t!(words, "help-carry-finely"), pad(PadButton::Up)),
        ],
    }
}
