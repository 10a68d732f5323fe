//! Candidates, laid out so that one operation works on the same spot of all nine boxes.

use super::fields::{FIELD, FULL, WIDTH};
use crate::sudoku::{Cell, Digits, Grid};

/// A word for each band (three boxes side by side), with a field for each box. The fourth word only fills up a
/// 128-bit vector, and means nothing.
pub(super) type Boxes = [u32; 4];

/// The candidates of every cell; a solved cell has one.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(in crate::sudoku) struct Board {
    /// The candidates, indexed by the spot within a box, in reading order.
    pub(super) spots: [Boxes; 9],
}

/// Where a cell's field is.
#[derive(Clone, Copy)]
pub(super) struct Address {
    pub(super) spot: u8,
    pub(super) band: u8,
    pub(super) shift: u8,
}

/// The address of each cell's field, indexed by cell.
pub(super) const ADDRESSES: [Address; 81] = {
    let mut addresses = [Address { spot: 0, band: 0, shift: 0 }; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (Cell::at(index).row(), Cell::at(index).column());
        addresses[index] = Address { spot: row % 3 * 3 + column % 3, band: row / 3, shift: column / 3 * WIDTH as u8 };
        index += 1;
    }
    addresses
};

/// The candidates for each value in a grid, where 0 is a blank. Having 16 entries spares a bounds check.
const CANDIDATES: [u32; 16] = [FIELD, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

impl Board {
    /// The board on which every cell may hold every digit.
    pub(in crate::sudoku) const OPEN: Self = Self { spots: [[FULL, FULL, FULL, 0]; 9] };

    /// A board of the grid's clues, with nothing yet deduced from them.
    pub(in crate::sudoku) fn new(grid: &Grid) -> Self {
        let mut spots = [[0; 4]; 9];
        for (row, values) in grid.0.as_chunks::<9>().0.iter().enumerate() {
            for column in 0..3 {
                let field = |stack: usize| CANDIDATES[usize::from(values[stack * 3 + column] & 15)];
                spots[row % 3 * 3 + column][row / 3] = field(0) | field(1) << WIDTH | field(2) << (2 * WIDTH);
            }
        }
        Self { spots }
    }

    pub(in crate::sudoku) fn get(&self, cell: Cell) -> Digits {
        let Address { spot, band, shift } = ADDRESSES[cell.index()];
        Digits::from_bits((self.spots[usize::from(spot)][usize::from(band)] >> shift) as u16)
    }

    pub(in crate::sudoku) fn set(&mut self, cell: Cell, digits: Digits) {
        let Address { spot, band, shift } = ADDRESSES[cell.index()];
        let word = &mut self.spots[usize::from(spot)][usize::from(band)];
        *word = *word & !(FIELD << shift) | u32::from(digits.bits()) << shift;
    }

    /// The digits of a solved board.
    pub(in crate::sudoku) fn to_grid(self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (row, values) in grid.0.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, value) in values.iter_mut().enumerate() {
                let field = self.spots[row % 3 * 3 + column % 3][row / 3] >> (column as u32 / 3 * WIDTH);
                *value = field.trailing_zeros() as u8 + 1;
            }
        }
        grid
    }
}
