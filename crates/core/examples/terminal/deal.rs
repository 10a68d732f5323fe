//! From what a player asks for to a game.

use std::fmt;
use std::str::FromStr;

use piecewise_core::{maze, slide, sudoku};

use crate::canvas::Size;
use crate::games::{self, Maze, Slide, Sudoku, Tabletop};

pub enum Deal {
    Any(Kind),
    Exactly(GameId),
}

/// A game and its setting, without a seed.
#[derive(Clone, Copy)]
pub enum Kind {
    Slide(slide::Size),
    Maze(maze::Variant),
    Sudoku(sudoku::Grade),
}

impl Kind {
    /// A maze is made to fill `room`.
    pub fn with_seed(self, seed: u64, room: Size) -> GameId {
        match self {
            Self::Slide(size) => GameId::Slide(slide::Params::random(size, seed)),
            Self::Maze(variant) => GameId::Maze(maze::Params::new(variant, games::maze_window(room), seed)),
            Self::Sudoku(grade) => GameId::Sudoku(sudoku::Params::graded(grade, seed)),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(size) => write!(f, "{size}"),
            Self::Maze(variant) => write!(f, "{}", variant.name()),
            Self::Sudoku(grade) => write!(f, "{grade}"),
        }
    }
}

/// One particular puzzle.
#[derive(Clone, Debug)]
pub enum GameId {
    Slide(slide::Params),
    Maze(maze::Params),
    Sudoku(sudoku::Params),
}

impl GameId {
    pub fn start(&self) -> Box<dyn Tabletop> {
        match self {
            Self::Slide(params) => Box::new(Slide::new(params)),
            Self::Maze(params) => Box::new(Maze::new(params)),
            Self::Sudoku(params) => Box::new(Sudoku::new(params)),
        }
    }

    /// Another puzzle like it.
    pub fn anew(&self, seed: u64, room: Size) -> Self {
        match self {
            Self::Slide(params) => Self::Slide(params.clone().with_seed(seed)),
            Self::Maze(params) => Self::Maze(params.clone().anew(games::maze_window(room), seed)),
            Self::Sudoku(params) => Self::Sudoku(sudoku::Params::graded(params.grade(), seed)),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Slide(params) => format!("{} sliding puzzle", params.size()),
            Self::Maze(params) => format!("Maze race, {}", params.variant().name()),
            Self::Sudoku(params) => format!("Sudoku, {}", params.grade()),
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(params) => params.fmt(f),
            Self::Maze(params) => params.fmt(f),
            Self::Sudoku(params) => params.fmt(f),
        }
    }
}

impl FromStr for GameId {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let game: String = id.trim().chars().take_while(char::is_ascii_alphabetic).collect();
        let parsed = match game.to_ascii_lowercase().as_str() {
            "slide" => id.parse().map(Self::Slide),
            "maze" => id.parse().map(Self::Maze),
            "sudoku" => id.parse().map(Self::Sudoku),
            "jigsaw" => return Err("a jigsaw cannot be played in a terminal".into()),
            _ => return Err("a game ID starts with slide1_, maze1_ or sudoku1_".into()),
        };
        parsed.map_err(|error| error.to_string())
    }
}
