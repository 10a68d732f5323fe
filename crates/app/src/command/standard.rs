//! The keys and buttons that commands have until the player changes them.

use egui::{Key, Modifiers};
use piecewise_play::Direction;
use piecewise_store::Kind::{self, Jigsaw, Maze, Slide, Sudoku};

use super::Chord;
use super::Command::{self, *};
use crate::gamepad::PadButton::{self, *};

pub(super) struct Standard {
    /// In the settings, so it must stay.
    pub(super) name: &'static str,
    pub(super) command: Command,
    /// One that works in all four works on the home screen too.
    pub(super) games: &'static [Kind],
    /// The first is the one that tooltips name.
    pub(super) keys: &'static [Chord],
    pub(super) button: Option<PadButton>,
}

const ALL: &[Kind] = &Kind::ALL;

const fn key(key: Key) -> Chord {
    Chord::new(Modifiers::NONE, key)
}

const fn control(key: Key) -> Chord {
    Chord::new(Modifiers::COMMAND, key)
}

const fn bind(name: &'static str, command: Command, games: &'static [Kind], keys: &'static [Chord]) -> Standard {
    Standard { name, command, games, keys, button: None }
}

impl Standard {
    const fn and(self, button: PadButton) -> Self {
        Self { button: Some(button), ..self }
    }
}

const SHIFTED_Z: Chord = Chord::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);
const PLUSES: &[Chord] = &[key(Key::Plus), key(Key::Equals), control(Key::Plus), control(Key::Equals)];

pub(super) const STANDARDS: &[Standard] = &[
    bind("up", Go(Direction::Up), ALL, &[key(Key::W)]),
    bind("left", Go(Direction::Left), ALL, &[key(Key::A)]),
    bind("down", Go(Direction::Down), ALL, &[key(Key::S)]),
    bind("right", Go(Direction::Right), ALL, &[key(Key::D)]),
    bind("turn", Turn, &[Jigsaw], &[key(Key::R)]).and(West),
    bind("box-picture", BoxPicture, &[Jigsaw], &[key(Key::B)]).and(RightStick),
    bind("fit-all", FitAll, &[Jigsaw], &[key(Key::Num0), key(Key::Home), control(Key::Num0)]),
    bind("fit-frame", FitFrame, &[Jigsaw], &[key(Key::C)]),
    bind("overview", Overview, &[Jigsaw], &[key(Key::Z)]),
    bind("border-only", BorderOnly, &[Jigsaw], &[key(Key::E)]),
    bind("ghost", Ghost, &[Jigsaw], &[key(Key::I)]),
    bind("trays", Trays, &[Jigsaw], &[key(Key::X)]),
    bind("to-tray", ToTray, &[Jigsaw], &[]).and(LeftStick),
    bind("select", SelectMode, &[Jigsaw], &[key(Key::V)]),
    bind("select-all", SelectAll, &[Jigsaw], &[control(Key::A)]),
    bind("pack", Pack, &[Jigsaw], &[key(Key::K)]),
    bind("tidy", Tidy, &[Jigsaw], &[key(Key::U)]),
    bind("gather", Gather, &[Jigsaw], &[key(Key::G)]),
    bind("by-colour", ByColour, &[Jigsaw], &[key(Key::L)]),
    bind("by-shape", ByShape, &[Jigsaw], &[key(Key::J)]),
    bind("more-like-this", MoreLikeThis, &[Jigsaw], &[key(Key::M)]),
    bind("time-lapse", TimeLapse, &[Jigsaw], &[key(Key::Y)]),
    bind("goal", Goal, &[Slide], &[key(Key::G), key(Key::B)]).and(West),
    bind("colour-hint", ColourHint, &[Slide], &[key(Key::H)]),
    bind("replay", Replay, &[Slide], &[key(Key::R)]),
    bind("solve", Solve, &[Slide], &[]),
    bind("pencil", Pencil, &[Sudoku], &[key(Key::M)]).and(West),
    bind("erase", Erase, &[Sudoku], &[key(Key::Backspace), key(Key::Delete), key(Key::Num0)]).and(LeftTrigger),
    bind("fill-marks", FillMarks, &[Sudoku], &[key(Key::K)]).and(RightTrigger),
    bind("check", Check, &[Sudoku], &[]),
    bind("hint", Hint, ALL, &[key(Key::T)]).and(North),
    // The key that most people try, where it is free. It goes when the hint is given another.
    bind("hint", Hint, &[Jigsaw, Maze, Sudoku], &[key(Key::H)]),
    bind("undo", Undo, ALL, &[control(Key::Z)]).and(LeftBumper),
    bind("redo", Redo, ALL, &[control(Key::Y), SHIFTED_Z]).and(RightBumper),
    bind("zoom-in", ZoomIn, &[Jigsaw, Maze], PLUSES).and(RightTrigger),
    bind("zoom-out", ZoomOut, &[Jigsaw, Maze], &[key(Key::Minus), control(Key::Minus)]).and(LeftTrigger),
    bind("new-game", NewDeal, &[Slide, Maze, Sudoku], &[key(Key::N)]),
    bind("pause", Pause, ALL, &[key(Key::P)]).and(Select),
    bind("menu", Menu, ALL, &[key(Key::F3)]).and(Start),
    bind("rename", Rename, ALL, &[key(Key::F2)]),
    bind("mute", Mute, ALL, &[key(Key::F8)]),
    bind("full-screen", FullScreen, ALL, &[key(Key::F), key(Key::F11)]),
    bind("open", Open, ALL, &[control(Key::O)]),
    bind("home", Home, ALL, &[control(Key::W)]),
    bind("settings", Settings, ALL, &[control(Key::Comma)]),
    bind("help", Help, ALL, &[key(Key::F1), key(Key::Questionmark)]),
    bind("quit", Quit, ALL, &[control(Key::Q)]),
];
