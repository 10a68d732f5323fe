//! Hot-air balloons rising at dawn over patchwork fields, seen from another balloon.

mod basket;
mod buildings;
mod countryside;
mod crops;
mod envelope;
mod fields;
mod fleet;
mod landmarks;
mod livery;
mod river;
mod scene;
mod sky;

use super::toolkit::{Canvas, Chance};
use scene::Scene;

pub const SHOWCASE_SEED: u64 = 9;

pub fn paint(canvas: &mut Canvas, chance: &mut Chance) {
    let scene = Scene::new(&mut chance.fork());
    let back_to_front =
        [sky::paint, sky::paint_ridges, countryside::paint, sky::paint_mist, fleet::paint, sky::paint_birds];
    for subject in back_to_front {
        subject(canvas, &mut chance.fork(), &scene);
    }
}
