//! What the keys and the bar's buttons do. Tooltips, menus and help all take their names and shortcuts from here.

use egui::{Context, Event, Key, Modifiers};
use piecewise_play::Direction;

use crate::platform::Surroundings;
use crate::ui::{Button, Icon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Home,
    Open,
    Settings,
    Help,
    FullScreen,
    Quit,
    Undo,
    Redo,
    Pause,
    BoxPicture,
    FitAll,
    FitFrame,
    ZoomIn,
    ZoomOut,
    Rename,
    Restart,
    Export,
    CopyId,
    PlayAgain,
    NextPicture,
    ChangePuzzle,
    NewDeal,
    Hint,
    Solve,
    Goal,
    ColourHint,
    Replay,
    CopyBoard,
    CopyMoves,
    SortMenu,
    ViewMenu,
    Turn,
    Trays,
    SelectMode,
    SelectAll,
    Pack,
    Tidy,
    Gather,
    ByColour,
    ByShape,
    MoreLikeThis,
    BorderOnly,
    Ghost,
    Mystery,
    Overview,
    Pencil,
    Erase,
    FillMarks,
    ClearMarks,
    Check,
}

/// How much one press of a key zooms.
pub(crate) const KEY_ZOOM: f64 = 1.3;

const PLAIN: Modifiers = Modifiers::NONE;
const CONTROL: Modifiers = Modifiers::COMMAND;

/// The first match wins, and a command's first line is the one that its tooltip names.
const SHORTCUTS: &[(Modifiers, Key, Command)] = &[
    (CONTROL, Key::Y, Command::Redo),
    (CONTROL.plus(Modifiers::SHIFT), Key::Z, Command::Redo),
    (CONTROL, Key::Z, Command::Undo),
    (CONTROL, Key::W, Command::Home),
    (CONTROL, Key::O, Command::Open),
    (CONTROL, Key::Comma, Command::Settings),
    (CONTROL, Key::Q, Command::Quit),
    (PLAIN, Key::F1, Command::Help),
    (PLAIN, Key::Questionmark, Command::Help),
    (PLAIN, Key::F, Command::FullScreen),
    (PLAIN, Key::F11, Command::FullScreen),
    (PLAIN, Key::P, Command::Pause),
    (PLAIN, Key::B, Command::BoxPicture),
    (PLAIN, Key::Num0, Command::FitAll),
    (PLAIN, Key::Home, Command::FitAll),
    (CONTROL, Key::Num0, Command::FitAll),
    (PLAIN, Key::C, Command::FitFrame),
    (PLAIN, Key::Plus, Command::ZoomIn),
    (PLAIN, Key::Equals, Command::ZoomIn),
    (CONTROL, Key::Plus, Command::ZoomIn),
    (CONTROL, Key::Equals, Command::ZoomIn),
    (PLAIN, Key::Minus, Command::ZoomOut),
    (CONTROL, Key::Minus, Command::ZoomOut),
    (PLAIN, Key::F2, Command::Rename),
    (PLAIN, Key::N, Command::NewDeal),
    (PLAIN, Key::T, Command::Hint),
    (PLAIN, Key::G, Command::Goal),
    (PLAIN, Key::H, Command::ColourHint),
    (PLAIN, Key::R, Command::Replay),
    (PLAIN, Key::R, Command::Turn),
    (PLAIN, Key::G, Command::Gather),
    (PLAIN, Key::X, Command::Trays),
    (PLAIN, Key::V, Command::SelectMode),
    (CONTROL, Key::A, Command::SelectAll),
    (PLAIN, Key::K, Command::Pack),
    (PLAIN, Key::U, Command::Tidy),
    (PLAIN, Key::L, Command::ByColour),
    (PLAIN, Key::J, Command::ByShape),
    (PLAIN, Key::M, Command::MoreLikeThis),
    (PLAIN, Key::E, Command::BorderOnly),
    (PLAIN, Key::I, Command::Ghost),
    (PLAIN, Key::Z, Command::Overview),
    (PLAIN, Key::M, Command::Pencil),
    (PLAIN, Key::K, Command::FillMarks),
    (PLAIN, Key::Backspace, Command::Erase),
    // egui turns this into an event of its own, so here it only names the keys.
    (CONTROL, Key::C, Command::CopyBoard),
];

/// The way that an arrow key points. WASD go by their place, so that they form a cross on every layout.
pub(crate) fn direction_of(event: &Event) -> Option<Direction> {
    let &Event::Key { key, physical_key, pressed, modifiers, .. } = event else { return None };
    match physical_key.unwrap_or(key) {
        _ if pressed && (modifiers.command || modifiers.alt) => None,
        Key::ArrowLeft | Key::A => Some(Direction::Left),
        Key::ArrowRight | Key::D => Some(Direction::Right),
        Key::ArrowUp | Key::W => Some(Direction::Up),
        Key::ArrowDown | Key::S => Some(Direction::Down),
        _ => None,
    }
}

impl Command {
    /// The command that this key press stands for.
    pub(crate) fn of(event: &Event) -> Option<Self> {
        Self::find(event, |_| true)
    }

    /// For a game in which a key has another meaning than its first.
    pub(crate) fn among(event: &Event, commands: &[Self]) -> Option<Self> {
        Self::find(event, |command| commands.contains(&command))
    }

    /// What is in it, if it opens a menu.
    pub(crate) fn items(self) -> Option<&'static [Self]> {
        use Command::*;
        match self {
            SortMenu => Some(&[ByColour, ByShape, MoreLikeThis, Tidy, Gather, SelectAll, Pack]),
            ViewMenu => Some(&[BorderOnly, Ghost, Mystery, Overview, FitFrame, ZoomIn, ZoomOut]),
            _ => None,
        }
    }

    fn find(event: &Event, is_allowed: impl Fn(Self) -> bool) -> Option<Self> {
        let &Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { return None };
        let matches =
            |&&(wanted, bound, _): &&(Modifiers, Key, Self)| bound == key && modifiers.matches_logically(wanted);
        let &(.., command) = SHORTCUTS
            .iter()
            .filter(|(.., command)| is_allowed(*command))
            .find(matches)
            .filter(|_| direction_of(event).is_none())?;
        (!repeat || matches!(command, Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)).then_some(command)
    }

    pub(crate) fn is_bound_to(self, key: Key) -> bool {
        SHORTCUTS.iter().any(|&(_, bound, command)| command == self && bound == key)
    }

    pub(crate) fn shortcut(self, context: &Context) -> Option<String> {
        // A browser keeps their keys for itself.
        if matches!(self, Self::Home | Self::Quit) && Surroundings::is_a_page() {
            return None;
        }
        let &(modifiers, key, _) = SHORTCUTS.iter().find(|(.., command)| *command == self)?;
        let key = key.symbol_or_name();
        Some(match (modifiers.command, context.os().is_mac()) {
            (false, _) => key.to_owned(),
            (true, false) => t!("key-control", key = key),
            (true, true) => t!("key-command", key = key),
        })
    }

    pub(crate) fn appearance(self) -> (Icon, String) {
        match self {
            Self::Home => (Icon::House, t!("home")),
            Self::Open => (Icon::ImagePlus, t!("open-picture")),
            Self::Settings => (Icon::Settings, t!("settings")),
            Self::Help => (Icon::Keyboard, t!("help")),
            Self::FullScreen => (Icon::Maximize2, t!("full-screen")),
            Self::Quit => (Icon::X, t!("quit")),
            Self::Undo => (Icon::Undo2, t!("undo")),
            Self::Redo => (Icon::Redo2, t!("redo")),
            Self::Pause => (Icon::Pause, t!("pause")),
            Self::BoxPicture => (Icon::Image, t!("box-picture")),
            Self::FitAll => (Icon::Scan, t!("fit-all")),
            Self::FitFrame => (Icon::Frame, t!("fit-frame")),
            Self::ZoomIn => (Icon::ZoomIn, t!("zoom-in")),
            Self::ZoomOut => (Icon::ZoomOut, t!("zoom-out")),
            Self::Rename => (Icon::Pencil, t!("rename")),
            Self::Restart => (Icon::RotateCcw, t!("restart")),
            Self::Export => (Icon::Download, t!("export")),
            Self::CopyId if Surroundings::is_a_page() => (Icon::Link, t!("copy-link")),
            Self::CopyId => (Icon::Copy, t!("copy-id")),
            Self::PlayAgain => (Icon::RotateCcw, t!("play-again")),
            Self::NextPicture => (Icon::Images, t!("next-picture")),
            Self::ChangePuzzle => (Icon::SlidersHorizontal, t!("change-board")),
            Self::NewDeal => (Icon::Shuffle, t!("new-deal")),
            Self::Hint => (Icon::Lightbulb, t!("hint")),
            Self::Solve => (Icon::WandSparkles, t!("solve")),
            Self::Goal => (Icon::Eye, t!("goal")),
            Self::ColourHint => (Icon::SquareCheck, t!("colour-hint")),
            Self::Replay => (Icon::Film, t!("replay")),
            Self::CopyBoard => (Icon::Grid3X3, t!("copy-board")),
            Self::CopyMoves => (Icon::Route, t!("copy-moves")),
            Self::SortMenu => (Icon::Shapes, t!("sort")),
            Self::ViewMenu => (Icon::Eye, t!("view")),
            Self::Turn => (Icon::RotateCw, t!("turn-piece")),
            Self::Trays => (Icon::Inbox, t!("trays")),
            Self::SelectMode => (Icon::SquareDashedMousePointer, t!("select")),
            Self::SelectAll => (Icon::SquareDashed, t!("select-all")),
            Self::Pack => (Icon::LayoutGrid, t!("pack")),
            Self::Tidy => (Icon::Sparkles, t!("tidy")),
            Self::Gather => (Icon::Magnet, t!("gather")),
            Self::ByColour => (Icon::Palette, t!("by-colour")),
            Self::ByShape => (Icon::Puzzle, t!("by-shape")),
            Self::MoreLikeThis => (Icon::Pipette, t!("more-like-this")),
            Self::BorderOnly => (Icon::Square, t!("border-only")),
            Self::Ghost => (Icon::Ghost, t!("ghost")),
            Self::Mystery => (Icon::EyeOff, t!("mystery")),
            Self::Overview => (Icon::ScanSearch, t!("overview")),
            Self::Pencil => (Icon::PencilLine, t!("pencil")),
            Self::Erase => (Icon::Eraser, t!("erase")),
            Self::FillMarks => (Icon::Grip, t!("fill-marks")),
            Self::ClearMarks => (Icon::BrushCleaning, t!("clear-marks")),
            Self::Check => (Icon::ShieldCheck, t!("check")),
        }
    }

    pub(crate) fn button(self, context: &Context) -> Button {
        let (icon, label) = self.appearance();
        Button::with_icon(icon, label).shortcut(self.shortcut(context))
    }
}
