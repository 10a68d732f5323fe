//! Playback, in the builds that have it.

cfg_select! {
    any(windows, target_os = "macos", all(target_os = "linux", feature = "speaker")) => {
        mod device;
        mod alsa_log;
        mod mixer;
        mod player;
        use player::Player;
    }
    _ => {
        mod absent;
        use absent::Player;
    }
}

use crate::Sound;

/// Plays sounds on the default sound device. Without a device it is silent, and prints nothing.
#[derive(Default)]
pub struct Speaker {
    player: Option<Player>,
}

impl Speaker {
    /// Whether this build can play sound. It cannot on the web, or on Linux without the feature `speaker`, where
    /// [`Self::play`] does nothing.
    pub const IS_BUILT_IN: bool = Player::IS_BUILT_IN;

    /// Plays a sound without blocking. The first audible one starts a thread, so a muted game never touches the device.
    pub fn play(&mut self, sound: Sound) {
        if sound.gain() > 0.0 {
            self.player.get_or_insert_with(Player::start).play(sound);
        }
    }
}
