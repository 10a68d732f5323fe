//! A two-pole state-variable filter, which is stable at any sample rate.

use std::f32::consts::{PI, SQRT_2};

pub struct Filter {
    tuning: f32,
    scale: f32,
    state: [f32; 2],
}

pub struct Bands {
    pub low: f32,
    pub high: f32,
}

impl Filter {
    /// A filter that splits a signal at `hz`, with no resonance.
    pub fn new(hz: f32, rate: f32) -> Self {
        let tuning = (PI * (hz / rate).min(0.45)).tan();
        Self { tuning, scale: 1.0 / (1.0 + tuning * (tuning + SQRT_2)), state: [0.0; 2] }
    }

    pub fn split(&mut self, input: f32) -> Bands {
        let [first, second] = self.state;
        let high = (input - (SQRT_2 + self.tuning) * first - second) * self.scale;
        let middle = first + self.tuning * high;
        let low = second + self.tuning * middle;
        self.state = [2.0 * middle - first, 2.0 * low - second];
        Bands { low, high }
    }
}
