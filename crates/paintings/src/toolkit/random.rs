//! Random choices that stay the same in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{Bounds, Point, lerp, pt};

/// A stream of random choices.
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        // The multiplier spreads neighbouring seeds over the whole state.
        Self(Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), 0x5eed))
    }

    /// A separate stream, so that reworking one subject leaves the others alone.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A random number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        lerp(low, high, self.fraction())
    }

    /// A random number up to `reach` either side of zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// Returns true with this probability.
    pub fn bool(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.bits()) * count as u64) >> 32) as usize
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, choices: &[T; N]) -> T {
        choices[self.below(N)]
    }

    /// A random point, uniformly distributed over the unit disc.
    pub fn in_disc(&mut self) -> Point {
        Point::heading(self.fraction()) * self.fraction().sqrt()
    }

    pub fn within(&mut self, bounds: Bounds) -> Point {
        pt(self.between(bounds.left, bounds.right), self.between(bounds.top, bounds.bottom))
    }
}
