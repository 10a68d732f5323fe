use std::fmt;
use std::str::FromStr;

use piecewise_core::{Framing, IdError, PictureId, jigsaw, maze, slide, sudoku};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Jigsaw,
    Slide,
    Maze,
    Sudoku,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Jigsaw, Self::Slide, Self::Maze, Self::Sudoku];

    /// As in `info`, in the records, and at the start of an ID.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jigsaw => "jigsaw",
            Self::Slide => "slide",
            Self::Maze => "maze",
            Self::Sudoku => "sudoku",
        }
    }

    fn at_start_of(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        Self::ALL.into_iter().find(|kind| text.starts_with(kind.name()))
    }
}

/// The ID of a game of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameId {
    Jigsaw(jigsaw::Params),
    Slide(slide::Params),
    Maze(maze::Params),
    Sudoku(sudoku::Params),
}

impl GameId {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Jigsaw(_) => Kind::Jigsaw,
            Self::Slide(_) => Kind::Slide,
            Self::Maze(_) => Kind::Maze,
            Self::Sudoku(_) => Kind::Sudoku,
        }
    }

    /// Whether `text` is meant as an ID, even if it is not a valid one.
    pub fn is_meant_by(text: &str) -> bool {
        text.contains('_') && Kind::at_start_of(text).is_some()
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

    /// Whether the player supplied the puzzle, which no seed would deal again.
    pub fn is_given(&self) -> bool {
        match self {
            Self::Slide(params) => matches!(params.deal(), slide::Deal::Given(_)),
            Self::Sudoku(params) => params.seed().is_none(),
            Self::Jigsaw(_) | Self::Maze(_) => false,
        }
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
        match Kind::at_start_of(text) {
            Some(Kind::Slide) => text.parse().map(Self::Slide),
            Some(Kind::Maze) => text.parse().map(Self::Maze),
            Some(Kind::Sudoku) => text.parse().map(Self::Sudoku),
            Some(Kind::Jigsaw) | None => text.parse().map(Self::Jigsaw),
        }
    }
}
