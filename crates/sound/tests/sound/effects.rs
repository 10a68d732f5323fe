use std::sync::LazyLock;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use piecewise_sound::{Effect, Sound};

use crate::measure::{above, brightness, decibels, energy, jumps, peak};

/// Each sample rate that is tested, with its number of variations.
const RATES: [(u32, u32); 6] = [(8_000, 24), (22_050, 6), (44_100, 6), (48_000, 24), (96_000, 3), (192_000, 3)];

struct Recording {
    effect: Effect,
    rate: u32,
    label: String,
    samples: Vec<f32>,
}

static RECORDINGS: LazyLock<Vec<Recording>> = LazyLock::new(|| {
    let mut recordings = Vec::new();
    for effect in Effect::ALL {
        for (rate, variations) in RATES {
            for variation in (1..variations).map(|index| rate + index).chain([u32::MAX]) {
                let samples = through_a_file(&Sound { effect, variation, volume: 1.0 }.samples(rate), rate);
                let label = format!("{} {variation} at {rate} Hz", effect.name());
                recordings.push(Recording { effect, rate, label, samples });
            }
        }
    }
    recordings
});

fn through_a_file(samples: &[f32], sample_rate: u32) -> Vec<f32> {
    let file = tempfile::NamedTempFile::new().unwrap();
    // The samples are floats, so that the file hides no overshoot.
    let spec = WavSpec { channels: 1, sample_rate, bits_per_sample: 32, sample_format: SampleFormat::Float };
    let mut writer = WavWriter::create(&file, spec).unwrap();
    samples.iter().for_each(|&sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    WavReader::open(&file).unwrap().into_samples().map(Result::unwrap).collect()
}

#[test]
fn every_sound_is_heard_and_none_clips() {
    for Recording { label, samples, .. } in &*RECORDINGS {
        assert!(samples.iter().all(|sample| sample.is_finite()), "{label}");
        let level = decibels(peak(samples).powi(2));
        assert!((-26.0..=-3.0).contains(&level), "{label}: {level} dBFS");
    }
}

#[test]
fn every_sound_eases_from_zero_and_back() {
    for Recording { label, samples, rate, .. } in &*RECORDINGS {
        let (end, millisecond) = (samples.len(), *rate as usize / 1000);
        assert_eq!([samples[0], samples[end - 1]], [0.0; 2], "{label}");
        assert!(peak(&samples[..=millisecond / 8]) < 0.02, "{label}");
        assert!(peak(&samples[end - millisecond..]) < 1e-4, "{label}");
    }
}

#[test]
fn no_sound_clicks_or_hisses() {
    for Recording { label, samples, rate, .. } in RECORDINGS.iter().filter(|recording| recording.rate > 20_000) {
        let slope = peak(&jumps(samples)) * *rate as f32 / 1000.0;
        assert!(slope < 5.0, "{label}: {slope} of full scale in a millisecond");
        let treble = above(samples, 10_000, *rate);
        let share = decibels(energy(&treble) / energy(samples));
        assert!(share < -38.0, "{label}: {share} dB above 10 kHz");
        // One click has little energy, but it stands out in the treble's peak.
        assert!(peak(&treble) < 0.005, "{label}: a click of {}", peak(&treble));
    }
}

#[test]
fn no_sound_has_dc() {
    for Recording { label, samples, .. } in &*RECORDINGS {
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(mean.abs() < 1e-4, "{label}: {mean}");
    }
}

#[test]
fn small_speakers_get_most_of_the_energy() {
    for Recording { label, samples, rate, .. } in RECORDINGS.iter().filter(|recording| recording.rate == 44_100) {
        let share = (energy(&above(samples, 300, *rate)) - energy(&above(samples, 4000, *rate))) / energy(samples);
        assert!(share > 0.6, "{label}: {share}");
    }
}

#[test]
fn variations_differ_but_only_slightly() {
    let spread = |values: &[f32]| peak(values) / values.iter().copied().fold(f32::MAX, f32::min);
    for effect in Effect::ALL {
        let all: Vec<_> = RECORDINGS.iter().filter(|recording| recording.effect == effect).collect();
        assert!(all.windows(2).all(|pair| pair[0].samples != pair[1].samples), "{effect:?}");
        let energies: Vec<_> = all.iter().map(|one| energy(&one.samples) / one.rate as f32).collect();
        let level = decibels(spread(&energies));
        assert!((0.5..3.5).contains(&level), "{effect:?}: {level} dB");
        let full_band = all.iter().filter(|one| one.rate >= 44_100);
        let tone = spread(&full_band.map(|one| brightness(&one.samples, one.rate)).collect::<Vec<_>>());
        assert!((1.01..1.6).contains(&tone), "{effect:?}: {tone}");
    }
}

#[test]
fn volume_is_monotonic_and_any_value_is_safe() {
    for effect in Effect::ALL {
        let at = |volume| Sound { effect, variation: 5, volume }.samples(8_000);
        let peaks: Vec<_> = (0..=10).map(|tenths| peak(&at(tenths as f32 / 10.0))).collect();
        assert!(peaks.is_sorted_by(|quieter, louder| quieter < louder), "{effect:?}: {peaks:?}");
        for volume in [0.0, -1.0, f32::NEG_INFINITY, f32::NAN] {
            assert!(at(volume).iter().all(|&sample| sample == 0.0), "{effect:?} at {volume}");
        }
        for volume in [1.0, 1.5, f32::INFINITY] {
            assert!(at(volume) == at(1.0), "{effect:?} at {volume}");
        }
    }
}

#[test]
fn an_absurd_rate_gives_no_samples() {
    for rate in [0, 1, u32::MAX] {
        assert!(Sound { effect: Effect::Win, variation: 0, volume: 1.0 }.samples(rate).is_empty());
    }
}
