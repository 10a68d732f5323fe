//! Paints all the balloons, farthest first.

use super::scene::Scene;
use crate::toolkit::{Canvas, Random};

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for flight in &scene.flights {
        flight.paint_envelope(canvas);
        flight.paint_basket(canvas, random);
    }
}
