//! A Mediterranean town above its harbour, late in the day, seen from a terrace across the water.

mod boats;
mod bougainvillea;
mod butterflies;
mod cat;
mod church;
mod distance;
mod dolphins;
mod facade;
mod hill;
mod house;
mod lemons;
mod lighthouse;
mod people;
mod quay;
mod roofs;
mod scene;
mod sea;
mod sky;
mod terrace;
mod town;
mod viaduct;
mod wall;

use scene::Scene;

use super::toolkit::{Canvas, Random};

pub const SHOWCASE_SEED: u64 = 21;

pub fn paint(canvas: &mut Canvas, random: &mut Random) {
    let scene = Scene::new(&mut random.fork());
    let back_to_front = [
        sky::paint,
        sea::paint,
        distance::paint,
        hill::paint,
        town::paint,
        quay::paint,
        lighthouse::paint,
        sea::paint_reflections,
        dolphins::paint,
        boats::paint,
        sky::paint_gulls,
        bougainvillea::paint,
        terrace::paint,
        lemons::paint,
        butterflies::paint,
    ];
    for subject in back_to_front {
        subject(canvas, &mut random.fork(), &scene);
    }
}
