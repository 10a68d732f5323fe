//! The list of controls.

use egui::{Sides, Ui};
use piecewise_play::Direction;
use piecewise_store::Kind;

use crate::command::{Bindings, Command, Device};
use crate::frame::Frame;
use crate::gamepad::PadButton;
use crate::naming;
use crate::platform::Surroundings;
use crate::ui::theme::{Colours, Type, space};
use crate::ui::{controls, text};

/// One game's page.
struct Page {
    /// What to do, and how.
    gestures: Vec<(String, String)>,
    /// Keys that are no command: what they do, and their names.
    keys: Vec<(String, Vec<String>)>,
    /// The same, for a gamepad.
    buttons: Vec<(String, Vec<String>)>,
}

fn page(kind: Kind, bindings: &Bindings) -> Page {
    let letters = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let letters =
        Vec::from_iter(letters.into_iter().filter_map(|way| bindings.name(Command::Go(way), Device::Keyboard)));
    let letters = letters.join(if letters.iter().all(|name| name.chars().count() == 1) { "" } else { " " });
    let arrows = Vec::from_iter([letters, t!("key-arrows")].into_iter().filter(|keys| !keys.is_empty()));
    let saving = (t!("help-saving"), t!("help-saving-how"));
    let (cross, choose) = (vec![PadButton::Up.label()], vec![PadButton::South.label()]);
    match kind {
        Kind::Jigsaw => Page {
            gestures: vec![
                (t!("help-join"), t!("help-join-how")),
                (t!("help-pan"), t!("help-pan-how")),
                (t!("help-zoom"), t!("help-zoom-how")),
                (t!("turn-piece"), t!("help-turn-how")),
                (t!("select"), t!("help-select-how")),
                (t!("trays"), t!("help-trays-how")),
                (t!("box-picture"), t!("help-box-how")),
                (t!("help-own"), t!("help-own-how")),
                saving,
            ],
            keys: vec![
                (t!("help-pan"), arrows),
                (t!("help-pan-finely"), vec![t!("key-shift", key = t!("key-arrows"))]),
                (t!("help-jump"), vec![bindings.with_command(t!("key-arrows"))]),
                (t!("help-take"), vec![t!("key-enter")]),
                (t!("help-select-key"), vec![t!("key-shift", key = t!("key-enter"))]),
                (t!("help-put-back"), vec![t!("key-escape")]),
                (t!("help-tray-key"), vec![t!("key-digits")]),
            ],
            buttons: vec![
                (t!("help-pan"), vec![t!("pad-stick")]),
                (t!("help-jump"), cross.clone()),
                (t!("help-take"), choose),
                (t!("help-carry-finely"), cross),
            ],
        },
        Kind::Slide => Page {
            gestures: vec![
                (t!("help-goal"), t!("help-goal-how")),
                (t!("help-tap"), t!("help-tap-how")),
                (t!("help-swipe"), t!("help-swipe-how")),
                (t!("help-records"), t!("help-records-how")),
                (t!("help-notation"), t!("help-notation-how")),
                saving,
            ],
            keys: vec![(t!("help-push"), arrows), (t!("help-start"), vec![t!("key-enter"), t!("key-space")])],
            buttons: vec![(t!("help-push"), cross)],
        },
        Kind::Sudoku => Page {
            gestures: vec![
                (t!("help-goal"), t!("help-sudoku-how")),
                (t!("help-cell-first"), t!("help-cell-first-how")),
                (t!("help-digit-first"), t!("help-digit-first-how")),
                (t!("pencil"), t!("help-marks-how")),
                (t!("hint"), t!("help-teach-how")),
                (t!("own-puzzle"), t!("paste-sudoku")),
                saving,
            ],
            keys: vec![
                (t!("help-choose-cell"), arrows),
                (t!("help-write"), vec![t!("key-digits")]),
                (t!("help-keypad"), vec![t!("key-enter")]),
                (t!("help-mark"), vec![t!("key-shift", key = t!("key-digits"))]),
            ],
            buttons: vec![(t!("help-choose-cell"), cross), (t!("help-keypad"), choose)],
        },
        Kind::Maze => Page {
            gestures: vec![
                (t!("help-goal"), t!("help-race-how")),
                (t!("help-steer"), t!("help-steer-how")),
                (t!("help-swipe"), t!("help-race-swipe-how")),
                (t!("help-crystals"), t!("help-crystals-how")),
                (t!("hint"), t!("help-route-how")),
            ],
            keys: vec![(t!("help-steer"), arrows), (t!("help-start"), vec![t!("key-enter"), t!("key-space")])],
            buttons: vec![(t!("help-steer"), cross)],
        },
    }
}

pub(super) fn show(ui: &mut Ui, kind: &mut Kind, frame: &mut Frame) {
    *kind = controls::tabs(ui, *kind, &naming::game_tabs());
    let bindings = frame.bindings.clone();
    let Page { gestures, keys, mut buttons } = page(*kind, &bindings);
    buttons.push((t!("help-back-out"), vec![PadButton::East.label()]));
    let keys = [keys, vec![(t!("help-tab"), vec![t!("key-tab")])]].concat();
    let [keys, buttons] = [(keys, Device::Keyboard), (buttons, Device::Gamepad)].map(|(fixed, device)| {
        let commands =
            bindings.commands().filter(|(command, games)| games.contains(kind) && !matches!(command, Command::Go(_)));
        let commands = commands.filter(|&(command, _)| !bindings.is_overruled(command, device, *kind));
        let bound =
            commands.filter_map(|(command, _)| Some((command.appearance().1, vec![bindings.name(command, device)?])));
        Vec::from_iter(fixed.into_iter().chain(bound))
    });
    let keyboard = |ui: &mut Ui| list(ui, t!("help-keyboard"), &keys);
    let gamepad = |ui: &mut Ui| {
        list(ui, t!("help-gamepad"), &buttons);
        if Surroundings::current().lacks_gamepads {
            text::quiet(ui, t!("built-without-gamepads"), Type::Caption);
        }
    };
    if ui.available_width() < 560.0 {
        let mut parts: [&dyn Fn(&mut Ui); 3] = [&|ui| pointer(ui, &gestures), &keyboard, &gamepad];
        parts.rotate_right(usize::from(frame.uses_gamepad()));
        parts.into_iter().for_each(|part| part(ui));
    } else {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = space::XL;
            ui.columns_const(|[left, right]| {
                let mut parts: [&dyn Fn(&mut Ui); 2] = [&|ui| pointer(ui, &gestures), &gamepad];
                parts.rotate_right(usize::from(frame.uses_gamepad()));
                left.vertical(|ui| parts.into_iter().for_each(|part| part(ui)));
                right.vertical(keyboard);
            });
        });
    }
    if Command::Rebind.button(ui).width(ui.available_width()).clicked(ui) {
        frame.obey(Command::Rebind);
    }
}

fn pointer(ui: &mut Ui, gestures: &[(String, String)]) {
    text::coloured(ui, t!("help-pointer"), Type::Strong, Colours::of(ui).accent);
    for (action, how) in gestures {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            text::show(ui, action, Type::Body);
            text::quiet(ui, how, Type::Caption);
        });
        ui.add_space(space::XS);
    }
    ui.add_space(space::S);
}

/// `rows` say what is done, and name the keys for it.
fn list(ui: &mut Ui, title: String, rows: &[(String, Vec<String>)]) {
    text::coloured(ui, title, Type::Strong, Colours::of(ui).accent);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(space::XS, 6.0);
        for (action, keys) in rows {
            let caps = |ui: &mut Ui| keys.iter().for_each(|key| controls::key_cap(ui, key));
            Sides::new().shrink_left().wrap().show(
                ui,
                |ui| text::show(ui, action.trim_end_matches('…'), Type::Body),
                caps,
            );
        }
    });
    ui.add_space(space::M);
}
