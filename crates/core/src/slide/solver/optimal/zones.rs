//! Numbers for the zones of a board of up to 16 cells. A set of cells is a bit for each.

use crate::slide::Size;

/// The bits that number a pocket: enough for the eight pockets of a chequered 4×4 board.
const POCKET_BITS: usize = 3;
const FIRST_ZONE_SHIFT: usize = 16 * POCKET_BITS;

#[derive(Clone, Copy)]
pub(super) struct Zone {
    /// Where the group's tiles are.
    pub(super) cells: u16,
    /// The cells that the gap can reach without moving the group's tiles.
    pub(super) pocket: u16,
}

#[derive(Clone)]
pub(super) struct Zones {
    /// For each set of cells: the number of its first zone in the high bits, and each other cell's pocket in the low.
    numbers: Vec<u64>,
    /// The zones for each number of tiles. Each list is numbered from 0.
    by_tile_count: Vec<Vec<Zone>>,
}

impl Zones {
    /// The zones of groups with these numbers of tiles.
    pub(super) fn new(size: Size, tile_counts: &[usize]) -> Self {
        let all = u16::MAX >> (16 - size.cells());
        let left_edge: u16 = (0..size.height()).map(|row| 1 << (row * size.width())).sum();
        let grow = |cells: u16| {
            let sideways = (cells << 1 & !left_edge) | (cells & !left_edge) >> 1;
            cells | sideways | cells << size.width() | cells >> size.width()
        };
        let mut numbers = vec![0; usize::from(all) + 1];
        let mut by_tile_count = vec![Vec::new(); size.cells()];
        for cells in (0..=all).filter(|cells| tile_counts.contains(&(cells.count_ones() as usize))) {
            let zones = &mut by_tile_count[cells.count_ones() as usize];
            let (first, mut free) = (zones.len(), all & !cells);
            let mut number = (first as u64) << FIRST_ZONE_SHIFT;
            while free != 0 {
                let mut pocket = 1 << free.trailing_zeros();
                while grow(pocket) & free != pocket {
                    pocket = grow(pocket) & free;
                }
                for cell in members(pocket.into()) {
                    number |= ((zones.len() - first) as u64) << (cell * POCKET_BITS);
                }
                zones.push(Zone { cells, pocket });
                free &= !pocket;
            }
            numbers[usize::from(cells)] = number;
        }
        Self { numbers, by_tile_count }
    }

    pub(super) fn of_tile_count(&self, tiles: usize) -> &[Zone] {
        &self.by_tile_count[tiles]
    }

    #[inline]
    pub(super) fn number_of(&self, cells: u16, gap: usize) -> usize {
        let number = self.numbers[usize::from(cells)];
        ((number >> FIRST_ZONE_SHIFT) + (number >> (gap * POCKET_BITS) & ((1 << POCKET_BITS) - 1))) as usize
    }
}

/// The places of the bits that are set.
#[inline]
pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}
