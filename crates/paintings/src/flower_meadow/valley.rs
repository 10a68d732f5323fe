//! The wooded foothills, the village and the lake that mirrors them.

use super::scene::{SHORE, Scene};
use super::sketch::Sketch;
use super::{chalet, trees};
use crate::toolkit::{
    Bounds, Canvas, Noise, Point, Random, WIDTH, brush, foliage, hex, pt, ramp, shapes, smoothstep, water,
};

const LAKE: &[u32] = &[0x6fd0d0, 0x2cb0c8, 0x1a88bc, 0x1c68a8];

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let village = scene.across(random.between(400.0, 600.0));
    foothills(canvas, random, village, 1.0);
    foothills(canvas, random, village, 0.55);
    for house in [-3.0, 3.2, -1.9, 2.1, -1.0, 1.1] {
        let foot = pt(village + house * 38.0 + random.spread(6.0), SHORE - random.between(2.0, 14.0));
        chalet::paint(canvas, random, foot, 0.15, Scene::light(0.12));
    }
    chalet::chapel(canvas, pt(village, SHORE - 5.0), 1.0, Scene::light(0.08));
    let lake = Bounds { left: 0.0, top: SHORE, right: WIDTH, bottom: 540.0 };
    canvas.wash(lake, 1.5, |place| ramp(LAKE, (place.y - SHORE) / 105.0));
    water::reflect(canvas, random, 0.0..WIDTH, 85.0, |_| SHORE);
    for _ in 0..520 {
        let (place, colour) = (random.within(lake), hex(random.pick(&[0xe8fcf8, 0x9ce4e8, 0x1c70a8])));
        water::ripple(canvas, place, random.between(5.0, 16.0), random.between(0.6, 1.3), colour.thinned(0.7));
    }
    for (distance, y, sail) in [(330.0, 478.0, 0xfffaf0), (640.0, 462.0, 0xf05038)] {
        let place = pt(scene.across(distance + random.spread(60.0)), y);
        dinghy(canvas, random, place, sail);
    }
}

/// Paints one ridge of pasture and forest, lowest behind the village.
fn foothills(canvas: &mut Canvas, random: &mut Random, village: f32, distance: f32) {
    let (relief, light) = (Noise::new(random), Scene::light(0.55 * distance - 0.17));
    let crest = |x: f32| {
        let rise = 48.0 + 62.0 * smoothstep(80.0, 750.0, (x - village).abs()) + 26.0 * relief.rough(x / 170.0, 0.0);
        SHORE - rise * distance
    };
    let ridge = shapes::trace(150, |along| pt(along * WIDTH, crest(along * WIDTH)));
    let outline = shapes::band(&ridge, &[pt(0.0, SHORE + 2.0), pt(WIDTH, SHORE + 2.0)]);
    let (top, foot) = (pt(0.0, SHORE - 80.0 * distance), pt(0.0, SHORE));
    canvas.blend(&outline, (top, light.veil(hex(0xb4d050))), (foot, light.veil(hex(0x5aa048))));
    for row in 0..14 {
        for _ in 0..130 {
            let x = random.between(0.0, WIDTH);
            let foot = pt(x, crest(x) + 2.0).towards(pt(x, SHORE), row as f32 / 13.0);
            let forest = relief.at(x / 65.0, foot.y / 28.0 + 9.0) - 0.8 * smoothstep(190.0, 90.0, (x - village).abs());
            let height = random.between(15.0, 25.0) * (1.65 - distance);
            if forest > -0.05 {
                trees::fir(canvas, random, foot, height, light);
            } else if forest > -0.13 || random.bool(0.03) {
                foliage::clump(canvas, random, foot - pt(0.0, 5.0), pt(0.4, 0.36) * height, trees::FRESH_LEAF, light);
            } else {
                let colour = light.veil(hex(random.pick(&[0xd8dc60, 0x78b048, 0x98c450]))).thinned(0.6);
                brush::dab(canvas, foot, pt(12.0, 0.0), 2.4, colour);
            }
        }
    }
}

fn dinghy(canvas: &mut Canvas, random: &mut Random, place: Point, sail: u32) {
    let scale = pt(random.pick(&[-1.0, 1.0]), 1.0) * ((place.y - 395.0) / 75.0);
    let mainsail = [(1.0, -40.0), (-9.0, -24.0), (-15.0, -7.0), (1.0, -6.0)];
    water::reflect_shape(canvas, random, &shapes::placed(&mainsail, place, scale), place.y, hex(sail).thinned(0.6));
    let mut sketch = Sketch { canvas, origin: place, scale };
    sketch.polygon(&mainsail, hex(sail));
    sketch.polygon(&[(2.5, -35.0), (15.0, -6.0), (3.0, -7.0)], hex(0xffe4a8));
    sketch.line(&[(1.5, -42.0), (1.5, -3.0)], 0.9, hex(0x50342c));
    sketch.polygon(&[(-16.0, -4.0), (18.0, -5.0), (12.0, 1.0), (-14.0, 1.0)], hex(0x8c3828));
    sketch.line(&[(-16.0, -4.0), (18.0, -5.0)], 1.2, hex(0xfff0d8));
}
