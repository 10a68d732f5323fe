//! Measures of a signal, which share no code with the synthesiser.

use std::f64::consts::PI;

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

pub fn decibels(energy_ratio: f32) -> f32 {
    10.0 * energy_ratio.log10()
}

pub fn jumps(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// The RMS frequency, in hertz.
pub fn brightness(samples: &[f32], rate: u32) -> f32 {
    ((energy(&jumps(samples)) / energy(samples)).sqrt() / 2.0).asin() * rate as f32 / PI as f32
}

/// What lies above `hz`, by a sixth-order Butterworth filter.
pub fn above(samples: &[f32], hz: u32, rate: u32) -> Vec<f32> {
    let (sin, cos) = (2.0 * PI * f64::from(hz) / f64::from(rate)).sin_cos();
    let mut samples = samples.to_vec();
    for pole in [1.0, 3.0, 5.0] {
        let damping = sin * (pole * PI / 12.0).cos();
        let (mut x1, mut x2, mut y1, mut y2) = (0.0, 0.0, 0.0, 0.0);
        for sample in &mut samples {
            let x = f64::from(*sample);
            let y = ((1.0 + cos) / 2.0 * (x - 2.0 * x1 + x2) + 2.0 * cos * y1 - (1.0 - damping) * y2) / (1.0 + damping);
            (x1, x2, y1, y2) = (x, x1, y, y1);
            *sample = y as f32;
        }
    }
    samples
}
