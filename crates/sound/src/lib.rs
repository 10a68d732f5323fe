//! Internal to Piecewise: synthesises the sound effects and plays them. It knows nothing of the games.
//!
//! ```
//! use piecewise_sound::{Effect, Sound};
//!
//! let samples = Sound { effect: Effect::Join, variation: 7, volume: 0.8 }.samples(48_000);
//! assert!(samples.iter().all(|sample| sample.abs() < 1.0));
//! ```

mod effect;
mod filter;
mod preset;
mod random;
mod sound;
mod speaker;
mod synth;

pub use effect::Effect;
pub use sound::Sound;
pub use speaker::Speaker;
