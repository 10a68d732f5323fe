//! The animals to find on the sand and among the coral.

use super::patch::{Patch, spline};
use super::pigment::{GOLD, JADE, ORANGE, PEACH, PINK, Pigment, RED, VIOLET, WHEEL};
use super::pose::Pose;
use super::scene::{CLEAR, Scene};
use super::{fish, soft, species};
use crate::toolkit::{Canvas, Point, Random, brush, hex, pt, shapes};

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let [treasure, nursery, den, perch] = scene.finds;
    let pose = |centre, size, facing| Pose { centre, size, facing, pitch: 0.0, haze: CLEAR };
    for _ in 0..9 {
        let bank = scene.near_banks[random.below(4)];
        let x = bank.foot.x + random.spread(bank.half_width * 0.8);
        let (place, radius) = (pt(x, random.between(bank.crest(x) + 50.0, bank.foot.y)), random.between(20.0, 32.0));
        let tones = random.pick(&WHEEL);
        starfish(canvas, random, place, pt(radius, radius), Pigment::new(tones, CLEAR));
    }
    let away = if treasure.x < scene.channel { 1.0 } else { -1.0 };
    starfish(canvas, random, treasure + pt(away * 20.0, 72.0), pt(44.0, 28.0), Pigment::new(ORANGE, CLEAR));
    crab(canvas, pose(treasure + pt(away * 125.0, 55.0), 1.0, 1.0));
    shade(canvas, nursery - pt(0.0, 80.0), 170.0);
    let tones = random.pick(&[PINK, VIOLET, JADE]);
    soft::anemone(
        canvas,
        random,
        nursery + pt(0.0, 30.0),
        270.0,
        Pigment { sunniness: 0.08, ..Pigment::new(tones, CLEAR) },
    );
    for (x, y, size, facing) in [(-70.0, -135.0, 72.0, 1.0), (62.0, -95.0, 104.0, -1.0), (-50.0, -45.0, 56.0, 1.0)] {
        let pose = Pose { pitch: random.spread(0.05), ..pose(nursery + pt(x, y), size, facing) };
        fish::paint(canvas, random, &species::CLOWNFISH, pose);
    }
    shade(canvas, den - pt(0.0, 30.0), 125.0);
    octopus(canvas, random, pose(den - pt(0.0, 30.0), 1.1, if den.x < scene.channel { 1.0 } else { -1.0 }));
    shade(canvas, perch - pt(0.0, 45.0), 75.0);
    seahorse(canvas, pose(perch - pt(0.0, 50.0), 1.15, 1.0));
}

/// Paints a hollow in the coral, for an animal to stand out against.
fn shade(canvas: &mut Canvas, centre: Point, radius: f32) {
    for step in 0..6 {
        let share = 1.0 - 0.08 * step as f32;
        canvas.fill(&shapes::ellipse(centre, pt(1.0, 0.85) * (radius * share)), hex(0x141050).thinned(0.2));
    }
}

fn starfish(canvas: &mut Canvas, random: &mut Random, centre: Point, radii: Point, pigment: Pigment) {
    let start = random.fraction();
    let tips =
        [0.0, 0.2, 0.4, 0.6, 0.8].map(|turns| Point::heading(start + turns + random.spread(0.025)).stretched(radii));
    for (shift, girth, tone) in [(0.1, 0.54, 0.02), (0.0, 0.48, 0.48), (-0.04, 0.26, 0.68)] {
        for tip in tips {
            let root = centre + radii * shift;
            let arm = shapes::arc(root, root + tip, tip.across() * 0.07);
            canvas.fill(&shapes::taper(&arm, radii.y * girth * 1.1, radii.y * girth * 0.2), pigment.at(tone));
        }
    }
    for tip in tips {
        for &knob in shapes::arc(centre, centre + tip, tip.across() * 0.07).iter().step_by(2) {
            canvas.fill(&shapes::ellipse(knob, pt(0.045, 0.045) * radii.x), pigment.at(1.0));
        }
    }
}

fn crab(canvas: &mut Canvas, pose: Pose) {
    let shell = Pigment::new(RED, CLEAR);
    canvas.fill(&shapes::ellipse(pose.at(3.0, 18.0), pt(44.0, 9.0)), hex(0x304080).thinned(0.4));
    for side in [-1.0, 1.0] {
        for leg in [0.0, 1.0, 2.0] {
            let joints =
                [(14.0, 3.0), (side * 2.0 + 36.0 - 5.0 * leg, 5.0 * leg - 4.0), (46.0 - 9.0 * leg, 16.0 + 3.0 * leg)];
            canvas.fill(
                &shapes::taper(&pose.points(&joints.map(|(x, y)| (x * side, y))), 6.5, 1.5),
                shell.at(0.42 + 0.08 * leg),
            );
        }
        let arm = [(15.0, -3.0), (30.0, -12.0), (30.0, -22.0)];
        let claw = [(30.0, -14.0), (41.0, -25.0), (29.0, -45.0), (29.0, -24.0), (17.0, -39.0), (20.0, -20.0)];
        canvas.line(&pose.points(&arm.map(|(x, y)| (x * side, y))), 5.0, shell.at(0.5));
        canvas.fill(&shapes::rounded(&pose.points(&claw.map(|(x, y)| (x * side, y)))), shell.at(0.62));
        canvas.line(&pose.points(&[(5.0 * side, -8.0), (7.0 * side, -18.0)]), 2.2, shell.at(0.45));
        pose.eye(canvas, pose.at(7.0 * side, -19.0), 2.2, 0x481828);
    }
    for (rise, share, tone) in [(0.0, 1.0, 0.36), (-2.0, 0.88, 0.56), (-5.0, 0.55, 0.74)] {
        canvas.fill(&shapes::ellipse(pose.at(rise * 0.5, rise), pt(23.0, 14.0) * share), shell.at(tone));
    }
    for freckle in 0..26 {
        let spot = Point::heading(freckle as f32 * 0.382) * (freckle as f32 / 26.0).sqrt();
        brush::dab(
            canvas,
            pose.at(spot.x * 19.0, spot.y * 10.0 - 1.0),
            pt(1.2, 0.0),
            1.8,
            shell.at(0.85 - 0.3 * spot.y),
        );
    }
}

fn octopus(canvas: &mut Canvas, random: &mut Random, pose: Pose) {
    let (skin, suckers) = (Pigment::new(random.pick(&[RED, ORANGE]), CLEAR), Pigment::new(PEACH, CLEAR));
    for (turns, tone) in [(0.5, 0.4), (0.0, 0.4), (0.43, 0.48), (0.08, 0.48), (0.34, 0.55), (0.17, 0.55), (0.26, 0.6)] {
        let (mut place, mut heading) = (pt(0.0, 0.0), turns);
        let (curl, stride) = (if turns > 0.25 { 1.0 } else { -1.0 }, random.between(4.0, 6.4));
        let writhe = random.fraction();
        let spine = shapes::trace(34, |along| {
            heading += 0.02 * Point::heading(writhe + along * 1.6).x
                + curl * (0.11 * along * along * along + 0.035 * along - 0.011);
            place = place + Point::heading(heading) * (stride * (1.0 - 0.5 * along));
            pose.at(place.x, place.y)
        });
        canvas.fill(&shapes::taper(&spine, 24.0, 5.0), skin.at(tone - 0.38));
        canvas.fill(&shapes::taper(&spine, 18.0, 2.0), skin.at(tone));
        canvas.fill(&shapes::taper(&spine, 6.0, 0.5), skin.at(tone + 0.14));
        for (index, pair) in spine.windows(2).enumerate().skip(5).step_by(2) {
            let radius = 4.0 - index as f32 * 0.085;
            let sucker = pair[0] - (pair[1] - pair[0]).unit().across() * (radius * 2.0 * curl * pose.facing);
            canvas.fill(&shapes::ellipse(sucker, pt(radius, radius)), suckers.at(0.88));
            canvas.fill(&shapes::ellipse(sucker, pt(radius, radius) * 0.45), suckers.at(0.4));
        }
    }
    let mantle = [
        (-22.0, 16.0),
        (-16.0, -16.0),
        (-52.0, -36.0),
        (-50.0, -80.0),
        (0.0, -84.0),
        (26.0, -44.0),
        (22.0, -18.0),
        (26.0, 16.0),
    ];
    canvas.line(&pose.smooth(&mantle)[2..26], 4.0, skin.at(0.1));
    canvas.blend(&pose.smooth(&mantle), (pose.at(-10.0, -85.0), skin.at(0.8)), (pose.at(-14.0, -10.0), skin.at(0.52)));
    for _ in 0..60 {
        let (spot, radius) = (random.in_disc(), random.between(1.0, 3.0));
        let colour = skin.at(random.pick(&[0.35, 0.95])).thinned(0.7);
        brush::dab(canvas, pose.at(spot.x * 30.0 - 16.0, spot.y * 25.0 - 53.0), pt(radius, 0.0), radius * 1.7, colour);
    }
    for x in [-8.0, 17.0] {
        canvas.fill(&shapes::ellipse(pose.at(x, -16.0), pt(11.0, 11.0)), skin.at(0.68));
        pose.eye(canvas, pose.at(x, -14.0), 4.8, 0xffc850);
    }
}

fn seahorse(canvas: &mut Canvas, pose: Pose) {
    let skin = Pigment::new(GOLD, CLEAR);
    let spine = [
        (2.0, -42.0),
        (-10.0, -30.0),
        (2.0, -10.0),
        (2.0, 10.0),
        (-9.0, 28.0),
        (-6.0, 48.0),
        (12.0, 52.0),
        (16.0, 37.0),
        (5.0, 34.0),
        (5.0, 42.0),
    ];
    let spine = pose.points(&spine);
    let flank = |side: f32| {
        let girths = [7.0, 6.0, 15.0, 13.0, 5.0, 4.0, 3.2, 2.6, 2.0, 1.0].iter().enumerate();
        let offset = |(index, girth): (usize, &f32)| {
            let heading = spine[(index + 1).min(9)] - spine[index.saturating_sub(1)];
            spine[index] + heading.unit().across() * (side * girth * pose.size)
        };
        girths.map(offset).collect()
    };
    let body = Patch::between(flank(1.0), flank(-1.0));
    canvas
        .fill(&pose.smooth(&[(-6.0, -4.0), (-28.0, -14.0), (-27.0, 16.0), (-4.0, 12.0)]), hex(0xffb070).thinned(0.85));
    for ring in 0..20 {
        let along = ring as f32 / 26.0;
        let spike = (body.at(along, 0.0) - spline(&spine, along)).unit() * 5.0;
        brush::dab(canvas, body.at(along, 0.0), spike, 4.0, hex(0xf88820));
    }
    body.shade(canvas, 5, |across| skin.at(0.48 + 0.45 * across));
    for ring in 0..24 {
        canvas.fill(&body.bar(ring as f32 / 26.0, ring as f32 / 26.0 + 0.008, 0.008), hex(0xc86418).thinned(0.7));
    }
    let head = [
        (-8.0, -44.0),
        (0.0, -55.0),
        (12.0, -49.0),
        (17.0, -41.0),
        (33.0, -37.0),
        (31.0, -29.0),
        (15.0, -34.0),
        (2.0, -30.0),
    ];
    canvas
        .fill(&pose.points(&[(-5.0, -48.0), (-7.0, -60.0), (-1.0, -54.0), (3.0, -61.0), (6.0, -50.0)]), hex(0xf88820));
    canvas.fill(&pose.smooth(&head), skin.at(0.72));
    pose.eye(canvas, pose.at(7.0, -43.0), 2.8, 0xffffff);
}
