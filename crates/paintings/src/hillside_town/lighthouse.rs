//! The breakwater and its lighthouse.

use super::people;
use super::scene::Scene;
use super::wall::Wall;
use crate::toolkit::{Canvas, Colour, Light, Point, Random, hex, pt, rocks, shapes};

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let (light, foot) = (scene.light(0.03), scene.lighthouse);
    let start = foot + pt(-28.0, 18.0);
    let mole =
        Wall { foot: start, width: scene.cape - start.x + 6.0, height: 16.0, slant: 0.0, sunniness: 0.55, light };
    mole.masonry(canvas, random, hex(0xd8ac80), 4.0);
    canvas.fill(&mole.stripe(15.0, 6.0, 1.0), light.on(hex(0xf8dcac), 1.0));
    let stripe = hex(random.pick(&[0xe0362e, 0xe0362e, 0x168a68]));
    tower(canvas, foot, stripe, light);
    for aside in [42.0, 88.0, 97.0] {
        let place = foot + pt(aside + random.spread(4.0), 0.0);
        people::figure(canvas, random, place, 16.0, light);
    }
    let mut x = start.x - 14.0;
    while x < scene.cape {
        let size = pt(random.between(6.0, 12.0), random.between(6.0, 14.0));
        rocks::rock(canvas, random, pt(x, scene.shore(x)), size, hex(0xc8946c), light);
        x += size.x * random.between(1.0, 2.2);
    }
}

fn tower(canvas: &mut Canvas, foot: Point, stripe: Colour, light: Light) {
    let (white, iron) = (hex(0xffffff), hex(0x2c2a44));
    let at = |x: f32, up: f32| foot + pt(x, -up);
    let drum = |canvas: &mut Canvas, (low, low_radius): (f32, f32), (high, high_radius): (f32, f32), colour: Colour| {
        let ring = |up: f32, radius: f32| shapes::arc(at(-radius, up), at(radius, up), pt(0.0, radius * 0.14));
        let outline = shapes::band(&ring(low, low_radius), &ring(high, high_radius));
        canvas.blend(
            &outline,
            (at(-low_radius * 0.4, 0.0), light.on(colour, 1.0)),
            (at(low_radius * 0.6, 0.0), light.on(colour, 0.0)),
        );
    };
    drum(canvas, (0.0, 20.0), (9.0, 19.0), hex(0xe8c498));
    for band in 0..5 {
        let level = |band: i32| (8.0 + 17.0 * band as f32, 15.0 - 1.15 * band as f32);
        drum(canvas, level(band), level(band + 1), if band % 2 == 0 { white } else { stripe });
    }
    for (up, size) in [(12.0, pt(3.0, 5.5)), (49.0, pt(1.7, 3.2)), (83.0, pt(1.7, 3.2))] {
        canvas.fill(&shapes::ellipse(at(-2.0, up), size), iron);
    }
    for radius in [27.0, 23.0, 19.0, 16.0, 13.0, 11.0] {
        canvas.fill(&shapes::ellipse(at(0.0, 106.0), pt(radius, radius)), hex(0xfff0a8).thinned(2.0 / radius));
    }
    canvas.fill(&[at(-6.5, 96.0), at(-6.5, 113.0), at(6.5, 113.0), at(6.5, 96.0)], hex(0xffec90));
    drum(canvas, (92.0, 10.0), (97.0, 14.0), iron);
    for x in [-13.0, -9.5, -6.5, -2.2, 2.2, 6.5, 9.5, 13.0_f32] {
        canvas.line(&[at(x, 96.0), at(x, if x.abs() < 7.0 { 113.0 } else { 103.0 })], 0.7, iron);
    }
    canvas.line(&[at(-13.0, 103.0), at(13.0, 103.0)], 0.8, iron);
    drum(canvas, (113.0, 9.5), (123.0, 1.0), stripe);
    canvas.line(&[at(0.0, 122.0), at(0.0, 130.0)], 1.0, iron);
}
