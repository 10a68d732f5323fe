//! Snowy mountains, and the upper town on the hill below them.

use super::lights::{self, FLAME};
use super::pen::Pen;
use super::scene::Scene;
use crate::toolkit::{Canvas, Noise, Point, Random, WIDTH, brush, hex, pt, ramp, shapes};

const SNOW: &[u32] = &[0x1c1c68, 0x303890, 0x5060c0, 0x8494e4, 0xc8ccf8];
const FOOT: f32 = 690.0;

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for peak in [0, 6, 2, 4, 7, 1, 5, 3] {
        let x = (peak as f32 + random.fraction()) * WIDTH / 8.0;
        // The range dips behind the windmill, to show it against the dusk.
        let height = random.between(0.75, 1.1) * (70.0 + (x - scene.windmill).abs().min(380.0) * 0.42);
        mountain(canvas, random, scene, pt(x, 530.0 - height), height + 40.0);
    }
    let hill = Noise::new(random);
    let crest = |x: f32| 522.0 - (x - scene.windmill).abs().min(500.0) * 0.15 + 16.0 * hill.rough(x / 130.0, 0.5);
    let mut outline = shapes::trace(100, |share| pt(share * WIDTH, crest(share * WIDTH)));
    outline.extend([pt(WIDTH, FOOT), pt(0.0, FOOT)]);
    canvas.fill(&outline, hex(0x181c58));
    for row in 0..9 {
        for _ in 0..95 {
            let x = random.between(0.0, WIDTH);
            let pen = Pen::new(pt(x, crest(x) + 4.0 + row as f32 * 11.0), 0.7 + row as f32 * 0.07, 1.0);
            if random.bool(0.85 - row as f32 * 0.09) { fir(canvas, random, pen) } else { cottage(canvas, random, pen) }
        }
    }
}

fn mountain(canvas: &mut Canvas, random: &mut Random, scene: &Scene, summit: Point, height: f32) {
    let crags = Noise::new(random);
    let ridge = |spread: f32| {
        shapes::trace(24, |down| {
            let wander = crags.rough(down * 5.0, spread * 9.0) * 42.0 * (down * 4.0).min(1.0);
            summit + pt(spread * height * down + wander, height * down)
        })
    };
    let (moonward, base) = ((scene.moon.x - summit.x).signum(), summit + pt(0.0, height));
    let mist = ramp(scene.sky, 0.6);
    canvas.blend(&shapes::band(&ridge(-1.35), &ridge(1.35)), (summit, ramp(SNOW, 0.36)), (base, mist.toned(0.6)));
    let face = shapes::band(&ridge(1.35 * moonward), &ridge(-0.12 * moonward));
    canvas.blend(&face, (summit, ramp(SNOW, 1.0)), (base, mist));
    for _ in 0..(height * 2.0) as usize {
        let (down, side) = (random.between(0.1, 0.9), random.spread(1.15));
        let tone = if side * moonward > 0.0 { random.pick(&[0.2, 0.35, 0.85]) } else { random.pick(&[0.0, 0.1, 0.55]) };
        let reach = pt(side + random.spread(0.4), 1.0).unit() * random.between(3.0, 10.0);
        let colour = ramp(SNOW, tone - 0.3 * down).thinned(0.8);
        brush::dab(canvas, summit + pt(side, 1.0) * (height * down), reach, random.between(1.2, 3.6), colour);
    }
}

fn fir(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    let (height, green) = (random.between(16.0, 28.0), hex(0x143c60).varied(random, 0.04));
    for (base, half) in [(0.0, 7.0), (0.3, 5.4), (0.58, 3.6)] {
        let (low, high) = (base * height, (base + 0.45) * height);
        pen.fill(canvas, &[(-half, low), (0.0, high), (half, low)], green);
        pen.fill(canvas, &[(-half, low), (0.0, high), (-half * 0.3, low + 1.0)], green.toned(1.6));
    }
}

fn cottage(canvas: &mut Canvas, random: &mut Random, pen: Pen) {
    let wall = lights::lit(hex(random.pick(&[0xe85048, 0xf8c050, 0xe8e0e8, 0x58a8d0])), random.between(0.15, 0.5));
    pen.fill(canvas, &[(-8.0, 0.0), (-8.0, 11.0), (0.0, 19.0), (8.0, 11.0), (8.0, 0.0)], wall);
    pen.block(canvas, (13.0, 0.0), (10.0, 11.0), wall.toned(0.7));
    pen.fill(canvas, &[(0.0, 19.5), (11.0, 19.5), (19.5, 10.0), (8.5, 10.0)], hex(0x6868b8).varied(random, 0.07));
    for place in [(-3.6, 4.0), (3.6, 4.0), (0.0, 11.0), (13.0, 4.0)] {
        pen.block(canvas, place, (3.0, 4.0), ramp(FLAME, random.between(0.3, 0.9)));
    }
}
