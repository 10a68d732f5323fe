//! Which tiles form the groups, and where each pattern's bit lies in the databases.

use super::orders::{self, Shifts};
use super::zones::{Zone, Zones, members};
use crate::slide::Size;
use crate::slide::solver::grid::neighbours;

pub(super) const MOST_GROUPS: usize = 3;
pub(super) const WORD_BITS: usize = u64::BITS as usize;

/// Where a group's tiles are. With the gap, it makes a pattern.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Arrangement {
    pub(super) cells: u16,
    pub(super) order: u16,
}

/// A group of tiles and the place of its database, which has a row of bits for each zone and a bit for each order.
#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub(super) homes: u16,
    pub(super) first_word: usize,
    pub(super) row_words: usize,
}

impl Group {
    pub(super) fn tiles(&self) -> usize {
        self.homes.count_ones() as usize
    }
}

#[derive(Clone)]
pub(crate) struct Layout {
    pub(super) size: Size,
    pub(super) groups: Vec<Group>,
    pub(super) zones: Zones,
    pub(super) shifts: &'static Shifts,
    words: usize,
}

impl Layout {
    /// Lays out the databases. `group_at` holds the group of the tile that belongs in each cell.
    pub(crate) fn new(size: Size, group_at: &[u8]) -> Self {
        let mut groups = vec![Group::default(); MOST_GROUPS];
        for (home, &group) in group_at.iter().enumerate() {
            groups[usize::from(group)].homes |= 1 << home;
        }
        groups.retain(|group| group.homes != 0);
        let zones = Zones::new(size, &groups.iter().map(Group::tiles).collect::<Vec<_>>());
        let mut words = 0;
        for group in &mut groups {
            (group.first_word, group.row_words) = (words, orders::count(group.tiles()).div_ceil(WORD_BITS));
            words += group.row_words * zones.of_tile_count(group.tiles()).len();
        }
        Self { size, groups, zones, shifts: Shifts::shared(), words }
    }

    /// The length of all the databases, in 64-bit words.
    pub(crate) fn words(&self) -> usize {
        self.words
    }

    pub(super) fn zones_of(&self, group: &Group) -> &[Zone] {
        self.zones.of_tile_count(group.tiles())
    }

    pub(super) fn goal_zone(&self, group: &Group) -> usize {
        self.zones.number_of(group.homes, self.size.cells() - 1)
    }

    /// Each move of one of the group's tiles, as the cells that it leaves and enters.
    pub(super) fn moves_in(&self, zone: Zone) -> impl Iterator<Item = (usize, usize)> {
        let into = |to| neighbours(self.size, to).map(move |from| (from, to));
        members(zone.pocket.into()).flat_map(into).filter(move |(from, _)| zone.cells >> from & 1 == 1)
    }

    /// Whether a group is an odd number of moves from home: each takes a tile to the other colour of a chessboard.
    pub(super) fn is_odd(&self, group: &Group, cells: u16) -> bool {
        let places = members((cells ^ group.homes).into()).map(|cell| self.size.place_of(cell));
        places.map(|(x, y)| x + y).sum::<usize>() % 2 == 1
    }

    #[inline]
    pub(super) fn moved(&self, Arrangement { cells, order }: Arrangement, from: usize, to: usize) -> Arrangement {
        let order = self.shifts.between(orders::places(cells, from, to))[usize::from(order)];
        Arrangement { cells: cells ^ (1 << from | 1 << to), order }
    }

    #[inline]
    pub(super) fn bit_of(&self, group: &Group, arrangement: Arrangement, gap: usize) -> usize {
        let row = group.first_word + self.zones.number_of(arrangement.cells, gap) * group.row_words;
        row * WORD_BITS + usize::from(arrangement.order)
    }
}
