//! Kinds of glass, and how each looks with the light behind it.

use crate::toolkit::{Colour, Noise, Point, hex, pt, ramp, smoothstep};

/// A glass's colours, from its densest part to its thinnest. The hue shifts too, as it does in opalescent glass.
pub type Tones = &'static [u32];

pub const COBALT: Tones = &[0x0c0c50, 0x14249c, 0x1450dc, 0x1c98f4, 0x88e8fc];
pub const TURQUOISE: Tones = &[0x083868, 0x08789c, 0x10b8c4, 0x64e8d8, 0xd8fff0];
pub const EMERALD: Tones = &[0x04303c, 0x06644c, 0x14a050, 0x7cd440, 0xe8f880];
pub const LIME: Tones = &[0x1c5428, 0x509420, 0xa0cc24, 0xe4ec48, 0xfffcb0];
pub const AMBER: Tones = &[0x7c2808, 0xcc6408, 0xfca410, 0xffd840, 0xfffac0];
pub const FLAME: Tones = &[0x780c18, 0xcc2410, 0xfc6414, 0xffa830, 0xffe890];
pub const RUBY: Tones = &[0x38041c, 0x840828, 0xd4142c, 0xfc5038, 0xffb078];
pub const ROSE: Tones = &[0x781050, 0xcc2c7c, 0xf870a4, 0xffb8c8, 0xfff4e8];
pub const VIOLET: Tones = &[0x240c5c, 0x501ca4, 0x8848dc, 0xc490f8, 0xf8e4ff];
pub const OPAL: Tones = &[0x8078b8, 0xd0b4d0, 0xfce0cc, 0xfff6e0, 0xffffff];
pub const UMBER: Tones = &[0x200c14, 0x502018, 0x8c441c, 0xc87c2c, 0xf0c060];

#[derive(Clone, Copy)]
pub enum Texture {
    /// Glass whose colours are drawn out along the axis.
    Streaky,
    /// Dimpled glass, which sparkles.
    Hammered,
    /// Glass painted with lines that branch from the axis, for leaves and feathers.
    Veined,
    /// Glass that is dense at the origin and thin at the end of the axis, for petals.
    Flashed,
    /// A polished dome, whose radius is the axis.
    Jewel,
}

#[derive(Clone, Copy)]
pub struct Glass {
    pub tones: Tones,
    pub tone: f32,
    pub texture: Texture,
    pub origin: Point,
    pub axis: Point,
}

impl Texture {
    pub fn glass(self, tones: Tones, tone: f32, origin: Point, axis: Point) -> Glass {
        Glass { tones, tone, texture: self, origin, axis }
    }
}

impl Glass {
    /// The glass's colour at a place. `sheet` says where in the sheet the pane was cut; `glow` is added to its tone.
    pub fn colour(&self, place: Point, noise: Noise, sheet: f32, glow: f32) -> Colour {
        let (offset, length) = (place - self.origin, self.axis.length().max(0.01));
        let local = pt(offset.dot(self.axis), offset.dot(self.axis.across())) * (1.0 / length);
        let swirl = noise.at(local.x / 34.0 + sheet, local.y / 20.0);
        let variation = match self.texture {
            Texture::Streaky => 0.13 * swirl + 0.13 * noise.at(local.x / 55.0, local.y / 3.6 + 2.6 * swirl + sheet),
            Texture::Hammered => 0.12 * swirl + 0.13 * noise.at(local.x / 3.4 + sheet, local.y / 2.8),
            Texture::Veined => {
                let barbs = Point::heading((local.x - 1.3 * local.y.abs()) / 11.0 + 0.3 * swirl).x;
                0.12 * swirl + 0.3 * (local.x / length - 0.5) - 0.17 * smoothstep(0.3, 1.0, barbs) + 0.04
            }
            Texture::Flashed => {
                let fan = noise.at(local.y / (local.x.abs() + 14.0) * 11.0 + sheet, local.x / 50.0);
                0.5 * (local.x / length - 0.55) + 0.13 * fan + 0.1 * swirl
            }
            Texture::Jewel => {
                let spot = offset * (1.0 / length);
                let glint = smoothstep(0.3, 0.1, (spot + pt(0.3, 0.34)).length());
                let caustic = 0.5 * smoothstep(0.9, 0.0, (spot - pt(0.2, 0.28)).length()) - 0.2;
                return ramp(self.tones, self.tone + caustic).mix(hex(0xffffff), glint * 0.85);
            }
        };
        ramp(self.tones, self.tone + variation + glow)
    }
}
