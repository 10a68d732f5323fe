//! Smooth random fields.

use super::geometry::whole_part;
use super::{Random, lerp};

/// Value noise from -1 to 1, with features one unit apart.
#[derive(Clone, Copy)]
pub struct Noise(u32);

impl Noise {
    pub fn new(random: &mut Random) -> Self {
        Self(random.bits())
    }

    pub fn at(self, x: f32, y: f32) -> f32 {
        let (column, row) = (whole_part(x), whole_part(y));
        let ease = |share: f32| share * share * (3.0 - 2.0 * share);
        let (across, down) = (ease(x - column as f32), ease(y - row as f32));
        let along = |row| lerp(self.corner(column, row), self.corner(column.wrapping_add(1), row), across);
        lerp(along(row), along(row.wrapping_add(1)), down)
    }

    /// The sum of three octaves of noise, for coasts and skylines.
    pub fn rough(self, x: f32, y: f32) -> f32 {
        0.62 * self.at(x, y) + 0.26 * self.at(x * 2.3 + 17.0, y * 2.3) + 0.12 * self.at(x * 5.9 + 41.0, y * 5.9)
    }

    fn corner(self, column: i32, row: i32) -> f32 {
        let mixed = self.0 ^ (column as u32).wrapping_mul(0x9e37_79b1) ^ (row as u32).wrapping_mul(0x85eb_ca77);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
        let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39);
        mixed as i32 as f32 / i32::MAX as f32
    }
}
