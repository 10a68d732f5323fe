//! The sky, the sun, clouds and gulls.

use super::scene::Scene;
use crate::toolkit::{
    Bounds, Canvas, Colour, Point, Random, WIDTH, birds, brush, clouds, hex, pt, ramp, shapes, smoothstep,
};

/// The choice of skies, each with its colours from overhead down to the horizon.
const SKIES: [&[u32]; 3] = [
    &[0x2a6cb4, 0x3f97c8, 0x86c6cc, 0xf0d7ac, 0xf9b37f, 0xee8a7c],
    &[0x3560b0, 0x588fd0, 0xa7b9d8, 0xf5c9b4, 0xfbab80, 0xe9808a],
    &[0x1f78ab, 0x3aa5c0, 0x92d0c2, 0xf3e0a4, 0xfabf74, 0xf0906c],
];
const HIGH_CLOUD: &[u32] = &[0x7378b8, 0x9d8cc2, 0xdba0b4, 0xfbbf9f, 0xffe2b4, 0xfff8e0];
const LOW_CLOUD: &[u32] = &[0x9a78b0, 0xc685a6, 0xf0958c, 0xffbd7e, 0xffe9a8];

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let area = Bounds { left: 0.0, top: 0.0, right: WIDTH, bottom: scene.horizon + 6.0 };
    let tones = random.pick(&SKIES);
    canvas.wash(Bounds { bottom: area.bottom + 30.0, ..area }, 2.0, |place| clear_sky(scene, tones, place));
    // The strokes circle the sun, and straighten out away from it.
    let flow = |place: Point| {
        let from_sun = place - scene.sun;
        let round = from_sun.unit().across() * if from_sun.y < 0.0 { 1.0 } else { -1.0 };
        round.towards(pt(1.0, -0.2), smoothstep(70.0, 260.0, from_sun.length())).unit()
    };
    brush::scumble(canvas, random, area, 1900, 0.058, |place| flow(place) * 24.0);
    paint_clouds(canvas, random, scene);
    brush::scumble(canvas, random, area, 2200, 0.025, |place| flow(place) * 7.0);
    for (radius, opacity) in [(68.0, 0.1), (52.0, 0.16), (40.0, 0.25), (31.0, 1.0)] {
        canvas.fill(&shapes::ellipse(scene.sun, pt(radius, radius)), hex(0xfffce2).thinned(opacity));
    }
    clouds::streak(canvas, random, scene.sun + pt(50.0, 27.0), pt(130.0, -3.0), 12.0, &LOW_CLOUD[2..]);
}

fn clear_sky(scene: &Scene, tones: &[u32], place: Point) -> Colour {
    let distance = (place - scene.sun).stretched(pt(0.7, 1.0)).length();
    let lowness = place.y / scene.horizon + 0.1 * smoothstep(800.0, 0.0, distance) - 0.06;
    let glow = smoothstep(290.0, -40.0, distance);
    ramp(tones, lowness).mix(hex(0xffbe50), glow * 0.95).mix(hex(0xffe27c), smoothstep(120.0, 10.0, distance))
}

fn paint_clouds(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for shoal in 0..8 {
        let centre = pt(290.0 + 165.0 * shoal as f32, [150.0, 35.0, 120.0, 30.0][shoal % 4] + random.spread(25.0));
        let (reach, depth) = (pt(1.0, -0.2) * random.between(130.0, 200.0), random.between(24.0, 42.0));
        clouds::mackerel(canvas, random, centre, reach, depth, HIGH_CLOUD);
    }
    let heaps = [
        (pt(1380.0, 150.0), pt(190.0, 135.0)),
        (pt(scene.church.x + 170.0, 255.0), pt(230.0, 200.0)),
        (
            pt(scene.church.x - 370.0, random.between(235.0, 290.0)),
            pt(random.between(160.0, 240.0), random.between(100.0, 160.0)),
        ),
        (pt(90.0, 290.0), pt(120.0, 60.0)),
    ];
    for (base, size) in heaps {
        let (base, size) = (base + pt(random.spread(45.0), random.spread(18.0)), size * random.between(0.88, 1.15));
        clouds::cumulus(canvas, random, base, size, HIGH_CLOUD);
    }
    for x in [520.0, 730.0] {
        let base = pt(x + random.spread(40.0), scene.horizon - random.between(70.0, 110.0));
        clouds::cumulus(canvas, random, base, pt(120.0, 58.0), LOW_CLOUD);
    }
    for bar in 0..15 {
        let centre = pt(58.0 * bar as f32, scene.horizon - random.between(20.0, 190.0));
        let (reach, depth) = (pt(1.0, -0.04) * random.between(60.0, 140.0), random.between(9.0, 20.0));
        clouds::streak(canvas, random, centre, reach, depth, LOW_CLOUD);
    }
}

pub fn paint_gulls(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let flock = [
        (560.0, 60.0, 30.0),
        (scene.church.x - 190.0, 150.0, 38.0),
        (scene.church.x - 90.0, 60.0, 22.0),
        (420.0, 320.0, 18.0),
        (640.0, 330.0, 15.0),
        (1080.0, 45.0, 22.0),
        (1190.0, 85.0, 16.0),
        (60.0, 385.0, 20.0),
        (395.0, 400.0, 14.0),
        (595.0, 828.0, 24.0),
    ];
    for (x, y, span) in flock {
        let centre = pt(x, y) + random.in_disc() * 18.0;
        birds::gull(canvas, random, centre, span, scene.light(0.0));
    }
}
