//! The kinds of round flower.

/// Half a petal's outline: distance from the heart, and share of its full width.
pub type Petal = &'static [(f32, f32)];

const STRAP: Petal = &[(0.1, 0.3), (0.45, 0.9), (0.75, 1.0), (0.94, 0.65), (1.0, 0.15)];
const FAN: Petal =
    &[(0.0, 0.1), (0.2, 0.5), (0.48, 0.92), (0.7, 1.0), (0.88, 0.8), (0.93, 0.55), (1.03, 0.3), (0.98, 0.08)];
const RAGGED: Petal = &[(0.1, 0.15), (0.55, 0.35), (0.92, 1.0), (0.78, 0.42), (1.02, 0.42), (0.84, 0.12), (1.06, 0.0)];

/// How one kind of flower head is built. Tones run from shade to sun.
pub struct Bloom {
    pub tones: &'static [u32],
    pub petal: Petal,
    pub petals: usize,
    /// Half a petal's width, as a share of the radius.
    pub width: f32,
    /// How far the petals' tips rise above the heart.
    pub cup: f32,
    pub heart: &'static [u32],
    pub heart_size: f32,
    pub stamens: Option<u32>,
}

pub const POPPY: Bloom = Bloom {
    tones: &[0x5c0c28, 0xb01424, 0xe82820, 0xff5428, 0xff9450],
    petal: FAN,
    petals: 5,
    width: 0.68,
    cup: 0.5,
    heart: &[0x2c4030, 0x6c8c48, 0xc8d488],
    heart_size: 0.14,
    stamens: Some(0x24102c),
};
pub const DAISY: Bloom = Bloom {
    tones: &[0x7484b4, 0xb4bcdc, 0xe8e8f0, 0xfffdf4, 0xffffff],
    petal: STRAP,
    petals: 19,
    width: 0.125,
    cup: 0.05,
    heart: &[0xb46410, 0xf4b018, 0xffe858],
    heart_size: 0.29,
    stamens: None,
};
pub const CORNFLOWER: Bloom = Bloom {
    tones: &[0x1c1c78, 0x2440c0, 0x3470ec, 0x64a4ff, 0xb4d8ff],
    petal: RAGGED,
    petals: 11,
    width: 0.3,
    cup: 0.25,
    heart: &[0x281060, 0x5c30a8, 0xa878e0],
    heart_size: 0.22,
    stamens: Some(0x40208c),
};
pub const BUTTERCUP: Bloom = Bloom {
    tones: &[0xa06810, 0xe8a010, 0xffd018, 0xffe844, 0xfffab0],
    petal: FAN,
    petals: 5,
    width: 0.5,
    cup: 0.4,
    heart: &[0x688418, 0xa8b828, 0xe0e460],
    heart_size: 0.17,
    stamens: Some(0xd88008),
};
pub const CONEFLOWER: Bloom = Bloom {
    tones: &[0x8c3010, 0xdc6410, 0xfc9814, 0xffc028, 0xffe470],
    petal: STRAP,
    petals: 14,
    width: 0.17,
    cup: -0.3,
    heart: &[0x24101c, 0x542820, 0xa86030],
    heart_size: 0.3,
    stamens: None,
};
pub const COSMOS: Bloom = Bloom {
    tones: &[0x701458, 0xc02884, 0xec5ca8, 0xff98c8, 0xffd8e8],
    petal: FAN,
    petals: 8,
    width: 0.33,
    cup: 0.2,
    heart: &[0xb46410, 0xf4b018, 0xffe858],
    heart_size: 0.19,
    stamens: None,
};
pub const CHERRY: Bloom = Bloom {
    tones: &[0xa83c78, 0xe478a4, 0xfcb8cc, 0xffe4e8, 0xfffaf6],
    petal: FAN,
    petals: 5,
    width: 0.47,
    cup: 0.2,
    heart: &[0xa82858, 0xe06070, 0xf8c870],
    heart_size: 0.13,
    stamens: Some(0xc83c68),
};
pub const APPLE: Bloom =
    Bloom { tones: &[0xb4789c, 0xe0bcd0, 0xf8e8ec, 0xfffaf4, 0xffffff], stamens: Some(0xe0a020), ..CHERRY };
