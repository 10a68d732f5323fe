//! What a screen can ask of the app. A screen is a function from state to intents.

use std::path::PathBuf;
use std::time::Duration;

use piecewise_core::{maze, slide};
use piecewise_flags::CutFlags;
use piecewise_play::units::{LogicalPoint, LogicalSize};
use piecewise_store::{GameId, Settings, Source};

use crate::command::Command;
use crate::dialogs::Dialog;
use crate::platform::{Choice, GameRef, Opening, Request, Surroundings};
use crate::ui::toasts::Toast;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Jigsaw,
    Slide,
    Maze,
    Sudoku,
}

impl Kind {
    pub(crate) const ALL: [Self; 4] = [Self::Jigsaw, Self::Slide, Self::Maze, Self::Sudoku];
    pub(crate) const OF_PICTURES: [Self; 2] = [Self::Jigsaw, Self::Slide];

    pub(crate) fn of(id: &GameId) -> Self {
        match id {
            GameId::Jigsaw(_) => Self::Jigsaw,
            GameId::Slide(_) => Self::Slide,
            GameId::Maze(_) => Self::Maze,
            GameId::Sudoku(_) => Self::Sudoku,
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Jigsaw => t!("jigsaw"),
            Self::Slide => t!("slide"),
            Self::Maze => t!("maze"),
            Self::Sudoku => t!("sudoku"),
        }
    }
}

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
    Count {
        pieces: u32,
        cut: CutFlags,
        resumes: bool,
    },
    /// This puzzle, with the picture on its tiles.
    Slide(slide::Params),
    Exactly {
        id: GameId,
        resumes: bool,
    },
}

pub(crate) enum Intent {
    GoHome,
    Open(Opening, Order),
    OpenId {
        id: GameId,
        resumes: bool,
    },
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
    Show(Dialog),
    Tell(Toast),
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

    /// Whether it closes the game that is open.
    pub(crate) fn leaves_the_game(&self) -> bool {
        matches!(
            self,
            Self::GoHome | Self::Open(..) | Self::OpenId { .. } | Self::SetUp(_) | Self::OpenSudokus(_) | Self::Quit
        )
    }

    pub(crate) fn open_file(path: PathBuf) -> Self {
        Self::open(Opening::File { path, bytes: None })
    }
}

/// A game, as the commands that act on one need it.
pub(crate) struct Subject<'a> {
    pub(crate) game: GameRef,
    pub(crate) name: &'a str,
    pub(crate) id: String,
    pub(crate) is_solved: bool,
}

/// What every screen is given for a frame.
pub(crate) struct Frame<'a> {
    pub(crate) context: egui::Context,
    pub(crate) now: Duration,
    pub(crate) window_size: LogicalSize,
    /// Where the mouse is, if it is over the table.
    pub(crate) pointer: Option<LogicalPoint>,
    /// The kind of game that is on screen, if any.
    pub(crate) kind: Option<Kind>,
    /// Differs from frame to frame.
    pub(crate) seed: u64,
    pub(crate) settings: &'a mut Settings,
    pub(crate) intents: &'a mut Vec<Intent>,
    /// The input that is not meant for a dialog, a menu or a text field.
    pub(crate) events: Vec<egui::Event>,
}

impl Frame<'_> {
    pub(crate) fn ask(&mut self, intent: Intent) {
        self.intents.push(intent);
    }

    pub(crate) fn send(&mut self, request: Request) {
        self.ask(Intent::Send(request));
    }

    /// Whether `key` went down, other than by repeating.
    pub(crate) fn is_pressed(&self, key: egui::Key) -> bool {
        let is_it = |event: &egui::Event| matches!(event, egui::Event::Key { key: pressed, pressed: true, repeat: false, .. } if *pressed == key);
        self.events.iter().any(is_it)
    }

    /// Space, Enter and the arrows then work that control.
    pub(crate) fn is_on_a_control(&self) -> bool {
        self.context.memory(|memory| memory.focused().is_some())
    }

    /// Carries out a command that means the same on every screen, and ignores any other.
    pub(crate) fn obey(&mut self, command: Command) {
        match command {
            Command::Home | Command::NextPicture => self.ask(Intent::GoHome),
            Command::Open => self.send(Request::Choose(Choice::Picture)),
            Command::Settings => self.ask(Intent::Show(Dialog::Settings(None))),
            Command::Help => self.ask(Intent::Show(Dialog::Help(self.kind.unwrap_or(Kind::Jigsaw)))),
            Command::FullScreen => self.ask(Intent::ToggleFullScreen),
            Command::Quit if !Surroundings::is_a_page() => self.ask(Intent::Quit),
            _ => {}
        }
    }

    /// Carries out a command that acts on a game, and ignores any other.
    pub(crate) fn obey_for(&mut self, command: Command, Subject { game, name, id, is_solved }: Subject) {
        match command {
            Command::Rename => self.ask(Intent::Show(Dialog::Rename { game, name: name.to_owned(), is_fresh: true })),
            Command::Restart | Command::PlayAgain if is_solved => self.ask(Intent::Restart { game, replaces: false }),
            Command::Restart => self.ask(Intent::Show(Dialog::Restart(game))),
            Command::Export => self.send(Request::Choose(Choice::Export { game, name: name.to_owned() })),
            Command::CopyId => {
                let (text, note) = match Surroundings::current().page {
                    Some(page) => (format!("{page}#{id}"), t!("link-copied")),
                    None => (id, t!("id-copied")),
                };
                self.context.copy_text(text);
                self.ask(Intent::Tell(Toast::Note(note)));
            }
            _ => {}
        }
    }
}
