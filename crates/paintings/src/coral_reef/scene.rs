//! The composition: where the light, the banks of coral and the main subjects are.

use super::plans::PLANS;
use crate::toolkit::{Colour, Point, Random, WIDTH, hex, pt, ramp, smoothstep};

/// Where the sand fades into the water.
pub const HORIZON: f32 = 640.0;

/// The choice of waters (turquoise, cobalt and lagoon green), each from the glare at the surface to the deep.
const WATERS: [&[u32]; 3] = [
    &[0xfcffe4, 0x8ff0e6, 0x2cc4dc, 0x1294d0, 0x1268bc, 0x1a44a0, 0x222c84],
    &[0xfffbe8, 0x9ce8f4, 0x3cb4ec, 0x1c84dc, 0x205cc8, 0x303ca8, 0x342484],
    &[0xfffcd0, 0xa4f4cc, 0x30d0c4, 0x10a4bc, 0x1078b0, 0x145498, 0x183478],
];

/// A hill of coral.
#[derive(Clone, Copy)]
pub struct Bank {
    /// The middle of the bank's base.
    pub foot: Point,
    pub half_width: f32,
    pub height: f32,
    /// How far off the bank is, from 0 (within reach) to 1 (lost in the blue).
    pub distance: f32,
    /// The height of the archway through the bank, or 0 if it has none.
    pub opening: f32,
}

impl Bank {
    /// The y on the canvas of the bank's base, or of the roof of its archway.
    pub fn underside(&self, x: f32) -> f32 {
        let out = ((x - self.foot.x) / self.half_width / 0.54).abs().min(1.0);
        self.foot.y - self.opening * (1.0 - out * out).sqrt()
    }

    /// The y on the canvas of the bank's skyline.
    pub fn crest(&self, x: f32) -> f32 {
        let out = ((x - self.foot.x) / self.half_width).abs().min(1.0);
        self.foot.y - self.height * (0.55 * (1.0 - out * out) + 0.45 * smoothstep(0.85, 0.25, out))
    }
}

pub struct Scene {
    water: &'static [u32],
    pub sun: Point,
    /// The middle of the open water and of the sand beneath it.
    pub channel: f32,
    pub turtle: Point,
    /// Where the manta rays are, the farther one first.
    pub mantas: [Point; 2],
    pub jellyfish: Point,
    /// The way that the turtle swims: 1 to the right, or -1 to the left.
    pub heading: f32,
    /// The distant banks, from back to front.
    pub far_banks: Vec<Bank>,
    /// The near banks, from back to front.
    pub near_banks: Vec<Bank>,
    /// Where the wheel of coral colours starts, so that each seed puts its hues in different places.
    pub first_hue: f32,
    /// Where the treasure, the clownfish, the octopus and the seahorse are.
    pub finds: [Point; 4],
}

impl Scene {
    pub fn new(random: &mut Random) -> Self {
        let (water, plan) = (random.pick(&WATERS), random.pick(&PLANS));
        let channel = plan.channel + random.spread(50.0);
        let bank =
            |x, y, half_width, height, distance| Bank { foot: pt(x, y), half_width, height, distance, opening: 0.0 };
        let mut far_banks = vec![
            bank(channel - random.between(330.0, 420.0), 690.0, 190.0, random.between(170.0, 330.0), 0.66),
            bank(channel + random.between(420.0, 560.0), 700.0, 230.0, random.between(160.0, 300.0), 0.62),
            bank(random.between(0.0, 150.0), 760.0, 300.0, random.between(140.0, 220.0), 0.45),
            bank(channel - random.between(260.0, 320.0), 765.0, 170.0, random.between(80.0, 150.0), 0.4),
            bank(channel + random.between(300.0, 380.0), 775.0, 190.0, random.between(80.0, 170.0), 0.38),
        ];
        if plan.has_arch {
            far_banks.push(Bank { opening: 310.0, ..bank(channel, 780.0, 450.0, random.between(450.0, 500.0), 0.24) });
        }
        let [left, right] = plan.banks.map(|(x, half_width, height)| {
            bank(x + channel - plan.channel, 875.0, half_width, height + random.spread(80.0), 0.13)
        });
        let corner = (channel + WIDTH) / 2.0 + 220.0;
        let near_banks = vec![
            left,
            right,
            bank(channel * 0.22, 1070.0, channel * 0.78 - 110.0, random.between(290.0, 390.0), 0.0),
            bank(corner, 1070.0, corner - channel - 100.0, random.between(220.0, 330.0), 0.0),
            bank(channel + random.spread(60.0), 1080.0, 330.0, 50.0, 0.0),
        ];
        let homes = if channel > 950.0 { [200.0, channel - 450.0] } else { [channel * 0.34, channel * 0.4 + 930.0] };
        let [first, second] = homes.map(|x| pt(x + random.spread(50.0), random.between(880.0, 920.0)));
        let (nursery, den) = if random.bool(0.5) { (first, second) } else { (second, first) };
        let treasure = pt(channel + random.pick(&[-55.0, 55.0]), random.between(825.0, 855.0));
        let mut near = |place: Point| place + random.in_disc() * 35.0;
        Self {
            finds: [treasure, nursery, den, near(plan.seahorse)],
            turtle: near(plan.turtle),
            mantas: plan.mantas.map(&mut near),
            jellyfish: near(plan.jellyfish),
            water,
            sun: pt(channel + random.between(-260.0, 60.0), 10.0),
            channel,
            heading: random.pick(&[-1.0, 1.0]),
            far_banks,
            near_banks,
            first_hue: random.fraction(),
        }
    }

    /// The colour of the open water at a place, made paler by a positive `glare`.
    pub fn water(&self, place: Point, glare: f32) -> Colour {
        let from_sun = (place - self.sun).stretched(pt(0.72, 1.0)).length();
        let shallows = smoothstep(430.0, HORIZON + 60.0, place.y) * 0.2;
        ramp(self.water, (from_sun / 880.0).sqrt() * 0.62 + from_sun / 3600.0 - 0.07 - shallows - glare)
    }

    /// The glaze of water in front of something at `distance`.
    pub fn haze(&self, place: Point, distance: f32) -> Colour {
        self.water(place, 0.0).saturated(1.15).thinned(distance)
    }

    /// Whether one of the nearer banks fills a place.
    pub fn is_coral(&self, place: Point) -> bool {
        let arches = self.far_banks.iter().filter(|bank| bank.opening > 0.0);
        self.near_banks
            .iter()
            .chain(arches)
            .any(|bank| (bank.crest(place.x)..bank.underside(place.x)).contains(&place.y))
    }

    /// Whether a place is in front of the turtle or too near it for another subject.
    pub fn crowds_turtle(&self, place: Point, margin: f32) -> bool {
        (place - self.turtle - pt(0.0, 20.0)).stretched(pt(1.0 / (250.0 + margin), 1.0 / (150.0 + margin))).length()
            < 1.0
    }
}

/// A fully transparent haze, for the nearest subjects.
pub const CLEAR: Colour = Colour { opacity: 0.0, ..hex(0) };
