//! Manta rays and jellyfish, in the water behind the turtle.

use super::pigment::{PINK, Pigment, VIOLET};
use super::pose::Pose;
use super::scene::Scene;
use crate::toolkit::{Canvas, Point, Random, brush, hex, pt, ramp, shapes};

pub fn paint_mantas(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let facing = random.pick(&[-1.0, 1.0]);
    for (centre, size, distance) in [(scene.mantas[0], 0.62, 0.55), (scene.mantas[1], 1.35, 0.3)] {
        let pose =
            Pose { centre, size, facing, pitch: random.between(-0.1, -0.03), haze: scene.haze(centre, distance) };
        manta(canvas, random, pose);
    }
}

fn manta(canvas: &mut Canvas, random: &mut Random, pose: Pose) {
    let tail = shapes::arc(pose.at(-40.0, 0.0), pose.at(-150.0, 6.0), pt(0.0, 9.0 * pose.size));
    canvas.fill(&shapes::taper(&tail, 5.0 * pose.size, 0.5), pose.colour(0x141c50));
    for (side, sweep) in [(-0.78, -40.0), (1.0, -30.0)] {
        let leading = [(54.0, 0.0), (54.0, 20.0), (34.0, 40.0), (12.0, 76.0), (sweep, 104.0)];
        let trailing = [(-50.0, 0.0), (-40.0, 14.0), (-18.0, 30.0), (-10.0, 66.0), (sweep, 103.0)];
        let [leading, trailing] = [leading, trailing].map(|edge| edge.map(|(x, y)| (x, y * side - side)));
        let wing = pose.patch(&leading, &trailing);
        wing.shade(canvas, 8, |across| pose.veil(ramp(&[0x4c64ac, 0x202c70, 0x101444], across)));
        let shoulder = [(0.12, 0.1), (0.55, 0.06), (0.66, 0.3), (0.36, 0.32), (0.12, 0.55)].map(|(x, y)| pt(x, y));
        canvas.fill(&wing.wrap(&shapes::rounded(&shoulder)), pose.colour(0xd8ecff).thinned(0.85));
        for _ in 0..45 {
            let spot = wing.at(random.between(0.05, 0.85), random.between(0.35, 0.92));
            brush::dab(canvas, spot, pt(1.5 * pose.size, 0.0), 2.2 * pose.size, pose.veil(hex(0xa8c8f8)));
        }
        let horn = [(46.0, 8.0), (64.0, 10.0), (76.0, 5.0), (68.0, 19.0), (44.0, 22.0)].map(|(x, y)| (x, y * side));
        canvas.fill(&pose.smooth(&horn), pose.colour(0x283878));
    }
}

pub fn paint_jellyfish(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for (offset, size) in [(pt(-85.0, -15.0), 20.0), (pt(45.0, 130.0), 24.0), (pt(0.0, 0.0), 38.0)] {
        let (centre, tones) = (scene.jellyfish + offset + random.in_disc() * 14.0, random.pick(&[PINK, VIOLET]));
        let pose = Pose { centre, size, facing: 1.0, pitch: random.spread(0.06), haze: scene.haze(centre, 0.1) };
        jellyfish(canvas, random, pose, Pigment::new(tones, pose.haze));
    }
}

fn jellyfish(canvas: &mut Canvas, random: &mut Random, pose: Pose, pigment: Pigment) {
    for strand in 0..15 {
        let is_arm = strand >= 11;
        let (root, width, waves) =
            if is_arm { (random.spread(0.35), 0.24, 3.5) } else { (random.spread(0.9), 0.04, 1.3) };
        let (phase, length) = (random.fraction(), random.between(2.2, 3.8));
        let spine = shapes::trace(30, |down| {
            pose.at(
                root * (1.0 - 0.3 * down) + 0.14 * Point::heading(phase + down * waves).x * down.sqrt(),
                down * length,
            )
        });
        canvas.fill(&shapes::taper(&spine, width * pose.size, 0.5), pigment.at(random.between(0.7, 1.0)).thinned(0.75));
    }
    for (share, tone) in [(1.0, 0.92), (0.88, 0.68), (0.55, 0.52)] {
        let bell = [(-1.15, 0.25), (-1.0, -0.6), (0.0, -1.1), (1.0, -0.6), (1.15, 0.25), (0.0, 0.1)];
        canvas.fill(&pose.smooth(&bell.map(|(x, y)| (x * share, y * share))), pigment.at(tone).thinned(0.75));
    }
    for rib in -4..=4 {
        let x = rib as f32 * 0.22;
        let line = shapes::arc(pose.at(x * 0.2, -0.85), pose.at(x, 0.12), pt(x * 0.22 * pose.size, 0.0));
        canvas.fill(&shapes::taper(&line, 0.3, 0.06 * pose.size), pigment.at(1.0).thinned(0.7));
        canvas.fill(&shapes::ellipse(pose.at(x * 1.05, 0.15), pt(0.13, 0.09) * pose.size), pigment.at(0.9));
    }
}
