//! Changing the keys and the gamepad's buttons.

use egui::{Align, Event, Key, Layout, Ui, vec2};
use piecewise_core::Kind;
use piecewise_ui::theme::{Colours, Type, control_height, space};
use piecewise_ui::{Button, Icon, text};

use crate::command::{Bindings, Command, Device};
use crate::frame::Frame;

#[derive(Default)]
pub(crate) struct Rebind {
    /// What the next key or button is for.
    listening: Option<(Command, Device)>,
    /// Whether the last key that was tried cannot be bound.
    is_refused: bool,
    /// The slot that has just stopped listening, and gets the focus back.
    left: Option<(Command, Device)>,
}

fn is_modifier(key: Key) -> bool {
    use Key::*;
    matches!(key, ShiftLeft | ShiftRight | ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft | SuperRight)
}

/// Whether `key` works the dialog's controls, as it still does while a slot is listening.
fn works_the_controls(key: Key) -> bool {
    matches!(key, Key::Tab | Key::Enter | Key::Space) || Bindings::arrow(key).is_some()
}

/// The widths of the slots for a key and for a gamepad's button, in a row of `ui`.
fn slot_widths(ui: &Ui) -> [f32; 2] {
    let width = ui.available_width();
    [(0.3 * width).min(150.0), (0.18 * width).clamp(control_height(ui), 90.0)]
}

/// Shows a group's title, with an icon over each column.
fn heading(ui: &mut Ui, title: String) {
    let (colours, right, [key, button]) = (Colours::of(ui), ui.max_rect().right(), slot_widths(ui));
    let y = text::coloured(ui, title, Type::Strong, colours.accent).rect.center().y;
    for (icon, from_right) in [(Icon::Keyboard, button + space::S + key / 2.0), (Icon::Gamepad2, button / 2.0)] {
        text::paint_icon(ui.painter(), egui::pos2(right - from_right, y), icon, 18.0, colours.quiet);
    }
}

impl Rebind {
    pub(super) fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let words = frame.words;
        let names = frame.names;
        self.listen(ui, frame);
        text::quiet(ui, t!(words, "rebind-note"), Type::Caption);
        let bindings = frame.bindings.clone();
        for game in [None].into_iter().chain(frame.names.catalog.kinds().into_iter().map(Some)) {
            let is_of_it =
                |games: Option<&[Kind]>| games.filter(|games| games.len() == 1).map(|games| games[0]) == game;
            let commands = Vec::from_iter(bindings.commands().filter(|&(_, games)| is_of_it(games)));
            if !commands.is_empty() {
                ui.add_space(space::S);
                heading(ui, game.map_or_else(|| t!(words, "general"), |game| names.game(game)));
                commands.into_iter().for_each(|(command, _)| self.row(ui, command, frame));
            }
        }
        ui.add_space(space::S);
        let is_changed = !frame.settings.keys.is_empty() || !frame.settings.buttons.is_empty();
        if Button::with_icon(Icon::RotateCcw, t!(words, "rebind-reset"))
            .enabled(is_changed)
            .width(ui.available_width())
            .clicked(ui)
        {
            (frame.settings.keys, frame.settings.buttons) = Default::default();
        }
    }

    fn listen(&mut self, ui: &Ui, frame: &mut Frame) {
        let Some((command, device)) = self.listening else { return };
        // Escape is consumed, so that it does not close the dialog as well.
        if ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape)) {
            return *self = Self { left: self.listening, ..Self::default() };
        }
        let key = |event: &Event| match *event {
            Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }
                if !is_modifier(key) && !works_the_controls(key) =>
            {
                Some(
                    frame
                        .bindings
                        .chord_for(command, key, physical_key.unwrap_or(key), modifiers)
                        .map(|chord| chord.to_string()),
                )
            }
            Event::Copy | Event::Cut | Event::Paste(_) => Some(None),
            _ => None,
        };
        let heard = match device {
            Device::Keyboard => ui.input(|input| input.events.iter().find_map(key)),
            Device::Gamepad => frame.pad.presses.first().map(|press| Some(press.button.name().to_owned())),
        };
        match heard {
            Some(Some(name)) => self.bind(name, frame),
            Some(None) => self.is_refused = true,
            None => {}
        }
    }

    fn bind(&mut self, name: String, frame: &mut Frame) {
        if let Some((command, device)) = std::mem::take(self).listening {
            self.left = Some((command, device));
            frame.bindings.change(frame.settings, command, device, name);
            frame.context.request_repaint();
        }
    }

    fn row(&mut self, ui: &mut Ui, command: Command, frame: &mut Frame) {
        let words = frame.words;
        let (name, colours, all) = (frame.bindings.appearance(command).1, Colours::of(ui), ui.available_width());
        let widths = slot_widths(ui);
        // A gamepad's cross and stick always give the directions, so those cannot be rebound.
        let devices = [Some(Device::Keyboard), Some(Device::Gamepad).filter(|_| !matches!(command, Command::Go(_)))];
        ui.push_id(&name, |ui| {
            ui.horizontal(|ui| {
                let room = vec2(all - widths[0] - widths[1] - 2.0 * space::S, control_height(ui));
                ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
                    ui.set_min_size(room);
                    text::show(ui, name.trim_end_matches('…'), Type::Body);
                });
                for (device, width) in devices.into_iter().flatten().zip(widths) {
                    self.slot(ui, (command, device), width, frame);
                }
            });
        });
        for device in devices.into_iter().flatten() {
            let others = Vec::from_iter(
                frame.bindings.conflicts(command, device).into_iter().map(|other| frame.bindings.appearance(other).1),
            );
            if let Some(key) = frame.bindings.name(command, device).filter(|_| !others.is_empty()) {
                text::note(
                    ui,
                    Icon::TriangleAlert,
                    t!(words, "rebind-conflict", key = key, others = others.join(", ")),
                    colours.warning,
                );
            }
        }
        if let Some((_, device)) = self.listening.filter(|&(own, _)| own == command) {
            let prompt = match device {
                _ if self.is_refused => t!(words, "rebind-refused"),
                Device::Keyboard => t!(words, "rebind-press-key"),
                Device::Gamepad => t!(words, "rebind-press-button"),
            };
            text::announce(&text::coloured(
                ui,
                prompt,
                Type::Caption,
                if self.is_refused { colours.warning } else { colours.accent },
            ));
            if Button::with_icon(Icon::X, t!(words, "rebind-remove")).width(all).clicked(ui) {
                self.bind(String::new(), frame);
            }
        }
    }

    fn slot(&mut self, ui: &mut Ui, slot @ (command, device): (Command, Device), width: f32, frame: &Frame) {
        let words = frame.words;
        let (is_listening, bound) = (self.listening == Some(slot), frame.bindings.name(command, device));
        let shown = if is_listening { "…".into() } else { bound.clone().unwrap_or_default() };
        let response = Button::new(shown).selected(is_listening).width(width).show(ui);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            let (name, bound) =
                (frame.bindings.appearance(command).1, bound.unwrap_or_else(|| t!(words, "rebind-none")));
            node.set_label(match device {
                Device::Keyboard => t!(words, "rebind-key-slot", command = name, key = bound),
                Device::Gamepad => t!(words, "rebind-button-slot", command = name, key = bound),
            });
        });
        if self.left.take_if(|left| *left == slot).is_some() {
            response.request_focus();
        }
        if response.clicked() {
            *self = Self { listening: (!is_listening).then_some(slot), ..Self::default() };
        }
    }
}
