//! The effects as they arrive in a WAV file, and the speaker as a game uses it.

#[cfg(all(target_os = "linux", feature = "speaker"))]
mod alsa;
mod effects;
mod measure;

#[cfg(all(target_os = "linux", not(feature = "speaker")))]
#[test]
fn without_the_feature_the_speaker_does_nothing() {
    use piecewise_sound::{Effect, Sound, Speaker};

    const { assert!(!Speaker::IS_BUILT_IN) };
    Speaker::default().play(Sound { effect: Effect::Win, variation: 0, volume: 1.0 });
}
