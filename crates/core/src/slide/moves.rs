use serde::{Deserialize, Serialize};

use super::Direction;

/// A run of tiles that slides by one cell, towards the gap. Each tile counts as one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The way that the tiles go.
    pub direction: Direction,
    /// How many tiles slide.
    pub tiles: u8,
}

impl Move {
    /// A move of `tiles` tiles in `direction`. It is checked when it is applied.
    pub fn new(direction: Direction, tiles: u8) -> Self {
        Self { direction, tiles }
    }

    /// The move that undoes this one.
    pub fn reversed(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }
}

impl From<Direction> for Move {
    /// A move of only the tile next to the gap.
    fn from(direction: Direction) -> Self {
        Self::new(direction, 1)
    }
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The run is empty, or reaches beyond the board.
    #[error("there are no such tiles beside the gap")]
    NoTiles,
}
