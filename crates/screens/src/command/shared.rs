//! The commands that any game or screen can have.

use piecewise_play::Direction;
use piecewise_ui::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A command that a game declares for itself, by its name.
    Own(&'static str),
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
    CopyBoard,
}

/// How much one press of a key zooms.
pub(crate) const KEY_ZOOM: f64 = 1.3;

impl Command {
    /// Whether holding the command's key repeats it.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)
    }

    /// The command's icon and the key of its label, unless it is a game's own.
    pub(super) fn appearance(self, is_a_page: bool) -> Option<(Icon, &'static str)> {
        Some(match self {
            Self::Own(_) => return None,
            Self::Go(Direction::Up) => (Icon::ArrowUp, "go-up"),
            Self::Go(Direction::Down) => (Icon::ArrowDown, "go-down"),
            Self::Go(Direction::Left) => (Icon::ArrowLeft, "go-left"),
            Self::Go(Direction::Right) => (Icon::ArrowRight, "go-right"),
            Self::Menu => (Icon::Ellipsis, "more"),
            Self::Toolbar => (Icon::Move, "help-tab"),
            Self::Mute => (Icon::VolumeX, "mute"),
            Self::OpenId => (Icon::Hash, "open-id"),
            Self::Rebind => (Icon::Gamepad2, "rebind"),
            Self::NextLevel => (Icon::ArrowRight, "next-level"),
            Self::Journey => (Icon::Map, "journey"),
            Self::Calendar => (Icon::CalendarDays, "calendar"),
            Self::CopyResult => (Icon::Copy, "copy-result"),
            Self::Home => (Icon::House, "home"),
            Self::Open => (Icon::ImagePlus, "open-picture"),
            Self::Settings => (Icon::Settings, "settings"),
            Self::Help => (Icon::Keyboard, "help"),
            Self::FullScreen => (Icon::Maximize2, "full-screen"),
            Self::Quit => (Icon::X, "quit"),
            Self::Undo => (Icon::Undo2, "undo"),
            Self::Redo => (Icon::Redo2, "redo"),
            Self::Pause => (Icon::Pause, "pause"),
            Self::ZoomIn => (Icon::ZoomIn, "zoom-in"),
            Self::ZoomOut => (Icon::ZoomOut, "zoom-out"),
            Self::Rename => (Icon::Pencil, "rename"),
            Self::Restart => (Icon::RotateCcw, "restart"),
            Self::Export => (Icon::Download, "export"),
            Self::CopyId if is_a_page => (Icon::Link, "copy-link"),
            Self::CopyId => (Icon::Copy, "copy-id"),
            Self::PlayAgain => (Icon::RotateCcw, "play-again"),
            Self::NextPicture => (Icon::Images, "next-picture"),
            Self::ChangePuzzle => (Icon::SlidersHorizontal, "change-board"),
            Self::NewDeal => (Icon::Shuffle, "new-deal"),
            Self::Hint => (Icon::Lightbulb, "hint"),
            Self::CopyBoard => (Icon::Grid3X3, "copy-board"),
        })
    }
}
