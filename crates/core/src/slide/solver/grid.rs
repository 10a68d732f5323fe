//! The geometry that all solvers share.

use crate::slide::{Board, Direction, Size};

pub(super) fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    let ((x, y), width) = (size.place_of(cell), size.width());
    let above_and_left = [(y > 0).then(|| cell - width), (x > 0).then(|| cell - 1)];
    let right_and_below = [(x + 1 < width).then_some(cell + 1), (y + 1 < size.height()).then_some(cell + width)];
    above_and_left.into_iter().chain(right_and_below).flatten()
}

/// The way that the tile in `cell` moves into the `gap` beside it.
pub(super) fn direction_into(gap: usize, cell: usize) -> Direction {
    match (cell > gap, cell.abs_diff(gap)) {
        (true, 1) => Direction::Left,
        (false, 1) => Direction::Right,
        (true, _) => Direction::Up,
        (false, _) => Direction::Down,
    }
}

pub(super) fn distance(size: Size, from: usize, to: usize) -> usize {
    let (from, to) = (size.place_of(from), size.place_of(to));
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}

/// Where a cell lies once rows and columns have changed places.
pub(super) fn transposed_cell(size: Size, cell: usize) -> usize {
    let (x, y) = size.place_of(cell);
    x * size.height() + y
}

/// The same puzzle, with rows for columns.
pub(super) fn transposed(board: &Board) -> Board {
    let size = board.size();
    let mut tiles = vec![0; size.cells()];
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        tiles[transposed_cell(size, cell)] = transposed_cell(size, usize::from(tile) - 1) as u16 + 1;
    }
    let size = Size::new(size.height(), size.width()).expect("both sides have the same limits");
    Board::new(size, tiles).expect("a mirror image is as solvable")
}

/// Whether a solver works on the board as given or on its transpose.
#[derive(Clone, Copy, Default)]
pub(super) struct Orientation {
    is_transposed: bool,
}

impl Orientation {
    /// Transposes `board` if it is wider than high, so that solvers need to know only tall boards.
    pub(super) fn make_tall(&mut self, board: &mut Board) {
        if board.size().width() > board.size().height() {
            self.transpose(board);
        }
    }

    pub(super) fn transpose(&mut self, board: &mut Board) {
        *board = transposed(board);
        self.is_transposed = !self.is_transposed;
    }

    /// The same move on the board as given.
    pub(super) fn restore(self, direction: Direction) -> Direction {
        match direction {
            _ if !self.is_transposed => direction,
            Direction::Up => Direction::Left,
            Direction::Left => Direction::Up,
            Direction::Down => Direction::Right,
            Direction::Right => Direction::Down,
        }
    }
}
