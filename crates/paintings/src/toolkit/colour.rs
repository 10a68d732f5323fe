//! Colours, and how light and distance change them.

use super::{Random, lerp};

/// sRGB channels and opacity, from 0 to 1. Colours mix in sRGB, which is closer to paint than linear light is.
#[derive(Clone, Copy, Debug)]
pub struct Colour {
    pub red: f32,
    pub green: f32,
    pub blue: f32,
    pub opacity: f32,
}

/// An opaque colour from `0xRRGGBB`.
pub const fn hex(code: u32) -> Colour {
    let [_, red, green, blue] = code.to_be_bytes();
    Colour { red: red as f32 / 255.0, green: green as f32 / 255.0, blue: blue as f32 / 255.0, opacity: 1.0 }
}

/// The colour a share of the way along evenly spaced `0xRRGGBB` stops.
pub fn ramp(stops: &[u32], share: f32) -> Colour {
    let last = stops.len().saturating_sub(1);
    let place = share.clamp(0.0, 1.0) * last as f32;
    let stop = |index: usize| hex(stops.get(index.min(last)).copied().unwrap_or_default());
    let index = place as usize;
    stop(index).mix(stop(index + 1), place - index as f32)
}

impl Colour {
    /// Moves the channels towards `other`, and keeps the opacity.
    pub fn mix(self, other: Colour, share: f32) -> Colour {
        Colour {
            red: lerp(self.red, other.red, share),
            green: lerp(self.green, other.green, share),
            blue: lerp(self.blue, other.blue, share),
            ..self
        }
    }

    /// The colour as a glaze, with its opacity multiplied by `opacity`.
    pub fn thinned(self, opacity: f32) -> Colour {
        Colour { opacity: self.opacity * opacity, ..self }
    }

    /// The colour made lighter by a `factor` above 1, or darker by one below 1.
    pub fn toned(self, factor: f32) -> Colour {
        Colour { red: self.red * factor, green: self.green * factor, blue: self.blue * factor, ..self }
    }

    /// The colour made purer by a `factor` above 1, or greyer by one below 1.
    pub fn saturated(self, factor: f32) -> Colour {
        let grey = hex(0xffffff).toned((self.red + self.green + self.blue) / 3.0);
        self.mix(grey, 1.0 - factor)
    }

    /// The colour as if mixed afresh: a little off in tone and in hue.
    pub fn varied(self, random: &mut Random, amount: f32) -> Colour {
        let (tone, warmth, tint) = (random.spread(amount), random.spread(amount * 0.6), random.spread(amount * 0.3));
        Colour {
            red: self.red + tone + warmth,
            green: self.green + tone + tint,
            blue: self.blue + tone - warmth,
            ..self
        }
    }

    pub fn bytes(self) -> [u8; 3] {
        [self.red, self.green, self.blue].map(|channel| (channel * 255.0 + 0.5) as u8)
    }

    fn filtered(self, filter: Colour) -> Colour {
        Colour { red: self.red * filter.red, green: self.green * filter.green, blue: self.blue * filter.blue, ..self }
    }
}

/// The light at some distance from the viewer.
#[derive(Clone, Copy)]
pub struct Light {
    /// What white looks like in the sun.
    pub sun: Colour,
    /// What white looks like in the shade.
    pub shade: Colour,
    /// The colour of the air between the viewer and the subject. Its opacity grows with distance.
    pub haze: Colour,
}

impl Light {
    /// A surface's colour, from full shade (0) to full sun (1).
    pub fn on(self, surface: Colour, sunniness: f32) -> Colour {
        let shaded = surface.filtered(self.shade).mix(self.shade.toned(0.6), 0.12);
        let sunlit = surface.filtered(self.sun).toned(1.09).mix(self.sun, 0.07);
        self.veil(shaded.mix(sunlit, sunniness.clamp(0.0, 1.0)))
    }

    /// A colour that is already lit, seen through the haze.
    pub fn veil(self, colour: Colour) -> Colour {
        colour.mix(self.haze, self.haze.opacity)
    }

    /// The glaze for a cast shadow.
    pub fn shadow(self, strength: f32) -> Colour {
        self.veil(self.shade.filtered(self.shade).toned(0.6)).thinned(strength)
    }
}
