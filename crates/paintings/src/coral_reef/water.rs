//! The open water: its surface seen from below, sunbeams and bubbles.

use super::patch;
use super::scene::{HORIZON, Scene};
use crate::toolkit::{Bounds, Canvas, Noise, Point, Random, WIDTH, brush, hex, lerp, pt, shapes, smoothstep, water};

const OPEN_WATER: Bounds = Bounds { left: 0.0, top: 0.0, right: WIDTH, bottom: HORIZON + 40.0 };

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let shafts = Noise::new(random);
    canvas.wash(OPEN_WATER, 2.1, |place| {
        let slope = (place.x - scene.sun.x) / (place.y + 220.0);
        let shaft = shafts.at(slope * 7.0, place.y / 900.0) + 0.6 * shafts.at(slope * 23.0, 9.0);
        scene.water(place, shaft * 0.055 * smoothstep(HORIZON, 250.0, place.y))
    });
    brush::scumble(canvas, random, OPEN_WATER, 2000, 0.035, |place| (place - beam_source(scene)).unit() * 20.0);
    paint_surface(canvas, random, scene);
}

fn beam_source(scene: &Scene) -> Point {
    scene.sun - pt(0.0, 230.0)
}

/// Paints a net of light whose meshes shrink into the distance.
fn paint_surface(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let swell = Noise::new(random);
    let project = |spot: Point| {
        let nearness = 1.0 / (1.0 + 1.5 * spot.y);
        let x = 750.0 + (spot.x - 0.5) * 3900.0 * nearness;
        let sag = (x - scene.sun.x) * (x - scene.sun.x) / 14000.0;
        pt(x, 340.0 * (1.0 - nearness) - 14.0 - sag * spot.y + 22.0 * nearness * swell.at(x / 75.0, spot.y * 7.0))
    };
    for (centre, cell) in patch::cells(random, 34, 17, 1.03) {
        let (place, fade) = (project(centre), smoothstep(1.05, 0.3, centre.y));
        let mut mesh: Vec<Point> = shapes::rounded(&cell).into_iter().map(project).collect();
        canvas.fill(&mesh, scene.water(place, random.between(-0.14, 0.14)).thinned(0.7 * fade));
        mesh.truncate(12 + random.below(12));
        let glint = scene.water(place, random.between(0.2, 0.5)).thinned(0.9 * fade);
        canvas.fill(&shapes::taper(&mesh, 0.4, random.between(2.0, 6.0) * (1.1 - centre.y)), glint);
    }
    for _ in 0..170 {
        let spot = random.in_disc() * random.fraction();
        let place = scene.sun + spot.stretched(pt(330.0, 150.0)) + pt(0.0, 15.0);
        water::ripple(canvas, place, random.between(8.0, 30.0), random.between(2.0, 6.0), hex(0xfffff0).thinned(0.8));
    }
}

pub fn paint_sunbeams(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let source = beam_source(scene);
    for beam in 0..11 {
        let heading = Point::heading(0.25 + (beam as f32 - 5.0 + random.spread(0.45)) * 0.019);
        let (start, end) = (source + heading * 260.0, source + heading * random.between(750.0, 1100.0));
        let (width, glow) = (random.between(18.0, 60.0), hex(0xf4ffdc));
        // A beam is short flat lengths, which are several times faster than one gradient and look the same.
        for length in 0..30 {
            let [from, to] = [length, length + 1].map(|step| step as f32 / 30.0);
            let spine = [start.towards(end, from), start.towards(end, to)];
            let outline = shapes::taper(&spine, width * lerp(0.25, 1.0, from), width * lerp(0.25, 1.0, to));
            canvas.fill(&outline, glow.thinned(0.3 * (1.0 - from)));
        }
    }
}

pub fn paint_bubbles(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for column in 0..7 {
        let foot = pt((column as f32 + random.fraction()) * WIDTH / 7.0, random.between(260.0, 640.0));
        let sway = random.fraction();
        for _ in 0..16 {
            let rise = random.fraction();
            let drift = Point::heading(sway + rise * 1.2).x * 16.0 + random.spread(4.0 + 16.0 * rise);
            let (centre, radius) = (foot + pt(drift, -300.0 * rise), 1.6 + 8.0 * rise * random.fraction());
            if !scene.crowds_turtle(centre, -30.0) {
                bubble(canvas, centre, radius);
            }
        }
    }
}

fn bubble(canvas: &mut Canvas, centre: Point, radius: f32) {
    let rim = shapes::trace(18, |turns| centre + Point::heading(turns + 0.3) * radius);
    canvas.fill(&rim, hex(0xc8f8ff).thinned(0.22));
    canvas.fill(&shapes::taper(&rim, 0.5, 0.6 + radius * 0.16), hex(0xe4ffff).thinned(0.8));
    brush::dab(canvas, centre - pt(0.36, 0.4) * radius, pt(0.26, -0.2) * radius, radius * 0.34, hex(0xffffff));
}
