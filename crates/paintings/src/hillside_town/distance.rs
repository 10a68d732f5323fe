//! The far coast: capes one behind another, and a village on the nearest.

use super::scene::Scene;
use crate::toolkit::{Canvas, Noise, Random, brush, hex, pt, shapes, smoothstep};

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    // A cape is its tip, how far inland it runs, its height and foot, and its colours in shade and in sun.
    let capes = [
        (scene.sun.x - 70.0, -330.0, 52.0, 1.0, 0xb47f9f, 0xe8a090),
        (scene.sun.x + 60.0, 700.0, 150.0, 1.0, 0xa985b4, 0xe6a6a4),
        (scene.sun.x + 150.0, 620.0, 112.0, 9.0, 0x7c72ac, 0xcf97a0),
        (scene.cape - 50.0, 480.0, 88.0, 26.0, 0x4f6897, 0xb29a86),
    ];
    for (index, (tip, run, height, drop, shade, sun)) in capes.into_iter().enumerate() {
        let (relief, foot) = (Noise::new(random), scene.horizon + drop);
        let crest = |inland: f32| {
            let bulk = 0.25 * smoothstep(0.0, 0.07, inland) + 0.75 * smoothstep(0.0, 0.8, inland);
            pt(tip + run * inland, foot - height * bulk * (1.0 + 0.4 * relief.rough(inland * 7.0, 0.0)))
        };
        let mut outline = shapes::trace(110, crest);
        outline.push(pt(tip + run, foot));
        let misty = hex(shade).mix(hex(0xf0b4a8), 0.3);
        canvas.blend(&outline, (pt(tip, foot - height * 0.6), hex(shade)), (pt(tip, foot), misty));
        for _ in 0..170 {
            let inland = random.between(0.03, 0.8);
            let (top, down) = (crest(inland), random.between(0.14, 0.75));
            let reach = pt(-0.2, 0.17) * ((foot - top.y) * random.between(0.4, 1.0));
            let rising = crest(inland + 0.015).y < crest(inland - 0.015).y;
            let colour = if rising == (run > 0.0) && random.bool(0.7) { hex(sun) } else { hex(shade).toned(0.9) };
            let centre = pt(top.x, top.y + (foot - top.y) * down);
            brush::stroke(canvas, random, centre, reach, reach.length() * 0.45, colour.thinned(0.42));
        }
        for _ in 0..if index >= 2 { 46 } else { 0 } {
            let top = crest(random.between(0.06, 0.32));
            let cottage = pt(top.x, foot - 1.0 - (foot - top.y) * random.fraction() * random.fraction() * 0.7);
            let size = pt(1.2, 0.9) * (index as f32 * random.between(0.5, 0.8));
            let walls = shapes::placed(&[(-1.0, 0.0), (-1.0, -1.5), (1.0, -1.5), (1.0, 0.0)], cottage, size);
            canvas.fill(&walls, hex(random.pick(&[0xffe6c0, 0xf8c9a4, 0xf2b5a8])));
            canvas.fill(&shapes::placed(&[(-1.2, -1.5), (0.0, -2.3), (1.2, -1.5)], cottage, size), hex(0xd8705c));
        }
        canvas.line(&[pt(tip, foot), pt(tip + run, foot)], 0.9, hex(0xffe0c0).thinned(0.6));
    }
}
