use std::fmt;
use std::str::FromStr;

use super::{Algorithm, Params};

/// Why no maze has that size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is zero, too long, or no number.
    #[error("a maze is 1 to {} cells wide and high, such as 20x15", Size::MAX_SIDE)]
    Side,
    /// This generator would need too much memory.
    #[error("{} makes at most {} cells; the backtracker makes any size", .0.name(), .0.max_cells())]
    TooManyCells(Algorithm),
    /// It is too small or too large to be played.
    #[error("a maze to play is 2 to {} cells wide and high", Params::MAX_SIDE)]
    Unplayable,
}

/// A maze's width and height, in cells. The text form is `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(super) width: u16,
    pub(super) height: u16,
}

impl Size {
    /// The greatest width or height.
    pub const MAX_SIDE: usize = 10_000;

    /// Each side is from 1 to [`Self::MAX_SIDE`].
    ///
    /// # Errors
    ///
    /// [`SizeError::Side`] if one is not.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let is_allowed = |side| (1..=Self::MAX_SIDE).contains(&side);
        (is_allowed(width) && is_allowed(height))
            .then_some(Self { width: width as u16, height: height as u16 })
            .ok_or(SizeError::Side)
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The column and row of a cell.
    pub fn place_of(self, cell: usize) -> (usize, usize) {
        (cell % self.width(), cell / self.width())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = crate::text::pair(text).ok_or(SizeError::Side)?;
        Self::new(width, height)
    }
}
