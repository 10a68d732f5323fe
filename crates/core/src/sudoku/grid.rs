use std::fmt;

use super::{Cell, Digit};

/// 81 cells, each blank or with a digit. It may break the rules. Its text form is one line, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid(pub(super) [u8; 81]);

impl Grid {
    /// The grid with every cell blank.
    pub const EMPTY: Self = Self([0; 81]);

    /// The digit in `cell`; `None` if it is blank.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills `cell`, or blanks it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The cells that are filled, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Each pair of equal digits in one house, once.
    pub fn clashes(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.filled().flat_map(move |(first, digit)| {
            let equal = move |&other: &Cell| other > first && self.get(other) == Some(digit);
            first.peers().filter(equal).map(move |second| (first, second))
        })
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.0.map(|value| if value == 0 { b'.' } else { b'0' + value });
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
