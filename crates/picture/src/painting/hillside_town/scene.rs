//! The lie of the land and the light: what the subjects must agree on.

use crate::painting::toolkit::{Chance, Light, Noise, Point, hex, profile, pt, smoothstep};

pub struct Scene {
    pub horizon: f32,
    pub sun: Point,
    /// Where the headland meets the sea.
    pub cape: f32,
    /// Where the cliffs end and the quay begins.
    pub quay: f32,
    /// The foot of the church.
    pub church: Point,
    /// The foot of the lighthouse.
    pub lighthouse: Point,
    skyline: [Point; 8],
    relief: Noise,
}

impl Scene {
    pub fn new(chance: &mut Chance) -> Self {
        let horizon = chance.between(445.0, 480.0);
        let cape = chance.between(490.0, 560.0);
        let church = pt(cape + chance.between(320.0, 420.0), chance.between(385.0, 410.0));
        let summit = chance.between(135.0, 185.0);
        Self {
            horizon,
            sun: pt(chance.between(170.0, 290.0), horizon - chance.between(70.0, 100.0)),
            cape,
            quay: cape + chance.between(180.0, 220.0),
            church,
            lighthouse: pt(cape - chance.between(150.0, 190.0), 648.0),
            skyline: [
                pt(cape, 665.0),
                pt(cape + 45.0, 565.0),
                pt(cape + 170.0, 480.0),
                church + pt(-70.0, -15.0),
                church + pt(110.0, -85.0),
                pt(1230.0, summit + 50.0),
                pt(1340.0, summit),
                pt(1520.0, summit + chance.between(-25.0, 25.0)),
            ],
            relief: Noise::new(chance),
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
        let above = self.church.y + 0.17 * (x - self.church.x) + 25.0 * self.relief.at(x / 110.0, 5.0);
        above.max(self.ridge(x) + 14.0)
    }

    /// The light on whatever stands at `y`: higher up is farther away.
    pub fn light_at(&self, y: f32) -> Light {
        self.light(0.24 * smoothstep(680.0, 120.0, y))
    }

    pub fn light(&self, haze: f32) -> Light {
        Light { sun: hex(0xfff0cc), shade: hex(0x9c90c6), haze: hex(0xe6bfb0).thinned(haze) }
    }
}
