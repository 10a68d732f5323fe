//! The design of each effect. Times are in seconds.
//!
//! The tonal effects are all in D major, so they agree when they overlap.

use crate::Effect;

pub struct Preset {
    pub length: f32,
    /// The RMS level of the loudest tenth of a second, in dBFS.
    pub loudness: f32,
    /// How far a variation moves the pitch of the whole effect, as a fraction.
    pub pitch_spread: f32,
    /// How far a variation moves each partial by itself: zero for notes, which must stay in tune.
    pub partial_spread: f32,
    pub layers: &'static [Layer],
}

pub struct Layer {
    pub start: f32,
    pub level: f32,
    pub attack: f32,
    /// The time in which the layer's level falls to 1/e.
    pub decay: f32,
    pub source: Source,
}

pub enum Source {
    Body { hz: f32, partials: &'static [Partial] },
    Noise { low_hz: f32, high_hz: f32 },
}

/// A partial's frequency, level and decay, each relative to the body's.
pub struct Partial(pub f32, pub f32, pub f32);

const CARDBOARD: &[Partial] =
    &[Partial(1.0, 1.0, 1.0), Partial(1.58, 0.75, 0.7), Partial(2.37, 0.45, 0.5), Partial(3.45, 0.2, 0.35)];
const WOOD: &[Partial] =
    &[Partial(1.0, 1.0, 1.0), Partial(1.83, 0.55, 0.65), Partial(2.72, 0.35, 0.45), Partial(4.4, 0.12, 0.25)];
/// The partials of glass. The second beats slowly against the first, which makes the shimmer.
const GLASS: &[Partial] =
    &[Partial(1.0, 1.0, 1.0), Partial(1.004, 0.3, 1.1), Partial(2.32, 0.2, 0.45), Partial(3.9, 0.05, 0.2)];
/// A tuned bar under a soft mallet. The overtones carry a low note on a small speaker.
const MALLET: &[Partial] =
    &[Partial(1.0, 1.0, 1.0), Partial(2.0, 0.32, 0.65), Partial(3.0, 0.1, 0.4), Partial(4.0, 0.07, 0.2)];

const D4: f32 = 293.66;
const F_SHARP4: f32 = 369.99;
const A4: f32 = 440.0;

const fn ring(start: f32, level: f32, attack: f32, decay: f32, hz: f32, partials: &'static [Partial]) -> Layer {
    Layer { start, level, attack, decay, source: Source::Body { hz, partials } }
}

const fn noise(start: f32, level: f32, attack: f32, decay: f32, low_hz: f32, high_hz: f32) -> Layer {
    Layer { start, level, attack, decay, source: Source::Noise { low_hz, high_hz } }
}

const fn knock(length: f32, loudness: f32, layers: &'static [Layer]) -> Preset {
    Preset { length, loudness, pitch_spread: 0.05, partial_spread: 0.025, layers }
}

const fn tune(length: f32, loudness: f32, layers: &'static [Layer]) -> Preset {
    Preset { length, loudness, pitch_spread: 0.008, partial_spread: 0.0, layers }
}

/// A fingertip's touch, then a brush that brightens as the piece comes away.
static LIFT: Preset = knock(
    0.13,
    -34.0,
    &[
        ring(0.0, 0.7, 0.003, 0.009, 520.0, CARDBOARD),
        noise(0.0, 0.5, 0.012, 0.014, 600.0, 1700.0),
        noise(0.014, 0.36, 0.026, 0.016, 1250.0, 2800.0),
    ],
);

/// Felt takes the edge off the attack. The far side of the piece settles a moment later.
static DROP: Preset = knock(
    0.14,
    -28.0,
    &[
        ring(0.0, 0.5, 0.004, 0.02, 185.0, CARDBOARD),
        ring(0.0, 1.0, 0.0025, 0.012, 370.0, CARDBOARD),
        noise(0.0, 0.45, 0.002, 0.011, 300.0, 1300.0),
        noise(0.02, 0.12, 0.004, 0.012, 300.0, 1000.0),
    ],
);

/// The knob catches, light and high, and then seats, full and low.
static JOIN: Preset = knock(
    0.19,
    -25.0,
    &[
        ring(0.0, 0.45, 0.0007, 0.005, 1150.0, CARDBOARD),
        noise(0.0, 0.22, 0.0007, 0.004, 1400.0, 3600.0),
        ring(0.048, 1.0, 0.001, 0.013, 640.0, CARDBOARD),
        ring(0.048, 0.6, 0.003, 0.022, 290.0, CARDBOARD),
        noise(0.048, 0.3, 0.0008, 0.005, 900.0, 3200.0),
    ],
);

static SLIDE: Preset = knock(
    0.19,
    -29.0,
    &[
        noise(0.0, 0.17, 0.03, 0.045, 380.0, 1100.0),
        noise(0.015, 0.07, 0.05, 0.02, 1000.0, 2300.0),
        ring(0.085, 1.0, 0.0015, 0.015, 440.0, WOOD),
        noise(0.085, 0.18, 0.001, 0.004, 700.0, 2400.0),
    ],
);

/// A tick that is short enough to end before the next one, at twenty a second.
static STEP: Preset =
    knock(0.045, -40.0, &[ring(0.0, 1.0, 0.0015, 0.006, 720.0, WOOD), noise(0.0, 0.2, 0.001, 0.004, 600.0, 2000.0)]);

static CRYSTAL: Preset =
    tune(0.9, -26.0, &[ring(0.0, 1.0, 0.002, 0.13, 4.0 * D4, GLASS), ring(0.065, 0.75, 0.002, 0.17, 4.0 * A4, GLASS)]);

/// A falling minor third, which draws attention without alarming.
static WARNING: Preset =
    tune(0.7, -23.0, &[ring(0.0, 1.0, 0.014, 0.075, A4, MALLET), ring(0.18, 1.0, 0.016, 0.11, F_SHARP4, MALLET)]);

/// An arpeggio that slows a little towards the top note, as a musician would.
static WIN: Preset = tune(
    1.6,
    -20.0,
    &[
        ring(0.0, 0.85, 0.008, 0.36, D4, MALLET),
        ring(0.1, 0.8, 0.006, 0.28, A4, MALLET),
        ring(0.2, 0.8, 0.006, 0.28, 2.0 * D4, MALLET),
        ring(0.31, 0.75, 0.006, 0.28, 2.0 * F_SHARP4, MALLET),
        ring(0.44, 0.8, 0.006, 0.3, 2.0 * A4, MALLET),
        ring(0.44, 0.12, 0.02, 0.28, 4.0 * D4, GLASS),
    ],
);

pub fn of(effect: Effect) -> &'static Preset {
    match effect {
        Effect::Lift => &LIFT,
        Effect::Drop => &DROP,
        Effect::Join => &JOIN,
        Effect::Slide => &SLIDE,
        Effect::Step => &STEP,
        Effect::Crystal => &CRYSTAL,
        Effect::Warning => &WARNING,
        Effect::Win => &WIN,
    }
}
