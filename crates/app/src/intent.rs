//! What a screen can ask of the app. A screen is a function from state to intents.

use std::path::PathBuf;
use std::time::Duration;

use piecewise_core::jigsaw::Params;
use piecewise_flags::CutFlags;
use piecewise_play::units::{LogicalPoint, LogicalSize};
use piecewise_store::{Settings, Source};

use crate::command::Command;
use crate::dialogs::Dialog;
use crate::platform::{Choice, GameRef, Opening, Request};
use crate::ui::toasts::Toast;

/// What the app shows first.
pub enum Start {
    Home,
    /// If this fails, the app ends with the reason.
    Open(Opening, Order),
}

/// What to do with a picture once it is loaded. With `resumes`, the same puzzle is taken up if it is under way.
#[derive(Clone, Debug)]
pub enum Order {
    /// Show the new-jigsaw screen.
    Ask(CutFlags),
    Count {
        pieces: u32,
        cut: CutFlags,
        resumes: bool,
    },
    Exactly {
        params: Params,
        resumes: bool,
    },
}

pub(crate) enum Intent {
    GoHome,
    Open(Opening, Order),
    /// `Source` is the whole picture.
    Play(Source, Params),
    /// Scatters a game's pieces again. With `replaces`, the old game is then deleted.
    Restart {
        game: GameRef,
        replaces: bool,
    },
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
}

impl Intent {
    pub(crate) fn open(opening: Opening) -> Self {
        Self::Open(opening, Order::Ask(CutFlags::default()))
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

    /// Carries out a command that means the same on every screen, and ignores any other.
    pub(crate) fn obey(&mut self, command: Command) {
        match command {
            Command::Home => self.ask(Intent::GoHome),
            Command::Open => self.send(Request::Choose(Choice::Picture)),
            Command::Settings => self.ask(Intent::Show(Dialog::Settings)),
            Command::Help => self.ask(Intent::Show(Dialog::Help)),
            Command::FullScreen => self.ask(Intent::ToggleFullScreen),
            Command::Quit => self.ask(Intent::Quit),
            _ => {}
        }
    }

    /// Carries out a command that acts on a game, and ignores any other.
    pub(crate) fn obey_for(&mut self, command: Command, Subject { game, name, id, is_solved }: Subject) {
        match command {
            Command::Rename => self.ask(Intent::Show(Dialog::Rename { game, name: name.to_owned(), is_fresh: true })),
            Command::Restart if is_solved => self.ask(Intent::Restart { game, replaces: false }),
            Command::Restart => self.ask(Intent::Show(Dialog::Restart(game))),
            Command::Export => self.send(Request::Choose(Choice::Export { game, name: name.to_owned() })),
            Command::CopyId => {
                self.context.copy_text(id);
                self.ask(Intent::Tell(Toast::Note(t!("id-copied"))));
            }
            _ => {}
        }
    }
}
