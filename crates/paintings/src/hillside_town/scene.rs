//! The lie of the land and the light: what the subjects must agree on.

use crate::toolkit::{Light, Noise, Point, Random, hex, profile, pt, smoothstep};

pub struct Scene {
    pub horizon: f32,
    pub sun: Point,
    /// Where the headland meets the sea.
    pub cape: f32,
    /// Where the cliffs end and the quay begins.
    pub quay: f32,
    /// The height of the cliffs.
    pub cliff: f32,
    /// The foot of the church.
    pub church: Point,
    /// The middle of the gardens that give the eye a rest from houses.
    pub park: Point,
    /// The foot of the lighthouse.
    pub lighthouse: Point,
    skyline: [Point; 8],
    relief: Noise,
}

impl Scene {
    pub fn new(random: &mut Random) -> Self {
        let horizon = random.between(445.0, 480.0);
        let cape = random.between(470.0, 620.0);
        let church = pt((cape + random.between(270.0, 440.0)).min(1000.0), random.between(355.0, 415.0));
        let summit = random.between(145.0, 195.0);
        Self {
            horizon,
            sun: pt(random.between(160.0, 320.0), horizon - random.between(42.0, 110.0)),
            cape,
            quay: cape + random.between(180.0, 220.0),
            cliff: random.between(60.0, 105.0),
            church,
            park: pt(random.between(1130.0, 1380.0), random.between(520.0, 590.0)),
            lighthouse: pt(cape - random.between(120.0, 170.0), 648.0),
            skyline: [
                pt(cape, 665.0),
                pt(cape + 45.0, 565.0),
                pt(cape + 170.0, 480.0),
                church + pt(-70.0, -15.0),
                church + pt(110.0, -85.0),
                pt(1230.0, summit + 50.0),
                pt(1340.0, summit),
                pt(1520.0, summit + random.between(-25.0, 25.0)),
            ],
            relief: Noise::new(random),
        }
    }

    /// The top of the hill.
    pub fn ridge(&self, x: f32) -> f32 {
        let eased: f32 = [-24.0, 0.0, 24.0].iter().map(|aside| profile(&self.skyline, x + aside)).sum();
        eased / 3.0 + 9.0 * self.relief.rough(x / 70.0, 0.0)
    }

    /// The waterline, which curves towards the viewer around the harbour.
    pub fn shore(&self, x: f32) -> f32 {
        668.0 + 105.0 * smoothstep(self.cape - 60.0, 1650.0, x)
    }

    /// Where the houses give way to terraces.
    pub fn town_limit(&self, x: f32) -> f32 {
        let above = self.church.y + 0.13 * (x - self.church.x) + 25.0 * self.relief.at(x / 110.0, 5.0);
        above.max(self.ridge(x) + 14.0)
    }

    /// The light on whatever stands at `y`: higher up is farther away.
    pub fn light_at(&self, y: f32) -> Light {
        self.light(0.2 * smoothstep(680.0, 120.0, y))
    }

    pub fn light(&self, haze: f32) -> Light {
        Light { sun: hex(0xffedc0), shade: hex(0x8a82c4), haze: hex(0xe6bfb0).thinned(haze) }
    }
}
