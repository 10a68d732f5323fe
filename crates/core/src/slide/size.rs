use crate::grid_size::grid_size;

/// Why no board has that size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is {} to {} tiles wide and high, such as 4x4", Size::MIN_SIDE, Size::MAX_SIDE)]
#[non_exhaustive]
pub struct SizeError;

/// A board's width and height. The text form is `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The least width or height.
    pub const MIN_SIDE: usize = 2;
    /// The greatest width or height.
    pub const MAX_SIDE: usize = 32;
    /// The size of the Fifteen Puzzle: 4×4.
    pub const CLASSIC: Self = Self { width: 4, height: 4 };

    /// The size of a board with this width and height, in cells.
    ///
    /// # Errors
    ///
    /// Unless each side is from [`Self::MIN_SIDE`] to [`Self::MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let is_allowed = |side| (Self::MIN_SIDE..=Self::MAX_SIDE).contains(&side);
        (is_allowed(width) && is_allowed(height))
            .then_some(Self { width: width as u8, height: height as u8 })
            .ok_or(SizeError)
    }
}

grid_size!(SizeError);
