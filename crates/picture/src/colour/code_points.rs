//! Colour spaces that a file names by number (ITU-T H.273) instead of embedding a profile.

use moxcms::{CicpColorPrimaries, CicpProfile, ColorProfile, MatrixCoefficients, TransferCharacteristics};

use crate::{Format, PictureError};

#[derive(Clone, Copy)]
pub(crate) struct CodePoints {
    pub primaries: u8,
    pub transfer: u8,
}

impl CodePoints {
    /// An ICC profile for these code points, so that all colour is converted one way. `None` for sRGB.
    pub fn profile(self, format: Format) -> Result<Option<Vec<u8>>, PictureError> {
        let unknown = || {
            let Self { primaries, transfer } = self;
            PictureError::unsupported(format, format_args!("colour space {primaries}/{transfer} of ITU-T H.273"))
        };
        let color_primaries = match self.primaries {
            0..=2 => CicpColorPrimaries::Bt709,
            known @ (4..=9 | 11 | 12 | 22) => known.try_into().map_err(|_| unknown())?,
            _ => return Err(unknown()),
        };
        let transfer_characteristics = match self.transfer {
            // The curves of video cameras (1, 6, 7, 14, 15) are meant for a screen much like sRGB's.
            0..=2 | 6 | 7 | 13..=15 => TransferCharacteristics::Srgb,
            known @ (4 | 5 | 8 | 16 | 18) => known.try_into().map_err(|_| unknown())?,
            _ => return Err(unknown()),
        };
        if (color_primaries, transfer_characteristics) == (CicpColorPrimaries::Bt709, TransferCharacteristics::Srgb) {
            return Ok(None);
        }
        let matrix_coefficients = MatrixCoefficients::Identity;
        let codes = CicpProfile { color_primaries, transfer_characteristics, matrix_coefficients, full_range: true };
        ColorProfile::new_from_cicp(codes).encode().map(Some).map_err(|_| unknown())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::colour::{Channels, Samples};

    #[test]
    fn numbered_colour_spaces_become_srgb() {
        for (name, primaries, transfer, stored, expected) in [
            ("unspecified", 2, 2, [200, 100, 50], [200, 100, 50]),
            ("BT.709", 1, 1, [200, 100, 50], [200, 100, 50]),
            ("Display P3", 12, 13, [200, 100, 50], [215, 93, 31]),
            ("linear", 1, 8, [128; 3], [188; 3]),
            ("PQ, black", 9, 16, [0; 3], [0; 3]),
            ("PQ, mid grey at 18% of white", 9, 16, [105; 3], [118; 3]),
            ("PQ, white at 203 nits", 9, 16, [148; 3], [231; 3]),
            ("PQ, the brightest light", 9, 16, [255; 3], [254; 3]),
            ("PQ, a red beyond sRGB", 9, 16, [148, 0, 0], [242, 0, 0]),
            ("HLG, white at 75%", 9, 18, [191; 3], [231; 3]),
            ("HLG, black", 9, 18, [0; 3], [0; 3]),
        ] {
            let icc_profile = CodePoints { primaries, transfer }.profile(Format::Avif).unwrap();
            let bytes = [&stored[..], &[255]].concat();
            let picture = Samples { width: 1, height: 1, bytes, channels: Channels::Rgb, icc_profile }.into_picture();
            let actual = picture.unwrap().pixel(0, 0);
            assert!(actual.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 2), "{name}: {actual:?}");
        }
    }

    #[test]
    fn an_unknown_colour_space_is_refused_by_number() {
        let error = CodePoints { primaries: 10, transfer: 17 }.profile(Format::Avif).unwrap_err();
        assert!(error.to_string().starts_with("the AVIF file uses colour space 10/17"), "{error}");
    }
}
