//! The orders in which a group's tiles can be read, by number.
//!
//! Digit `i` of an order's number, worth `i!`, counts the greater tiles before place `i`. So the sorted order is 0, and
//! the orders of fewer tiles are the first of those of more: one table serves groups of every size.

use std::sync::LazyLock;

/// The most tiles in a group.
const MOST_TILES: usize = 7;
const ORDERS: usize = count(MOST_TILES);

/// How many orders this many tiles have.
pub(super) const fn count(tiles: usize) -> usize {
    if tiles == 0 { 1 } else { tiles * count(tiles - 1) }
}

pub(super) fn number_of(tiles: &[u16]) -> u16 {
    let digit = |place: usize| tiles[..place].iter().filter(|&&earlier| earlier > tiles[place]).count();
    (0..tiles.len()).map(|place| digit(place) * count(place)).sum::<usize>() as u16
}

/// What each order becomes when the tiles at `place` and the next change places.
fn swaps(place: usize) -> Vec<u16> {
    let (low, high) = (count(place), count(place + 1));
    let swap = |order: usize| {
        let (first, second) = (order / low % (place + 1), order / high % (place + 2));
        let (new_first, new_second) = if second > first { (second - 1, first) } else { (second, first + 1) };
        (order - first * low - second * high + new_first * low + new_second * high) as u16
    };
    (0..ORDERS).map(swap).collect()
}

/// What each order becomes when one tile goes to another place in it.
pub(super) struct Shifts(Vec<[u16; ORDERS]>);

impl Shifts {
    pub(super) fn shared() -> &'static Self {
        static SHIFTS: LazyLock<Shifts> = LazyLock::new(Shifts::new);
        &SHIFTS
    }

    fn new() -> Self {
        let swaps: Vec<_> = (0..MOST_TILES - 1).map(swaps).collect();
        let mut shifts = vec![std::array::from_fn(|order| order as u16); MOST_TILES * MOST_TILES];
        for (from, shifts) in shifts.chunks_mut(MOST_TILES).enumerate() {
            for to in from + 1..MOST_TILES {
                shifts[to] = shifts[to - 1].map(|order| swaps[to - 1][usize::from(order)]);
            }
            for to in (0..from).rev() {
                shifts[to] = shifts[to + 1].map(|order| swaps[to][usize::from(order)]);
            }
        }
        Self(shifts)
    }

    #[inline]
    pub(super) fn between(&self, (from, to): (usize, usize)) -> &[u16; ORDERS] {
        &self.0[from * MOST_TILES + to]
    }
}

/// A tile's place in the order of those in `cells`, before and after it moves from one cell to another.
#[inline]
pub(super) fn places(cells: u16, from: usize, to: usize) -> (usize, usize) {
    let others = cells ^ 1 << from;
    (ones(others & ((1 << from) - 1)), ones(others & ((1 << to) - 1)))
}

/// Counts the set bits. Baseline x86-64 has no instruction for `count_ones`, and a table beats its fallback.
#[inline]
fn ones(cells: u16) -> usize {
    static IN_BYTE: [u8; 256] = {
        let (mut ones, mut byte) = ([0; 256], 0);
        while byte < ones.len() {
            ones[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        ones
    };
    usize::from(IN_BYTE[usize::from(cells & 0xff)]) + usize::from(IN_BYTE[usize::from(cells >> 8)])
}
