//! The sliding puzzle's own commands. Their names are stored in the settings, so they must not change.

use egui::Key;
use piecewise_play::PadButton;
use piecewise_ui::Icon;

use crate::command::{Command, OwnCommand, key};

pub(super) const GOAL: Command = Command::Own("goal");
pub(super) const COLOUR_HINT: Command = Command::Own("colour-hint");
pub(super) const REPLAY: Command = Command::Own("replay");
pub(super) const SOLVE: Command = Command::Own("solve");
pub(super) const COPY_MOVES: Command = Command::Own("copy-moves");

pub(super) const OWN: &[OwnCommand] = &[
    OwnCommand::new(GOAL, Icon::Eye, "goal").keys(&[key(Key::G), key(Key::B)]).button(PadButton::West),
    OwnCommand::new(COLOUR_HINT, Icon::SquareCheck, "colour-hint").keys(&[key(Key::H)]),
    OwnCommand::new(REPLAY, Icon::Film, "replay").keys(&[key(Key::R)]),
    OwnCommand::new(SOLVE, Icon::WandSparkles, "solve").keys(&[]),
    OwnCommand::new(COPY_MOVES, Icon::Route, "copy-moves"),
];
