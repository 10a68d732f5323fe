//! The sandy floor, with the sun's net of light on it.

use super::pigment::{Pigment, Tones};
use super::scene::{HORIZON, Scene};
use crate::toolkit::{Bounds, Canvas, HEIGHT, Noise, Point, Random, WIDTH, brush, pt, smoothstep};

const SAND: Tones = &[0x3454a0, 0x70a4bc, 0xe4c898, 0xfce8ac, 0xffffec];
const FLOOR: Bounds = Bounds { left: 0.0, top: HORIZON, right: WIDTH, bottom: HEIGHT };

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let dunes = Noise::new(random);
    let sand = |place: Point, tone: f32| {
        let haze = scene.water(pt(place.x, HORIZON), 0.0).thinned(smoothstep(870.0, HORIZON - 15.0, place.y));
        let shade = smoothstep(90.0, 420.0, (place.x - scene.channel).abs());
        Pigment::new(SAND, haze).at(tone - 0.4 * shade + 0.14 * dunes.at(place.x / 110.0, place.y / 22.0))
    };
    let (first, second) = (Noise::new(random), Noise::new(random));
    canvas.wash(FLOOR, 4.0, |place| sand(place, 0.5));
    canvas.wash(Bounds { left: scene.channel - 420.0, right: scene.channel + 420.0, ..FLOOR }, 0.9, |place| {
        let farness = 420.0 / (place.y - HORIZON + 110.0);
        let (x, y) = ((place.x - scene.channel) * farness / 62.0, farness * 11.0);
        // Light gathers along the lines where a smooth field crosses zero.
        let thread = |field: Noise| smoothstep(0.13, 0.0, field.at(x + y * 0.4, y + x * 0.2).abs());
        let ripple = Point::heading(y * 1.7 + x * 0.3 + first.at(x * 0.8, y * 0.5 + 40.0) * 0.8).x;
        sand(place, 0.58 + 0.075 * ripple + 0.24 * (thread(first) + thread(second)))
    });
    for _ in 0..1100 {
        let place = pt(scene.channel + random.spread(380.0), random.between(HORIZON + 30.0, HEIGHT));
        let size = (place.y - HORIZON + 60.0) / 400.0
            * (1.0 + 5.0 * random.fraction() * random.fraction() * random.fraction());
        brush::dab(canvas, place + pt(0.5, 0.5) * size, pt(size * 1.5, 0.0), size * 1.3, sand(place, 0.15));
        brush::dab(canvas, place, pt(size * 1.2, 0.0), size * 1.3, sand(place, random.between(0.5, 1.1)));
    }
}
