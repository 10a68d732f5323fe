//! The tall ship, dressed with lights.

use super::lights::{AMBER, FLAME, IRON, lit};
use super::pen::Pen;
use super::scene::Scene;
use super::{boats, people};
use crate::toolkit::{Canvas, Point, Random, hex, lerp, pt, ramp, shapes};

/// Where each mast stands, and its height.
const MASTS: [(f32, f32); 3] = [(-92.0, 235.0), (-8.0, 305.0), (78.0, 268.0)];
/// The sails' colours, ivory or tanned, each from moonlight to lamplight.
const CLOTHS: [&[u32]; 2] =
    [&[0x6860b0, 0xb098c8, 0xf4d0b8, 0xffe8b0, 0xfff8d8], &[0x601858, 0xa82050, 0xe83c3c, 0xff7c48, 0xffc070]];

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let facing = if scene.ship.x < 750.0 { 1.0 } else { -1.0 };
    Pen::new(scene.ship, random.between(1.0, 1.15), facing).float(canvas, random, ship);
}

fn ship(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    let (cloth, spar) = (CLOTHS[usize::from(random.bool(0.22))], hex(0x58302c));
    for (x, height) in MASTS {
        for shroud in [-34.0, -26.0, -18.0, 20.0] {
            pen.line(canvas, &[(x + shroud, 34.0), (x, height * 0.8)], 0.7, IRON);
        }
        pen.fill(canvas, &[(x - 2.6, 30.0), (x - 1.0, height), (x + 1.0, height), (x + 2.6, 30.0)], spar);
        let pennant =
            [(0.0, 0.0), (-14.0, 1.0), (-24.0, -4.0), (-40.0, -3.0), (-24.0, -9.0), (-12.0, -6.0), (0.0, -9.0)];
        pen.moved(x, height, 1.0).fill(canvas, &pennant, hex(random.pick(&[0xff4050, 0xffc838])));
        for (foot, head, half) in [(0.27, 0.5, 0.145), (0.52, 0.72, 0.122), (0.74, 0.89, 0.092)] {
            let (foot, head, half) = (foot * height, head * height, half * height);
            let corners =
                [(x - half, foot), (x - half * 0.8, head), (x + half * 0.8, head + 3.0), (x + half, foot + 4.0)];
            sail(canvas, pen, corners, cloth, 1.0 - foot / 620.0);
            pen.line(canvas, &[(x - half * 0.92, head), (x + half * 0.92, head + 3.0)], 2.2, spar);
        }
    }
    for (tack, head) in [((214.0, 78.0), (112.0, 212.0)), ((178.0, 66.0), (116.0, 160.0))] {
        sail(canvas, pen, [(tack.0 - 62.0, tack.1 + 4.0), head, head, tack], cloth, 0.9);
    }
    pen.line(canvas, &[(130.0, 48.0), (228.0, 80.0)], 3.4, spar);
    let [mizzen, main, fore] = MASTS;
    for (ends, count) in
        [([(-158.0, 70.0), mizzen], 16), ([mizzen, main], 10), ([main, fore], 9), ([fore, (228.0, 80.0)], 22)]
    {
        pen.garland(canvas, ends, 9.0, count);
    }
    for _ in 0..9 {
        let x = random.between(-80.0, 110.0);
        people::figure(canvas, random, pen.moved(x, 32.0, 0.95));
    }
    pen.fill(canvas, &[(-154.0, 62.0), (-96.0, 58.0), (-94.0, 30.0), (-148.0, 30.0)], lit(hex(0xc83830), 0.7));
    pen.line(canvas, &[(-158.0, 63.0), (-93.0, 59.0)], 3.0, AMBER);
    for x in [-140.0, -128.0, -116.0, -104.0] {
        pen.arch(canvas, (x, 46.0), (7.0, 11.0), ramp(FLAME, 0.8));
    }
    let paint = hex(random.pick(&[0x2060c0, 0xa82030, 0x148870]));
    boats::hull(canvas, random, pen, pt(150.0, 36.0), paint);
    for port in 0..11 {
        let x = port as f32 * 22.0 - 112.0;
        pen.bulb(canvas, (x, 21.0 + x * x / 1700.0 + x * 0.02), 2.6, AMBER);
    }
    pen.bulb(canvas, (-158.0, 72.0), 5.0, AMBER);
}

/// Paints a sail. The corners run from the after end of the foot, over the head, to the fore end of the foot.
fn sail(canvas: &mut Canvas, pen: Pen, corners: [(f32, f32); 4], cloth: &[u32], brightness: f32) {
    let [clew, throat, peak, tack] = corners.map(|(x, y)| pt(x, y));
    let at = |across: f32, up: f32| {
        let foot = shapes::on_arc(clew, tack, pt(0.0, 8.0), across);
        let Point { x, y } = shapes::on_arc(foot, throat.towards(peak, across), pt(7.0, 0.0), up);
        pen.at(x, y)
    };
    for panel in 0..9 {
        let across = panel as f32 / 9.0;
        let tone = brightness - 1.3 * (across - 0.6) * (across - 0.6) - 0.04 * (panel % 2) as f32;
        for (start, dimming) in [(0.0, 0.0), (0.35, 0.07), (0.62, 0.15), (0.84, 0.26)] {
            let seam = |across: f32| shapes::trace(6, |up| at(across, lerp(start, 1.0, up)));
            pen.paint(
                canvas,
                &shapes::band(&seam(across), &seam((across + 0.125).min(1.0))),
                ramp(cloth, tone - dimming),
            );
        }
    }
    let stitching = ramp(cloth, 0.1).thinned(0.4);
    for seam in 1..9 {
        let across = seam as f32 / 9.0;
        pen.paint(canvas, &shapes::taper(&shapes::trace(6, |up| at(across, up)), 0.4, 0.7), stitching);
        pen.paint(canvas, &shapes::taper(&[at(across - 0.05, 0.72), at(across - 0.05, 0.62)], 1.1, 0.6), stitching);
    }
    pen.paint(canvas, &shapes::taper(&shapes::trace(8, |across| at(across, 0.73)), 0.8, 0.8), stitching);
}
