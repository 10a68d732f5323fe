//! Fits HDR (PQ or HLG) into sRGB: shadows and midtones keep their brightness, and highlights are squeezed.

use std::array;

use moxcms::{CicpProfile, ColorProfile, TransferCharacteristics};

/// The brightness of white paper in HDR, by ITU-R BT.2408.
const WHITE_NITS: f32 = 203.0;
/// The fraction of white above which light is squeezed.
const KNEE: f32 = 0.6;
const LIGHT_STEPS: usize = 4096;

pub(super) struct ToneMapping {
    /// The light of each stored level, where white is 1.
    light: [f32; 256],
    to_srgb_primaries: [[f32; 3]; 3],
    srgb_levels: [u8; LIGHT_STEPS + 1],
}

impl ToneMapping {
    pub fn if_hdr(codes: CicpProfile) -> Option<Self> {
        let nits = match codes.transfer_characteristics {
            TransferCharacteristics::Smpte2084 => pq_nits,
            TransferCharacteristics::Hlg => hlg_nits,
            _ => return None,
        };
        let matrix = ColorProfile::new_from_cicp(codes).transform_matrix(&ColorProfile::new_srgb());
        Some(Self {
            light: array::from_fn(|level| nits(level as f32 / 255.0) / WHITE_NITS),
            to_srgb_primaries: matrix.v.map(|row| row.map(|weight| weight as f32)),
            srgb_levels: array::from_fn(|step| (srgb_signal(step as f32 / LIGHT_STEPS as f32) * 255.0).round() as u8),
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

/// Leaves the knee without a kink, and approaches 1.
fn squeezed(light: f32) -> f32 {
    let (excess, room) = (light - KNEE, 1.0 - KNEE);
    KNEE + room * excess / (room + excess)
}

/// By ITU-R BT.2100.
fn pq_nits(signal: f32) -> f32 {
    let root = signal.powf(1.0 / 78.843_75);
    10_000.0 * ((root - 0.835_937_5).max(0.0) / (18.851_563 - 18.6875 * root)).powf(1.0 / 0.159_301_76)
}

/// By ITU-R BT.2100 for a screen of 1000 nits, with that screen's gamma applied to each channel alone.
fn hlg_nits(signal: f32) -> f32 {
    let scene = if signal <= 0.5 {
        signal * signal / 3.0
    } else {
        (((signal - 0.559_910_7) / 0.178_832_77).exp() + 0.284_668_92) / 12.0
    };
    1000.0 * scene.powf(1.2)
}

fn srgb_signal(light: f32) -> f32 {
    if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
}
