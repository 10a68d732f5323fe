//! The list of controls.

use egui::{Sides, Ui};
use piecewise_core::Kind;
use piecewise_play::PadButton;
use piecewise_ui::theme::{Colours, Type, space};
use piecewise_ui::{Words, controls, text};

use crate::command::{Command, Device};
use crate::frame::Frame;
use crate::gamepad::button_label;
use crate::info::HelpPage;

pub(super) fn show(ui: &mut Ui, kind: &mut Kind, frame: &mut Frame) {
    let words = frame.words;
    let names = frame.names;
    *kind = controls::tabs(ui, *kind, &names.game_tabs());
    let (bindings, environment) = (frame.bindings.clone(), frame.environment);
    let HelpPage { gestures, keys, mut buttons } = (frame.names.catalog.of(*kind).help)(&bindings);
    buttons.push((t!(words, "help-back-out"), vec![button_label(PadButton::East, words)]));
    let keys = [keys, vec![(t!(words, "help-tab"), vec![t!(words, "key-tab")])]].concat();
    let [keys, buttons] = [(keys, Device::Keyboard), (buttons, Device::Gamepad)].map(|(fixed, device)| {
        let commands = bindings.commands().filter(|(command, games)| {
            games.is_none_or(|games| games.contains(kind)) && !matches!(command, Command::Go(_))
        });
        let commands = commands.filter(|&(command, _)| !bindings.is_overruled(command, device, *kind));
        let bound = commands
            .filter_map(|(command, _)| Some((bindings.appearance(command).1, vec![bindings.name(command, device)?])));
        Vec::from_iter(fixed.into_iter().chain(bound))
    });
    let keyboard = |ui: &mut Ui| list(ui, t!(words, "help-keyboard"), &keys);
    let gamepad = |ui: &mut Ui| {
        list(ui, t!(words, "help-gamepad"), &buttons);
        if environment.lacks_gamepads {
            text::quiet(ui, t!(words, "built-without-gamepads"), Type::Caption);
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
        frame.handle_command(Command::Rebind);
    }
}

fn pointer(ui: &mut Ui, gestures: &[(String, String)]) {
    let words = Words::of(ui);
    text::coloured(ui, t!(words, "help-pointer"), Type::Strong, Colours::of(ui).accent);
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

/// Shows a titled list. Each of the `rows` says what is done, and names the keys for it.
fn list(ui: &mut Ui, title: String, rows: &[(String, Vec<String>)]) {
    text::coloured(ui, title, Type::Strong, Colours::of(ui).accent);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(space::XS, 6.0);
        for (action, keys) in rows {
            let caps = |ui: &mut Ui| keys.iter().for_each(|key| text::key_cap(ui, key));
            Sides::new().shrink_left().wrap().show(
                ui,
                |ui| text::show(ui, action.trim_end_matches('…'), Type::Body),
                caps,
            );
        }
    });
    ui.add_space(space::M);
}
