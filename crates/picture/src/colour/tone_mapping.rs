//! Fits HDR (PQ or HLG) into sRGB: shadows and midtones keep their brightness, and highlights are squeezed.

use std::array;

use moxcms::{CicpProfile, ColorProfile, TransferCharacteristics};

/// The brightness of white paper in HDR, by ITU-R BT.2408.
const WHITE_NITS: f64 = 203.0;
/// The fraction of white above which light is squeezed.
const KNEE: f32 = 0.6;
const LIGHT_STEPS: usize = 4096;

pub(crate) struct ToneMapping {
    /// The light of each stored level, where white is 1.
    light: [f32; 256],
    to_srgb_primaries: [[f32; 3]; 3],
    srgb_levels: [u8; LIGHT_STEPS + 1],
}

impl ToneMapping {
    pub fn if_hdr(codes: CicpProfile) -> Option<Self> {
        let curve = codes.transfer_characteristics;
        let peak_nits = match curve {
            TransferCharacteristics::Smpte2084 => 10_000.0,
            // moxcms applies the gamma of a screen this bright, to each channel alone.
            TransferCharacteristics::Hlg => 1000.0,
            _ => return None,
        };
        let matrix = ColorProfile::new_from_cicp(codes).transform_matrix(&ColorProfile::new_srgb());
        let srgb_level = |light| (TransferCharacteristics::Srgb.gamma(light) * 255.0).round() as u8;
        Some(Self {
            light: array::from_fn(|level| (curve.linearize(level as f64 / 255.0) * peak_nits / WHITE_NITS) as f32),
            to_srgb_primaries: matrix.v.map(|row| row.map(|weight| weight as f32)),
            srgb_levels: array::from_fn(|step| srgb_level(step as f64 / LIGHT_STEPS as f64)),
        })
    }

    pub fn apply(&self, [red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
        let [red, green, blue] = [red, green, blue].map(|level| self.light[usize::from(level)]);
        let light = self.to_srgb_primaries.map(|row| row[0] * red + row[1] * green + row[2] * blue);
        // One factor for all channels keeps the hue.
        let peak = light[0].max(light[1]).max(light[2]);
        let factor = if peak > KNEE { squeezed(peak) / peak } else { 1.0 };
        let step = |light: f32| ((light * factor * LIGHT_STEPS as f32 + 0.5) as usize).min(LIGHT_STEPS);
        let [red, green, blue] = light.map(|light| self.srgb_levels[step(light)]);
        [red, green, blue, alpha]
    }
}

/// Compresses light above `KNEE` along a curve that starts without a kink and approaches 1.
fn squeezed(light: f32) -> f32 {
    let (excess, room) = (light - KNEE, 1.0 - KNEE);
    KNEE + room * excess / (room + excess)
}
