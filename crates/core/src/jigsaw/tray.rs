use serde::{Deserialize, Serialize};

use crate::RangeError;

/// One of the trays in which single pieces can be kept off the table. They are numbered like the keys, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Tray(u8);

impl Tray {
    /// The greatest length of a tray's name, in bytes.
    pub const LONGEST_NAME: usize = 200;
    const COUNT: u8 = 9;

    /// The tray with this number.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    /// All trays, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// The tray's number, from 1 to 9.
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
