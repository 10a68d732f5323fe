//! The list of controls.

use egui::{Sides, Ui};

use crate::command::Command;
use crate::ui::theme::{Colours, Type, space};
use crate::ui::{controls, text};

const KEYS: [Command; 13] = [
    Command::ZoomIn,
    Command::ZoomOut,
    Command::FitAll,
    Command::FitFrame,
    Command::BoxPicture,
    Command::Undo,
    Command::Redo,
    Command::Pause,
    Command::FullScreen,
    Command::Open,
    Command::Home,
    Command::Settings,
    Command::Quit,
];

pub(super) fn show(ui: &mut Ui) {
    if ui.available_width() < 560.0 {
        pointer(ui);
        ui.add_space(space::M);
        keyboard(ui);
    } else {
        ui.spacing_mut().item_spacing.x = space::XL;
        ui.columns_const(|[left, right]| {
            left.vertical(pointer);
            right.vertical(keyboard);
        });
    }
}

fn pointer(ui: &mut Ui) {
    text::coloured(ui, t!("help-pointer"), Type::Strong, Colours::of(ui).accent);
    for (action, how) in [
        (t!("help-join"), t!("help-join-how")),
        (t!("help-pan"), t!("help-pan-how")),
        (t!("help-zoom"), t!("help-zoom-how")),
        (t!("box-picture"), t!("help-box-how")),
        (t!("help-own"), t!("help-own-how")),
        (t!("help-saving"), t!("help-saving-how")),
    ] {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            text::show(ui, action, Type::Body);
            text::quiet(ui, how, Type::Caption);
        });
        ui.add_space(space::XS);
    }
}

fn keyboard(ui: &mut Ui) {
    text::coloured(ui, t!("help-keyboard"), Type::Strong, Colours::of(ui).accent);
    ui.spacing_mut().item_spacing = egui::vec2(space::XS, 6.0);
    let commands = KEYS.map(|command| (command.appearance().1, Vec::from_iter(command.shortcut(ui))));
    let others =
        [(t!("help-pan"), vec![t!("key-letters"), t!("key-arrows")]), (t!("help-put-back"), vec![t!("key-escape")])];
    for (action, keys) in others.into_iter().chain(commands) {
        let caps = |ui: &mut Ui| keys.iter().for_each(|key| controls::key_cap(ui, key));
        Sides::new().show(ui, |ui| ui.label(action), caps);
    }
}
