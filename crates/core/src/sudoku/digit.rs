use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

use serde::{Deserialize, Serialize};

use crate::RangeError;

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value; `None` unless `value` is 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value)) } else { None }
    }

    /// The digits 1 to 9, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=9).map(Self)
    }

    /// The digit's value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The digit as an index, from 0 to 8.
    pub(super) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(super) const fn at(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8 + 1)
    }
}

impl TryFrom<u8> for Digit {
    type Error = RangeError;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or(RangeError("a digit is 1 to 9"))
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.0
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits, such as a cell's pencil marks.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(u16);

impl Digits {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// The set of all nine digits.
    pub const ALL: Self = Self(0x1ff);

    /// The set with these bits. Bit 0 stands for the digit 1, and bits from 9 up are ignored.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The set as bits, with bit 0 for the digit 1.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// The number of digits in the set.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no digits.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits in the set, from the lowest up.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| Digit::at(left.trailing_zeros() as usize));
            left &= left.wrapping_sub(1);
            lowest
        })
    }
}

impl From<Digit> for Digits {
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | digit)
    }
}

macro_rules! set_operator {
    ($name:ident, $method:ident, $bits:expr) => {
        impl<T: Into<Digits>> $name<T> for Digits {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                Self($bits(self.0, other.into().0))
            }
        }
    };
}

set_operator!(BitOr, bitor, u16::bitor);
set_operator!(BitAnd, bitand, u16::bitand);
set_operator!(BitXor, bitxor, u16::bitxor);
set_operator!(Sub, sub, |kept: u16, dropped: u16| kept & !dropped);

impl Not for Digits {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

impl Serialize for Digits {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(self.iter()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Digits {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Digit>::deserialize(deserializer).map(Self::from_iter)
    }
}
