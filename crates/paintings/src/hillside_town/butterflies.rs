//! Butterflies about the foreground flowers.

use super::scene::Scene;
use crate::toolkit::{Canvas, Point, Random, brush, hex, pt, shapes};

const FOREWING: &[(f32, f32)] = &[(0.0, 0.1), (0.1, -0.5), (0.7, -1.0), (1.2, -0.95), (0.95, 0.05)];
const HINDWING: &[(f32, f32)] = &[(0.0, -0.1), (0.85, 0.0), (0.8, 0.6), (0.4, 0.95), (0.05, 0.5)];

pub fn paint(canvas: &mut Canvas, random: &mut Random, _: &Scene) {
    for (place, colour) in [(pt(1370.0, 915.0), 0xffd838), (pt(585.0, 895.0), 0xff9424), (pt(235.0, 250.0), 0x58b8f8)] {
        let (centre, tilt) = (place + random.in_disc() * 14.0, random.spread(0.1));
        let at = |x: f32, y: f32| centre + pt(x, y).turned(tilt) * 16.0;
        let ink = hex(0x2a1c34);
        for (side, wing) in [(-1.0, HINDWING), (0.8, HINDWING), (-1.0, FOREWING), (0.8, FOREWING)] {
            let corners: Vec<Point> = wing.iter().map(|&(x, y)| at(x * side, y)).collect();
            let outline = shapes::rounded(&shapes::rounded(&corners));
            let inset = |share: f32| outline.iter().map(|&point| centre.towards(point, share)).collect::<Vec<_>>();
            canvas.fill(&outline, ink);
            canvas.fill(&inset(0.8), hex(colour));
            for &spot in inset(0.9)[6..16].iter().step_by(2) {
                canvas.line(&[centre, spot], 0.4, ink);
                brush::dab(canvas, spot, pt(0.9, 0.0), 1.3, hex(0xfff8e8));
            }
        }
        canvas.line(&[at(0.0, -0.35), at(0.0, 0.5)], 2.2, ink);
        canvas.line(&[at(-0.25, -0.9), at(0.0, -0.3), at(0.25, -0.9)], 0.5, ink);
    }
}
