//! Adds up overlapping sounds, and turns a pile-up down so that it never clips.

pub const MAX_VOICES: usize = 32;
/// The level above which the mix is turned down. No single sound is louder, so one alone passes unchanged.
const KNEE: f32 = 0.71;
const CEILING: f32 = 0.95;
const RELEASE_SECONDS: f32 = 0.15;

pub struct Mixer {
    voices: Vec<std::vec::IntoIter<f32>>,
    /// The recent peak, never under the knee. A gain that follows it distorts far less than bending each sample.
    peak: f32,
    release: f32,
    silent_frames: usize,
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        let release = (-1.0 / (RELEASE_SECONDS * rate as f32)).exp();
        Self { voices: Vec::with_capacity(MAX_VOICES), peak: KNEE, release, silent_frames: 0 }
    }

    /// Adds a sound, unless the mix is full: nobody misses it then, while cutting an old one short would click.
    pub fn add(&mut self, samples: Vec<f32>) {
        if self.voices.len() < MAX_VOICES {
            self.voices.push(samples.into_iter());
            self.silent_frames = 0;
        }
    }

    pub fn next_sample(&mut self) -> f32 {
        let mut sum = 0.0_f32;
        self.voices.retain_mut(|voice| voice.next().inspect(|sample| sum += sample).is_some());
        if self.voices.is_empty() {
            self.silent_frames = self.silent_frames.saturating_add(1);
        }
        self.peak = (self.peak * self.release).max(sum.abs()).max(KNEE);
        let (excess, room) = (self.peak - KNEE, CEILING - KNEE);
        let allowed = KNEE + room * excess / (room + excess);
        sum * (allowed / self.peak)
    }

    /// The number of frames for which nothing has been playing.
    pub fn silent_frames(&self) -> usize {
        self.silent_frames
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Effect, Sound};

    const RATE: u32 = 16_000;

    fn samples(effect: Effect, variation: u32) -> Vec<f32> {
        Sound { effect, variation, volume: 1.0 }.samples(RATE)
    }

    fn take(mixer: &mut Mixer, frames: usize) -> Vec<f32> {
        (0..frames).map(|_| mixer.next_sample()).collect()
    }

    #[test]
    fn a_pile_up_never_clips_and_leaves_no_trace() {
        for effect in Effect::ALL {
            let mut mixer = Mixer::new(RATE);
            let alone = samples(effect, 0);
            let mut mix = Vec::new();
            for _ in 0..3 * MAX_VOICES {
                mixer.add(alone.clone());
            }
            for variation in 0..100 {
                mix.extend(take(&mut mixer, 80));
                mixer.add(samples(Effect::ALL[variation as usize % 8], variation));
            }
            mix.extend(take(&mut mixer, 3 * RATE as usize));
            assert!(mix.iter().all(|sample| sample.abs() <= CEILING), "{effect:?}");
            assert!(mix.iter().any(|sample| sample.abs() > KNEE), "{effect:?}");

            mixer.add(alone.clone());
            assert!(take(&mut mixer, alone.len()) == alone, "{effect:?}");
        }
    }

    #[test]
    fn silence_counts_from_the_end_of_the_last_sound() {
        let mut mixer = Mixer::new(RATE);
        take(&mut mixer, 50);
        mixer.add(vec![0.25; 10]);
        mixer.add(vec![0.25; 5]);
        assert_eq!(take(&mut mixer, 10), [[0.5; 5], [0.25; 5]].concat());
        assert_eq!(mixer.silent_frames(), 0);
        assert_eq!(take(&mut mixer, 7), [0.0; 7]);
        assert_eq!(mixer.silent_frames(), 7);
    }
}
