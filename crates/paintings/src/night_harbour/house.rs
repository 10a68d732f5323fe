//! The merchants' houses along the quays.

use super::lights::{self, AMBER, lit};
use super::pen::{Drawing, Pen};
use super::scene::Scene;
use super::windows;
use crate::toolkit::{Canvas, Colour, Random, WIDTH, brush, hex, pt, shapes};

/// The colours of the houses, ordered so that near neighbours differ.
const PAINTS: [u32; 9] = [0xe83830, 0x2890e0, 0xffa018, 0x20a888, 0xf06898, 0x3858d8, 0x8858d0, 0xf87428, 0x48c0d8];
const TRIM: Colour = hex(0xfff8ec);

/// The right half of each gable, from the eaves to the top, in half widths: stepped, bell, neck and pointed.
const GABLES: [Drawing; 4] = [
    &[
        (1.0, 0.0),
        (1.0, 0.3),
        (0.75, 0.3),
        (0.75, 0.62),
        (0.5, 0.62),
        (0.5, 0.94),
        (0.22, 0.94),
        (0.22, 1.3),
        (0.0, 1.3),
    ],
    &[(1.0, 0.0), (0.98, 0.16), (0.76, 0.24), (0.6, 0.45), (0.53, 0.8), (0.46, 1.05), (0.26, 1.24), (0.0, 1.3)],
    &[(1.0, 0.0), (0.96, 0.26), (0.78, 0.32), (0.62, 0.5), (0.45, 0.62), (0.45, 1.05), (0.58, 1.08), (0.0, 1.4)],
    &[(1.04, -0.04), (0.78, 0.33), (0.52, 0.7), (0.26, 1.07), (0.0, 1.44)],
];

pub fn paint_rows(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let mut turn = random.below(36);
    let rows = [(scene.bridge.start, -40.0), (scene.bridge.end, scene.fair.start), (scene.fair.end, WIDTH + 40.0)];
    for (start, end) in rows {
        let (mut x, direction) = (start, (end - start).signum());
        while (end - x) * direction > 35.0 {
            let bays = random.pick(&[2, 3, 3, 4]);
            let half = 12.0 + bays as f32 * 7.5;
            let middle = x + direction * half * scene.scale(x + direction * half);
            turn += 1 + usize::from(random.bool(0.25));
            house(canvas, random, Pen::on_quay(scene, middle), bays, half, turn);
            x = middle + direction * half * scene.scale(middle);
        }
    }
}

fn house(canvas: &mut Canvas, random: &mut Random, pen: Pen, bays: usize, half: f32, turn: usize) {
    let (paint, floors) = (hex(PAINTS[turn % PAINTS.len()]), random.pick(&[2, 3, 3, 4]));
    let eaves = 42.0 + floors as f32 * 29.0;
    paint_roof(canvas, random, pen, half, eaves);
    let (gable, rise) = (GABLES[turn % GABLES.len()], half.max(33.0));
    let side = |sign: f32| gable.iter().map(move |&(x, y)| (x * half * sign, eaves + y * rise));
    let skyline: Vec<(f32, f32)> = side(1.0).chain(side(-1.0).rev()).collect();
    let wall = pen.points(&[&skyline[..], &[(-half, 0.0), (half, 0.0)]].concat());
    let warmth = |height: f32| 0.95 - 0.9 * height / (eaves + rise);
    canvas.blend(&wall, (pen.at(0.0, 0.0), lit(paint, 0.95)), (pen.at(0.0, eaves + rise), lit(paint, 0.05)));
    for _ in 0..(half * eaves / 16.0) as usize {
        let (x, y) = (random.spread(half - 4.0), random.below((eaves / 3.0) as usize) as f32 * 3.0);
        pen.block(
            canvas,
            (x, y),
            (random.between(4.0, 8.0), 2.2),
            lit(paint, warmth(y)).varied(random, 0.12).thinned(0.7),
        );
    }
    pen.block(canvas, (half - 1.5, 0.0), (3.0, eaves), hex(0x201050).thinned(0.55));
    pen.line(canvas, &skyline, 2.8, lit(TRIM, 0.5));
    let shutters = (bays < 4 && random.bool(0.45)).then(|| hex(PAINTS[(turn + 3) % PAINTS.len()]).toned(0.7));
    let (is_arched, has_flowers) = (random.bool(0.4), random.bool(0.55));
    for floor in 0..floors {
        let y = 46.0 + floor as f32 * 29.0;
        pen.block(canvas, (0.0, y - 7.5), (half * 2.0, 1.6), hex(0x201050).thinned(0.3));
        pen.block(canvas, (0.0, y - 6.0), (half * 2.0, 1.4), lit(TRIM, warmth(y)).thinned(0.8));
        for bay in 0..bays {
            let x = ((bay as f32 + 0.5) / bays as f32 - 0.5) * (half * 2.0 - 8.0);
            let style = windows::Style { frame: lit(TRIM, warmth(y)), shutters, is_arched, has_flowers };
            windows::window(canvas, random, pen.moved(x, y, 1.0), style);
        }
    }
    let attic = windows::Style { frame: lit(TRIM, 0.5), shutters, is_arched: true, has_flowers: false };
    for bay in 0..bays.max(3) - 2 {
        let x = (bay as f32 - (bays.max(3) - 3) as f32 / 2.0) * 19.0;
        windows::window(canvas, random, pen.moved(x, eaves + 3.0, 0.9), attic);
    }
    pen.disc(canvas, (0.0, eaves + rise * 0.95), 3.6, attic.frame);
    pen.disc(canvas, (0.0, eaves + rise * 0.95), 2.4, AMBER);
    windows::shop(canvas, random, pen, half, hex(PAINTS[(turn + 4) % PAINTS.len()]));
    if random.bool(0.7) {
        for ends in skyline.windows(2) {
            let [from, to] = [ends[0], ends[1]].map(|(x, y)| pen.at(x, y));
            let count = ((to - from).length() / pen.scale / 7.0 + 0.5) as usize;
            for bulb in 0..count {
                lights::bulb(canvas, from.towards(to, bulb as f32 / count as f32), 1.2 * pen.scale, AMBER);
            }
        }
    }
}

fn paint_roof(canvas: &mut Canvas, random: &mut Random, pen: Pen, half: f32, eaves: f32) {
    let (tiles, courses) = (hex(random.pick(&[0xc84838, 0x5868b0, 0xa03858, 0x38888c])), 6 + random.below(3));
    let (chimney, ridge) = (half * random.pick(&[-0.66, 0.66]), eaves + courses as f32 * 4.0);
    for puff in 0..9 {
        let rise = puff as f32;
        let centre = pen.at(chimney + rise * rise * 0.35 + random.spread(2.0), ridge + 17.0 + rise * 4.5);
        let radii = pt(3.0 + rise * 0.9, 3.0 + rise * 0.4) * pen.scale;
        canvas.fill(&shapes::blob(random, centre, radii, 0.25), hex(0xd8d0f8).thinned(0.3 - rise * 0.027));
    }
    pen.block(canvas, (chimney, ridge), (8.0, 11.0), lit(hex(0xc86048), 0.3));
    pen.block(canvas, (chimney, ridge + 10.0), (10.0, 2.5), lit(TRIM, 0.2));
    pen.block(canvas, (0.0, eaves - 1.0), (half * 2.0, ridge - eaves + 1.0), lit(tiles.toned(0.5), 0.0));
    for course in 0..courses {
        for tile in 0..(half / 2.5) as usize {
            let centre = pen.at(2.8 - half + tile as f32 * 5.0, eaves + 2.0 + course as f32 * 4.0);
            let colour = lit(tiles, 0.1 + course as f32 * 0.05).varied(random, 0.05);
            brush::dab(canvas, centre, pt(2.6 * pen.scale, 0.0), 3.2 * pen.scale, colour);
        }
    }
}
