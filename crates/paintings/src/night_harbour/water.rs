//! The harbour, which mirrors everything painted before it.

use super::lights::{self, AMBER, FESTIVE};
use super::scene::{HORIZON, Scene};
use crate::toolkit::{Bounds, Canvas, Colour, HEIGHT, Noise, Random, WIDTH, brush, hex, pt, ramp, smoothstep, water};

/// The distance, in canvas units, between samples of the mirrored picture.
const GRAIN: f32 = 2.0;
const COLUMNS: usize = (WIDTH / GRAIN) as usize;
const ROWS: usize = 210;

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let (mirror, swell) = (mirror(canvas, scene), Noise::new(random));
    let reflected = |x: f32, depth: f32| {
        let (column, row) = (((x / GRAIN) as usize).min(COLUMNS - 1), ((depth / GRAIN) as usize).min(ROWS - 1));
        mirror[column * ROWS + row]
    };
    // Narrow strips follow the slope of the quays.
    for strip in 0..150 {
        let left = strip as f32 * WIDTH / 150.0;
        let area = Bounds { left, top: scene.shore(left + 5.0), right: left + WIDTH / 150.0, bottom: HEIGHT + 1.0 };
        canvas.wash(area, 0.9, |place| {
            let (depth, nearness) = (place.y - scene.shore(place.x), (place.y - HORIZON + 120.0) / 560.0);
            let (x, y) = ((place.x - 750.0) / nearness / 95.0, 58.0 / nearness);
            let (sway, tilt) = (swell.at(x, y * 1.2), swell.at(x * 1.3 + 50.0, y));
            let colour = reflected(place.x + sway * (3.0 + depth * 0.04), depth + tilt * depth * 0.13);
            // The near face of each swell shows the sky overhead.
            colour.mix(ramp(scene.sky, 0.25 + 0.2 * sway), ((tilt - 0.45 + depth / 1400.0) * 5.0).clamp(0.0, 0.72))
        });
    }
    for _ in 0..2600 {
        let x = random.between(0.0, WIDTH);
        let depth = random.between(4.0, HEIGHT - scene.shore(x));
        let colour = reflected(x, depth * random.between(0.6, 1.05)).toned(random.between(0.8, 1.35)).thinned(0.8);
        let (size, place) = (1.0 + depth / 190.0, pt(x, scene.shore(x) + depth));
        brush::dab(canvas, place, pt(random.between(3.0, 10.0) * size, 0.0), random.between(0.9, 1.9) * size, colour);
    }
    for x in scene.lamps() {
        let size = pt(7.0, random.between(130.0, 220.0)) * scene.scale(x);
        lights::trail(canvas, random, pt(x, scene.shore(x) + 10.0), size, AMBER);
    }
    for (light, colour) in FESTIVE.into_iter().enumerate() {
        let (x, length) = (scene.fair.start + 25.0 + light as f32 * 48.0, random.between(200.0, 360.0));
        lights::trail(canvas, random, pt(x, scene.shore(x) + 24.0), pt(9.0, length), hex(colour));
    }
    for _ in 0..260 {
        let depth = random.between(60.0, 390.0);
        let place =
            pt(scene.moon.x + random.spread(30.0 + depth * 0.2) * random.fraction(), scene.shore(scene.moon.x) + depth);
        let colour = hex(random.pick(&[0xfff8d8, 0xffe8a8, 0xc8d8ff])).thinned(0.85);
        water::ripple(canvas, place, random.between(4.0, 10.0 + depth * 0.04), 1.2 + depth * 0.005, colour);
    }
}

/// The picture upside down, column by column from the shore, with its lights drawn out towards the viewer.
fn mirror(canvas: &Canvas, scene: &Scene) -> Vec<Colour> {
    let mut mirror = Vec::with_capacity(COLUMNS * ROWS);
    for column in 0..COLUMNS {
        let x = (column as f32 + 0.5) * GRAIN;
        let shore = scene.shore(x);
        let mut smear = canvas.colour_at(pt(x, shore - 2.0));
        for row in 0..ROWS {
            let depth = row as f32 * GRAIN;
            let colour = canvas.colour_at(pt(x, shore - 2.0 - depth - depth * depth / 1300.0));
            let is_brighter = colour.red + colour.green > smear.red + smear.green;
            smear = smear.mix(colour, if is_brighter { 0.6 } else { 0.26 });
            // Water gives back lights far better than it does walls.
            let dullness = smoothstep(1.6, 0.7, smear.red.max(smear.blue * 0.8) + smear.green);
            let deep = ramp(scene.sky, 0.22).mix(hex(0x082060), 0.5);
            mirror
                .push(smear.saturated(1.45).mix(deep, 0.14 + 0.26 * dullness + 0.26 * smoothstep(40.0, 300.0, depth)));
        }
    }
    mirror
}
