use serde::{Deserialize, Serialize};

use crate::RangeError;

/// A small table of its own, on which pieces are kept, sorted and joined. Trays are numbered from 1, and have no frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Tray(u8);

impl Tray {
    /// The greatest length of a tray's name, in bytes.
    pub const LONGEST_NAME: usize = 200;
    /// How many trays there are.
    pub const COUNT: u8 = 99;

    /// The tray with this number.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    /// All trays, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// The tray's number, from 1 to [`Self::COUNT`].
    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Tray {
    type Error = RangeError;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or(RangeError("there is no tray with that number"))
    }
}

impl From<Tray> for u8 {
    fn from(tray: Tray) -> Self {
        tray.0
    }
}

/// The column and row of the `index`th piece that is put in a tray with no place of its own. The rows and columns grow
/// together, so that the pieces always fill a block about three times as wide as it is high.
pub(super) fn next_cell(index: u32) -> [i32; 2] {
    let rows = (index / 3).isqrt();
    let beyond = index - 3 * rows * rows;
    let cell = if beyond < 3 * rows { [3 * rows + beyond % 3, beyond / 3] } else { [beyond - 3 * rows, rows] };
    cell.map(|along| along as i32)
}
