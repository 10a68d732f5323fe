//! How far a board looks from solved. It is no lower bound, only a guide for the beam.
//!
//! Disorder is the sum of the squares of the tiles' distances from home, which leaves no tile far behind, and a
//! penalty for each pair of tiles that must pass one another in their own row or column.

use crate::slide::Size;

/// The disorder of a tile that is beside its home.
const UNIT: i32 = 16;
const CONFLICT: i32 = 4 * UNIT;
/// The weight that offsets the gap's drift. A full `UNIT` would cancel the drift, but gives longer solutions.
const DRIFT: i64 = UNIT as i64 * 3 / 4;

/// A column and a row.
type Place = [i16; 2];

pub(super) struct Disorder {
    size: Size,
    place_of_cell: Vec<Place>,
    /// Each tile's home. The gap's entry lies in no row or column.
    home_of_tile: Vec<Place>,
}

impl Disorder {
    pub(super) fn new(size: Size) -> Self {
        let places = (0..size.cells()).map(|cell| size.place_of(cell));
        let place_of_cell: Vec<Place> = places.map(|(x, y)| [x as i16, y as i16]).collect();
        let home_of_tile = [&[[-1, -1]], &place_of_cell[..size.cells() - 1]].concat();
        Self { size, place_of_cell, home_of_tile }
    }

    /// How the disorder changes when the tile in cell `from` moves into the gap at `to`.
    #[inline]
    pub(super) fn change(&self, tiles: &[u16], from: usize, to: usize) -> i32 {
        let home = self.home_of_tile[usize::from(tiles[from])];
        let (from, to) = (self.place_of_cell[from], self.place_of_cell[to]);
        let axis = usize::from(from[0] == to[0]);
        let (before, after) = (i32::from(from[axis] - home[axis]), i32::from(to[axis] - home[axis]));
        let conflicts = match (before, after) {
            (0, _) => -self.conflicts(tiles, home, axis, to),
            (_, 0) => self.conflicts(tiles, home, axis, to),
            _ => 0,
        };
        UNIT * (after * after - before * before) + CONFLICT * conflicts
    }

    /// How many tiles a tile level with `place` has to pass in its own line: its column on axis 0, its row on axis 1.
    fn conflicts(&self, tiles: &[u16], home: Place, axis: usize, place: Place) -> i32 {
        let (strides, along) = ([1, self.size.width()], 1 - axis);
        let (first, length) = (home[axis] as usize * strides[axis], [self.size.height(), self.size.width()][axis]);
        let is_conflict = |at: usize| {
            let other = self.home_of_tile[usize::from(tiles[first + at * strides[along]])];
            (other[axis] == home[axis]) & (((at as i16) < place[along]) != (other[along] < home[along]))
        };
        (0..length).map(|at| i32::from(is_conflict(at))).sum()
    }

    /// The disorder that the gap removes merely by going to each cell, on a board as shuffled as `tiles`.
    ///
    /// Shuffled tiles mostly want to move inwards, so a greedy gap drifts outwards and sticks in a corner.
    pub(super) fn drift_gains(&self, tiles: &[u16]) -> Vec<i32> {
        let sides = [self.size.width(), self.size.height()].map(|side| side as i64);
        let [across, down] = [0, 1].map(|axis| {
            let placed = tiles.iter().zip(&self.place_of_cell).filter(|&(&tile, _)| tile != 0);
            let offsets = placed.map(|(&tile, place)| place[axis] - self.home_of_tile[usize::from(tile)][axis]);
            let squares: i64 = offsets.map(|offset| i64::from(offset).pow(2)).sum();
            let squares_when_shuffled = tiles.len() as i64 * (sides[axis].pow(2) - 1) / 6;
            let square_from_centre = |at: i64| DRIFT * (2 * at + 1 - sides[axis]).pow(2) / 4;
            (0..sides[axis])
                .map(|at| (square_from_centre(at) * squares / squares_when_shuffled) as i32)
                .collect::<Vec<_>>()
        });
        down.iter().flat_map(|down| across.iter().map(move |across| down + across)).collect()
    }
}
