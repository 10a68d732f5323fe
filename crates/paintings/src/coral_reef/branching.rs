//! Corals that fork like trees.

use super::pigment::Pigment;
use crate::toolkit::{Canvas, Point, Random, brush, lerp, pt, shapes};

/// One length of a branch, between two forks.
struct Twig {
    from: Point,
    to: Point,
    /// How young the twig is, from 0 at the trunk to 1 at the tips.
    youth: f32,
}

/// Grows twigs that fork `generations` times, by about `splay` turns, each `shrink` times as long as its parent.
fn grow(random: &mut Random, foot: Point, trunk: Point, generations: usize, splay: f32, shrink: f32) -> Vec<Twig> {
    let mut twigs = vec![Twig { from: foot, to: foot + trunk, youth: 0.0 }];
    let mut parents = 0..1;
    for generation in 1..=generations {
        for parent in parents.clone() {
            let (from, reach) = (twigs[parent].to, twigs[parent].to - twigs[parent].from);
            for side in [-1.0, 1.0] {
                let heading = reach.turned(side * splay * random.between(0.35, 1.4)).unit() + trunk.unit() * 0.18;
                let to = from + heading.unit() * (reach.length() * shrink * random.between(0.78, 1.22));
                twigs.push(Twig { from, to, youth: generation as f32 / generations as f32 });
            }
        }
        parents = parents.end..twigs.len();
    }
    twigs
}

/// A rod with a rounded far end.
fn finger(from: Point, to: Point, root: f32, tip: f32) -> [Point; 8] {
    let (along, side) = ((to - from).unit(), (to - from).unit().across());
    let (base, end) = (|x: f32| from + side * (x * root), |x: f32, y: f32| to + (side * x + along * y) * tip);
    [base(-0.5), end(-0.5, 0.0), end(-0.35, 0.35), end(0.0, 0.5), end(0.35, 0.35), end(0.5, 0.0), base(0.5), from]
}

pub fn staghorn(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    for (lean, tone) in [(-0.05, -0.2), (0.07, -0.2), (-0.16, -0.05), (0.17, -0.1), (0.0, 0.06)] {
        let trunk = pt(0.0, -0.27 * size).turned(lean + random.spread(0.02)) * (1.0 - tone);
        for Twig { from, to, youth } in grow(random, foot, trunk * 0.9, 3, 0.075, 0.84) {
            let (width, tone) = (size * lerp(0.085, 0.048, youth), tone + 0.3 + 0.36 * youth);
            let sunward = pt(-0.16, -0.12) * width;
            canvas.fill(&finger(from, to, width, width * 0.82), pigment.at(tone - 0.2));
            canvas.fill(&finger(from + sunward, to + sunward, width * 0.6, width * 0.5), pigment.at(tone + 0.04));
            if youth > 0.9 {
                canvas.fill(&finger(from.towards(to, 0.8), to, width * 0.7, width * 0.7), pigment.at(tone + 0.3));
            }
            for _ in 0..(size / 26.0) as usize {
                let polyp = from.towards(to, random.fraction()) + random.in_disc() * (width * 0.45);
                brush::dab(canvas, polyp, pt(0.0, width * 0.16), width * 0.24, pigment.at(tone + 0.25));
            }
        }
    }
}

pub fn sea_fan(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    let (lean, generations) = (random.spread(0.04), if size > 60.0 { 6 } else { 4 });
    for rib in [-0.13, 0.13, -0.05, 0.05] {
        let trunk = pt(0.0, -0.27 * size).turned(lean + rib) * (1.1 - rib.abs() * 1.6);
        let twigs = grow(random, foot, trunk, generations, 0.062, 0.76);
        for &Twig { from, to, youth } in twigs.iter().filter(|twig| (0.3..0.9).contains(&twig.youth)) {
            // The mesh between the twigs is too fine to draw.
            brush::dab(
                canvas,
                from.towards(to, 0.8),
                to - from,
                size * 0.085,
                pigment.at(0.25 + youth * 0.3).thinned(0.36),
            );
        }
        for &Twig { from, to, youth } in twigs.iter().rev() {
            let width = size * (0.007 + 0.022 * (1.0 - youth) * (1.0 - youth));
            canvas.fill(&finger(from, to, width * 1.2, width), pigment.at(0.22 + 0.6 * youth + random.spread(0.1)));
        }
    }
}

pub fn tree_coral(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, pigment: Pigment) {
    let trunk = pt(random.spread(0.05), -0.22) * size;
    let twigs = grow(random, foot, trunk, 4, 0.105, 0.82);
    for &Twig { from, to, youth } in &twigs {
        let width = size * lerp(0.1, 0.02, youth);
        canvas.fill(&finger(from, to, width * 1.2, width), pigment.at(0.6));
        canvas.fill(&finger(from, to, width * 0.6, width * 0.5), pigment.at(0.92));
    }
    for twig in twigs.iter().rev().filter(|twig| twig.youth > 0.6) {
        let (radius, tone) = (size * random.between(0.07, 0.1), 0.36 + 0.3 * (foot.y - twig.to.y) / size);
        canvas.fill(&shapes::blob(random, twig.to, pt(radius, radius) * 0.9, 0.2), pigment.at(tone - 0.26));
        for _ in 0..(size * 0.24) as usize {
            let spot = random.in_disc();
            let colour = pigment.at(tone - 0.15 * spot.x - 0.26 * spot.y + random.spread(0.14));
            brush::dab(canvas, twig.to + spot * radius, spot.unit() * (radius * 0.26), radius * 0.28, colour);
        }
    }
}
