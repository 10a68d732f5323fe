//! The kinds of place that a reef can be. A seed picks one and disturbs it.

use crate::toolkit::{Point, pt};

#[derive(Clone, Copy)]
pub struct Plan {
    /// The x of the middle of the sand.
    pub channel: f32,
    /// The middle, half width and height of the bank on either side of the sand.
    pub banks: [(f32, f32, f32); 2],
    /// Whether a span of rock crosses the sand.
    pub has_arch: bool,
    pub turtle: Point,
    pub mantas: [Point; 2],
    pub jellyfish: Point,
    pub seahorse: Point,
}

pub const PLANS: [Plan; 4] = [CANYON, SLOPE, PINNACLE, ARCH];

const CANYON: Plan = Plan {
    channel: 800.0,
    banks: [(20.0, 530.0, 720.0), (1490.0, 470.0, 470.0)],
    has_arch: false,
    turtle: pt(780.0, 300.0),
    mantas: [pt(420.0, 170.0), pt(1200.0, 200.0)],
    jellyfish: pt(1410.0, 100.0),
    seahorse: pt(140.0, 530.0),
};

const SLOPE: Plan = Plan {
    channel: 1130.0,
    banks: [(30.0, 900.0, 680.0), (1570.0, 220.0, 220.0)],
    has_arch: false,
    turtle: pt(1070.0, 300.0),
    mantas: [pt(1390.0, 400.0), pt(640.0, 170.0)],
    jellyfish: pt(1410.0, 100.0),
    seahorse: pt(230.0, 480.0),
};

const PINNACLE: Plan = Plan {
    channel: 1050.0,
    banks: [(500.0, 340.0, 590.0), (1550.0, 270.0, 420.0)],
    has_arch: false,
    turtle: pt(1070.0, 280.0),
    mantas: [pt(1400.0, 160.0), pt(190.0, 160.0)],
    jellyfish: pt(140.0, 350.0),
    seahorse: pt(490.0, 500.0),
};

const ARCH: Plan = Plan {
    channel: 560.0,
    banks: [(-30.0, 340.0, 330.0), (1400.0, 580.0, 330.0)],
    has_arch: true,
    turtle: pt(1130.0, 250.0),
    mantas: [pt(760.0, 130.0), pt(300.0, 150.0)],
    jellyfish: pt(115.0, 250.0),
    seahorse: pt(1380.0, 670.0),
};
