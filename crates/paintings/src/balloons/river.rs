//! The river, its bridge and boats, and the road through the village.

use super::scene::{FAR, NEAR, Scene};
use crate::toolkit::{Canvas, Point, Random, hex, lerp, pt, ramp, shapes, water};

pub const HALF_WIDTH: f32 = 52.0;
/// The river's colours from near to far, as it reflects lower and lower sky.
const WATER: &[u32] = &[0x1468b8, 0x2ca0d8, 0x90cce0, 0xf8dcc0, 0xffe8b0];

/// The middle of the road, at a distance to the side of the bridge.
pub fn road(scene: &Scene, aside: f32) -> Point {
    scene.village + pt(aside, 75.0 * Point::heading(aside / 1700.0).y * (aside.abs() / 400.0).min(2.0))
}

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for (half_width, colour) in [(15.0, 0x5c8c3c), (11.0, 0xf0d4a0)] {
        let verge = |side: f32| {
            shapes::trace(90, |along| {
                scene.project(road(scene, lerp(-2000.0, 2000.0, along)) + pt(0.0, side * half_width))
            })
        };
        canvas.fill(&shapes::band(&verge(-1.0), &verge(1.0)), hex(colour));
    }
    let at = |along: f32, aside: f32| scene.river(lerp(NEAR * 0.9, FAR, along * along)) + pt(aside * HALF_WIDTH, 0.0);
    let stretch = |width: f32| {
        let [left, right] = [-width, width].map(|aside| shapes::trace(160, |along| scene.project(at(along, aside))));
        shapes::band(&left, &right)
    };
    let (near, far) = (scene.project(at(0.1, 0.0)).y, scene.project(at(0.8, 0.0)).y);
    canvas.blend(&stretch(1.5), (pt(0.0, near), hex(0x589838)), (pt(0.0, far), hex(0x98ac88)));
    canvas.blend(&stretch(1.1), (pt(0.0, near), hex(0x204c4c)), (pt(0.0, far), hex(0x8090a0)));
    canvas.blend(&stretch(1.0), (pt(0.0, near), ramp(WATER, 0.1)), (pt(0.0, far), hex(0xa8dcec)));
    for _ in 0..1500 {
        let along = random.fraction();
        let place = at(along, random.spread(0.75));
        let (scale, colour) = (Scene::scale(place), ramp(WATER, along * 0.9 + random.between(-0.35, 0.4)));
        water::ripple(
            canvas,
            scene.project(place),
            random.between(6.0, 16.0) * scale,
            1.9 * scale,
            colour.thinned(0.8),
        );
    }
}

pub fn bridge(canvas: &mut Canvas, foot: Point, scale: f32) {
    let at = |x: f32, y: f32| foot + pt(x, y) * scale;
    let hump = |rise: f32| shapes::arc(at(-82.0, -2.0 - rise), at(82.0, -2.0 - rise), pt(0.0, -17.0 * scale));
    canvas.fill(&shapes::band(&hump(9.0), &hump(-6.0)), hex(0xf0d4a0));
    canvas.line(&hump(9.0), 3.0 * scale, hex(0x9c7c70));
    canvas.fill(&shapes::band(&hump(-4.0), &[at(-82.0, 14.0), at(82.0, 14.0)]), hex(0xc8a080));
    canvas.line(&hump(-4.0), 3.0 * scale, hex(0xfff0d0));
    for (x, height) in [(-35.0, 16.0), (0.0, 21.0), (35.0, 16.0)] {
        for (width, rise, colour) in [(16.0, height + 3.0, 0xf8e0b8), (13.0, height, 0x203c64), (13.0, -10.0, 0x28588c)]
        {
            let arch = shapes::trace(12, |along| {
                let spoke = Point::heading(0.5 + along / 2.0);
                at(x + spoke.x * width, 14.0 + spoke.y * rise)
            });
            canvas.fill(&arch, hex(colour));
        }
    }
}

pub fn boat(canvas: &mut Canvas, random: &mut Random, foot: Point, scale: f32) {
    let shape = |corners: &[(f32, f32)]| shapes::placed(corners, foot, pt(scale, scale));
    let (sail, colour) = (shape(&[(0.0, -44.0), (-17.0, -8.0), (0.0, -7.0)]), hex(random.pick(&[0xfffaf0, 0xf04830])));
    water::reflect_shape(canvas, random, &sail, foot.y, colour.thinned(0.5));
    water::foam(canvas, random, foot, 14.0 * scale, hex(0xe8f8ff));
    canvas.fill(&sail, colour);
    canvas.fill(&shape(&[(2.0, -39.0), (16.0, -7.0), (2.0, -8.0)]), hex(0xffe8b8));
    canvas.fill(&shape(&[(-18.0, -5.0), (20.0, -6.0), (13.0, 2.0), (-15.0, 2.0)]), hex(0x7c3424));
    canvas.line(&shape(&[(1.0, -46.0), (1.0, -5.0)]), scale, hex(0x50342c));
}
