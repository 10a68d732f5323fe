//! The command line.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use piecewise_core::maze::Variant;
use piecewise_core::slide;
use piecewise_core::sudoku::Grade;

use crate::deal::{Deal, Kind, Puzzle};

/// The sliding puzzle, the maze race and sudoku, played in a terminal. Without a game, it shows a menu.
#[derive(Parser)]
#[command(name = "terminal")]
#[command(subcommand_value_name = "GAME", subcommand_help_heading = "Games", disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    game: Option<Game>,
    /// The puzzle with this game ID, such as sudoku1_hard_7
    #[arg(long, conflicts_with = "seed")]
    id: Option<Puzzle>,
    /// The same seed deals the same puzzles [default: a random one]
    #[arg(long, global = true)]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Subcommand)]
enum Game {
    /// Slide the tiles into order
    Slide {
        /// From 2x2 to 32x32
        #[arg(default_value = "4x4")]
        size: slide::Size,
    },
    /// Reach the exit before the time runs out
    Maze {
        /// The rules of the race
        #[arg(default_value = "classic", value_parser = variants())]
        variant: Variant,
    },
    /// Fill in the digits, with hints that explain
    Sudoku {
        /// easy, medium, hard or expert
        #[arg(default_value = "easy")]
        grade: Grade,
    },
}

fn variants() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.iter().map(|variant| variant.name()))
        .try_map(|name| Variant::from_name(&name).ok_or("there is no such variant"))
}

impl Arguments {
    /// `None` leaves the choice to the menu.
    pub fn deal(&self) -> Result<Option<Deal>, clap::Error> {
        if self.game.is_some() && self.id.is_some() {
            return Err(Self::command().error(ErrorKind::ArgumentConflict, "give a game or a game ID, not both"));
        }
        let kind = self.game.map(|game| match game {
            Game::Slide { size } => Kind::Slide(size),
            Game::Maze { variant } => Kind::Maze(variant),
            Game::Sudoku { grade } => Kind::Sudoku(grade),
        });
        Ok(kind.map(Deal::Any).or(self.id.clone().map(Deal::Exactly)))
    }
}
