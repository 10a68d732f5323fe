//! Where to guess when deduction has run out. It decides how long a search takes, never what it concludes.

use super::board::{ADDRESSES, Board};
use super::fields::{GUARDS, empty_guards, without_lowest};
use crate::sudoku::Cell;

/// A cell's bit in a set of cells. Each band has 32 bits, in which a cell's bit is its spot within its field.
const fn bit(cell: usize) -> usize {
    let address = ADDRESSES[cell];
    (address.band * 32 + address.shift + address.spot) as usize
}

/// The cell for each bit of a set.
static CELLS: [Cell; 128] = {
    let mut cells = [Cell::at(0); 128];
    let mut index = 0;
    while index < 81 {
        cells[bit(index)] = Cell::at(index);
        index += 1;
    }
    cells
};

/// For each bit of a set, the cells that share a house with that bit's cell.
static PEERS: [u128; 128] = {
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (own, other) = (pair / 81, pair % 81);
        let same_box = own / 27 == other / 27 && own % 9 / 3 == other % 9 / 3;
        if same_box || own / 9 == other / 9 || own % 9 == other % 9 {
            peers[bit(own)] |= 1 << bit(other);
        }
        pair += 1;
    }
    peers
};

/// The cells of a board that are not solved.
pub(super) struct Unsolved {
    all: u128,
    with_two_candidates: u128,
}

impl Unsolved {
    /// The unsolved cells of `board`; `None` if it is solved.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let [all, with_more] = Self::by_band(board)
            .map(|[top, middle, bottom, _]| u128::from(top) | u128::from(middle) << 32 | u128::from(bottom) << 64);
        (all != 0).then_some(Self { all, with_two_candidates: all & !with_more })
    }

    /// The cells with more than one candidate, and those with more than two.
    #[inline(never)]
    fn by_band(board: &Board) -> [[u32; 4]; 2] {
        let mut sets = [[0; 4]; 2];
        for band in 0..4 {
            let (mut several, mut many) = (0, 0);
            for spot in &board.spots {
                let rest = without_lowest(spot[band]);
                several = (several | empty_guards(rest) ^ GUARDS) >> 1;
                many = (many | empty_guards(without_lowest(rest)) ^ GUARDS) >> 1;
            }
            (sets[0][band], sets[1][band]) = (several, many);
        }
        sets
    }

    /// The cell with two candidates that sees the most unsolved cells, as both guesses then reach far.
    pub(super) fn best_pair(&self) -> Option<Cell> {
        let rank = |bit: u32| (PEERS[bit as usize] & self.all).count_ones() << 7 | bit;
        bits(self.with_two_candidates).map(rank).max().map(|best| CELLS[best as usize & 127])
    }

    /// The cell where guesses have failed the most, for the number of candidates that it has.
    pub(super) fn most_troubled(&self, board: &Board, failures: &[u32; 81]) -> Cell {
        let rank = |bit: u32| {
            let cell = CELLS[bit as usize];
            ((u64::from(failures[cell.index()]) + 1) * SHARES[board.get(cell).len()]) << 7 | u64::from(bit)
        };
        CELLS[bits(self.all).map(rank).max().unwrap_or(0) as usize & 127]
    }
}

/// The weight of a cell, indexed by its number of candidates and inversely proportional to it.
const SHARES: [u64; 10] = [0, 2520, 1260, 840, 630, 504, 420, 360, 315, 280];

fn bits(mut set: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}
