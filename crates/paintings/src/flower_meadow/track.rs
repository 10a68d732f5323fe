//! The path or the brook that leads the eye into the meadow.

use super::scene::Scene;
use crate::toolkit::{Canvas, Point, Random, brush, hex, lerp, pt, ramp, rocks, shapes, water};

const WATER: &[u32] = &[0x14508c, 0x1c80bc, 0x3cb4d4, 0x98e0e8, 0xf4fffc];
const EARTH: &[u32] = &[0x8c6c70, 0xc09870, 0xe8c488, 0xfce8b4];
/// Where the flowers close over the path.
pub const PATH_END: f32 = 960.0;

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let at = |along: f32, aside: f32| {
        let y = lerp(scene.path_start().y, PATH_END, along * along);
        let (middle, half_width) = scene.path(y);
        pt(middle + aside * half_width, y)
    };
    let [left, right] = [-1.15, 1.15].map(|aside| shapes::trace(60, |along| at(along, aside)));
    canvas.fill(&shapes::band(&left, &right), if scene.has_brook { ramp(WATER, 0.3) } else { ramp(EARTH, 0.62) });
    if scene.has_brook { brook(canvas, random, at) } else { gravel(canvas, random, scene, at) }
}

fn gravel(canvas: &mut Canvas, random: &mut Random, scene: &Scene, at: impl Fn(f32, f32) -> Point) {
    for mark in 0..1100 {
        let place = at(random.fraction().sqrt(), random.spread(1.1));
        let scale = Scene::scale(place.y);
        if mark < 950 {
            let colour = ramp(EARTH, 0.6 + 0.5 * scene.sunshine(place) + random.spread(0.3));
            brush::stroke(canvas, random, place, pt(4.0 + 20.0 * scale, 0.0), 1.0 + 6.0 * scale, colour.thinned(0.7));
        } else {
            let radii = pt(1.0, 0.55) * (scale * random.between(4.0, 11.0));
            canvas.fill(&shapes::ellipse(place + radii * 0.35, radii), hex(0x7c6474));
            canvas.fill(&shapes::ellipse(place, radii), hex(0xe8dcd0).varied(random, 0.08));
        }
    }
}

fn brook(canvas: &mut Canvas, random: &mut Random, at: impl Fn(f32, f32) -> Point) {
    for _ in 0..900 {
        let aside = random.spread(1.0);
        let place = at(random.fraction().sqrt(), aside);
        let (scale, tone) = (Scene::scale(place.y), 0.58 - 0.5 * aside * aside + random.spread(0.35));
        water::ripple(canvas, place, 4.0 + 24.0 * scale, 0.8 + 4.0 * scale, ramp(WATER, tone).thinned(0.8));
    }
    for stone in 0..44 {
        let aside = if stone % 5 == 0 { random.spread(0.5) } else { random.pick(&[-0.9, 0.9]) };
        let foot = at((0.08 + stone as f32 / 50.0).sqrt(), aside);
        let size = pt(1.0, 1.05) * (Scene::scale(foot.y) * random.between(16.0, 36.0));
        rocks::rock(canvas, random, foot, size, hex(0xc0b4b0), Scene::light(0.0));
        water::foam(canvas, random, foot, size.x, ramp(WATER, 1.0));
    }
}
