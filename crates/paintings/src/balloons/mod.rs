//! Hot-air balloons rising at dawn over patchwork fields, seen from another balloon.

mod basket;
mod buildings;
mod countryside;
mod crops;
mod envelope;
mod fields;
mod fleet;
mod flight;
mod landmarks;
mod livery;
mod river;
mod scene;
mod sky;
mod view;

use scene::Scene;

use super::toolkit::{Canvas, Random};

pub const SHOWCASE_SEED: u64 = 9;

pub fn paint(canvas: &mut Canvas, random: &mut Random) {
    let scene = Scene::new(&mut random.fork());
    let back_to_front =
        [sky::paint, sky::paint_ridges, countryside::paint, sky::paint_mist, fleet::paint, sky::paint_birds];
    for subject in back_to_front {
        subject(canvas, &mut random.fork(), &scene);
    }
}
