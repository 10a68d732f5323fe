use crate::jigsaw::{PieceId, Point, Tray};

/// Where a plan lays pieces out. Make one from a shape alone, from a point alone, or from the default.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Room<'a> {
    /// The tray to use; `None` for the table.
    pub tray: Option<Tray>,
    /// The point to stay near. Without one, pieces go around the frame, or to the middle of a tray.
    pub near: Option<Point>,
    /// The width and height, in any unit, of the view that the result should suit.
    pub shape: [u32; 2],
    /// The least width of the aisles between families, in pieces. Those of a large sort are wider anyway.
    pub aisle: u8,
    /// Whether pieces may be laid on the empty parts of the frame.
    pub uses_frame: bool,
    /// Pieces that count as not being there, because the player does not see them.
    pub unseen: &'a [PieceId],
}

impl Default for Room<'_> {
    fn default() -> Self {
        Self { tray: None, near: None, shape: [1, 1], aisle: 1, uses_frame: false, unseen: &[] }
    }
}

impl From<[u32; 2]> for Room<'_> {
    fn from(shape: [u32; 2]) -> Self {
        Self { shape, ..Self::default() }
    }
}

impl From<Point> for Room<'_> {
    fn from(near: Point) -> Self {
        Self { near: Some(near), ..Self::default() }
    }
}
