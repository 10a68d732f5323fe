//! Stony corals that grow as domes and shelves, and the rock beneath them.

use super::pigment::{Pigment, WHEEL};
use crate::toolkit::{Canvas, Noise, Point, Random, brush, pt, shapes};

/// How much lighter than its middle a ball is at a spot on the unit disc.
fn roundness(spot: Point) -> f32 {
    -0.14 * spot.x - 0.27 * spot.y - 0.12 * spot.dot(spot)
}

fn dome(canvas: &mut Canvas, random: &mut Random, centre: Point, radii: Point, pigment: Pigment, tone: f32) {
    let outline = shapes::rounded(&shapes::blob(random, centre, radii * 1.06, 0.04));
    let sunward = pt(-0.4, -0.9).stretched(radii);
    canvas.blend(&outline, (centre + sunward, pigment.at(tone + 0.2)), (centre - sunward, pigment.at(tone - 0.3)));
}

/// Paints a rock with patches of `crust` growing on it.
pub fn boulder(canvas: &mut Canvas, random: &mut Random, top: Point, size: f32, stone: Pigment, crust: Pigment) {
    let (centre, radii) = (top + pt(0.0, size * 0.12), pt(1.05, 0.55) * size);
    for (rise, share, tone) in [(0.0, 1.0, 0.12), (0.14, 0.85, 0.27), (0.3, 0.62, 0.44)] {
        canvas.fill(&shapes::blob(random, centre - radii * (rise * 0.7), radii * share, 0.22), stone.at(tone));
    }
    for _ in 0..5 {
        let colony = random.in_disc() * 0.8;
        for _ in 0..(size * 0.25) as usize {
            let (spot, radius) = (colony + random.in_disc() * 0.28, size * random.between(0.03, 0.07));
            let colour = crust.at(0.45 + roundness(spot) + random.spread(0.16));
            brush::dab(canvas, centre + spot.stretched(radii), pt(radius, 0.0), radius * 1.6, colour);
        }
    }
}

/// Paints a brain coral. Its maze is quarter circles, joined at random on a grid that is wrapped round the dome.
pub fn brain(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    let (centre, radii) = (foot - pt(0.0, 0.22 * size), pt(0.5, 0.38) * size);
    dome(canvas, random, centre, radii, pigment, 0.26);
    let (warp, twist, reach) = (Noise::new(random), random.fraction(), if size > 60.0 { 7 } else { 4 });
    let on_disc = |grid: Point| {
        let flat = (grid + pt(warp.at(grid.x / 2.0, grid.y / 2.0), warp.at(grid.y / 2.0, grid.x / 2.0 + 9.0)) * 0.5)
            .turned(twist)
            * (1.0 / reach as f32);
        flat.unit() * Point::heading(flat.length().min(1.0) * 0.25).y
    };
    for row in -reach..reach {
        for column in -reach..reach {
            let middle = pt(column as f32 + 0.5, row as f32 + 0.5);
            let (first, spot) = (random.pick(&[0.0, 0.25]), on_disc(middle));
            if middle.length() > reach as f32 * 0.92 {
                continue;
            }
            for start in [first, first + 0.5] {
                let corner = middle - pt(0.5, 0.5).turned(start);
                let ridge = shapes::trace(5, |share| {
                    centre + on_disc(corner + Point::heading(start - 0.02 + share * 0.29) * 0.5).stretched(radii)
                });
                let width = size * 0.3 / reach as f32 * (1.0 - 0.55 * spot.dot(spot));
                canvas.fill(&shapes::taper(&ridge, width, width), pigment.at(0.72 + roundness(spot)));
            }
        }
    }
}

/// Spots on the unit disc, evenly apart and from the rim inwards, as the seeds of a sunflower are.
fn sunflower(count: usize) -> impl Iterator<Item = Point> {
    (0..count).rev().map(move |seed| Point::heading(seed as f32 * 0.382) * (seed as f32 / count as f32).sqrt())
}

pub fn cauliflower(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    let (centre, radii) = (foot - pt(0.0, 0.18 * size), pt(0.42, 0.3) * size);
    dome(canvas, random, centre, radii, pigment, 0.1);
    for spot in sunflower(if size > 50.0 { 64 } else { 24 }) {
        let spot = spot + random.in_disc() * 0.06;
        let (root, tone) = (centre + spot.stretched(radii) * 0.85, 0.62 + roundness(spot));
        let (reach, radius) = ((spot - pt(0.0, 0.6)) * (size * 0.09), (size * random.between(0.038, 0.056)).max(2.5));
        canvas.fill(&shapes::taper(&[root, root + reach], radius * 1.4, radius * 2.0), pigment.at(tone - 0.28));
        for (shift, share, lift) in [(0.0, 1.0, -0.12), (0.2, 0.72, 0.08), (0.4, 0.34, 0.3)] {
            let knob = shapes::ellipse(root + reach - pt(0.5, 1.0) * (shift * radius), pt(share, share) * radius);
            canvas.fill(&knob, pigment.at(tone + lift));
        }
    }
}

pub fn button_polyps(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    let (centre, radii) = (foot - pt(0.0, 0.16 * size), pt(0.44, 0.3) * size);
    let mouth = Pigment { tones: random.pick(&WHEEL), ..pigment };
    dome(canvas, random, centre, radii, pigment, 0.12);
    for spot in sunflower(if size > 50.0 { 26 } else { 10 }) {
        let (middle, tone) = (centre + (spot + random.in_disc() * 0.08).stretched(radii), 0.7 + roundness(spot));
        let disc = pt(1.0, 0.8) * (size * random.between(0.055, 0.08));
        canvas.fill(&shapes::ellipse(middle + pt(0.0, disc.y * 0.3), disc * 1.25), pigment.at(tone - 0.5));
        for ray in 0..13 {
            let spoke = Point::heading(ray as f32 / 13.0).stretched(disc);
            brush::dab(canvas, middle + spoke * 0.9, spoke * 0.45, disc.x * 0.34, pigment.at(tone + 0.08));
        }
        canvas.fill(&shapes::ellipse(middle, disc * 0.6), mouth.at(tone - 0.2));
        canvas.fill(&shapes::ellipse(middle, disc * 0.24), mouth.at(tone + 0.3));
    }
}

pub fn plates(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    let (frill, tilt) = (Noise::new(random), random.spread(0.025));
    for tier in 0..4 {
        let height = tier as f32;
        let aside = random.between(0.05, 0.22) * if tier % 2 == 0 { 1.0 } else { -1.0 };
        let (centre, radius) = (foot + pt(aside, -0.02 - 0.14 * height) * size, size * (0.5 - 0.055 * height));
        let at = |turns: f32, out: f32| {
            let spoke = Point::heading(turns);
            let wave = frill.at(spoke.x * 3.5 + 9.0 * height, spoke.y * 3.5) * out;
            centre
                + (spoke.stretched(pt(1.0, 0.34)) * (1.0 + 0.12 * wave) + pt(0.0, 0.05 * wave)).turned(tilt)
                    * (radius * out)
        };
        let ring = |out: f32, drop: f32| shapes::trace(44, |turns| at(turns, out) + pt(0.0, drop * size));
        let tone = 0.44 + 0.06 * height;
        canvas.fill(&ring(0.88, 0.1), pigment.at(0.0).thinned(0.6));
        canvas.fill(&ring(0.98, 0.03), pigment.at(tone - 0.26));
        for (out, lift) in [(1.0, 0.42), (0.92, 0.14), (0.76, 0.03), (0.55, -0.08), (0.3, -0.2)] {
            canvas.fill(&ring(out, 0.0), pigment.at(tone + lift));
        }
        for _ in 0..(size * 0.7) as usize {
            let (turns, out) = (random.fraction(), random.between(0.35, 0.82));
            let (place, colour) = (at(turns, out), pigment.at(tone + random.pick(&[-0.2, 0.3])).thinned(0.7));
            brush::dab(
                canvas,
                place,
                (place - centre).unit() * ((place - centre).length() * 0.2),
                size * 0.012,
                colour,
            );
        }
    }
}
