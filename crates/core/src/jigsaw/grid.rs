//! Choosing rows and columns for a picture and a wanted count.

use super::{MAX_PIECES, MAX_PORTABLE_PIECES, MIN_PIECES, PIECE_SIZE, Point};

const MILLION: u128 = 1_000_000;
/// The longest cell allowed, in millionths of its short side.
const LONGEST_CELL: u128 = 1_350_000;
/// A count this far off (in millionths) costs as much as a cell that is `FAIR_STRETCH` longer than square.
const FAIR_MISS: u128 = 50_000;
const FAIR_STRETCH: u128 = 220_000;
/// The most columns or rows of a jigsaw beyond the portable count, so that its table stays within its limits.
const LONGEST_HUGE_SIDE: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
}

impl Grid {
    /// The best grid, or `None` for a strip so thin that no allowed count gives it square-ish cells.
    pub(crate) fn choose(width: u32, height: u32, wanted: u32) -> Option<Self> {
        if height > width {
            return Self::choose(height, width, wanted).map(|grid| Self { columns: grid.rows, rows: grid.columns });
        }
        // The short side of a near-square grid never has more rows than this.
        let most_rows = 2 * wanted.isqrt() + 2;
        // Asking for a portable count never gives one that is not.
        let most = if wanted <= MAX_PORTABLE_PIECES { MAX_PORTABLE_PIECES } else { MAX_PIECES };
        (1..=most_rows)
            .flat_map(|rows| Self::candidates([width, height], wanted, rows, most / rows))
            .filter(|grid| grid.suits(width, height) && grid.count() <= most)
            .min_by_key(|grid| grid.cost(width, height, wanted))
    }

    /// The grids with this many rows whose count lies between the wanted one and that of square cells.
    fn candidates([width, height]: [u32; 2], wanted: u32, rows: u32, most_columns: u32) -> impl Iterator<Item = Self> {
        let square = (u64::from(rows) * u64::from(width) / u64::from(height)).min(most_columns.into()) as u32;
        let exact = wanted / rows;
        let first = square.min(exact).max(square / 2).max(1);
        let last = square.max(exact).min(square * 2) + 1;
        (first..=last).map(move |columns| Self { columns, rows })
    }

    pub(crate) fn suits(self, width: u32, height: u32) -> bool {
        let count = u64::from(self.columns) * u64::from(self.rows);
        (u64::from(MIN_PIECES)..=u64::from(MAX_PIECES)).contains(&count)
            && (count <= MAX_PORTABLE_PIECES.into() || self.columns.max(self.rows) <= LONGEST_HUGE_SIDE)
            && width > 0
            && height > 0
            && self.elongation(width, height) <= LONGEST_CELL
    }

    pub(crate) fn count(self) -> u32 {
        self.columns * self.rows
    }

    /// The size of the frame in table units: the picture's shape, with cells of area `PIECE_SIZE` squared.
    pub(crate) fn frame_size(self, width: u32, height: u32) -> Point {
        let area = u128::from(self.count()) * (PIECE_SIZE as u128).pow(2);
        let short = |short: u32, long: u32| (area * u128::from(short) / u128::from(long)).isqrt();
        let long = |short_side: u32, long_side: u32| {
            (short(short_side, long_side) * u128::from(long_side) + u128::from(short_side / 2)) / u128::from(short_side)
        };
        if width >= height {
            Point::new(long(height, width) as i32, short(height, width) as i32)
        } else {
            Point::new(short(width, height) as i32, long(width, height) as i32)
        }
    }

    fn elongation(self, width: u32, height: u32) -> u128 {
        let across = u128::from(width) * u128::from(self.rows);
        let down = u128::from(height) * u128::from(self.columns);
        across.max(down) * MILLION / across.min(down)
    }

    /// The key that ranks grids, lowest first. Any grid within `FAIR_MISS` of the count beats every grid outside it.
    fn cost(self, width: u32, height: u32, wanted: u32) -> (bool, u128) {
        let miss = u128::from(self.count().abs_diff(wanted)) * MILLION / u128::from(wanted);
        let stretch = self.elongation(width, height) - MILLION;
        (miss > FAIR_MISS, (miss * FAIR_STRETCH).pow(2) + (stretch * FAIR_MISS).pow(2))
    }
}
