//! The open sea, the sun's path on it, and the harbour's reflections.

use super::scene::Scene;
use crate::toolkit::{
    Bounds, Canvas, Colour, HEIGHT, Noise, Point, Random, WIDTH, brush, hex, lerp, pt, ramp, smoothstep, water,
};

/// The open water's colours, from the horizon to the foreground.
const OPEN_WATER: &[u32] = &[0x9c96bc, 0x4783b8, 0x2574ac, 0x19699e, 0x135a90, 0x12477c];
const HARBOUR_WATER: &[u32] = &[0x7f9cc0, 0x3a9cb8, 0x22b0b4, 0x17a5a8, 0x118ea0, 0x0e6c8c];
const GLITTER: &[u32] = &[0xe8807c, 0xfba55e, 0xffd772, 0xfffbd8];

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let area = Bounds { left: 0.0, top: scene.horizon, right: WIDTH, bottom: HEIGHT };
    let currents = Noise::new(random);
    canvas.wash(area, 2.0, |place| calm_water(scene, currents, place));
    for _ in 0..10000 {
        let nearness = random.fraction() * random.between(0.2, 1.15);
        let place = pt(random.between(0.0, WIDTH), lerp(scene.horizon + 2.0, HEIGHT, nearness));
        if place.x > scene.cape + 200.0 && place.y < scene.shore(place.x) {
            continue;
        }
        let (length, thickness) = wavelet(random, nearness);
        let calm = calm_water(scene, currents, place).varied(random, 0.04);
        water::ripple(canvas, place, length * 1.3, thickness * 1.7, calm.mix(hex(0x143e7c), random.between(0.05, 0.4)));
        let sky = hex(random.pick(&[0x7fd6d6, 0x6bb8e0, 0x9fdcd8, 0xf3c0b0]));
        water::ripple(canvas, place - pt(2.0, thickness), length, thickness, calm.mix(sky, random.between(0.1, 0.6)));
    }
    for _ in 0..1900 {
        let nearness = random.fraction() * random.fraction().sqrt() * 0.85;
        let aside = random.spread(1.0) * random.fraction();
        let place = pt(scene.sun.x + aside * path_width(nearness) * 1.5, lerp(scene.horizon + 1.0, HEIGHT, nearness));
        let (length, thickness) = wavelet(random, nearness);
        let colour = ramp(GLITTER, 0.95 - 1.1 * aside.abs() - 0.3 * nearness + random.spread(0.25));
        water::ripple(canvas, place, length * 0.8, thickness * 0.8, colour);
    }
}

pub fn paint_reflections(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let start = scene.lighthouse.x - 40.0;
    water::reflect(canvas, random, start..WIDTH + 10.0, 205.0, |x| scene.shore(x));
    for _ in 0..650 {
        let (x, depth) = (random.between(start, WIDTH), random.fraction() * random.fraction());
        let colour = hex(0x0f4660).thinned(0.75 - 0.5 * depth);
        brush::dab(canvas, pt(x, scene.shore(x) + 1.5 + 30.0 * depth), pt(random.between(6.0, 18.0), 0.0), 2.6, colour);
    }
    for _ in 0..800 {
        let x = random.between(start, WIDTH);
        let place = pt(x, lerp(scene.shore(x) + 6.0, HEIGHT, random.fraction()));
        let (length, thickness) = wavelet(random, (place.y - 600.0) / 500.0);
        let colour = hex(random.pick(&[0x1fb0b0, 0x1898a8, 0x48c8c0, 0x127c98, 0xa8eadc]));
        water::ripple(canvas, place, length, thickness * 0.7, colour.thinned(0.85));
    }
}

fn calm_water(scene: &Scene, currents: Noise, place: Point) -> Colour {
    let nearness = (place.y - scene.horizon) / (HEIGHT - scene.horizon);
    let drift = currents.at(place.x / 170.0, nearness.max(0.0).sqrt() * 22.0);
    let shelter = (smoothstep(250.0, 750.0, place.x) + 0.3 * drift).clamp(0.0, 1.0);
    let water = ramp(OPEN_WATER, nearness).mix(ramp(HARBOUR_WATER, nearness), shelter);
    let shine = smoothstep(1.7, 0.0, (place.x - scene.sun.x).abs() / path_width(nearness) + 0.3 * drift);
    water.mix(ramp(GLITTER, shine * 0.6), shine * smoothstep(0.75, -0.1, nearness))
}

/// Half the width of the sun's path.
fn path_width(nearness: f32) -> f32 {
    70.0 + 130.0 * nearness
}

/// The half-length and thickness of a wavelet.
fn wavelet(random: &mut Random, nearness: f32) -> (f32, f32) {
    ((6.0 + 24.0 * nearness) * random.between(0.5, 1.4), (0.8 + 3.8 * nearness) * random.between(0.6, 1.3))
}
