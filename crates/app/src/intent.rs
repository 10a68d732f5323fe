//! What a screen can ask of the app. A screen is a function from state to intents.

use std::path::PathBuf;

use piecewise_core::{Framing, maze, slide};
use piecewise_flags::CutFlags;
use piecewise_sound::Effect;
use piecewise_store::{Challenge, GameId, JsonFile, Kind, Source};

use crate::dialogs::Dialog;
use crate::platform::{GameRef, Opening, Request, Resume};
use crate::ui::toasts::Toast;

/// What the app shows first. If it cannot be opened, the app ends with the reason.
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Start {
    Home,
    Open(Opening, Order),
    /// With this seed.
    Race(maze::Variant, u64),
    /// What a page's address names: a game ID, or nothing.
    Link(String),
    /// With `resumes`, here and in an order, the same puzzle is taken up if it is under way.
    Id {
        id: GameId,
        resumes: bool,
    },
}

/// What to do with a picture once it is loaded.
#[derive(Clone, Debug)]
pub enum Order {
    /// Show the screen for a new game: of this kind, or else of the one that a picture was wanted for.
    Ask(Option<Kind>, CutFlags),
    /// Show that screen with the choices that made this game, and this part of the picture.
    Like {
        id: GameId,
        framing: Framing,
        is_mystery: bool,
    },
    Count {
        pieces: u32,
        cut: CutFlags,
        resumes: bool,
    },
    /// This puzzle, with the picture on its tiles.
    Slide(slide::Params),
}

pub(crate) enum Intent {
    GoHome,
    /// Goes to its page of the home screen.
    LookUp(Challenge),
    Open(Opening, Order),
    OpenId(GameId, Resume),
    /// Goes where a page's address says.
    Follow(String),
    /// The screen for a new game that has no picture.
    SetUp(Kind),
    /// A race that suits the window, with this seed.
    Race(maze::Variant, u64),
    PickPictureFor(Kind),
    /// Plays it if it is one sound puzzle, and otherwise shows them to choose from or put right.
    OpenSudokus(piecewise_store::text::Sudokus),
    /// `source` is the whole picture.
    Play {
        source: Option<Source>,
        id: GameId,
        is_mystery: bool,
    },
    /// Starts a game from its beginning. With `replaces`, the old game is then deleted.
    Restart {
        game: GameRef,
        replaces: bool,
    },
    /// Another puzzle of the open game's picture, which takes that game's place unless it is finished.
    DealAnew(GameId),
    Perform(slide::Solution),
    Rename(GameRef, String),
    Delete {
        path: PathBuf,
        name: String,
    },
    /// Brings back the deleted game at this path, or else the last that was deleted.
    Undelete(Option<PathBuf>),
    /// Starts a new file in place of one that is no JSON.
    SetAside(JsonFile),
    Show(Dialog),
    Tell(Toast),
    Sound(Effect),
    Send(Request),
    CancelLoading,
    ToggleFullScreen,
    Quit,
    /// The player has agreed to leave a game that is not saved.
    Anyway(Box<Intent>),
}

impl Intent {
    pub(crate) fn open(opening: Opening) -> Self {
        Self::Open(opening, Order::Ask(None, CutFlags::default()))
    }

    pub(crate) fn open_as(kind: Kind, opening: Opening) -> Self {
        Self::Open(opening, Order::Ask(Some(kind), CutFlags::default()))
    }

    /// Opens a daily puzzle as it was left. A level that is solved is dealt again, to be played for more stars.
    pub(crate) fn take_up(challenge: Challenge) -> Self {
        let resume = if challenge.level().is_some() { Resume::IfUnderWay } else { Resume::Always };
        challenge.id().map_or(Self::LookUp(challenge), |id| Self::OpenId(id, resume))
    }

    /// Whether it closes the game that is open.
    pub(crate) fn leaves_the_game(&self) -> bool {
        matches!(
            self,
            Self::GoHome
                | Self::LookUp(_)
                | Self::Open(..)
                | Self::OpenId(..)
                | Self::DealAnew(_)
                | Self::SetUp(_)
                | Self::OpenSudokus(_)
                | Self::Quit
        )
    }

    pub(crate) fn open_file(path: PathBuf) -> Self {
        Self::open(Opening::File { path, bytes: None })
    }
}
