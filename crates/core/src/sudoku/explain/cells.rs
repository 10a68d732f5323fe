//! Sets of cells, as bits.

use std::ops::{BitAnd, BitOr, Sub};

use crate::sudoku::{Cell, House};

/// Every house, in the order of [`House::all`].
pub(super) const HOUSES: [House; 27] = {
    let mut houses = [House::Box(0); 27];
    let mut number = 0;
    while number < 9 {
        houses[number] = House::Box(number as u8);
        houses[number + 9] = House::Row(number as u8);
        houses[number + 18] = House::Column(number as u8);
        number += 1;
    }
    houses
};

static MEMBERS: [u128; 27] = {
    let mut members = [0; 27];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).houses();
        members[position(row)] |= 1 << index;
        members[position(column)] |= 1 << index;
        members[position(block)] |= 1 << index;
        index += 1;
    }
    members
};

static PEERS: [u128; 81] = {
    let mut peers = [0; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).houses();
        peers[index] = (MEMBERS[position(row)] | MEMBERS[position(column)] | MEMBERS[position(block)]) ^ 1 << index;
        index += 1;
    }
    peers
};

const fn position(house: House) -> usize {
    match house {
        House::Box(number) => number as usize,
        House::Row(number) => number as usize + 9,
        House::Column(number) => number as usize + 18,
    }
}

/// A set of cells. Its operators take a cell or a house as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);

    pub fn peers(cell: Cell) -> Self {
        Self(PEERS[cell.index()])
    }

    /// The cells that see every cell in this set.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & Self::peers(cell))
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Cell> {
        (self.0 != 0).then(|| Cell::at(self.0.trailing_zeros() as usize))
    }

    /// The cell, if there is exactly one.
    pub fn single(self) -> Option<Cell> {
        if self.without_first().is_empty() { self.first() } else { None }
    }

    /// The cells, if there are exactly two.
    pub fn pair(self) -> Option<[Cell; 2]> {
        let second = self.without_first().single()?;
        Some([self.first()?, second])
    }

    /// The cells in the set, in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self.without_first();
            first
        })
    }

    fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl From<House> for Cells {
    fn from(house: House) -> Self {
        Self(MEMBERS[position(house)])
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |union, part| union | part)
    }
}

impl<T: Into<Cells>> BitOr<T> for Cells {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Cells>> BitAnd<T> for Cells {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Cells>> Sub<T> for Cells {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
