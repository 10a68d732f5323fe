//! Which key and which button each command has now.

use std::sync::Arc;

use egui::{Context, Event, Id, Key, Modifiers};
use piecewise_play::Direction;
use piecewise_store::{Kind, Settings};

use super::standard::{STANDARDS, Standard};
use super::{Chord, Command, chord};
use crate::gamepad::{PadButton, Press};
use crate::platform::Surroundings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

struct Binding {
    standard: &'static Standard,
    keys: Vec<Chord>,
    button: Option<PadButton>,
}

impl Binding {
    fn is_changed(&self, device: Device) -> bool {
        match device {
            Device::Keyboard => self.keys != self.standard.keys,
            Device::Gamepad => self.button != self.standard.button,
        }
    }

    fn clashes_with(&self, other: &Self, device: Device) -> bool {
        let shares = match device {
            Device::Keyboard => self.keys.iter().any(|key| other.keys.contains(key)),
            Device::Gamepad => self.button.is_some() && self.button == other.button,
        };
        shares && self.standard.games.iter().any(|game| other.standard.games.contains(game))
    }
}

#[derive(Default)]
pub(crate) struct Bindings {
    all: Vec<Binding>,
    /// The kind of game that is on screen.
    game: Option<Kind>,
    /// The one that was last used.
    pub(crate) device: Device,
    is_mac: bool,
}

fn standard_of(command: Command) -> Option<&'static Standard> {
    STANDARDS.iter().find(|standard| standard.command == command)
}

/// `Some(None)` if the player has taken it away. What cannot be read leaves the standard in force.
fn chosen<T>(stored: Option<&String>, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    stored.and_then(|text| if text.is_empty() { Some(None) } else { parse(text).map(Some) })
}

impl Bindings {
    pub(crate) fn new(settings: &Settings, game: Option<Kind>, device: Device, is_mac: bool) -> Self {
        let binding = |standard: &'static Standard| {
            let key =
                chosen(settings.keys.get(standard.name), |text| Chord::parse(text).filter(|key| !key.is_reserved()));
            let button = chosen(settings.buttons.get(standard.name), PadButton::bindable_from_name);
            let is_main = standard_of(standard.command).is_some_and(|main| main.games == standard.games);
            Binding {
                standard,
                keys: key.map_or_else(|| standard.keys.to_vec(), |key| Vec::from_iter(key.filter(|_| is_main))),
                button: button.unwrap_or(standard.button).filter(|_| is_main),
            }
        };
        // A browser keeps the one's key for itself, and a page cannot do the other.
        let is_possible = |standard: &&Standard| {
            !(Surroundings::is_a_page() && matches!(standard.command, Command::Home | Command::Quit))
        };
        Self { all: STANDARDS.iter().filter(is_possible).map(binding).collect(), game, device, is_mac }
    }

    /// Has [`Self::of`] give these.
    pub(crate) fn publish(self, context: &Context) -> Arc<Self> {
        context.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(self)));
        Self::of(context)
    }

    pub(crate) fn of(context: &Context) -> Arc<Self> {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// Of those that work on this screen. In a conflict, the player's own choice wins.
    fn find(&self, device: Device, is_it: impl Fn(&Binding) -> bool) -> Option<Command> {
        let works = |binding: &&Binding| match self.game {
            Some(game) => binding.standard.games.contains(&game),
            None => binding.standard.games == Kind::ALL,
        };
        let found = self.all.iter().filter(works).filter(|binding| is_it(binding));
        found.min_by_key(|binding| !binding.is_changed(device)).map(|binding| binding.standard.command)
    }

    /// Directions go by a key's place, so that WASD form a cross on every layout. All else goes by its letter.
    fn meaning(&self, key: Key, place: Key, modifiers: Modifiers) -> Option<Command> {
        let find = |matches: fn(Chord, Chord) -> bool| {
            self.find(Device::Keyboard, |binding| match binding.standard.command {
                Command::Go(_) => binding.keys.iter().any(|own| own.is_within(Chord::new(modifiers, place))),
                _ => binding.keys.iter().any(|&own| matches(own, Chord::new(modifiers, key))),
            })
        };
        find(|own, pressed| own == pressed).or_else(|| find(Chord::is_within))
    }

    /// The command that this key press stands for, other than a direction.
    pub(crate) fn command(&self, event: &Event) -> Option<Command> {
        let &Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else { return None };
        let command = self.meaning(key, physical_key.unwrap_or(key), modifiers)?;
        (!matches!(command, Command::Go(_)) && (!repeat || command.repeats())).then_some(command)
    }

    /// The way that a key points, as it goes down or comes up.
    pub(crate) fn direction(&self, event: &Event) -> Option<Direction> {
        let &Event::Key { key, physical_key, pressed, modifiers, .. } = event else { return None };
        let (place, modifiers) = (physical_key.unwrap_or(key), if pressed { modifiers } else { Modifiers::NONE });
        match (Self::arrow(place), self.meaning(key, place, modifiers)) {
            (Some(direction), _) => Chord::new(modifiers, place).is_plain().then_some(direction),
            (None, Some(Command::Go(direction))) => Some(direction),
            _ => None,
        }
    }

    pub(crate) fn arrow(key: Key) -> Option<Direction> {
        match key {
            Key::ArrowLeft => Some(Direction::Left),
            Key::ArrowRight => Some(Direction::Right),
            Key::ArrowUp => Some(Direction::Up),
            Key::ArrowDown => Some(Direction::Down),
            _ => None,
        }
    }

    pub(crate) fn pressed(&self, Press { button, is_repeat }: Press) -> Option<Command> {
        self.find(Device::Gamepad, |binding| binding.button == Some(button))
            .filter(|found| !is_repeat || found.repeats())
    }

    fn of_command(&self, command: Command) -> impl Iterator<Item = &Binding> {
        self.all.iter().filter(move |binding| binding.standard.command == command)
    }

    pub(crate) fn has_key(&self, command: Command, key: Key) -> bool {
        self.of_command(command).flat_map(|binding| &binding.keys).any(|own| own.key == key)
    }

    /// Of its key or button.
    pub(crate) fn name(&self, command: Command, device: Device) -> Option<String> {
        match device {
            // egui makes an event of its own of these keys.
            Device::Keyboard if command == Command::CopyBoard => Some(self.with_command("C".into())),
            Device::Keyboard => Some(self.of_command(command).next()?.keys.first()?.name(self.is_mac)),
            Device::Gamepad => Some(self.of_command(command).next()?.button?.label()),
        }
    }

    pub(crate) fn shortcut(&self, command: Command) -> Option<String> {
        self.name(command, self.device)
    }

    /// The name of these keys with Ctrl, or with Cmd on a Mac.
    pub(crate) fn with_command(&self, keys: String) -> String {
        chord::with_command(keys, self.is_mac)
    }

    /// Every command that can be bound, with the games that it works in.
    pub(crate) fn commands(&self) -> impl Iterator<Item = (Command, &'static [Kind])> {
        let standards = self.all.chunk_by(|one, next| one.standard.command == next.standard.command);
        standards.map(|same| (same[0].standard.command, same[0].standard.games))
    }

    /// The other commands that have its key or button, in a game that it works in.
    pub(crate) fn conflicts(&self, command: Command, device: Device) -> Vec<Command> {
        let clashes = |other: &&Binding| self.of_command(command).any(|own| own.clashes_with(other, device));
        self.all.iter().filter(clashes).map(|other| other.standard.command).filter(|&other| other != command).collect()
    }

    /// Whether in this `game` its key or button has been given to another command.
    pub(crate) fn is_overruled(&self, command: Command, device: Device, game: Kind) -> bool {
        let Some(own) = self.of_command(command).next().filter(|own| !own.is_changed(device)) else { return false };
        self.all.iter().any(|other| {
            other.is_changed(device) && other.standard.games.contains(&game) && own.clashes_with(other, device)
        })
    }

    /// What `command` would be bound to by this key press, unless that has a meaning which cannot be changed.
    pub(crate) fn chord_for(&self, command: Command, key: Key, place: Key, modifiers: Modifiers) -> Option<Chord> {
        let chord = match command {
            Command::Go(_) => Chord::new(Modifiers::NONE, place),
            _ => Chord::new(modifiers, key),
        };
        let is_ours = chord.is_plain() || self.all.iter().any(|binding| binding.standard.keys.contains(&chord));
        let is_reserved = chord.is_reserved() || Chord::new(modifiers, place).is_reserved() && chord.is_plain();
        // No conflict could be shown for this, since only now is it known where the letter lies.
        let hides_direction =
            key != place && chord.key == key && matches!(self.meaning(key, place, modifiers), Some(Command::Go(_)));
        (!is_reserved && !hides_direction && (is_ours || !Surroundings::is_a_page())).then_some(chord)
    }

    /// `name` is a [`Chord`]'s or a [`PadButton`]'s, or empty for none.
    pub(crate) fn change(settings: &mut Settings, command: Command, device: Device, name: String) {
        let Some(standard) = standard_of(command) else { return };
        let (chosen, usual) = match device {
            Device::Keyboard => (&mut settings.keys, standard.keys.first().map(Chord::to_string)),
            Device::Gamepad => (&mut settings.buttons, standard.button.map(|button| button.name().to_owned())),
        };
        match name == usual.unwrap_or_default() {
            true => chosen.remove(standard.name),
            false => chosen.insert(standard.name.to_owned(), name),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bindings(keys: &[(&str, &str)], game: Kind) -> Bindings {
        let keys = keys.iter().map(|&(name, key)| (name.to_owned(), key.to_owned())).collect();
        Bindings::new(&Settings { keys, ..Settings::default() }, Some(game), Device::Keyboard, false)
    }

    fn press(modifiers: Modifiers, key: Key, place: Key) -> Event {
        Event::Key { key, physical_key: Some(place), pressed: true, repeat: false, modifiers }
    }

    #[test]
    fn the_standard_bindings_have_no_conflict_and_can_be_stored() {
        let standard = bindings(&[], Kind::Jigsaw);
        for (command, _) in standard.commands() {
            for device in [Device::Keyboard, Device::Gamepad] {
                assert_eq!(standard.conflicts(command, device), [], "{command:?}");
            }
        }
        for &chord in STANDARDS.iter().flat_map(|standard| standard.keys) {
            assert_eq!((Chord::parse(&chord.to_string()), chord.is_reserved()), (Some(chord), false));
        }
    }

    #[test]
    fn directions_follow_a_keys_place_and_shortcuts_its_letter() {
        let (jigsaw, plain, control) = (bindings(&[], Kind::Jigsaw), Modifiers::NONE, Modifiers::COMMAND);
        for (event, expected) in [
            // On a French keyboard, Z and Q lie where W and A do.
            (press(plain, Key::Z, Key::W), (Some(Direction::Up), None)),
            (press(plain, Key::Q, Key::A), (Some(Direction::Left), None)),
            (press(plain, Key::W, Key::Z), (None, None)),
            (press(control, Key::Z, Key::W), (None, Some(Command::Undo))),
            (press(plain, Key::M, Key::Semicolon), (None, Some(Command::MoreLikeThis))),
            (press(control | Modifiers::SHIFT, Key::Z, Key::Y), (None, Some(Command::Redo))),
            (press(Modifiers::SHIFT, Key::R, Key::R), (None, Some(Command::Turn))),
            (press(Modifiers::SHIFT, Key::D, Key::D), (Some(Direction::Right), None)),
        ] {
            assert_eq!((jigsaw.direction(&event), jigsaw.command(&event)), expected, "{event:?}");
        }
    }

    #[test]
    fn a_letter_that_lies_on_a_direction_cannot_be_taken() {
        let chord = |command, key, place| {
            bindings(&[], Kind::Maze).chord_for(command, key, place, Modifiers::NONE).map(|chord| chord.to_string())
        };
        assert_eq!(chord(Command::Hint, Key::Q, Key::A), None);
        assert_eq!(chord(Command::Hint, Key::A, Key::Q).as_deref(), Some("A"));
        assert_eq!(chord(Command::Go(Direction::Up), Key::Q, Key::A).as_deref(), Some("A"));
    }

    #[test]
    fn a_mac_has_cmd_for_ctrl() {
        let mac = Bindings::new(&Settings::default(), None, Device::Keyboard, true);
        let cmd = Modifiers { mac_cmd: true, command: true, ..Modifiers::NONE };
        assert_eq!(mac.command(&press(cmd, Key::Z, Key::Z)), Some(Command::Undo));
        assert_eq!(mac.command(&press(Modifiers::CTRL, Key::Z, Key::Z)), None);
        assert_eq!(mac.shortcut(Command::Undo).as_deref(), Some("Cmd+Z"));
    }

    #[test]
    fn a_chosen_key_replaces_the_standard_ones_and_wins_a_conflict() {
        let chosen = [("hint", "R"), ("pause", "No such key"), ("undo", "Enter"), ("ghost", ""), ("other", "B")];
        let jigsaw = bindings(&chosen, Kind::Jigsaw);
        let meant = [Key::R, Key::T, Key::H, Key::P, Key::Enter, Key::I]
            .map(|key| jigsaw.command(&press(Modifiers::NONE, key, key)));
        assert_eq!(meant, [Some(Command::Hint), None, None, Some(Command::Pause), None, None]);
        assert_eq!(jigsaw.conflicts(Command::Hint, Device::Keyboard), [Command::Turn, Command::Replay]);
        assert_eq!(
            [Command::Turn, Command::Hint].map(|own| jigsaw.is_overruled(own, Device::Keyboard, Kind::Jigsaw)),
            [true, false]
        );
        assert_eq!(jigsaw.conflicts(Command::Turn, Device::Keyboard), [Command::Hint]);
    }
}
