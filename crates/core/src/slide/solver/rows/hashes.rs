//! Hashes of boards, by which the beam recognises a repeat.

use crate::chance::mix;
use crate::slide::{Board, Size};

/// The keys for hashing. A board's hash is a sum over its tiles, so that a move changes it by one product.
pub(super) struct Keys {
    of_cell: Vec<u64>,
    of_tile: Vec<u64>,
}

impl Keys {
    pub(super) const GOAL: u64 = 0;

    pub(super) fn new(size: Size) -> Self {
        let of_cell: Vec<u64> = (0..size.cells() as u64).map(mix).collect();
        Self { of_tile: of_cell.iter().map(|&key| mix(key) | 1).collect(), of_cell }
    }

    pub(super) fn hash(&self, board: &Board) -> u64 {
        let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
        tiles.map(|(cell, &tile)| self.change(tile, usize::from(tile) - 1, cell)).fold(Self::GOAL, u64::wrapping_add)
    }

    #[inline]
    pub(super) fn change(&self, tile: u16, from: usize, to: usize) -> u64 {
        self.of_tile[usize::from(tile)].wrapping_mul(self.of_cell[to].wrapping_sub(self.of_cell[from]))
    }
}

/// The boards of the last few layers, roughly: a mistake costs the beam one node, never its correctness.
pub(super) struct Met(Vec<u32>);

impl Met {
    pub(super) fn new(beam_width: usize) -> Self {
        Self(vec![0; (8 * beam_width).next_power_of_two().max(1 << 12)])
    }

    /// Records a board's hash, and returns whether the board is new.
    #[inline]
    pub(super) fn insert(&mut self, hash: u64) -> bool {
        let (slot, mark) = ((hash >> 32) as usize & (self.0.len() - 1), hash as u32 | 1);
        std::mem::replace(&mut self.0[slot], mark) != mark
    }
}
