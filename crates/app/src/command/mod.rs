//! What keys, a gamepad's buttons and the bar's buttons do. Tooltips, menus and help take their names from here.

mod bindings;
mod chord;
mod standard;

pub(crate) use bindings::{Bindings, Device};
pub(crate) use chord::Chord;
use egui::Context;
use piecewise_play::Direction;

use crate::platform::Surroundings;
use crate::ui::{Button, Icon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Pans a jigsaw, pushes a tile, steers, or moves to another cell.
    Go(Direction),
    Home,
    Menu,
    /// Gives the bar the focus, for a gamepad, which has no Tab.
    Toolbar,
    Mute,
    OpenId,
    Rebind,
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
    NextLevel,
    Journey,
    Calendar,
    CopyResult,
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
    ToTray,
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
    TimeLapse,
    Pencil,
    Erase,
    FillMarks,
    ClearMarks,
    Check,
}

/// How much one press of a key zooms.
pub(crate) const KEY_ZOOM: f64 = 1.3;

impl Command {
    /// What is in it, if it opens a menu.
    pub(crate) fn items(self) -> Option<&'static [Self]> {
        use Command::*;
        match self {
            SortMenu => Some(&[ByColour, ByShape, MoreLikeThis, Tidy, Gather, SelectAll, Pack, ToTray]),
            ViewMenu => Some(&[BorderOnly, Ghost, Mystery, Overview, FitFrame, ZoomIn, ZoomOut]),
            _ => None,
        }
    }

    /// Whether holding its key does it again and again.
    fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)
    }

    pub(crate) fn appearance(self) -> (Icon, String) {
        match self {
            Self::Go(Direction::Up) => (Icon::ArrowUp, t!("go-up")),
            Self::Go(Direction::Down) => (Icon::ArrowDown, t!("go-down")),
            Self::Go(Direction::Left) => (Icon::ArrowLeft, t!("go-left")),
            Self::Go(Direction::Right) => (Icon::ArrowRight, t!("go-right")),
            Self::Menu => (Icon::Ellipsis, t!("more")),
            Self::Toolbar => (Icon::Move, t!("help-tab")),
            Self::ToTray => (Icon::ArrowDownToLine, t!("help-tray-key")),
            Self::Mute => (Icon::VolumeX, t!("mute")),
            Self::OpenId => (Icon::Hash, t!("open-id")),
            Self::Rebind => (Icon::Gamepad2, t!("rebind")),
            Self::NextLevel => (Icon::ArrowRight, t!("next-level")),
            Self::Journey => (Icon::Map, t!("journey")),
            Self::Calendar => (Icon::CalendarDays, t!("calendar")),
            Self::CopyResult => (Icon::Copy, t!("copy-result")),
            Self::TimeLapse => (Icon::Film, t!("time-lapse")),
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
        Button::with_icon(icon, label).shortcut(Bindings::of(context).shortcut(self))
    }
}
