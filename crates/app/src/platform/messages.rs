//! What the app asks of its platform, and what it is told.

use std::path::PathBuf;
use std::time::Duration;

use piecewise_core::jigsaw::{Jigsaw, Params};
use piecewise_core::slide::{Board, Size, Solution};
use piecewise_core::sudoku::{Cell, Digit, Grid};
use piecewise_core::{Framing, PictureId};
use piecewise_paintings::Painting;
use piecewise_picture::{Picture, Pyramid};
use piecewise_play::slide::Wish;
use piecewise_sound::Sound;
use piecewise_store::files::Stamp;
use piecewise_store::gallery::{Listing, PictureFile};
use piecewise_store::{
    Aids, Entry, GameId, GameResult, JsonFile, Played, Progress, Recovery, SavedView, Settings, Source, StoredPicture,
};

use super::{Needs, PadState};
pub use crate::maze::sketch::Sketch;
pub use crate::problem::Problem;

/// Names one loading, and then the game that it opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket(pub(crate) u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameRef {
    Open(Ticket),
    Stored(PathBuf),
}

/// Where a picture comes from, other than a file.
pub enum Origin {
    Painting(Painting, u64),
    Pasted(Picture),
    /// All that a game has stored of its picture.
    Stored(PictureId, StoredPicture),
}

/// Whether a puzzle that is asked for by its ID is taken up from a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    Never,
    /// From an unfinished game that is not open elsewhere.
    IfUnderWay,
    /// From its last game, finished or not. It is an error if that is open elsewhere.
    Always,
}

pub enum Opening {
    /// A picture or a save, whichever it holds. `bytes` are its contents, if they have been read.
    File {
        path: PathBuf,
        bytes: Option<Vec<u8>>,
    },
    Picture(Origin),
    /// Its picture is a painting, or is taken from any stored game that has it.
    Id(GameId, Resume),
    /// A new game from this stored one's picture and ID.
    Again(PathBuf),
    /// `source` is the part that is played if `is_framed`, and else the whole picture.
    Deal {
        source: Option<Source>,
        is_framed: bool,
        id: GameId,
        resumes: bool,
        terms: Terms,
    },
}

/// What a new game starts with that its ID does not say. A restart keeps them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub is_mystery: bool,
    /// `None` for the name of its picture, or of its kind.
    pub name: Option<String>,
}

/// Somewhere that holds pictures.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Pictures,
    Wallpapers,
    Files(Vec<PathBuf>),
    /// A folder and all below it.
    Tree(PathBuf),
    /// One folder, with its subfolders listed; `None` is the user's own.
    Folder(Option<PathBuf>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Thumbnail {
    Painting(Painting, u64),
    File(PictureFile),
    /// How far a saved game has come.
    Game(PathBuf, Stamp),
    /// The picture on the jigsaw's card.
    Banner,
}

/// What a native dialog is opened for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Picture,
    Folder,
    Sudokus,
    Export { game: GameRef, name: String },
}

pub enum Request {
    /// `shape` is that of the view which a new game's pieces are spread for.
    Open {
        ticket: Ticket,
        opening: Box<Opening>,
        shape: [u32; 2],
    },
    /// A loading, or a search.
    Cancel(Ticket),
    Record(Ticket, Vec<Entry>),
    Close(Ticket),
    /// `framed` is the part of `source` that is played, if that is already known.
    Preview {
        source: Source,
        framing: Framing,
        framed: Option<Pyramid>,
        jigsaw: Option<Params>,
    },
    /// In place of any search that is under way for this game.
    Solve {
        ticket: Ticket,
        board: Board,
        wish: Wish,
    },
    /// Adds those of these results that the records lack, and reads the records.
    UpdateRecords(Vec<(GameId, GameResult)>),
    /// Makes way for a new file, in place of one that is no JSON.
    SetAside(JsonFile),
    Play(Sound),
    ListGames,
    Rename(GameRef, String),
    /// The deletion can be undone until it is purged, or the app ends.
    Delete(PathBuf, String),
    Undelete(PathBuf),
    Purge(PathBuf),
    /// Deletes a game for good.
    Discard(PathBuf),
    Export {
        game: GameRef,
        to: PathBuf,
    },
    List(Place),
    /// These, in this order, in place of any that are still waiting.
    Thumbnails(Vec<Thumbnail>),
    Choose(Choice),
    StoreSettings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Reading,
    Decoding,
    Painting,
    Cutting,
}

/// A game that is ready to play, and will be saved under its ticket.
pub struct Opened {
    pub name: String,
    /// With the part that is played as its picture.
    pub source: Option<Source>,
    pub game: Played,
    pub elapsed: Duration,
    pub view: Option<SavedView>,
    pub aids: Aids,
    /// The wrong digits that a sudoku's check has given away.
    pub exposed: Vec<(Cell, Digit)>,
    /// What the game has added to the records, or should have.
    pub results: Vec<GameResult>,
    /// It has just been dealt.
    pub is_new: bool,
    pub recovery: Option<Recovery>,
    /// It was asked for as a new game, but was already under way.
    pub was_under_way: bool,
}

pub enum Outcome {
    /// With the file that it came from, if it came from one.
    Picture(Source, Option<PathBuf>),
    Game(Box<Opened>),
    /// From a folder of ready-cut tiles.
    Tiles(Source, Size),
    Sudokus(piecewise_store::text::Sudokus),
    Folder(PathBuf),
}

/// The part of a picture that is played, and perhaps its solved jigsaw.
pub struct Preview {
    pub picture_id: PictureId,
    pub framing: Framing,
    pub picture: Pyramid,
    pub jigsaw: Option<Box<Jigsaw>>,
}

impl Preview {
    /// What was asked for.
    pub(crate) fn subject(&self) -> (Framing, Option<Params>) {
        (self.framing, self.jigsaw.as_ref().map(|game| game.params().clone()))
    }
}

#[derive(Clone, Debug)]
pub enum Drawing {
    Board(Board),
    Maze(Sketch),
    /// The clues, and all the digits.
    Sudoku(Box<[Grid; 2]>),
}

#[derive(Clone, Debug)]
pub struct GameSummary {
    pub name: String,
    pub id: GameId,
    /// How far a race has come.
    pub level: u32,
    pub is_over: bool,
    /// A move has been made.
    pub is_started: bool,
    /// What the game has added to the records, or should have.
    pub results: Vec<GameResult>,
    /// How much is done, and of how much.
    pub progress: Option<(u32, u32)>,
    /// For a game without a picture, which needs no thumbnail.
    pub drawing: Option<Drawing>,
    pub elapsed: Duration,
}

/// Why a saved game cannot be opened, as briefly as its card says it.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub enum Unreadable {
    Newer,
    Damaged,
    Other,
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub path: PathBuf,
    pub stamp: Stamp,
    pub summary: Result<GameSummary, Unreadable>,
}

pub enum Reply {
    Progress(Ticket, Stage),
    Loaded(Ticket, Result<Outcome, Problem>),
    /// Sent when it differs from the last: where the game is saved, or why it is not.
    Saved(Ticket, Result<PathBuf, Problem>),
    Preview(Preview),
    /// `None` if the search was cancelled.
    Solved(Board, Option<Solution>),
    /// The records as they are stored, or why they could not be read or added to.
    Records(Result<Box<Progress>, Problem>),
    /// Why some of the settings could not be read when the app started.
    SettingsUnread(Problem),
    SettingsStored(Result<(), Problem>),
    Gamepad(PadState),
    Needs(Needs),
    /// The last played first. The first listing may come in growing parts.
    Games(Result<Vec<StoredGame>, Problem>),
    /// With the name that the request gave.
    Deleted(PathBuf, String),
    Exported(PathBuf),
    /// With the folder that was listed, if it was a single one.
    Listed(Place, Option<PathBuf>, Result<Listing, Problem>),
    Thumbnail(Thumbnail, Result<Pyramid, Problem>),
    /// `None` if the dialog was cancelled.
    Chosen(Choice, Option<PathBuf>),
    /// This system has no native dialog.
    NoDialog(Choice),
    /// A file that has no path to be read from was picked, dropped or pasted: its name and bytes.
    Brought(PathBuf, Vec<u8>),
    /// The page's address has changed, and names this game ID, or nothing.
    Linked(String),
    Failed(Problem),
}
