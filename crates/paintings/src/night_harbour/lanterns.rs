//! Paper lanterns: on strings close overhead, and let loose over the town.

use super::lights::{self, FLAME, IRON};
use super::pen::Pen;
use super::scene::Scene;
use crate::toolkit::{Canvas, Colour, Point, Random, brush, hex, pt, ramp, shapes};

const PAPERS: [u32; 6] = [0xf02838, 0xff9820, 0xf04098, 0x20b8a0, 0xff5c20, 0xa850e8];

pub fn paint_released(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for _ in 0..26 {
        let rise = random.fraction();
        let place = pt(
            scene.clock_tower - 60.0 - rise * 420.0 + random.spread(130.0),
            370.0 - rise * 170.0 + random.spread(55.0),
        );
        let pen = Pen::new(place, 0.45 + rise * random.fraction(), 1.0);
        lights::halo(canvas, pen.at(0.0, 6.0), 19.0 * pen.scale, hex(0xff7830).thinned(0.55));
        for (share, heat) in [(1.0, 0.2), (0.78, 0.45), (0.5, 0.85)] {
            let paper = [(-4.0, 0.0), (-4.5, 0.0), (-8.0, 14.0), (0.0, 19.0), (8.0, 14.0), (4.5, 0.0), (4.0, 0.0)];
            pen.moved(0.0, 0.0, share).smooth(canvas, &paper, ramp(FLAME, heat));
        }
    }
}

pub fn paint(canvas: &mut Canvas, random: &mut Random, _: &Scene) {
    let mut turn = random.below(PAPERS.len());
    let (drop, reach) = (random.between(95.0, 135.0), random.between(500.0, 640.0));
    for (from, to, count, radius) in
        [(pt(-10.0, drop), pt(reach, -12.0), 6, 25.0), (pt(-10.0, 4.0), pt(reach * 0.55, -30.0), 3, 37.0)]
    {
        let sag = pt(0.0, (to.x - from.x) * 0.085);
        canvas.line(&shapes::arc(from, to, sag), 1.8, IRON);
        for index in 0..count {
            let along = |step: f32| shapes::on_arc(from, to, sag, (index as f32 + step) / count as f32);
            lights::bulb(canvas, along(1.0) + pt(0.0, 4.0), 3.2, lights::AMBER);
            turn += 1;
            let radii = random.pick(&[pt(1.0, 0.92), pt(1.12, 0.82), pt(0.82, 1.08)]) * radius;
            lantern(canvas, random, along(0.5), radii, hex(PAPERS[turn % PAPERS.len()]));
        }
    }
}

fn lantern(canvas: &mut Canvas, random: &mut Random, hook: Point, radii: Point, paper: Colour) {
    let swing = random.spread(0.015);
    let at = |x: f32, y: f32| hook + pt(x * radii.x, (y + 1.3) * radii.y).turned(swing);
    let oval = |share: f32| shapes::trace(32, |turns| Point::heading(turns) * share);
    let place = |outline: Vec<Point>| outline.iter().map(|point| at(point.x, point.y)).collect::<Vec<_>>();
    lights::halo(canvas, at(0.0, 0.0), radii.length() * 1.5, paper.mix(lights::AMBER, 0.3).thinned(0.75));
    canvas.line(&[hook, at(0.0, 1.4)], 1.2, IRON);
    for ring in 0..10 {
        let heat = ring as f32 / 9.0;
        canvas.fill(
            &place(oval(1.0 - 0.8 * heat)),
            paper.toned(0.85 + heat * 0.6).mix(ramp(FLAME, 0.5 + heat / 2.0), heat),
        );
    }
    for rib in -5..=5 {
        let y = rib as f32 / 6.0;
        let half = (1.0 - y * y).sqrt();
        let hoop = shapes::arc(at(-half, y), at(half, y), pt(0.0, -0.1 * half * radii.y));
        canvas.line(&hoop, 0.8, paper.toned(0.6).thinned(0.45));
    }
    for _ in 0..3 {
        let blossom = random.in_disc() * 0.62;
        for petal in 0..5 {
            let reach = Point::heading(petal as f32 / 5.0 + blossom.x) * (radii.x * 0.1);
            brush::dab(
                canvas,
                at(blossom.x, blossom.y) + reach * 1.2,
                reach,
                radii.x * 0.13,
                paper.toned(0.75).thinned(0.7),
            );
        }
    }
    for y in [-1.06, 0.9] {
        canvas.fill(&[at(-0.36, y), at(0.36, y), at(0.36, y + 0.16), at(-0.36, y + 0.16)], hex(0x582030));
    }
    for thread in -2..=2 {
        canvas.line(&[at(0.0, 1.2), at(thread as f32 * 0.05, 1.8)], 1.2, ramp(FLAME, random.between(0.2, 0.6)));
    }
}
