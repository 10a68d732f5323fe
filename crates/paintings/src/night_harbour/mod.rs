//! A northern harbour on a festival night: gabled houses, fireworks and lanterns, all doubled in the water.

mod afloat;
mod boats;
mod bridge;
mod distance;
mod fair;
mod fireworks;
mod house;
mod jetty;
mod lanterns;
mod lights;
mod pen;
mod people;
mod quay;
mod scene;
mod ship;
mod sky;
mod towers;
mod water;
mod windows;

use scene::Scene;

use super::toolkit::{Canvas, Random};

pub const SHOWCASE_SEED: u64 = 16;

pub fn paint(canvas: &mut Canvas, random: &mut Random) {
    let scene = Scene::new(&mut random.fork());
    let back_to_front = [
        sky::paint,
        distance::paint,
        fireworks::paint,
        lanterns::paint_released,
        fair::paint_wheel,
        towers::paint,
        house::paint_rows,
        bridge::paint,
        quay::paint,
        water::paint,
        boats::paint_moored,
        ship::paint,
        boats::paint_under_way,
        afloat::paint,
        jetty::paint,
        lanterns::paint,
    ];
    for subject in back_to_front {
        subject(canvas, &mut random.fork(), &scene);
    }
}
