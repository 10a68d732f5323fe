//! The patterns and colours that balloons are sewn in.

use crate::toolkit::{Colour, Point, Random, hex};

/// The number of bands of cloth from crown to mouth.
pub const BANDS: i32 = 16;

const RAINBOW: &[u32] = &[0xe82434, 0xff7c1c, 0xffd424, 0x48b844, 0x18a8d8, 0x2c54c8, 0x9038b8];
const PALETTES: [&[u32]; 9] = [
    RAINBOW,
    &[0xd81c2c, 0xfff4e0, 0x1c3c9c, 0xffc428],
    &[0x0c9ca8, 0xfff4e0, 0xff6c38, 0x14487c, 0x70d8d0],
    &[0xffd424, 0xff9418, 0xf04420, 0xb01448, 0x5c1c74],
    &[0x1c40a8, 0x2c8ce4, 0x90dcf8, 0xfff8ec, 0xffcc28],
    &[0xe02884, 0xffa8c8, 0xfff4e8, 0x7c30b0, 0xffc030],
    &[0x148850, 0x98d034, 0xffe448, 0xfff8e0, 0xf05828],
    &[0xe02028, 0xffd028, 0xff7c20, 0x24204c],
    &[0x5c2cb0, 0x20c0c8, 0xffe048, 0xf03c8c],
];

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Chevrons,
    Harlequin,
    Spiral,
    Steps,
    Scallops,
    /// Upright stripes, with a belt of emblems.
    Belted,
}

#[derive(Clone, Copy)]
pub struct Livery {
    pub pattern: Pattern,
    palette: &'static [u32],
}

/// Liveries for a whole fleet, in which neither pattern nor palette recurs until all have been used.
pub fn liveries(random: &mut Random) -> impl Iterator<Item = Livery> + use<> {
    use Pattern::*;
    let patterns = [Chevrons, Belted, Harlequin, Spiral, Scallops, Belted, Steps];
    let (pattern, palette) = (random.below(patterns.len()), random.pick(&[0, 0, 1, 2, 3, 8]));
    (0..).map(move |index| Livery {
        pattern: patterns[(pattern + index) % patterns.len()],
        palette: PALETTES[(palette + index) % PALETTES.len()],
    })
}

impl Livery {
    /// Where the top of a band lies, counted in bands, at a share of the way across a gore.
    pub fn seam(&self, gore: i32, band: i32, across: f32) -> f32 {
        let zigzag = if gore % 2 == 0 { across } else { 1.0 - across };
        band as f32
            + match self.pattern {
                Pattern::Chevrons => 1.4 * zigzag,
                // Seams zigzag against each other, and every other band has no depth.
                Pattern::Harlequin => {
                    let slant = 2.0 * (2.0 * across - 1.0).abs() - 1.0;
                    (if band.div_euclid(2) % 2 == 0 { slant } else { -slant }) - band.rem_euclid(2) as f32 + 1.0
                }
                Pattern::Spiral => across,
                Pattern::Scallops => 0.9 * Point::heading(across / 2.0).y.max(0.0).sqrt(),
                Pattern::Steps | Pattern::Belted => 0.0,
            }
    }

    pub fn cloth(&self, gore: i32, band: i32) -> Colour {
        self.colour(match self.pattern {
            Pattern::Chevrons | Pattern::Scallops => band,
            Pattern::Harlequin => (band - 1).div_euclid(2),
            Pattern::Spiral => band - gore,
            Pattern::Steps => band + (gore.rem_euclid(6) - 3).abs(),
            Pattern::Belted => match band {
                7..=9 => 0,
                6 | 10 => -1,
                0..=5 => 1 + gore.rem_euclid(2),
                _ => 1 - gore.rem_euclid(2),
            },
        })
    }

    /// The palette's colour at `index`, which wraps round.
    pub fn colour(&self, index: i32) -> Colour {
        hex(self.palette[index.rem_euclid(self.palette.len() as i32) as usize])
    }
}
