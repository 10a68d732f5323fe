//! What the app asks of its platform, and what it is told.

use std::path::PathBuf;
use std::time::Duration;

use piecewise_core::jigsaw::{Jigsaw, Params};
use piecewise_core::slide::{Board, Size, Solution};
use piecewise_core::sudoku::Grid;
use piecewise_core::{Framing, PictureId};
use piecewise_picture::painting::Painting;
use piecewise_picture::{Picture, Pyramid};
use piecewise_play::slide::Wish;
use piecewise_sound::Sound;
use piecewise_store::files::Stamp;
use piecewise_store::gallery::{Listing, PictureFile};
use piecewise_store::{
    Aids, Entry, Finish, GameId, Played, Progress, Recovery, SavedView, Score, Scores, Settings, Source,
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
    /// A painting, or the picture of any stored game.
    Id(PictureId),
}

pub enum Opening {
    /// A picture or a save, whichever it holds. `bytes` are its contents, if they have been read.
    File {
        path: PathBuf,
        bytes: Option<Vec<u8>>,
    },
    Picture(Origin),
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub is_mystery: bool,
    /// The player has been shown how this very puzzle is solved, so it can set no record.
    pub is_assisted: bool,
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
    /// Those of the games that compete with `id`, from before the score that is to be added.
    Scores {
        ticket: Ticket,
        id: GameId,
        add: Option<Score>,
    },
    /// Of a daily puzzle or a level.
    AddFinish(GameId, Finish),
    ReadProgress,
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
    Scores(Ticket, Scores),
    Achieved(Box<Progress>),
    Gamepad(PadState),
    Needs(Needs),
    /// The last played first.
    Games(Vec<StoredGame>),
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
