//! What people have lost to the sea: a ship or a temple far off, and treasure near by.

use super::pigment::{GOLD, JADE, LIME, PEACH, Pigment, RED, Tones};
use super::pose::Pose;
use super::scene::{CLEAR, Scene};
use super::{branching, soft};
use crate::toolkit::{Canvas, Random, brush, hex, pt, ramp, shapes};

const TIMBER: Tones = &[0x140c28, 0x40202c, 0x7c4430, 0xb87c48, 0xf0d090];

pub fn paint_landmark(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let centre = pt(scene.channel + random.between(0.0, 70.0), 700.0);
    let (facing, haze) = (random.pick(&[-1.0, 1.0]), scene.haze(centre - pt(0.0, 130.0), 0.5));
    let pose = Pose { centre, size: 1.0, facing, pitch: 0.0, haze };
    canvas.fill(&shapes::blob(random, centre, pt(220.0, 20.0), 0.15), pose.colour(0x203070).thinned(0.6));
    if random.bool(0.6) {
        wreck(canvas, random, Pose { pitch: -0.02, ..pose });
    } else {
        temple(canvas, random, pose);
    }
    for _ in 0..16 {
        let foot = centre + pt(random.spread(200.0), random.between(4.0, 18.0));
        let (pigment, size) = (Pigment::new(random.pick(&[PEACH, JADE, GOLD]), haze), random.between(18.0, 40.0));
        random.pick(&[soft::sea_grass, branching::staghorn, branching::tree_coral])(
            canvas, random, foot, size, pigment,
        );
    }
}

fn wreck(canvas: &mut Canvas, random: &mut Random, pose: Pose) {
    let (timber, weed) = (Pigment::new(TIMBER, pose.haze), Pigment::new(LIME, pose.haze));
    for (x, height) in [(-70.0, 190.0), (20.0, 250.0), (105.0, 160.0)] {
        let top = pose.at(x - 14.0, -height);
        canvas.fill(&shapes::taper(&[pose.at(x, -50.0), top], 8.0, 4.0), timber.at(0.25));
        for stay in [-44.0, -32.0, -20.0, 55.0] {
            canvas.line(&shapes::arc(top, pose.at(x + stay, -66.0), pt(0.0, 8.0)), 0.9, timber.at(0.15));
        }
        let (yard, slip) = (28.0 - height, random.spread(13.0));
        let rags = shapes::trace(11, |share| pose.at(x - 52.0 + 80.0 * share, yard + random.between(22.0, 62.0)));
        let spar = [pose.at(x - 56.0, yard - slip), pose.at(x + 34.0, yard + slip)];
        canvas.fill(&shapes::band(&spar, &rags), pose.colour(0xe8e8cc).thinned(0.7));
        canvas.line(&spar, 3.5, timber.at(0.25));
    }
    canvas.line(&pose.points(&[(160.0, -78.0), (235.0, -112.0)]), 4.5, timber.at(0.3));
    canvas.fill(&pose.points(&[(-182.0, -122.0), (-108.0, -112.0), (-104.0, -60.0), (-172.0, -60.0)]), timber.at(0.4));
    canvas.line(&pose.points(&[(-187.0, -123.0), (-103.0, -112.0)]), 5.0, timber.at(0.85));
    for x in [-166.0, -146.0, -126.0] {
        canvas.line(&pose.points(&[(x, -106.0), (x + 1.0, -92.0)]), 9.0, timber.at(0.0));
    }
    let hull = pose.patch(
        &[(-176.0, -86.0), (-80.0, -62.0), (70.0, -58.0), (180.0, -90.0)],
        &[(-150.0, 0.0), (-70.0, 8.0), (70.0, 14.0), (128.0, 14.0)],
    );
    for plank in 0..9 {
        let across = plank as f32 / 9.0;
        canvas.fill(&hull.strip(across, across + 0.12), timber.at(0.05));
        canvas.fill(&hull.strip(across, across + 0.09), timber.at(0.75 - 0.6 * across + random.spread(0.08)));
    }
    for port in [0.1, 0.2, 0.3, 0.4, 0.75, 0.86] {
        canvas.fill(&shapes::ellipse(hull.at(port, 0.3), pt(7.0, 7.0)), pose.colour(0xf0d070));
        canvas.fill(&shapes::ellipse(hull.at(port, 0.3), pt(5.0, 5.0)), timber.at(0.0));
    }
    canvas.fill(&shapes::blob(random, hull.at(0.57, 0.58), pt(38.0, 26.0), 0.4), timber.at(0.0));
    for rib in [0.51, 0.55, 0.59, 0.63] {
        canvas.fill(&hull.bar(rib, rib + 0.01, 0.01), timber.at(0.5));
    }
    for _ in 0..110 {
        let (place, length) =
            (hull.at(random.fraction(), random.fraction() * random.fraction() * 0.3), random.between(2.0, 7.0));
        brush::dab(canvas, place, pt(0.0, length), 3.5, weed.at(random.between(0.3, 0.9)));
    }
}

fn temple(canvas: &mut Canvas, random: &mut Random, pose: Pose) {
    let marble = Pigment::new(&[0x202060, 0x686c98, 0xc8bcb0, 0xfff0cc, 0xfffff0], pose.haze);
    let block = |canvas: &mut Canvas, left: f32, right: f32, top: f32, height: f32| {
        let slab = pose.patch(&[(left, top), (right, top)], &[(left, top + height), (right, top + height)]);
        slab.shade(canvas, 4, |down| marble.at(0.95 - 0.8 * down));
    };
    for step in [0.0, 1.0, 2.0] {
        block(canvas, step * 12.0 - 190.0, 190.0 - step * 12.0, -6.0 - 10.0 * step, 10.0);
    }
    for column in 0..6 {
        let x = column as f32 * 56.0 - 140.0;
        let top = if column < 4 { -145.0 } else { random.between(-125.0, -55.0) };
        for flute in 0..6 {
            let (aside, chip) = (flute as f32 * 4.0 - 10.0, if column < 4 { 0.0 } else { random.spread(7.0) });
            let shaft = [pose.at(x + aside, -26.0), pose.at(x + aside * 0.85, top + chip)];
            let tone = 0.55 - aside * pose.facing * 0.035 + 0.14 * (flute % 2) as f32;
            canvas.fill(&shapes::taper(&shaft, 4.6, 4.0), marble.at(tone));
        }
        block(canvas, x - 16.0, x + 16.0, -33.0, 7.0);
        if column < 4 {
            block(canvas, x - 17.0, x + 17.0, -152.0, 9.0);
        }
    }
    block(canvas, -160.0, 50.0, -170.0, 18.0);
    let pediment = [(-168.0, -170.0), (-30.0, -216.0), (-12.0, -200.0), (6.0, -196.0), (14.0, -170.0)];
    canvas.fill(&pose.points(&pediment), marble.at(0.4));
    canvas.line(&pose.points(&[pediment[4], pediment[0], pediment[1]]), 6.0, marble.at(0.9));
    for _ in 0..120 {
        let place = pose.at(random.between(-160.0, 46.0), -160.0 + random.fraction() * random.spread(22.0));
        let colour = Pigment::new(LIME, pose.haze).at(random.between(0.2, 0.8));
        brush::dab(canvas, place, pt(0.0, random.between(2.0, 7.0)), 3.0, colour);
    }
}

pub fn paint_treasure(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let [centre, ..] = scene.finds;
    let pose = Pose { centre, size: 1.0, facing: random.pick(&[-1.0, 1.0]), pitch: random.spread(0.015), haze: CLEAR };
    canvas.fill(&shapes::blob(random, centre + pt(8.0, 0.0), pt(85.0, 17.0), 0.15), hex(0x304080).thinned(0.45));
    let panel = |canvas: &mut Canvas, top: [(f32, f32); 2], bottom: [(f32, f32); 2], tone: f32| {
        let side = pose.patch(&top, &bottom);
        canvas.fill(&side.outline(), ramp(TIMBER, 0.08));
        for plank in [0.0, 0.25, 0.5, 0.75] {
            canvas.fill(&side.strip(plank, plank + 0.21), ramp(TIMBER, tone - plank * 0.2));
        }
        for band in [0.0, 0.9] {
            canvas.fill(&side.bar(band, band + 0.1, 0.0), ramp(GOLD, tone - 0.05));
        }
        canvas.fill(&side.strip(0.0, 0.11), ramp(GOLD, tone + 0.1));
    };
    panel(canvas, [(-34.0, -96.0), (54.0, -100.0)], [(-30.0, -52.0), (58.0, -54.0)], 0.45);
    canvas.fill(
        &pose.smooth(&[(-56.0, -36.0), (-20.0, -66.0), (30.0, -72.0), (68.0, -46.0), (30.0, -30.0)]),
        ramp(GOLD, 0.4),
    );
    let coins = |canvas: &mut Canvas, random: &mut Random, x: f32, y: f32, depth: f32| {
        for _ in 0..75 {
            let place = pose.at(x, y) + random.in_disc().stretched(pt(46.0, depth));
            let tones = if random.bool(0.1) { random.pick(&[JADE, RED]) } else { GOLD };
            canvas.fill(&shapes::ellipse(place + pt(0.4, 1.2), pt(4.0, 2.6)), ramp(tones, 0.25));
            canvas.fill(&shapes::ellipse(place, pt(3.8, 2.3)), ramp(tones, random.between(0.55, 1.0)));
        }
    };
    coins(canvas, random, 6.0, -53.0, 14.0);
    panel(canvas, [(36.0, -42.0), (58.0, -54.0)], [(34.0, 4.0), (56.0, -8.0)], 0.4);
    panel(canvas, [(-52.0, -42.0), (36.0, -42.0)], [(-50.0, 2.0), (34.0, 4.0)], 0.7);
    canvas.fill(
        &pose.smooth(&[(-17.0, -40.0), (1.0, -40.0), (1.0, -20.0), (-8.0, -14.0), (-17.0, -20.0)]),
        ramp(GOLD, 0.75),
    );
    brush::dab(canvas, pose.at(-8.0, -28.0), pt(0.0, 5.0), 4.0, ramp(TIMBER, 0.0));
    coins(canvas, random, -22.0, 10.0, 9.0);
    for pearl in shapes::arc(pose.at(4.0, -44.0), pose.at(32.0, -44.0), pt(0.0, 24.0)) {
        canvas.fill(&shapes::ellipse(pearl, pt(2.5, 2.5)), hex(0xfff4f4));
    }
}
