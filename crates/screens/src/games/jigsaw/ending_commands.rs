//! The commands of a finished jigsaw. Their names are stored in the settings, so they must not change.

use egui::Key;
use piecewise_ui::Icon;

use crate::command::{Command, OwnCommand, key};

pub(super) const TIME_LAPSE: Command = Command::Own("time-lapse");

pub(super) const ENDING: &[OwnCommand] = &[OwnCommand::new(TIME_LAPSE, Icon::Film, "time-lapse").keys(&[key(Key::Y)])];

/// What the menu of a finished jigsaw offers, beside what every game's does.
pub(super) const FINISHED_MENU: &[Command] = &[Command::FullScreen, Command::ChangePuzzle];
