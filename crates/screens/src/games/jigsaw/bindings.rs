//! The jigsaw's own commands. Their names are stored in the settings, so they must not change.

use egui::Key;
use piecewise_play::PadButton;
use piecewise_ui::Icon;

use crate::command::{Command, OwnCommand, control, key};

pub(super) const TURN: Command = Command::Own("turn");
pub(super) const BOX_PICTURE: Command = Command::Own("box-picture");
pub(super) const FIT_ALL: Command = Command::Own("fit-all");
pub(super) const FIT_FRAME: Command = Command::Own("fit-frame");
pub(super) const OVERVIEW: Command = Command::Own("overview");
pub(super) const BORDER_ONLY: Command = Command::Own("border-only");
pub(super) const GHOST: Command = Command::Own("ghost");
pub(super) const TRAYS: Command = Command::Own("trays");
pub(super) const TO_TRAY: Command = Command::Own("to-tray");
pub(super) const SELECT_MODE: Command = Command::Own("select");
pub(super) const SELECT_ALL: Command = Command::Own("select-all");
pub(super) const PACK: Command = Command::Own("pack");
pub(super) const TIDY: Command = Command::Own("tidy");
pub(super) const GATHER: Command = Command::Own("gather");
pub(super) const BY_COLOUR: Command = Command::Own("by-colour");
pub(super) const BY_SHAPE: Command = Command::Own("by-shape");
pub(super) const MORE_LIKE_THIS: Command = Command::Own("more-like-this");
pub(super) const MYSTERY: Command = Command::Own("mystery");
pub(super) const SORT_MENU: Command = Command::Own("sort-menu");
pub(super) const VIEW_MENU: Command = Command::Own("view-menu");

pub(super) const OWN: &[OwnCommand] = &[
    OwnCommand::new(TURN, Icon::RotateCw, "turn-piece").keys(&[key(Key::R)]).button(PadButton::West),
    OwnCommand::new(BOX_PICTURE, Icon::Image, "box-picture").keys(&[key(Key::B)]).button(PadButton::RightStick),
    OwnCommand::new(FIT_ALL, Icon::Scan, "fit-all").keys(&[key(Key::Num0), key(Key::Home), control(Key::Num0)]),
    OwnCommand::new(FIT_FRAME, Icon::Frame, "fit-frame").keys(&[key(Key::C)]),
    OwnCommand::new(OVERVIEW, Icon::ScanSearch, "overview").keys(&[key(Key::Z)]),
    OwnCommand::new(BORDER_ONLY, Icon::Square, "border-only").keys(&[key(Key::E)]),
    OwnCommand::new(GHOST, Icon::Ghost, "ghost").keys(&[key(Key::I)]),
    OwnCommand::new(TRAYS, Icon::Inbox, "trays").keys(&[key(Key::X)]),
    OwnCommand::new(TO_TRAY, Icon::ArrowDownToLine, "help-tray-key").keys(&[]).button(PadButton::LeftStick),
    OwnCommand::new(SELECT_MODE, Icon::SquareDashedMousePointer, "select").keys(&[key(Key::V)]),
    OwnCommand::new(SELECT_ALL, Icon::SquareDashed, "select-all").keys(&[control(Key::A)]),
    OwnCommand::new(PACK, Icon::LayoutGrid, "pack").keys(&[key(Key::K)]),
    OwnCommand::new(TIDY, Icon::Sparkles, "tidy").keys(&[key(Key::U)]),
    OwnCommand::new(GATHER, Icon::Magnet, "gather").keys(&[key(Key::G)]),
    OwnCommand::new(BY_COLOUR, Icon::Palette, "by-colour").keys(&[key(Key::L)]),
    OwnCommand::new(BY_SHAPE, Icon::Puzzle, "by-shape").keys(&[key(Key::J)]),
    OwnCommand::new(MORE_LIKE_THIS, Icon::Pipette, "more-like-this").keys(&[key(Key::M)]),
    OwnCommand::new(MYSTERY, Icon::EyeOff, "mystery"),
    OwnCommand::new(SORT_MENU, Icon::Shapes, "sort").menu(&[
        BY_COLOUR,
        BY_SHAPE,
        MORE_LIKE_THIS,
        TIDY,
        GATHER,
        SELECT_ALL,
        PACK,
        TO_TRAY,
    ]),
    OwnCommand::new(VIEW_MENU, Icon::Eye, "view").menu(&[
        BORDER_ONLY,
        GHOST,
        MYSTERY,
        OVERVIEW,
        FIT_FRAME,
        Command::ZoomIn,
        Command::ZoomOut,
    ]),
];
