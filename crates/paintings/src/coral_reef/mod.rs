//! A coral reef in the sun, with a turtle gliding over the sand between its banks.

mod banks;
mod bottom_dwellers;
mod branching;
mod drifters;
mod fish;
mod massive;
mod patch;
mod pigment;
mod plans;
mod pose;
mod relics;
mod sand;
mod scene;
mod shoals;
mod soft;
mod species;
mod turtle;
mod water;

use scene::Scene;

use super::toolkit::{Canvas, Random};

pub const SHOWCASE_SEED: u64 = 1;

pub fn paint(canvas: &mut Canvas, random: &mut Random) {
    let scene = Scene::new(&mut random.fork());
    let back_to_front = [
        water::paint,
        banks::paint_horizon,
        sand::paint,
        shoals::paint_far,
        drifters::paint_mantas,
        relics::paint_landmark,
        banks::paint_far,
        water::paint_sunbeams,
        drifters::paint_jellyfish,
        relics::paint_treasure,
        banks::paint_near,
        bottom_dwellers::paint,
        shoals::paint_near,
        turtle::paint,
        water::paint_bubbles,
    ];
    for subject in back_to_front {
        subject(canvas, &mut random.fork(), &scene);
    }
}
