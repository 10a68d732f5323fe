//! The green turtle.

use super::patch::{self, Patch};
use super::pigment::Tones;
use super::pose::Pose;
use super::scene::{CLEAR, Scene};
use crate::toolkit::{Canvas, Point, Random, brush, hex, pt, ramp, shapes};

const SHELL: Tones = &[0x24142c, 0x5c2820, 0xa85420, 0xe49c30, 0xffe490];
const SCALES: Tones = &[0x141c34, 0x244038, 0x54702c, 0x9ca438, 0xe8dc78];
const HIDE: Tones = &[0xfff8c4, 0xf0e4a0, 0xc8cc90, 0x6c9c98];

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let (size, pitch) = (random.between(2.0, 2.35), random.between(-0.06, 0.01));
    let pose = Pose { centre: scene.turtle, size, facing: scene.heading, pitch, haze: CLEAR };
    let stroke = random.between(-14.0, 16.0);
    let far_flipper = pose.patch(
        &[(52.0, 10.0), (76.0, 24.0), (84.0, 48.0), (66.0 + stroke, 76.0)],
        &[(30.0, 16.0), (52.0, 32.0), (64.0, 48.0), (65.0 + stroke, 76.0)],
    );
    let far_foot =
        pose.patch(&[(-60.0, -4.0), (-84.0, -14.0), (-104.0, -4.0)], &[(-60.0, 8.0), (-88.0, 8.0), (-104.0, -3.0)]);
    for far_limb in [far_flipper, far_foot] {
        scaly(canvas, random, &far_limb, (8, 3), 0.35);
        canvas.fill(&far_limb.outline(), scene.haze(pose.centre + pt(0.0, 400.0), 0.4));
    }
    let belly = pose.patch(&[(58.0, -4.0), (-72.0, 4.0)], &[(60.0, 12.0), (36.0, 33.0), (-30.0, 33.0), (-68.0, 12.0)]);
    belly.shade(canvas, 14, |across| ramp(HIDE, across));
    for _ in 0..120 {
        let (place, colour) = (belly.at(random.fraction(), random.between(0.4, 0.95)), ramp(HIDE, random.fraction()));
        brush::dab(canvas, place, pt(random.between(2.0, 6.0), 0.0), 2.2, colour.thinned(0.6));
    }
    for seam in [0.25, 0.42, 0.6, 0.77] {
        canvas.fill(&belly.bar(seam, seam + 0.008, 0.02), hex(0x7c7c50));
    }
    let foot = pose.patch(
        &[(-52.0, 8.0), (-76.0, 12.0), (-96.0, 26.0), (-102.0, 40.0)],
        &[(-38.0, 18.0), (-56.0, 32.0), (-82.0, 46.0), (-101.0, 41.0)],
    );
    scaly(canvas, random, &foot, (7, 4), 0.5);
    paint_head(canvas, random, pose);

    let flipper = pose.patch(
        &[(44.0, 0.0), (56.0, 30.0), (36.0, 64.0), (2.0 + stroke * 0.5, 88.0), (-36.0 + stroke, 94.0)],
        &[(22.0, 6.0), (26.0, 26.0), (10.0, 44.0), (-8.0 + stroke * 0.5, 70.0), (-36.0 + stroke, 93.0)],
    );
    scaly(canvas, random, &flipper, (13, 5), 0.6);
    canvas.fill(&flipper.strip(0.93, 1.0), hex(0xfff4c0));
    for drop in [2.0, 4.0, 6.5] {
        let shadow = [
            (64.0, -14.0),
            (56.0, 4.0 + drop),
            (24.0, 13.0 + drop),
            (-20.0, 15.0 + drop),
            (-60.0, 10.0 + drop),
            (-76.0, 0.0),
        ];
        canvas.fill(&pose.smooth(&shadow), hex(0x1c2858).thinned(0.17));
    }
    paint_shell(canvas, random, pose);
}

fn scaly(canvas: &mut Canvas, random: &mut Random, limb: &Patch, (columns, rows): (usize, usize), tone: f32) {
    canvas.line(&limb.outline(), 2.0, hex(0x1c3440).thinned(0.7));
    limb.shade(canvas, 6, |across| ramp(HIDE, across * 0.7));
    for (centre, cell) in patch::cells(random, columns, rows, 0.9) {
        let tone = tone - 0.3 * centre.y + random.spread(0.14);
        let shine: Vec<Point> = cell.iter().map(|&corner| centre.towards(corner, 0.55)).collect();
        canvas.fill(&limb.wrap(&cell), ramp(SCALES, tone));
        canvas.fill(&limb.wrap(&shine), ramp(SCALES, tone + 0.16));
    }
}

fn paint_head(canvas: &mut Canvas, random: &mut Random, pose: Pose) {
    let crown = [(46.0, -16.0), (66.0, -14.0), (80.0, -24.0), (98.0, -27.0), (113.0, -18.0), (117.0, -6.0)];
    let cheek = [(48.0, 4.0), (66.0, 2.0), (80.0, -1.0), (94.0, -3.0), (106.0, -7.0), (116.0, -6.0)];
    let throat = [(44.0, 22.0), (66.0, 15.0), (82.0, 9.0), (98.0, 9.0), (110.0, 3.0), (115.0, -6.0)];
    let jaw = pose.patch(&cheek, &throat);
    jaw.shade(canvas, 6, |across| ramp(HIDE, 0.1 + across * 0.8));
    for fold in [0.1, 0.18, 0.26, 0.35, 0.44] {
        canvas.fill(&jaw.bar(fold, fold + 0.012, -0.03), hex(0x84905c).thinned(0.7));
    }
    let head = pose.patch(&crown, &cheek);
    scaly(canvas, random, &head, (10, 4), 0.72);
    let mouth = shapes::arc(pose.at(116.0, -5.5), pose.at(90.0, -3.0), pt(0.0, 1.5 * pose.size));
    canvas.fill(&shapes::taper(&mouth, 2.6, 1.0), hex(0x34301c));
    canvas.fill(&shapes::ellipse(pose.at(100.0, -14.0), pt(6.4, 5.4) * pose.size), hex(0xe8e0a0));
    pose.eye(canvas, pose.at(100.5, -14.0), 3.7, 0x8c5420);
    let lid = shapes::arc(pose.at(93.5, -15.0), pose.at(107.0, -15.0), pt(0.0, -4.2 * pose.size));
    canvas.fill(&shapes::taper(&lid, 3.6, 2.0), ramp(SCALES, 0.4));
}

fn paint_shell(canvas: &mut Canvas, random: &mut Random, pose: Pose) {
    let hem = [(60.0, -12.0), (52.0, 4.0), (24.0, 13.0), (-20.0, 15.0), (-58.0, 10.0), (-80.0, 0.0)];
    let ridge = [(60.0, -13.0), (50.0, -34.0), (18.0, -48.0), (-24.0, -43.0), (-58.0, -22.0), (-80.0, -1.0)];
    let shell = pose.patch(&ridge, &hem);
    canvas.line(&shell.outline(), 2.0, ramp(SHELL, 0.3));
    canvas.fill(&shell.outline(), hex(0xecc874));
    let mut plates = Vec::new();
    for column in 0..6 {
        let (x, half) = (column as f32 * 0.19 + 0.025, 0.095);
        let spinal = [(-1.0, -0.1), (1.0, -0.1), (1.0, 0.2), (0.0, 0.34), (-1.0, 0.2)];
        let costal = [(0.0, 0.34), (1.0, 0.2), (2.0, 0.34), (2.0, 0.83), (0.0, 0.83)];
        plates.extend([spinal, costal].map(|plate| shapes::placed(&plate, pt(x, 0.0), pt(half, 1.0))));
    }
    for column in 0..13 {
        let marginal = [(0.0, 0.84), (1.0, 0.84), (1.0, 1.02), (0.0, 1.02)];
        plates.push(shapes::placed(&marginal, pt(column as f32 / 13.0, 0.0), pt(1.0 / 13.0, 1.0)));
    }
    for plate in plates {
        let centre = plate.iter().fold(pt(0.0, 0.0), |sum, &corner| sum + corner) * (1.0 / plate.len() as f32);
        let tone = 0.68 - 0.28 * centre.y + random.spread(0.05);
        let ring = |share: f32| plate.iter().map(|&corner| centre.towards(corner, share)).collect::<Vec<_>>();
        for (share, lift) in [(0.94, -0.3), (0.84, -0.14), (0.64, 0.0), (0.4, 0.14)] {
            canvas.fill(&shell.wrap(&ring(share)), ramp(SHELL, tone + lift));
        }
        let rim = shapes::rounded(&shapes::rounded(&ring(0.9)));
        let heart = shell.at(centre.x + 0.015, centre.y - 0.04);
        for corner in rim {
            let reach = (shell.at(corner.x, corner.y) - heart) * 0.5;
            let colour = ramp(SHELL, tone + random.pick(&[-0.34, 0.2, 0.34])).thinned(0.6);
            brush::dab(canvas, heart + reach * 1.15, reach * 0.8, reach.length() * 0.16, colour);
        }
    }
    for _ in 0..16 {
        let (start, sag) = (pt(random.between(0.1, 0.8), random.between(0.05, 0.5)), random.in_disc() * 0.05);
        let glint = shapes::arc(start, start + pt(0.11, random.spread(0.14)), sag);
        canvas.fill(&shell.wrap(&shapes::taper(&glint, 0.03, 0.002)), hex(0xffffe0).thinned(0.4));
    }
    shell.glaze(canvas, 0.0, 0.22, hex(0xf0ffd8).thinned(0.1));
    shell.glaze(canvas, 1.0, 0.4, hex(0x1c2860).thinned(0.06));
}
