//! The colours of coral.

use crate::toolkit::{Colour, ramp};

/// A coral's colours from deepest shade to full sun. Every shade leans to the violet of deep water.
pub type Tones = &'static [u32];

pub const PINK: Tones = &[0x38145c, 0x8c1c78, 0xe83c8c, 0xff8cac, 0xffe4dc];
pub const RED: Tones = &[0x34104c, 0x8c1448, 0xe42c3c, 0xff7450, 0xffd4a0];
pub const ORANGE: Tones = &[0x40184c, 0xa43438, 0xf47020, 0xffb040, 0xfff0b4];
pub const GOLD: Tones = &[0x342850, 0x94602c, 0xe4a81c, 0xffdc44, 0xffffc8];
pub const LIME: Tones = &[0x10284c, 0x186050, 0x54a83c, 0xb4dc4c, 0xf8ffb8];
pub const JADE: Tones = &[0x101c54, 0x0c5874, 0x14a89c, 0x6ce4c0, 0xe4ffe4];
pub const BLUE: Tones = &[0x18145c, 0x2c34ac, 0x5074ec, 0x90bcff, 0xe8f8ff];
pub const VIOLET: Tones = &[0x201050, 0x54209c, 0x9c48dc, 0xd490f4, 0xffe4ff];
pub const PEACH: Tones = &[0x402460, 0x9c5078, 0xec907c, 0xffcca4, 0xfffce8];
pub const STONE: Tones = &[0x10104c, 0x28287c, 0x5850a0, 0xa484b4, 0xf0d0b8];

/// The corals' tones as a colour wheel, on which neighbours are close in hue.
pub const WHEEL: [Tones; 9] = [PINK, PEACH, RED, ORANGE, GOLD, LIME, JADE, BLUE, VIOLET];

/// A range of tones under some light, behind some depth of water.
#[derive(Clone, Copy)]
pub struct Pigment {
    pub tones: Tones,
    /// An amount added to every tone, which is negative in a hollow.
    pub sunniness: f32,
    pub haze: Colour,
}

impl Pigment {
    pub fn new(tones: Tones, haze: Colour) -> Self {
        Self { tones, sunniness: 0.0, haze }
    }

    pub fn at(self, tone: f32) -> Colour {
        ramp(self.tones, tone + self.sunniness).mix(self.haze, self.haze.opacity)
    }
}
