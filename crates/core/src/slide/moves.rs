use serde::{Deserialize, Serialize};

/// The way that a tile moves. The gap goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// The tile below the gap.
    Up,
    /// The tile above the gap.
    Down,
    /// The tile to the right of the gap.
    Left,
    /// The tile to the left of the gap.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The one that undoes it.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// How the tile's column and row change.
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub(super) fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

/// A run of tiles that slides by one cell, towards the gap. Each tile counts as one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The way that the tiles go.
    pub direction: Direction,
    /// How many they are.
    pub tiles: u8,
}

impl Move {
    /// It is checked when it is applied.
    pub fn new(direction: Direction, tiles: u8) -> Self {
        Self { direction, tiles }
    }

    /// The move that undoes it.
    pub fn reversed(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }
}

impl From<Direction> for Move {
    /// Only the tile next to the gap.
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
