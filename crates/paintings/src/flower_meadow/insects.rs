//! Butterflies and bumblebees over the flowers.

use super::scene::Scene;
use super::sketch::Sketch;
use crate::toolkit::{Canvas, Point, Random, brush, hex, pt, ramp, shapes};

const FOREWING: &[(f32, f32)] = &[(0.0, 0.1), (0.1, -0.5), (0.7, -0.95), (1.35, -1.0), (1.1, -0.35), (0.95, 0.1)];
const HINDWING: &[(f32, f32)] = &[(0.0, -0.1), (0.7, -0.05), (1.0, 0.35), (0.7, 0.9), (0.3, 1.0), (0.05, 0.5)];
/// The colours of each kind of butterfly's wings, from the body out to the margin.
const WINGS: [[u32; 2]; 4] = [[0xffc838, 0xf86818], [0xa8f0ff, 0x2080f0], [0xfffcd0, 0xffdc38], [0xffffff, 0xb8ece0]];

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let first = random.below(WINGS.len());
    let flutter = [
        (300.0, 790.0, 30.0),
        (640.0, 845.0, 33.0),
        (870.0, 700.0, 20.0),
        (1240.0, 770.0, 29.0),
        (880.0, 850.0, 24.0),
        (1230.0, 665.0, 18.0),
        (620.0, 660.0, 15.0),
    ];
    for (index, (x, y, size)) in flutter.into_iter().enumerate() {
        let centre = pt(x, y) + random.in_disc() * 25.0;
        if [scene.fox, scene.hare].iter().all(|&animal| (centre - animal + pt(0.0, 90.0)).length() > 105.0) {
            butterfly(canvas, random, centre, size, &WINGS[(first + index) % WINGS.len()]);
        }
    }
    for x in [170.0, 420.0, 780.0, 1130.0, 1340.0] {
        let origin = pt(x, 880.0) + random.in_disc() * 35.0;
        bumblebee(Sketch { canvas, origin, scale: pt(random.pick(&[-1.2, 1.2]), 1.2) }, random);
    }
}

fn butterfly(canvas: &mut Canvas, random: &mut Random, centre: Point, size: f32, tones: &[u32]) {
    let (tilt, folded) = (random.spread(0.12), random.between(0.6, 1.0));
    let at = |x: f32, y: f32| centre + pt(x, y).turned(tilt) * size;
    let ink = hex(0x20142c);
    for (side, wing) in [(-1.0, HINDWING), (folded, HINDWING), (-1.0, FOREWING), (folded, FOREWING)] {
        let corners: Vec<Point> = wing.iter().map(|&(x, y)| at(x * side, y)).collect();
        let outline = shapes::rounded(&shapes::rounded(&corners));
        let inset = |share: f32| outline.iter().map(|&point| centre.towards(point, share)).collect::<Vec<_>>();
        canvas.fill(&outline, ink);
        canvas.blend(&inset(0.79), (centre, ramp(tones, 0.0)), (corners[3].towards(centre, 0.3), ramp(tones, 1.0)));
        for &spot in inset(0.89)[5..19].iter().step_by(2) {
            canvas.fill(&shapes::taper(&[centre, spot], 0.2, size * 0.04), ink);
            brush::dab(canvas, spot, pt(size * 0.05, 0.0), size * 0.07, hex(0xfff8e8));
        }
    }
    brush::dab(canvas, at(0.0, 0.1), at(0.0, 0.55) - centre, size * 0.16, ink);
    canvas.line(&[at(-0.28, -0.9), at(0.0, -0.35), at(0.28, -0.9)], size * 0.03, ink);
}

fn bumblebee(mut sketch: Sketch, random: &mut Random) {
    let (black, gold) = (&[0x181020, 0x3c2c34], &[0xe89810, 0xffe048]);
    for (x, height, tones) in [
        (-9.0, 5.5, &[0xc8c0c0, 0xffffff]),
        (-5.5, 8.0, black),
        (-1.5, 9.0, gold),
        (2.5, 8.5, black),
        (6.0, 7.5, gold),
        (10.0, 5.0, black),
    ] {
        sketch.coat(
            random,
            &[(x - 3.5, -height), (x + 3.5, -height), (x + 3.5, height), (x - 3.5, height)],
            tones,
            (-0.8, 0.0),
        );
    }
    for reach in [-11.0, -3.0] {
        sketch.curve(
            &[(4.0, -4.0), (reach - 3.0, -11.0), (reach, -21.0), (reach + 8.0, -15.0)],
            hex(0xe8f4ff).thinned(0.75),
        );
    }
}
