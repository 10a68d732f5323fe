//! The waterfront: its wall, cafés, strollers, palms and strings of lights.

use super::scene::Scene;
use super::wall::Wall;
use super::{facade, people};
use crate::toolkit::{Canvas, Light, Point, Random, WIDTH, brush, foliage, hex, lerp, pt, shapes};

const WALL_HEIGHT: f32 = 17.0;

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let light = scene.light(0.0);
    let at = |x: f32, up: f32| pt(x, scene.shore(x) - up);
    let edge = |up: f32| shapes::trace(30, |share| at(lerp(scene.quay - 8.0, WIDTH + 10.0, share), up));
    canvas.fill(&shapes::band(&edge(37.0), &edge(WALL_HEIGHT - 1.0)), light.on(hex(0xf2cf9c), 0.9));
    canvas.fill(&shapes::band(&edge(38.0), &edge(34.0)), light.shadow(0.25));
    for _ in 0..420 {
        let place = at(random.between(scene.quay, WIDTH), random.between(19.0, 34.0));
        brush::dab(
            canvas,
            place,
            pt(4.0, 0.3),
            1.6,
            light.on(hex(0xe8bc90).varied(random, 0.07), random.between(0.5, 1.0)),
        );
    }
    for pair in edge(0.0).windows(2) {
        let run = pair[1] - pair[0];
        let wall =
            Wall { foot: pair[0], width: run.x, height: WALL_HEIGHT, slant: run.y / run.x, sunniness: 0.55, light };
        wall.masonry(canvas, random, hex(0xd0a478), 4.2);
        if random.bool(0.35) {
            canvas.fill(&wall.arch(pt(run.x / 2.0, 0.0), 15.0, 12.5), hex(0x25304c));
        }
        canvas.fill(&wall.stripe(0.0, 3.4, 0.0), hex(0x1d4a48).thinned(0.75));
        wall.cornice(canvas, WALL_HEIGHT - 1.0, 2.0);
    }
    let mut x = scene.quay + 12.0;
    while x < WIDTH {
        let size = lerp(17.0, 23.0, (x - scene.quay) / 700.0);
        if random.bool(0.3) {
            people::figure(canvas, random, at(x - size * 0.45, 26.0), size * 0.8, light);
            people::parasol(canvas, random, at(x, 23.0), size * 1.25, light);
            x += size * 1.2;
        } else {
            let foot = at(x, random.between(19.0, 29.0));
            let height = size * random.pick(&[0.65, 0.95, 1.0, 1.05]);
            people::figure(canvas, random, foot, height, light);
        }
        x += random.between(7.0, 26.0);
    }
    let lamps: Vec<Point> = shapes::trace(6, |share| at(lerp(scene.quay + 14.0, WIDTH, share), 18.0));
    for pair in lamps.windows(2) {
        if random.bool(0.55) {
            let height = random.between(68.0, 92.0);
            foliage::palm(canvas, random, pair[0].towards(pair[1], 0.5) - pt(0.0, 8.0), height, light);
        }
        bunting(canvas, random, pair[0] - pt(0.0, 44.0), pair[1] - pt(0.0, 44.0));
        lamp(canvas, pair[0], light);
    }
}

fn lamp(canvas: &mut Canvas, foot: Point, light: Light) {
    let (head, iron) = (foot - pt(0.0, 48.0), light.on(hex(0x20383c), 0.5));
    canvas.fill(&shapes::taper(&[foot, head], 2.4, 1.1), iron);
    canvas.fill(&shapes::ellipse(head, pt(7.5, 7.5)), hex(0xffe9a0).thinned(0.35));
    canvas.fill(
        &shapes::placed(&[(-1.8, 3.5), (-3.0, -3.0), (3.0, -3.0), (1.8, 3.5)], head, pt(1.0, 1.0)),
        hex(0xfff4b8),
    );
    canvas.fill(&shapes::placed(&[(-4.0, -2.8), (0.0, -6.5), (4.0, -2.8)], head, pt(1.0, 1.0)), iron);
}

fn bunting(canvas: &mut Canvas, random: &mut Random, from: Point, to: Point) {
    let string = shapes::trace(20, |share| shapes::on_arc(from, to, pt(0.0, 7.0), share));
    canvas.line(&string, 0.5, hex(0x3c3044));
    for pair in string.windows(2) {
        let tip = pair[0] + pt(2.4 + random.spread(1.0), 5.5);
        canvas.fill(&[pair[0], pair[0].towards(pair[1], 0.75), tip], hex(random.pick(&facade::CLOTH)));
    }
}
