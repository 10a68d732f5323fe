//! The pattern databases, at one bit a pattern.
//!
//! A move changes a distance by exactly one, and the two outcomes differ in the bit worth two. So that bit is all that
//! is stored, and a search carries the distances along.

use super::layout::{Arrangement, Group, Layout, WORD_BITS};
use super::orders;
use super::zones::members;
use crate::slide::Board;

/// What the databases hold for a pattern at this distance.
#[inline]
pub(super) fn stored_bit(distance: u8) -> bool {
    distance & 2 != 0
}

pub(crate) struct Patterns {
    pub(super) layout: Layout,
    words: Vec<u64>,
}

impl Patterns {
    pub(crate) fn new(layout: Layout, words: Vec<u64>) -> Self {
        Self { layout, words }
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(super) fn bit(&self, index: usize) -> bool {
        self.words[index / WORD_BITS] >> (index % WORD_BITS) & 1 == 1
    }

    /// Where a group's tiles are on `board`, and their distance.
    pub(super) fn measure(&self, group: &Group, board: &Board) -> (Arrangement, u8) {
        let is_member = |tile: u16| tile != 0 && group.homes >> (tile - 1) & 1 == 1;
        let cells: u16 = board.tiles().iter().enumerate().map(|(cell, &tile)| u16::from(is_member(tile)) << cell).sum();
        let tiles: Vec<u16> = members(cells.into()).map(|cell| board.tiles()[cell]).collect();
        let start = Arrangement { cells, order: orders::number_of(&tiles) };
        // A whole distance is not stored, so it is counted on a walk home.
        let walk = std::iter::successors(Some((start, board.gap())), |&(at, gap)| self.nearer(group, at, gap));
        (start, walk.skip(1).take(u8::MAX.into()).count() as u8)
    }

    /// A pattern that is one move nearer home; `None` at home.
    fn nearer(&self, group: &Group, at: Arrangement, gap: usize) -> Option<(Arrangement, usize)> {
        let layout = &self.layout;
        let bit = |at, gap| self.bit(layout.bit_of(group, at, gap));
        // Taking one from an even number borrows from the stored bit.
        let wanted = bit(at, gap) == layout.is_odd(group, at.cells);
        let zone = layout.zones_of(group)[layout.zones.number_of(at.cells, gap)];
        let mut after_moves = layout.moves_in(zone).map(|(from, to)| (layout.moved(at, from, to), from));
        after_moves.find(|&(at, gap)| bit(at, gap) == wanted)
    }
}
