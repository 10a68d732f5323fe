//! Turns a preset into samples: damped partials and bands of noise, added up and levelled.

use std::f32::consts::{LN_10, TAU};

use crate::filter::Filter;
use crate::preset::{Partial, Preset, Source};
use crate::random::Random;

/// The highest level of any sample: just under -3 dBFS.
const MAX_PEAK: f32 = 0.7;
/// After this many decay times a layer is 78 dB down, and can stop unheard.
const AUDIBLE_DECAYS: f32 = 9.0;
const RUMBLE_HZ: f32 = 90.0;
/// The share of an effect's length that fades to zero.
const FADE: f32 = 0.25;

pub fn render(preset: &Preset, rate: f32, gain: f32, mut random: Random) -> Vec<f32> {
    let mut samples = vec![0.0; (preset.length * rate) as usize];
    let pitch = random.factor(preset.pitch_spread);
    let pace = random.factor(0.05);
    let loudness = (preset.loudness / 20.0 * LN_10).exp() * random.factor(0.1);

    for layer in preset.layers {
        let out = &mut samples[(layer.start * pace * rate) as usize..];
        let envelope = Envelope {
            level: layer.level,
            attack: layer.attack * rate,
            decay: layer.decay * random.factor(0.1) * rate,
        };
        match layer.source {
            Source::Body { hz, partials } => {
                for &Partial(ratio, level, decay) in partials {
                    let hz = hz * ratio * pitch * random.factor(preset.partial_spread);
                    let level = envelope.level * level * random.factor(0.15);
                    add_partial(out, Envelope { level, decay: envelope.decay * decay, ..envelope }, hz / rate);
                }
            }
            Source::Noise { low_hz, high_hz } => {
                add_noise(out, envelope, low_hz * pitch, high_hz * pitch, rate, random.fork());
            }
        }
    }

    tidy(&mut samples, rate);
    // The level is set by measurement, since noise and the phases of partials make each variation's sum differ.
    let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let scale = gain * (loudness / loudest_rms(&samples, (0.1 * rate) as usize)).min(MAX_PEAK / peak);
    for sample in &mut samples {
        *sample *= scale;
    }
    samples
}

/// A smooth rise from zero, then an exponential fall. Times are in samples.
#[derive(Clone, Copy)]
struct Envelope {
    level: f32,
    attack: f32,
    decay: f32,
}

impl Envelope {
    fn add(self, out: &mut [f32], mut source: impl FnMut() -> f32) {
        let (rise, fall) = out.split_at_mut((self.attack as usize).min(out.len()));
        for (index, sample) in rise.iter_mut().enumerate() {
            *sample += source() * self.level * ease(index as f32 / self.attack);
        }
        let (mut level, factor) = (self.level, (-1.0 / self.decay).exp());
        for sample in fall.iter_mut().take((AUDIBLE_DECAYS * self.decay) as usize) {
            *sample += source() * level;
            level *= factor;
        }
    }
}

fn add_partial(out: &mut [f32], envelope: Envelope, cycles_per_sample: f32) {
    // A partial past half the sample rate would fold back as a false note.
    if cycles_per_sample > 0.45 {
        return;
    }
    // Turning a point round a circle is much cheaper than a sine for each sample.
    let (sin, cos) = (TAU * cycles_per_sample).sin_cos();
    let (mut x, mut y) = (1.0, 0.0);
    envelope.add(out, || {
        (x, y) = (x * cos - y * sin, x * sin + y * cos);
        y
    });
}

fn add_noise(out: &mut [f32], envelope: Envelope, low_hz: f32, high_hz: f32, rate: f32, mut random: Random) {
    // The upper edge is twice as steep: hiss is what makes noise harsh.
    let [mut floor, mut top, mut top_again] = [low_hz, high_hz, high_hz * 1.3].map(|hz| Filter::new(hz, rate));
    // The band's share of white noise shrinks as the rate grows.
    let scale = (1.5 * rate / (high_hz - low_hz)).sqrt();
    envelope.add(out, || scale * top_again.split(top.split(floor.split(random.signed_fraction()).high).low).low);
}

/// Takes out DC and rumble, and brings the end to zero.
fn tidy(samples: &mut [f32], rate: f32) {
    let mut rumble = Filter::new(RUMBLE_HZ, rate);
    let fade = FADE * samples.len() as f32;
    for (left, sample) in (0..samples.len()).rev().zip(samples) {
        *sample = rumble.split(*sample).high * ease((left as f32 / fade).min(1.0));
    }
}

fn loudest_rms(samples: &[f32], window: usize) -> f32 {
    let (mut energy, mut most) = (0.0, 0.0_f32);
    for (index, sample) in samples.iter().enumerate() {
        let leaving = index.checked_sub(window).map_or(0.0, |old| samples[old]);
        energy += sample * sample - leaving * leaving;
        most = most.max(energy);
    }
    (most / window as f32).sqrt()
}

fn ease(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}
