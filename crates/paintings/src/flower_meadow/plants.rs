//! Whole plants: stem, leaves and flower.

use super::spires;
use super::varieties::{self, Bloom};
use crate::toolkit::{Canvas, Point, Random, brush, hex, leaves, pt, ramp, shapes};

pub const GRASS: &[u32] = &[0x0c2c34, 0x164c38, 0x2c7838, 0x62a434, 0xa8cc40, 0xe8e878];

#[derive(Clone, Copy, PartialEq)]
pub enum Species {
    Poppy,
    Daisy,
    Cornflower,
    Buttercup,
    Coneflower,
    Cosmos,
    Lupin,
    BlueLupin,
    Foxglove,
}

impl Species {
    pub const IN_DRIFTS: [Species; 9] = [
        Species::Poppy,
        Species::Daisy,
        Species::Lupin,
        Species::Buttercup,
        Species::Cornflower,
        Species::Poppy,
        Species::BlueLupin,
        Species::Coneflower,
        Species::Cosmos,
    ];

    /// The height of the stem, and the radius of the head or the length of the spike, at a scale of 1.
    pub fn measures(self) -> (f32, f32) {
        match self {
            Species::Poppy => (115.0, 27.0),
            Species::Daisy => (95.0, 22.0),
            Species::Cornflower => (100.0, 20.0),
            Species::Buttercup => (85.0, 15.0),
            Species::Coneflower => (105.0, 23.0),
            Species::Cosmos => (110.0, 23.0),
            Species::Lupin | Species::BlueLupin => (60.0, 100.0),
            Species::Foxglove => (90.0, 150.0),
        }
    }

    fn bloom(self) -> Option<&'static Bloom> {
        match self {
            Species::Poppy => Some(&varieties::POPPY),
            Species::Daisy => Some(&varieties::DAISY),
            Species::Cornflower => Some(&varieties::CORNFLOWER),
            Species::Buttercup => Some(&varieties::BUTTERCUP),
            Species::Coneflower => Some(&varieties::CONEFLOWER),
            Species::Cosmos => Some(&varieties::COSMOS),
            Species::Lupin | Species::BlueLupin | Species::Foxglove => None,
        }
    }

    /// Paints a plant whose flower is at `head`, or starts there if it is a spike.
    pub fn paint(self, canvas: &mut Canvas, random: &mut Random, root: Point, head: Point, scale: f32, tone: f32) {
        let size = self.measures().1 * scale * random.between(0.8, 1.2);
        let sag = pt(random.spread(0.07) * (root.y - head.y), 0.0);
        if scale > 0.22 {
            let stem = shapes::arc(root, head, sag);
            canvas.fill(&shapes::taper(&stem, 3.0 * scale, 1.8 * scale), ramp(GRASS, tone + random.spread(0.15)));
        }
        if scale > 0.55 {
            let stalk = shapes::on_arc(root, head, sag, random.between(0.25, 0.6));
            self.paint_foliage(canvas, random, stalk, scale, tone);
        }
        let tip = head + pt(random.spread(0.1), -1.0) * size;
        match (self.bloom(), self) {
            (Some(bloom), _) => bloom.paint(canvas, random, head, size, tone),
            (None, Species::Foxglove) => spires::foxglove(canvas, random, head, tip, spires::MAGENTA, tone),
            (None, Species::BlueLupin) => spires::lupin(canvas, random, head, tip, spires::AZURE, tone - 0.08),
            (None, _) => spires::lupin(canvas, random, head, tip, spires::VIOLET, tone - 0.05),
        }
    }

    fn paint_foliage(self, canvas: &mut Canvas, random: &mut Random, stalk: Point, scale: f32, tone: f32) {
        let side = random.pick(&[-1.0, 1.0]);
        match self {
            Species::Lupin | Species::BlueLupin => {
                let hub = stalk + pt(side * 18.0, -6.0) * scale;
                for leaflet in 0..9 {
                    let reach = Point::heading(leaflet as f32 / 9.0).stretched(pt(11.0, 8.0)) * scale;
                    brush::dab(canvas, hub + reach, reach, 5.5 * scale, ramp(GRASS, tone - 0.15 + random.spread(0.12)));
                }
            }
            Species::Poppy if random.bool(0.4) => {
                // This stalk ends in a bud, which nods on its crook.
                let crook = stalk + pt(side * 24.0, -85.0) * scale;
                let bud = crook + pt(side * 13.0, 8.0) * scale;
                let stem = [
                    shapes::arc(stalk, crook, pt(0.0, -9.0 * scale)),
                    shapes::arc(crook, bud, pt(side * 2.0, -7.0) * scale),
                ];
                canvas.fill(&shapes::taper(&stem.concat(), 2.0 * scale, 1.3 * scale), ramp(GRASS, tone + 0.1));
                canvas.fill(&shapes::ellipse(bud + pt(0.0, 6.0 * scale), pt(4.6, 7.5) * scale), ramp(GRASS, tone));
                brush::dab(canvas, bud + pt(0.0, 9.0 * scale), pt(0.0, 5.0 * scale), 2.6 * scale, hex(0xf03828));
            }
            _ => {
                let reach = pt(side * random.between(0.5, 1.0), -0.8) * (34.0 * scale);
                let tone = tone - random.between(0.1, 0.35);
                leaves::leaf(canvas, random, stalk, reach, 0.15, GRASS, tone);
            }
        }
    }
}

pub fn blade(canvas: &mut Canvas, random: &mut Random, root: Point, height: f32, tone: f32) {
    let (lean, width) = (random.between(-0.35, 0.5) * height, 0.45 + height * 0.022);
    let at = |up: f32, aside: f32| root + pt(lean * up * up + aside * width, -height * up);
    let outline =
        [at(0.0, -0.7), at(0.4, -1.0), at(0.72, -0.7), at(1.0, 0.0), at(0.72, 0.7), at(0.4, 1.0), at(0.0, 0.7)];
    canvas.fill(&outline, ramp(GRASS, tone));
}

/// Paints a tall grass gone to seed.
pub fn seed_head(canvas: &mut Canvas, random: &mut Random, root: Point, height: f32) {
    let lean = random.between(-0.2, 0.3) * height;
    let spine = shapes::trace(30, |up| root + pt(lean * up * up * up, -height * up));
    canvas.fill(&shapes::taper(&spine, 2.0, 0.8), hex(0xb8c860));
    for pair in spine[22..].windows(2) {
        for side in [-0.07, 0.07] {
            let reach = (pair[1] - pair[0]).turned(side) * 0.85;
            brush::dab(canvas, pair[0] + reach, reach, height * 0.014, hex(0xf0dc90).varied(random, 0.08));
        }
    }
}
