//! Penalties for where the gap is. On a large board, a beam that minds only disorder sticks in one neighbourhood.

use super::disorder::Disorder;
use crate::slide::Size;

/// Wear is counted in fractions of a point of disorder.
const WEAR_SHIFT: u32 = 10;
/// The wear that a layer adds in all, for each row of the board.
const WEAR_PER_ROW: usize = 10 << WEAR_SHIFT;
/// At each review, a cell's wear loses one part in this many.
const FADING: i32 = 32;
/// Reviews are one layer apart for every this many cells, because a review's cost grows with the board.
const CELLS_PER_LAYER: usize = 8;
/// A cell may hold the gaps of this many times its even share of a layer.
const SHARES_PER_CELL: usize = 3;

#[derive(Clone, Copy, Default)]
struct Cell {
    drift: i32,
    /// A penalty that grows while gaps are in this cell, and drives them on to tiles that have not been stirred.
    wear: i32,
    /// How many gaps of the newest layer are in this cell.
    crowd: u16,
}

pub(super) struct Steering {
    cells: Vec<Cell>,
    wear_per_gap: i32,
    most_crowd: u16,
}

impl Steering {
    pub(super) fn new(size: Size, beam_width: usize) -> Self {
        Self {
            cells: vec![Cell::default(); size.cells()],
            wear_per_gap: (WEAR_PER_ROW * size.height() / beam_width) as i32,
            most_crowd: (SHARES_PER_CELL * beam_width / size.cells()).max(1) as u16,
        }
    }

    /// Prepares for the layer after `depth`, in which `tiles` is the best board.
    pub(super) fn start_layer(&mut self, depth: usize, disorder: &Disorder, tiles: &[u16]) {
        if depth.is_multiple_of(self.cells.len().div_ceil(CELLS_PER_LAYER)) {
            for (cell, drift) in self.cells.iter_mut().zip(disorder.drift_gains(tiles)) {
                cell.drift = drift;
                cell.wear -= cell.wear / FADING;
            }
        }
        self.cells.iter_mut().for_each(|cell| cell.crowd = 0);
    }

    pub(super) fn penalty(&self, gap: u16) -> i32 {
        let cell = self.cells[usize::from(gap)];
        cell.drift + (cell.wear >> WEAR_SHIFT)
    }

    pub(super) fn has_room(&self, gap: u16) -> bool {
        self.cells[usize::from(gap)].crowd < self.most_crowd
    }

    pub(super) fn admit(&mut self, gap: u16) {
        let cell = &mut self.cells[usize::from(gap)];
        cell.crowd += 1;
        cell.wear = cell.wear.saturating_add(self.wear_per_gap);
    }
}
