//! The request to open something, and its answer.

use std::path::PathBuf;

use piecewise_core::jigsaw::CutOptions;
use piecewise_core::{GameId, PictureId, slide};
use piecewise_paintings::Painting;
use piecewise_picture::Picture;
use piecewise_store::text::Sudokus;
use piecewise_store::{Loaded, Source, StoredPicture};

/// Names one loading, and then the game that it opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket(pub u64);

pub struct OpenRequest {
    pub ticket: Ticket,
    pub opening: Opening,
    /// What to do if it turns out to be a picture.
    pub plan: Plan,
    /// The name for a painting, a pasted picture or a game without a picture, in the player's language.
    pub name: String,
    /// The width and height of the view that a new game is dealt for.
    pub view: [u32; 2],
    /// The seed for a game whose ID the request does not settle.
    pub seed: u64,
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

impl Resume {
    pub fn if_under_way(resumes: bool) -> Self {
        if resumes { Self::IfUnderWay } else { Self::Never }
    }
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
        options: GameOptions,
    },
}

/// What a new game starts with that its ID does not say. A restart keeps them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub is_mystery: bool,
    /// `None` for the name of its picture, or of its kind.
    pub name: Option<String>,
}

/// What to do with a picture once it is decoded.
#[derive(Clone, Debug)]
pub enum Plan {
    /// Hand it back, for the player to choose a game. If it is this game's picture, open that game instead.
    Ask(Option<GameId>),
    /// Cut a jigsaw of about this many pieces, or take it up if it `resumes` and is under way.
    Jigsaw { pieces: u32, cut: CutOptions, resumes: bool },
    /// Deal this puzzle, with the picture on its tiles.
    Slide(slide::Params),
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
    pub loaded: Loaded,
    /// Its picture is the part that is played.
    pub source: Option<Source>,
    pub opened_by: OpenedBy,
}

/// How a game came to be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenedBy {
    Dealing,
    /// It was asked for as a stored game.
    Path,
    /// It was asked for by its ID or its picture, and was already stored.
    Search,
    /// It was copied from a file elsewhere, which may be another player's.
    Import,
}

pub enum Outcome {
    Picture(Source),
    Game(Box<Opened>),
    Sudokus(Sudokus),
    Folder(PathBuf),
}

/// The painting and its seed, if `id` names one that this release has.
pub fn known_painting(id: &PictureId) -> Option<(Painting, u64)> {
    let (name, seed) = id.painting()?;
    Some((Painting::from_name(name)?, seed))
}
