//! The open sea, the sun's path on it, and the harbour's reflections.

use super::Scene;
use crate::painting::toolkit::{
    Bounds, Canvas, Chance, Colour, HEIGHT, Noise, Point, WIDTH, brush, hex, lerp, pt, ramp, smoothstep, water,
};

/// From the horizon to the foreground.
const OPEN_WATER: &[u32] = &[0x9c96bc, 0x4783b8, 0x2574ac, 0x19699e, 0x135a90, 0x12477c];
const HARBOUR_WATER: &[u32] = &[0x7f9cc0, 0x3a9cb8, 0x1fa5a8, 0x149598, 0x0f7d90, 0x0e5c80];
const GLITTER: &[u32] = &[0xe8807c, 0xfba55e, 0xffd772, 0xfffbd8];

pub fn paint(canvas: &mut Canvas, chance: &mut Chance, scene: &Scene) {
    let area = Bounds { left: 0.0, top: scene.horizon, right: WIDTH, bottom: HEIGHT };
    let currents = Noise::new(chance);
    canvas.wash(area, 1.5, |_, place| Some(calm_water(scene, currents, place)));
    for _ in 0..7500 {
        let nearness = chance.share() * chance.share().sqrt();
        let place = pt(chance.between(0.0, WIDTH), lerp(scene.horizon + 2.0, HEIGHT, nearness));
        if place.x > scene.cape + 200.0 && place.y < scene.shore(place.x) {
            continue;
        }
        let (length, thickness) = wavelet(chance, nearness);
        let calm = calm_water(scene, currents, place).varied(chance, 0.04);
        water::ripple(canvas, place, length * 1.3, thickness * 1.7, calm.mix(hex(0x143e7c), chance.between(0.05, 0.4)));
        let sky = hex(chance.pick(&[0x7fd6d6, 0x6bb8e0, 0x9fdcd8, 0xf3c0b0]));
        water::ripple(canvas, place - pt(2.0, thickness), length, thickness, calm.mix(sky, chance.between(0.1, 0.6)));
    }
    for _ in 0..1500 {
        let nearness = chance.share() * chance.share().sqrt() * 0.85;
        let aside = chance.spread(1.0) * chance.share();
        let place = pt(scene.sun.x + aside * path_width(nearness) * 1.5, lerp(scene.horizon + 1.0, HEIGHT, nearness));
        let (length, thickness) = wavelet(chance, nearness);
        let colour = ramp(GLITTER, 0.95 - 1.1 * aside.abs() - 0.3 * nearness + chance.spread(0.25));
        water::ripple(canvas, place, length * 0.8, thickness * 0.8, colour);
    }
}

pub fn paint_reflections(canvas: &mut Canvas, chance: &mut Chance, scene: &Scene) {
    let area = Bounds { left: scene.lighthouse.x - 70.0, top: 660.0, right: WIDTH, bottom: HEIGHT };
    let strength = |place: Point| {
        0.78 * smoothstep(area.left, area.left + 50.0, place.x)
            * smoothstep(330.0, 70.0, place.y - scene.shore(place.x))
    };
    water::reflect(canvas, chance, area, |x| scene.shore(x), strength);
    for _ in 0..1700 {
        let x = chance.between(area.left, WIDTH);
        let place = pt(x, lerp(scene.shore(x) + 4.0, HEIGHT, chance.share()));
        let (length, thickness) = wavelet(chance, (place.y - 620.0) / 500.0);
        let colour = canvas.colour_at(place).toned(1.08).varied(chance, 0.05);
        brush::dab(canvas, place, pt(length, 0.0), thickness, colour.thinned(0.85));
        if chance.odds(0.16) {
            water::ripple(
                canvas,
                place,
                length,
                thickness * 0.5,
                hex(chance.pick(&[0x9fe6dc, 0xffe7b8])).thinned(0.75),
            );
        }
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
fn wavelet(chance: &mut Chance, nearness: f32) -> (f32, f32) {
    ((6.0 + 24.0 * nearness) * chance.between(0.5, 1.4), (0.8 + 3.8 * nearness) * chance.between(0.6, 1.3))
}
