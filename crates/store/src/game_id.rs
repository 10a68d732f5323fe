use std::fmt;
use std::str::FromStr;

use piecewise_core::{Framing, IdError, PictureId, jigsaw, maze, slide, sudoku};

/// The ID of a game of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameId {
    Jigsaw(jigsaw::Params),
    Slide(slide::Params),
    Maze(maze::Params),
    Sudoku(sudoku::Params),
}

impl GameId {
    const JIGSAW: &str = "jigsaw";
    const SLIDE: &str = "slide";
    const MAZE: &str = "maze";
    const SUDOKU: &str = "sudoku";

    /// As in `info`, in the records, and at the start of the ID.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Jigsaw(_) => Self::JIGSAW,
            Self::Slide(_) => Self::SLIDE,
            Self::Maze(_) => Self::MAZE,
            Self::Sudoku(_) => Self::SUDOKU,
        }
    }

    /// Whether `text` is meant as an ID, even if it is not a valid one.
    pub fn is_meant_by(text: &str) -> bool {
        let text = text.trim().to_ascii_lowercase();
        text.contains('_')
            && [Self::JIGSAW, Self::SLIDE, Self::MAZE, Self::SUDOKU].iter().any(|kind| text.starts_with(kind))
    }

    /// Games of one kind and class compete for the same records.
    pub fn class(&self) -> String {
        match self {
            Self::Jigsaw(params) if params.turn_step().is_some() => format!("{}-turned", params.piece_count()),
            Self::Jigsaw(params) => params.piece_count().to_string(),
            Self::Slide(params) => params.size().to_string(),
            Self::Maze(params) if params.window().is_some() => params.variant().name().to_owned(),
            Self::Maze(params) => format!("{}-{}", params.variant().name(), params.first_size()),
            Self::Sudoku(params) => params.grade().to_string(),
        }
    }

    pub fn picture(&self) -> Option<(&PictureId, Framing)> {
        match self {
            Self::Jigsaw(params) => Some((params.picture(), params.framing())),
            Self::Slide(params) => params.picture(),
            Self::Maze(_) | Self::Sudoku(_) => None,
        }
    }

    pub fn framing(&self) -> Framing {
        self.picture().map(|(_, framing)| framing).unwrap_or_default()
    }

    pub fn is_of(&self, picture: &PictureId) -> bool {
        self.picture().is_some_and(|(own, _)| own == picture)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jigsaw(params) => params.fmt(f),
            Self::Slide(params) => params.fmt(f),
            Self::Maze(params) => params.fmt(f),
            Self::Sudoku(params) => params.fmt(f),
        }
    }
}

impl FromStr for GameId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        match text.trim().to_ascii_lowercase() {
            text if text.starts_with(Self::SLIDE) => text.parse().map(Self::Slide),
            text if text.starts_with(Self::MAZE) => text.parse().map(Self::Maze),
            text if text.starts_with(Self::SUDOKU) => text.parse().map(Self::Sudoku),
            text => text.parse().map(Self::Jigsaw),
        }
    }
}
