//! Stands in for the player in builds without playback.

use crate::Sound;

pub struct Player;

impl Player {
    pub const IS_BUILT_IN: bool = false;

    pub fn start() -> Self {
        Self
    }

    pub fn play(&self, _: Sound) {}
}
