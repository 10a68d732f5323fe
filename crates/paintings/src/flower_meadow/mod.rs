//! An alpine meadow in full flower, with a chalet, a lake and snowy peaks beyond.

mod animals;
mod blooms;
mod bough;
mod chalet;
mod farm;
mod fawn;
mod insects;
mod meadow;
mod mountains;
mod plants;
mod scene;
mod sketch;
mod sky;
mod songbirds;
mod spires;
mod track;
mod trees;
mod valley;
mod varieties;

use scene::Scene;

use super::toolkit::{Canvas, Random};

pub const SHOWCASE_SEED: u64 = 6;

pub fn paint(canvas: &mut Canvas, random: &mut Random) {
    let scene = Scene::new(&mut random.fork());
    let back_to_front = [
        sky::paint,
        mountains::paint,
        valley::paint,
        meadow::paint,
        meadow::paint_nearest,
        songbirds::paint_swallows,
        bough::paint,
        insects::paint,
    ];
    for subject in back_to_front {
        subject(canvas, &mut random.fork(), &scene);
    }
}
