//! One playing of an effect.

use std::ops::RangeInclusive;

use crate::random::Random;
use crate::{Effect, preset, synth};

const RATES: RangeInclusive<u32> = 4_000..=768_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub effect: Effect,
    /// A seed that shifts pitch, level and timbre slightly. A counter will do.
    pub variation: u32,
    /// The volume from 0 to 1, on a perceptual curve. Other values are clamped, and NaN is silence.
    pub volume: f32,
}

impl Sound {
    /// Mono samples at `rate` hertz, always the same for the same sound. They start and end at zero and stay below
    /// -3 dBFS. A rate outside 4 to 768 kHz gives none.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        if !RATES.contains(&rate) {
            return Vec::new();
        }
        synth::render(preset::of(self.effect), rate as f32, self.gain(), Random::new(self.variation))
    }

    /// The amplitude factor for the volume. Half the volume is 12 dB less, which is heard as about half as loud.
    pub(crate) fn gain(self) -> f32 {
        if self.volume > 0.0 { self.volume.min(1.0).powi(2) } else { 0.0 }
    }
}
