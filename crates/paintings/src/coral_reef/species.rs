//! What each kind of fish looks like.

use super::pigment::Tones;
use super::pose::Drawing;

/// A marking on a fish. Places on a body run from nose (0) to tail (1), and from back (0) to belly (1).
pub enum Marking {
    /// A crosswise band: where it starts and ends, how far it bows, and its colour.
    Bar(f32, f32, f32, u32),
    /// Stripes: their number, their slant and their colour.
    Stripes(usize, f32, u32),
    Blotch(Drawing<'static>, u32),
    Spots(u32),
    Scales(u32),
    /// A long ribbon that trails from the back.
    Streamer(u32),
}

pub struct Species {
    /// Half the body's depth, as a share of the fish's length.
    pub depth: f32,
    /// The snout's shape, from 0 (blunt) to 1 (beaked).
    pub snout: f32,
    /// The height of the back fin, and how far it trails.
    pub sail: (f32, f32),
    /// The tail's shape: positive if it is forked, and negative if it is rounded.
    pub fork: f32,
    /// The body's colours, from back to belly.
    pub skin: Tones,
    /// The colours of the fins, their edges, and the tail.
    pub fins: [u32; 3],
    pub markings: &'static [Marking],
}

use Marking::{Bar, Blotch, Scales, Spots, Streamer, Stripes};

const INK: u32 = 0x14102c;
const WHITE: u32 = 0xfffcf0;

pub const CLOWNFISH: Species = Species {
    depth: 0.2,
    snout: 0.0,
    sail: (0.09, 0.04),
    fork: -0.06,
    skin: &[0xf05010, 0xff7c14, 0xffa830],
    fins: [0xff8418, INK, 0xff8418],
    markings: &[
        Bar(0.27, 0.39, 0.04, INK),
        Bar(0.29, 0.37, 0.04, WHITE),
        Bar(0.56, 0.7, -0.05, INK),
        Bar(0.58, 0.68, -0.05, WHITE),
        Bar(0.89, 0.99, -0.02, INK),
        Bar(0.91, 0.97, -0.02, WHITE),
    ],
};

pub const BLUE_TANG: Species = Species {
    depth: 0.23,
    snout: 0.2,
    sail: (0.07, 0.06),
    fork: 0.04,
    skin: &[0x1c3cdc, 0x2868ff, 0x58b0ff],
    fins: [0x3478ff, INK, 0xffdc20],
    markings: &[
        Blotch(&[(0.2, 0.3), (0.4, 0.02), (1.1, 0.0), (1.1, 1.0), (0.7, 0.6), (0.42, 0.62), (0.42, 0.3)], INK),
        Blotch(&[(0.46, 0.25), (0.7, 0.2), (0.74, 0.42), (0.5, 0.48)], 0x2c70ff),
        Blotch(&[(0.72, 0.5), (1.1, 0.0), (1.1, 1.0)], 0xffdc20),
    ],
};

pub const YELLOW_TANG: Species = Species {
    depth: 0.26,
    snout: 0.9,
    sail: (0.15, 0.08),
    fork: 0.03,
    skin: &[0xffc410, 0xffe424, 0xfff478],
    fins: [0xffd418, 0xfff8a0, 0xffdc20],
    markings: &[Scales(0xf4b010), Blotch(&[(0.85, 0.5), (0.95, 0.3), (0.97, 0.7)], WHITE)],
};

pub const EMPEROR_ANGELFISH: Species = Species {
    depth: 0.28,
    snout: 0.35,
    sail: (0.1, 0.17),
    fork: -0.04,
    skin: &[0x2440c8, 0x2c38b4, 0x201c78],
    fins: [0x3444c4, 0x78e8ff, 0xffb818],
    markings: &[
        Stripes(11, -0.3, 0xffe434),
        Bar(0.0, 0.4, 0.04, 0x60d4ff),
        Bar(0.0, 0.385, 0.04, 0x181850),
        Bar(0.0, 0.3, 0.03, 0xffd83c),
        Bar(0.0, 0.255, 0.0, 0x60d4ff),
        Bar(0.0, 0.24, 0.0, INK),
        Bar(0.0, 0.14, 0.0, 0xdcf0ff),
    ],
};

pub const COPPERBAND: Species = Species {
    depth: 0.29,
    snout: 1.0,
    sail: (0.13, 0.12),
    fork: -0.01,
    skin: &[0xfff4d8, WHITE, 0xe0ecf8],
    fins: [0xffb428, WHITE, 0xffe8b0],
    markings: &[
        Bar(0.17, 0.26, 0.0, 0x843018),
        Bar(0.18, 0.25, 0.0, 0xff8418),
        Bar(0.35, 0.45, 0.02, 0x843018),
        Bar(0.36, 0.44, 0.02, 0xff9018),
        Bar(0.54, 0.65, 0.02, 0xffa41c),
        Bar(0.74, 0.86, 0.02, 0xffb824),
        Blotch(&[(0.74, 0.1), (0.82, 0.1), (0.82, 0.34), (0.74, 0.3)], INK),
        Bar(0.94, 0.98, 0.0, INK),
    ],
};

pub const MOORISH_IDOL: Species = Species {
    depth: 0.31,
    snout: 1.0,
    sail: (0.1, 0.06),
    fork: 0.04,
    skin: &[WHITE, WHITE, 0xe8f0f0],
    fins: [INK, WHITE, INK],
    markings: &[
        Streamer(WHITE),
        Bar(0.53, 0.8, 0.03, 0xffe030),
        Bar(0.19, 0.42, 0.02, INK),
        Bar(0.7, 0.88, 0.03, INK),
        Blotch(&[(0.02, -0.2), (0.17, -0.2), (0.17, 0.6), (0.02, 0.6)], 0xff8c18),
    ],
};

pub const PARROTFISH: Species = Species {
    depth: 0.18,
    snout: 0.0,
    sail: (0.06, 0.05),
    fork: 0.09,
    skin: &[0x0c9c9c, 0x28dcb0, 0xb4f48c],
    fins: [0xff70a8, 0x40e8f0, 0x9454e4],
    markings: &[Scales(0xff78b4), Bar(0.1, 0.14, 0.05, 0xff88a0), Bar(0.28, 0.32, 0.05, 0xffd040)],
};

pub const CORAL_GROUPER: Species = Species {
    depth: 0.18,
    snout: 0.25,
    sail: (0.08, 0.07),
    fork: -0.05,
    skin: &[0xc41434, 0xf43c2c, 0xff8c48],
    fins: [0xdc2438, 0x68d8ff, 0xd02040],
    markings: &[Spots(0x84ecff)],
};

pub const ROYAL_GRAMMA: Species = Species {
    depth: 0.15,
    snout: 0.1,
    sail: (0.07, 0.06),
    fork: 0.02,
    skin: &[0xa420d0, 0xe03ce0, 0xff88ec],
    fins: [0xf0a050, 0xffec80, 0xffd420],
    markings: &[Bar(0.56, 1.0, -0.05, 0xff9050), Bar(0.64, 1.0, -0.05, 0xffd824), Scales(0xffb0a0)],
};

pub const ANTHIAS: Species = Species {
    depth: 0.15,
    snout: 0.2,
    sail: (0.07, 0.06),
    fork: 0.14,
    skin: &[0xff5428, 0xff8c38, 0xffc890],
    fins: [0xffb038, 0xff68b0, 0xff8040],
    markings: &[],
};

pub const SNAPPER: Species = Species {
    depth: 0.16,
    snout: 0.35,
    sail: (0.06, 0.05),
    fork: 0.09,
    skin: &[0xf4c414, 0xffe83c, WHITE],
    fins: [0xffdc28, 0xfff070, 0xffd820],
    markings: &[Stripes(4, 0.0, 0x48b0ff)],
};
