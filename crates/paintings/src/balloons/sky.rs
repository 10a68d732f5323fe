//! The dawn sky, the farthest hills, mist and birds.

use super::scene::Scene;
use super::view::dawn_light;
use crate::toolkit::{
    Bounds, Canvas, Noise, Point, Random, WIDTH, birds, brush, clouds, hex, lerp, pt, ramp, shapes, smoothstep,
};

/// The choice of skies, each with its colours from overhead down to the hills.
const SKIES: [&[u32]; 3] = [
    &[0x2058b0, 0x3c8cd0, 0x8cc4dc, 0xf4d4b8, 0xfca888],
    &[0x3c449c, 0x7070c4, 0xc898c8, 0xfcb4a0, 0xffc478],
    &[0x14709c, 0x30a4bc, 0x98d4c4, 0xf8e0a0, 0xfcac70],
];
const CLOUD: &[u32] = &[0x7074b8, 0x9c88c4, 0xdc9cb8, 0xfcbca0, 0xffe0b0, 0xfff8e0];
const LOW_CLOUD: &[u32] = &[0x9c78b4, 0xd084a8, 0xf49888, 0xffc080, 0xffecb0];
const FOOT_OF_HILLS: f32 = 480.0;

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let area = Bounds { left: 0.0, top: 0.0, right: WIDTH, bottom: 410.0 };
    let tones = random.pick(&SKIES);
    canvas.wash(area, 2.0, |place| {
        let distance = (place - scene.sun).stretched(pt(0.65, 1.0)).length();
        let clear = ramp(tones, place.y / 380.0 + 0.15 * smoothstep(700.0, 0.0, distance) - 0.05);
        clear
            .mix(hex(0xffc458), smoothstep(260.0, -30.0, distance))
            .mix(hex(0xffec98), smoothstep(110.0, 10.0, distance))
    });
    brush::scumble(canvas, random, area, 1700, 0.06, |_| pt(24.0, -4.0));
    for ray in 0..11 {
        let (heading, spread) = (0.52 + 0.046 * ray as f32 + random.spread(0.01), random.between(0.005, 0.012));
        let [left, right] = [-spread, spread].map(|aside| scene.sun + Point::heading(heading + aside) * 520.0);
        let beam = hex(0xfff4c8);
        canvas.blend(
            &[scene.sun, left, right],
            (scene.sun, beam.thinned(0.4)),
            (left.towards(right, 0.5), beam.thinned(0.0)),
        );
    }
    for shoal in 0..11 {
        let centre = pt(20.0 + 148.0 * shoal as f32, [35.0, 125.0][shoal % 2] + random.spread(28.0));
        let (reach, depth) = (pt(1.0, -0.15) * random.between(140.0, 200.0), random.between(28.0, 44.0));
        clouds::mackerel(canvas, random, centre, reach, depth, CLOUD);
    }
    for aside in [-420.0, 400.0, 1220.0, 720.0, 1000.0] {
        let base = pt(scene.sun.x + aside + random.spread(50.0), random.between(265.0, 345.0));
        let size = pt(random.between(150.0, 220.0), random.between(110.0, 190.0));
        clouds::cumulus(canvas, random, base, size, CLOUD);
    }
    for (radius, opacity) in [(62.0, 0.12), (47.0, 0.2), (37.0, 0.3), (29.0, 1.0)] {
        canvas.fill(&shapes::ellipse(scene.sun, pt(radius, radius)), hex(0xfffce4).thinned(opacity));
    }
    for bar in 0..24 {
        let centre = pt(64.0 * bar as f32, random.between(190.0, 360.0));
        let (reach, depth) = (pt(1.0, -0.04) * random.between(60.0, 140.0), random.between(9.0, 19.0));
        clouds::streak(canvas, random, centre, reach, depth, LOW_CLOUD);
    }
}

pub fn paint_ridges(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for (level, rise, colour) in [(372.0, 44.0, 0x9884c4), (398.0, 30.0, 0x7478b8), (420.0, 20.0, 0x5c7ca4)] {
        let relief = Noise::new(random);
        let from_sun = |x: f32| smoothstep(0.0, 600.0, (x - scene.sun.x).abs());
        let crest =
            |x: f32| level - rise * (0.4 * from_sun(x) + relief.rough(x / 150.0, 0.0) * (0.4 + 0.6 * from_sun(x)));
        let tone = |x: f32| hex(0xf0a080).mix(hex(colour), 0.25 + 0.75 * from_sun(x));
        // The ridge is painted in two halves, so that the glow can fall away on each side of the sun.
        for (from, to) in [(scene.sun.x + 2.0, -20.0), (scene.sun.x - 2.0, WIDTH + 20.0)] {
            let ridge = shapes::trace(160, |along| pt(lerp(from, to, along), crest(lerp(from, to, along))));
            let outline = shapes::band(&ridge, &[pt(from, FOOT_OF_HILLS), pt(to, FOOT_OF_HILLS)]);
            let away = from + 560.0 * (to - from).signum();
            canvas.blend(&outline, (pt(from, 0.0), tone(from)), (pt(away, 0.0), tone(away)));
        }
        for _ in 0..500 {
            let (x, down) = (random.between(0.0, WIDTH), random.between(5.0, 36.0));
            let slope = (crest(x + 8.0) - crest(x - 8.0)) / 16.0;
            let colour = if slope < 0.0 { hex(0xffc8a8).thinned(0.25) } else { tone(x).toned(0.8).thinned(0.4) };
            brush::dab(canvas, pt(x, crest(x) + down), pt(9.0, 14.0 * slope), 3.0, colour);
        }
    }
}

pub fn paint_mist(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    // Wicker is the colour of the fields, so a wisp lies behind each basket that hangs over them.
    for flight in scene.flights.iter().filter(|flight| flight.radius > 60.0) {
        let basket = flight.place(pt(0.0, 1.7));
        for _ in 0..if basket.y > 420.0 { 46 } else { 0 } {
            let place = basket + random.in_disc().stretched(pt(0.32, 0.24)) * flight.radius;
            let reach = pt(random.between(0.15, 0.42) * flight.radius, 0.0);
            brush::dab(canvas, place, reach, 0.085 * flight.radius, hex(0xfff0e8).thinned(0.1));
        }
    }
    for _ in 0..9 {
        let centre = pt(random.between(0.0, WIDTH), random.between(420.0, 490.0));
        for _ in 0..16 {
            let place = centre + random.in_disc().stretched(pt(110.0, 8.0));
            brush::dab(canvas, place, pt(random.between(30.0, 80.0), 0.0), 6.0, hex(0xffecdc).thinned(0.16));
        }
    }
}

pub fn paint_birds(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for _ in 0..9 {
        let flock = random.within(Bounds { left: 40.0, top: 40.0, right: WIDTH - 40.0, bottom: 680.0 });
        for bird in 0..3 {
            let centre = flock + pt(38.0, 14.0) * bird as f32 + random.in_disc() * 14.0;
            if scene.flights.iter().all(|flight| flight.clearance(centre) > 18.0) {
                birds::gull(canvas, random, centre, 21.0 - 3.0 * bird as f32, dawn_light(0.0));
            }
        }
    }
}
