//! The eye level and the light, which the balloons and the land share.

use crate::toolkit::{Light, hex};

/// The viewer's eye level, as a y on the canvas.
pub const HORIZON: f32 = 325.0;

pub fn dawn_light(haze: f32) -> Light {
    Light { sun: hex(0xfff0c8), shade: hex(0x8880c4), haze: hex(0xe4c0c4).thinned(haze) }
}
