use super::{Direction, Move, MoveError, Size, SizeError};
use crate::text::serde_as_text;

/// Why some tiles do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The board has too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// This word is not a number.
    #[error("\"{0}\" is not a tile's number")]
    NotANumber(String),
    /// This row, counted from 1, is not as long as the first.
    #[error("row {row} has {found} tiles, but the first has {expected}")]
    #[expect(missing_docs, reason = "the message says what they are")]
    Ragged { row: usize, found: usize, expected: usize },
    /// This many tiles do not fill the board, or are in one row and make no square.
    #[error("{0} tiles do not fill a board; put / between the rows, as in 1 2 3/4 0 6/7 5 8")]
    Count(usize),
    /// A tile is there twice, or has no place on a board of this size; so another is missing.
    #[error("tile {extra} {}, and {} is missing", if *.is_repeated { "is repeated" } else { "does not belong" },
        if *.missing == 0 { "the gap (0)".to_owned() } else { format!("tile {}", .missing) })]
    #[expect(missing_docs, reason = "the message says what they are")]
    WrongTile { extra: u16, is_repeated: bool, missing: u16 },
    /// Either the first or the last number of a line is no tile, and both readings give a board.
    #[error("it is unclear which numbers are the tiles; put / between the rows, or a tab between the columns")]
    Unclear,
    /// The tiles have the wrong parity, so no moves can solve the board.
    #[error("it is unsolvable: it is an odd number of swaps from any board that sliding can reach")]
    Unsolvable,
}

/// An arrangement of tiles that can always be solved. The text form is `1 2 3/4 0 6/7 5 8`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<u16>,
    gap: usize,
}

/// Whether the tiles can be solved. With an odd width, the inversions must be even. With an even width, the inversions
/// plus the gap's row from the bottom must be odd.
pub(super) fn is_solvable(size: Size, tiles: &[u16], gap: usize) -> bool {
    let smaller_after =
        |(cell, &tile): (usize, &u16)| tiles[cell..].iter().filter(|&&later| later != 0 && later < tile).count();
    let inversions: usize = tiles.iter().enumerate().map(smaller_after).sum();
    match size.width() % 2 {
        1 => inversions.is_multiple_of(2),
        _ => !(inversions + size.height() - size.place_of(gap).1).is_multiple_of(2),
    }
}

/// The gap's cell, or why the tiles are not 0 and each tile of that size once.
pub(super) fn find_gap(size: Size, tiles: &[u16]) -> Result<usize, BoardError> {
    if tiles.len() != size.cells() {
        return Err(BoardError::Count(tiles.len()));
    }
    let mut cells = vec![None; tiles.len()];
    let is_extra = |&(cell, &tile): &(usize, &u16)| {
        cells.get_mut(usize::from(tile)).is_none_or(|known| known.replace(cell).is_some())
    };
    match tiles.iter().enumerate().find(is_extra) {
        None => Ok(cells[0].unwrap_or(0)),
        Some((_, &extra)) => Err(BoardError::WrongTile {
            extra,
            is_repeated: usize::from(extra) < tiles.len(),
            missing: (0..).find(|tile| !tiles.contains(tile)).unwrap_or(0),
        }),
    }
}

serde_as_text!(Board);

impl Board {
    /// The solved board of this size.
    pub fn solved(size: Size) -> Self {
        Self { size, tiles: (1..size.cells() as u16).chain([0]).collect(), gap: size.cells() - 1 }
    }

    /// A board with these tiles, in reading order.
    ///
    /// # Errors
    ///
    /// Unless the tiles are 0 for the gap and each tile once, in an order that can be solved.
    pub fn new(size: Size, tiles: Vec<u16>) -> Result<Self, BoardError> {
        let gap = find_gap(size, &tiles)?;
        if is_solvable(size, &tiles, gap) { Ok(Self { size, tiles, gap }) } else { Err(BoardError::Unsolvable) }
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in each cell.
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// The empty cell.
    pub fn gap(&self) -> usize {
        self.gap
    }

    /// Whether the tile in `cell` belongs there.
    pub fn is_home(&self, cell: usize) -> bool {
        self.tiles.get(cell).is_some_and(|&tile| tile != 0 && usize::from(tile) - 1 == cell)
    }

    /// Whether every tile is home.
    pub fn is_solved(&self) -> bool {
        (0..self.tiles.len() - 1).all(|cell| self.is_home(cell))
    }

    /// The move that slides the tile in `cell`, and all between it and the gap; `None` if they are not in line.
    pub fn move_from(&self, cell: usize) -> Option<Move> {
        let ((x, y), (gap_x, gap_y)) = (self.size.place_of(cell), self.size.place_of(self.gap));
        let (direction, tiles) = match (x == gap_x, y == gap_y) {
            (true, false) => (if y > gap_y { Direction::Up } else { Direction::Down }, y.abs_diff(gap_y)),
            (false, true) => (if x > gap_x { Direction::Left } else { Direction::Right }, x.abs_diff(gap_x)),
            _ => return None,
        };
        (cell < self.tiles.len()).then_some(Move::new(direction, tiles as u8))
    }

    /// The cells whose tiles `step` would slide, from the gap outwards.
    ///
    /// # Errors
    ///
    /// As [`Self::slide`].
    pub fn cells_moved_by(&self, step: Move) -> Result<impl Iterator<Item = usize> + use<>, MoveError> {
        let ((x, y), (right, down), tiles) =
            (self.size.place_of(self.gap), step.direction.offset(), isize::from(step.tiles));
        let fits = |from: usize, by: isize, side| from.checked_add_signed(-by * tiles).is_some_and(|end| end < side);
        if tiles == 0 || !fits(x, right, self.size.width()) || !fits(y, down, self.size.height()) {
            return Err(MoveError::NoTiles);
        }
        let (gap, stride) = (self.gap, -right - down * self.size.width() as isize);
        Ok((1..=tiles).map(move |distance| gap.wrapping_add_signed(distance * stride)))
    }

    /// Makes a move. An illegal move changes nothing.
    ///
    /// # Errors
    ///
    /// [`MoveError::NoTiles`] if the move slides no tile, or more than lie on that side of the gap.
    pub fn slide(&mut self, step: impl Into<Move>) -> Result<(), MoveError> {
        for cell in self.cells_moved_by(step.into())? {
            self.tiles.swap(std::mem::replace(&mut self.gap, cell), cell);
        }
        Ok(())
    }
}
