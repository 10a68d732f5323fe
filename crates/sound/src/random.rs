//! Seeded random numbers, for variation and noise.

pub struct Random(u64);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    /// A random number, evenly spread from -1 to 1.
    pub fn signed_fraction(&mut self) -> f32 {
        // A hashed counter, so that neighbouring seeds have nothing in common.
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        self.0 = self.0.wrapping_add(ODD);
        let mut bits = self.0;
        for _ in 0..2 {
            bits = (bits ^ (bits >> 29)).wrapping_mul(ODD);
        }
        (bits >> 32) as i32 as f32 / i32::MAX as f32
    }

    /// A factor within `spread` of 1.
    pub fn factor(&mut self, spread: f32) -> f32 {
        1.0 + spread * self.signed_fraction()
    }

    /// A separate stream for noise, whose length depends on the sample rate.
    pub fn fork(&mut self) -> Self {
        Self::new(self.signed_fraction().to_bits())
    }
}
