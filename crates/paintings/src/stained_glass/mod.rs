//! A leaded window: a peacock in a water garden, under flowering boughs.
//!
//! The subjects lay panes in a [`Window`], back to front, and the window is then lit all at once.

mod canopy;
mod creatures;
mod cuts;
mod flowers;
mod frame;
mod glass;
mod landscape;
mod leading;
mod lighting;
mod peacock;
mod scene;
mod tail;
mod window;

use scene::Scene;
use window::Window;

use super::toolkit::{Canvas, Random};

pub const SHOWCASE_SEED: u64 = 1;

pub fn paint(canvas: &mut Canvas, random: &mut Random) {
    let scene = Scene::new(&mut random.fork());
    let mut window = Window::new();
    let back_to_front = [
        landscape::lay_sky,
        landscape::lay_hills,
        landscape::lay_pond,
        canopy::lay,
        landscape::lay_bank,
        flowers::lay_lilies,
        creatures::lay_carp,
        tail::lay,
        peacock::lay,
        flowers::lay_borders,
        creatures::lay_butterflies,
        creatures::lay_doves,
        frame::lay,
    ];
    for subject in back_to_front {
        subject(&mut window, &mut random.fork(), &scene);
    }
    lighting::paint(canvas, random, &window);
}
