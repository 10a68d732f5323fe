//! Fireworks.

use super::lights;
use super::scene::Scene;
use crate::toolkit::{Canvas, Point, Random, brush, hex, pt, ramp, shapes};

/// The fireworks' colours, each from the cool end of a spark's trail to its head.
const POWDERS: [&[u32]; 5] = [
    &[0xe86818, 0xffc038, 0xfff8c8],
    &[0xd81878, 0xff58a8, 0xffe0f0],
    &[0xe82828, 0xff7848, 0xffe8b0],
    &[0x2878f8, 0x60d8ff, 0xf0ffff],
    &[0xf8a020, 0xffe878, 0xffffff],
];

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let first = random.below(3);
    for (index, &(centre, radius)) in scene.bursts.iter().enumerate() {
        let [outer, inner] = [0, 3].map(|step| POWDERS[(first + index + step) % POWDERS.len()]);
        let barge = pt(centre.x + (scene.windmill - centre.x) * 0.25, 520.0);
        for step in 0..70 {
            let place = shapes::on_arc(barge, centre, pt((barge.x - centre.x) * 0.15, 0.0), step as f32 / 70.0);
            brush::dab(canvas, place + random.in_disc() * 1.6, pt(0.0, 2.2), 1.3, ramp(outer, 0.7).thinned(0.7));
        }
        // Smoke dims the aurora, which would otherwise outshine the sparks.
        lights::halo(canvas, centre, radius * 1.25, hex(0x28106c).thinned(0.95));
        lights::halo(canvas, centre, radius * 0.7, ramp(outer, 0.0).mix(hex(0xff2090), 0.35).thinned(0.6));
        let droop = random.between(0.1, 0.4);
        for (reach, powder) in [(1.0, outer), (0.74, outer), (0.42, inner)] {
            shell(canvas, random, centre, radius * reach, droop, powder);
        }
        lights::bulb(canvas, centre, radius * 0.035, ramp(inner, 0.7));
    }
}

fn shell(canvas: &mut Canvas, random: &mut Random, centre: Point, radius: f32, droop: f32, powder: &[u32]) {
    let sparks = 14 + (radius * 0.24) as usize;
    for spark in 0..sparks {
        let reach = Point::heading((spark as f32 + random.spread(0.35)) / sparks as f32) * random.between(0.74, 1.05);
        let flight = |time: f32| centre + (reach * time + pt(0.0, droop * (time * time - 0.3 * time))) * radius;
        let width = 1.4 + radius * 0.013;
        for (start, girth, tone) in [(0.22, 1.5, 0.15), (0.45, 1.0, 0.55), (0.8, 0.7, 1.0)] {
            let path = shapes::trace(6, |share| flight(start + (1.0 - start) * share));
            canvas.fill(&shapes::taper(&path, 0.1, width * girth), ramp(powder, tone).thinned(0.55 + tone));
        }
        lights::bulb(canvas, flight(1.05), width * 0.5, ramp(powder, 0.5));
        for _ in 0..3 {
            let glitter = flight(random.between(0.6, 1.15)) + random.in_disc() * 6.0;
            brush::dab(canvas, glitter, pt(0.0, 1.2), 1.5, ramp(powder, 0.85));
        }
    }
}
