//! The sky, its clouds and sometimes a rainbow.

use super::scene::{SHORE, Scene};
use crate::toolkit::{Bounds, Canvas, Point, Random, WIDTH, brush, clouds, pt, ramp, shapes};

/// The choice of skies, each with its colours from overhead down to the horizon.
const SKIES: [&[u32]; 3] = [
    &[0x1f62c0, 0x3d93dc, 0x86cbe6, 0xdcefe0, 0xfdf0c8],
    &[0x1c74b8, 0x3fadd2, 0xa4dcd8, 0xfbe6b4, 0xfcc9a0],
    &[0x3a58b8, 0x6c8fdc, 0xc3b8e2, 0xfbcfc0, 0xffe2ac],
];
const CLOUD: &[u32] = &[0x7c90cc, 0x9fabdc, 0xcfc8e6, 0xf8e4dc, 0xfff6e4, 0xfffffa];
const WARM_CLOUD: &[u32] = &[0x8c90cc, 0xb4a4d8, 0xe4b8d0, 0xfcd4c4, 0xffe8c8, 0xfff8e4];
const RAINBOW: &[u32] = &[0x9a5ce0, 0x4c8cf4, 0x5ce0a0, 0xfff060, 0xffa040, 0xff5468];

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let area = Bounds { left: 0.0, top: 0.0, right: WIDTH, bottom: SHORE };
    let tones = random.pick(&SKIES);
    canvas.wash(area, 2.0, |place| ramp(tones, place.y / 400.0 + 0.22 * (0.6 - place.x / WIDTH)));
    brush::scumble(canvas, random, area, 1500, 0.06, |_| pt(24.0, -5.0));
    for shoal in 0..9 {
        let centre = pt(40.0 + 180.0 * shoal as f32, [30.0, 85.0][shoal % 2] + random.spread(25.0));
        let (reach, depth) = (pt(1.0, -0.16) * random.between(130.0, 190.0), random.between(26.0, 42.0));
        clouds::mackerel(canvas, random, centre, reach, depth, CLOUD);
    }
    // The clouds rise between the summits, whose snow would be lost against them.
    for pair in scene.summits.windows(2) {
        let base = pt((pair[0].x + pair[1].x) / 2.0, random.between(225.0, 290.0));
        let size = pt(random.between(120.0, 170.0), random.between(95.0, 150.0));
        clouds::cumulus(canvas, random, base, size, WARM_CLOUD);
    }
    for wisp in 0..10 {
        let centre = pt(70.0 + 150.0 * wisp as f32, random.between(115.0, 200.0));
        let (reach, depth) = (pt(1.0, -0.08) * random.between(70.0, 130.0), random.between(10.0, 18.0));
        clouds::streak(canvas, random, centre, reach, depth, &WARM_CLOUD[2..]);
    }
    if random.bool(0.5) {
        let centre = pt(scene.across(random.between(1050.0, 1300.0)), 520.0);
        rainbow(canvas, centre, random.between(420.0, 450.0));
    }
}

fn rainbow(canvas: &mut Canvas, centre: Point, radius: f32) {
    for ring in 0..24 {
        let outwards = ring as f32 / 23.0;
        let bow = shapes::trace(60, |along| centre + Point::heading(0.5 + along / 2.0) * (radius + outwards * 48.0));
        let opacity = 0.07 + 1.2 * outwards * (1.0 - outwards);
        canvas.line(&bow, 5.0, ramp(RAINBOW, outwards).thinned(opacity));
    }
}
