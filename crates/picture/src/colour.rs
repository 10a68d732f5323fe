//! Converts a file's own colours to sRGB.

pub(crate) mod code_points;
mod tone_mapping;

use std::sync::Arc;

use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

use self::tone_mapping::ToneMapping;
use crate::{Picture, panics};

/// What the four bytes of a decoded pixel mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Channels {
    /// Red, green, blue and 255.
    Rgb,
    /// Red, green, blue and straight alpha.
    Rgba,
    /// Amounts of ink, where 0 is bare paper.
    Cmyk,
}

/// Pixels as a decoder delivers them. Grey comes as three equal channels.
pub(crate) struct Samples {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
    pub channels: Channels,
    pub icc_profile: Option<Vec<u8>>,
}

impl Samples {
    /// Converts the samples to an sRGB picture, in place. `None` if the size does not match the samples.
    pub fn into_picture(mut self) -> Option<Picture> {
        self.convert_to_srgb();
        match self.channels {
            Channels::Rgba => Picture::from_rgba(self.width, self.height, self.bytes),
            Channels::Rgb | Channels::Cmyk => Picture::from_opaque_rgba(self.width, self.height, self.bytes),
        }
    }

    /// Converts the bytes to sRGB red, green, blue and straight alpha.
    pub fn convert_to_srgb(&mut self) {
        let conversion = self.take_conversion();
        self.convert_by(conversion.as_ref());
    }

    /// The conversion that the samples' profile asks for, which serves the later bands of their picture too.
    pub fn take_conversion(&mut self) -> Option<Conversion> {
        self.icc_profile.take().and_then(|icc| Conversion::from_profile(&icc, self.channels))
    }

    pub fn convert_by(&mut self, conversion: Option<&Conversion>) {
        let pixels = self.bytes.as_chunks_mut().0;
        match conversion {
            Some(conversion) => conversion.apply(pixels),
            None if self.channels == Channels::Cmyk => pixels.iter_mut().for_each(|ink| *ink = plain_cmyk(*ink)),
            None => {}
        }
        if self.channels == Channels::Cmyk {
            self.channels = Channels::Rgb;
        }
    }
}

/// Widens pixels of `N` bytes, packed at the buffer's start, to four bytes. Working backwards overwrites none unread.
pub(crate) fn widen<const N: usize>(bytes: &mut [u8], to_rgba: impl Fn([u8; N]) -> [u8; 4]) {
    for index in (0..bytes.len() / 4).rev() {
        let rgba = to_rgba(bytes.as_chunks().0[index]);
        bytes.as_chunks_mut().0[index] = rgba;
    }
}

fn plain_cmyk([cyan, magenta, yellow, black]: [u8; 4]) -> [u8; 4] {
    let light = |ink: u8| ((u16::from(255 - ink) * u16::from(255 - black) + 127) / 255) as u8;
    [light(cyan), light(magenta), light(yellow), u8::MAX]
}

pub(crate) enum Conversion {
    Rgb(Arc<Transform8BitExecutor>),
    Cmyk(Arc<Transform8BitExecutor>),
    /// The sRGB colour of each grey level.
    Grey(Box<[[u8; 3]; 256]>),
    Hdr(Box<ToneMapping>),
}

impl Conversion {
    /// The conversion from a profile to sRGB. `None` if the profile is broken, is for other channels, or has no effect.
    fn from_profile(icc: &[u8], channels: Channels) -> Option<Self> {
        let build = || {
            let profile = ColorProfile::new_from_slice(icc).ok()?;
            let transform = |from, to| {
                profile.create_transform_8bit(from, &ColorProfile::new_srgb(), to, TransformOptions::default()).ok()
            };
            match (profile.color_space, channels) {
                (DataColorSpace::Rgb, Channels::Rgb | Channels::Rgba) => {
                    match profile.cicp.and_then(ToneMapping::if_hdr) {
                        Some(mapping) => Some(Self::Hdr(Box::new(mapping))),
                        None => Some(Self::Rgb(transform(Layout::Rgba, Layout::Rgba)?)).filter(Self::changes_colours),
                    }
                }
                (DataColorSpace::Gray, Channels::Rgb | Channels::Rgba) => {
                    let levels: Vec<u8> = (0..=u8::MAX).collect();
                    let mut colours = Box::new([[0; 3]; 256]);
                    transform(Layout::Gray, Layout::Rgb)?.transform(&levels, colours.as_flattened_mut()).ok()?;
                    Some(Self::Grey(colours))
                }
                // moxcms calls any four channels `Rgba`.
                (DataColorSpace::Cmyk, Channels::Cmyk) => {
                    Some(Self::Cmyk(transform(Layout::Rgba, Layout::Rgba)?)).filter(Self::changes_colours)
                }
                _ => None,
            }
        };
        panics::catch_quietly(build).ok().flatten()
    }

    /// Whether the conversion visibly changes any colour. sRGB profiles vary in name and rounding, so only this tells.
    fn changes_colours(&self) -> bool {
        const LEVELS: [u8; 6] = [16, 48, 96, 160, 208, 255];
        let swatches: Vec<[u8; 4]> = (0..6 * 6 * 6)
            .map(|index| [LEVELS[index % 6], LEVELS[index / 6 % 6], LEVELS[index / 36], u8::MAX])
            .collect();
        let mut converted = swatches.clone();
        self.apply(&mut converted);
        swatches.as_flattened().iter().zip(converted.as_flattened()).any(|(before, after)| before.abs_diff(*after) > 1)
    }

    fn apply(&self, pixels: &mut [[u8; 4]]) {
        match self {
            Self::Rgb(transform) => transform_in_place(transform.as_ref(), pixels, 0),
            Self::Cmyk(transform) => transform_in_place(transform.as_ref(), pixels, u8::MAX),
            Self::Hdr(mapping) => pixels.iter_mut().for_each(|pixel| *pixel = mapping.apply(*pixel)),
            Self::Grey(colours) => {
                for pixel in pixels {
                    let colour = &colours[usize::from(pixel[0])];
                    pixel[..3].copy_from_slice(colour);
                }
            }
        }
    }
}

/// Transforms the pixels through a buffer small enough to stay in the cache, rather than a second picture.
fn transform_in_place(transform: &Transform8BitExecutor, pixels: &mut [[u8; 4]], least_alpha: u8) {
    let mut buffer = [[0; 4]; 2048];
    for batch in pixels.chunks_mut(buffer.len()) {
        let converted = &mut buffer[..batch.len()];
        if transform.transform(batch.as_flattened(), converted.as_flattened_mut()).is_err() {
            converted.copy_from_slice(batch);
        }
        for (pixel, &[red, green, blue, _]) in batch.iter_mut().zip(&*converted) {
            *pixel = [red, green, blue, pixel[3] | least_alpha];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn icc(profile: ColorProfile) -> Vec<u8> {
        profile.encode().unwrap()
    }

    #[test]
    fn pixels_become_opaque_srgb() {
        let p3 = icc(ColorProfile::new_display_p3());
        let cases = [
            ("no profile", Channels::Rgb, None, [200, 100, 50, 255], [200, 100, 50]),
            ("Display P3", Channels::Rgb, Some(p3.clone()), [200, 100, 50, 255], [215, 93, 31]),
            ("alpha after the profile", Channels::Rgba, Some(p3.clone()), [200, 100, 50, 128], [235, 174, 143]),
            (
                "linear grey",
                Channels::Rgb,
                Some(icc(ColorProfile::new_gray_with_gamma(1.0))),
                [128, 128, 128, 255],
                [188; 3],
            ),
            ("broken profile", Channels::Rgb, Some(p3[..100].to_vec()), [200, 100, 50, 255], [200, 100, 50]),
            ("plain ink", Channels::Cmyk, None, [255, 0, 51, 51], [0, 204, 163]),
            ("ink with an RGB profile", Channels::Cmyk, Some(p3), [255, 0, 51, 51], [0, 204, 163]),
        ];
        for (name, channels, icc_profile, stored, expected) in cases {
            let samples = Samples { width: 100, height: 50, bytes: stored.repeat(5000), channels, icc_profile };
            for pixel in samples.into_picture().unwrap().pixels() {
                let close = pixel.iter().zip(expected).all(|(actual, expected)| actual.abs_diff(expected) <= 1);
                assert!(close && pixel[3] == 255, "{name}: {pixel:?} is not {expected:?}");
            }
        }
    }

    #[test]
    fn an_srgb_profile_costs_no_pass_over_the_pixels() {
        assert!(Conversion::from_profile(&icc(ColorProfile::new_srgb()), Channels::Rgb).is_none());
        assert!(Conversion::from_profile(&icc(ColorProfile::new_adobe_rgb()), Channels::Rgb).is_some());
    }
}
