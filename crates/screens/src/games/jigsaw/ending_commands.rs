//! The commands of a finished jigsaw. Their names are stored in the settings, so they must not change.

use egui::Key;
use piecewise_ui::Icon;

use crate::command::{Command, OwnCommand, key};

pub(super) const TIME_LAPSE: Command = Command::Own("time-lapse");
pub(super) const SEAMS: Command = Command::Own("seams");
pub(super) const SAVE_PICTURE: Command = Command::Own("save-picture");
pub(super) const SAVE_LAPSE: Command = Command::Own("save-lapse");
pub(super) const WORKSHOP: Command = Command::Own("workshop");
pub(super) const GIVE: Command = Command::Own("gift");
pub(super) const READ_MESSAGE: Command = Command::Own("gift-read");
pub(super) const SAVE_MENU: Command = Command::Own("save-menu");

pub(super) const ENDING: &[OwnCommand] = &[
    OwnCommand::new(TIME_LAPSE, Icon::Film, "time-lapse").keys(&[key(Key::Y)]),
    OwnCommand::new(SEAMS, Icon::Puzzle, "seams").keys(&[]),
    OwnCommand::new(SAVE_PICTURE, Icon::ImageDown, "save-picture").keys(&[]),
    OwnCommand::new(SAVE_LAPSE, Icon::Clapperboard, "save-lapse").keys(&[]),
    OwnCommand::new(WORKSHOP, Icon::Scissors, "workshop").keys(&[]),
    OwnCommand::new(GIVE, Icon::Gift, "gift"),
    OwnCommand::new(READ_MESSAGE, Icon::MailOpen, "gift-read"),
    OwnCommand::new(SAVE_MENU, Icon::Download, "save-menu").menu(&[SAVE_PICTURE, SAVE_LAPSE, WORKSHOP, GIVE]),
];

/// What the menu of a finished jigsaw offers, beside what every game's does. The result of a daily puzzle or a level has
/// other offers, so this is the only way to these there.
pub(super) const FINISHED_MENU: &[Command] = &[
    READ_MESSAGE,
    SAVE_PICTURE,
    SAVE_LAPSE,
    TIME_LAPSE,
    SEAMS,
    Command::FullScreen,
    Command::ChangePuzzle,
    WORKSHOP,
    GIVE,
];
