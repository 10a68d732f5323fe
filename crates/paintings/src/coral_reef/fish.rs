//! One fish, seen from the side.

use super::patch::Patch;
use super::pose::Pose;
use super::species::{Marking, Species};
use crate::toolkit::{Canvas, Point, Random, brush, hex, lerp, pt, ramp, shapes};

/// The length below which a fish's fin rays and fine shading would not show.
const DETAILED: f32 = 45.0;

/// Paints a fish whose length is the pose's size.
pub fn paint(canvas: &mut Canvas, random: &mut Random, species: &Species, pose: Pose) {
    let Species { depth, snout, sail: (sail, trail), fork, .. } = *species;
    let flank = |side: f32| {
        let brow = (lerp(0.49, 0.41, snout), lerp(0.5, 0.14, snout));
        [
            (0.5, 0.04),
            brow,
            (0.31, lerp(0.92, 0.78, snout)),
            (0.16, 1.06),
            (0.01, 1.02),
            (-0.13, 0.8),
            (-0.24, 0.24),
            (-0.32, 0.2),
        ]
        .map(|(x, y)| (x, side * y * depth + 0.03 * (x - 0.2).max(0.0) / 0.3))
    };
    let body = pose.patch(&flank(-1.0), &flank(1.0));
    let [fin_colour, edge, tail_colour] = species.fins;
    let (flick, spread) = (random.spread(0.03), 0.11 + depth * 0.22);
    let tail = pose.patch(
        &[(-0.29, -0.2 * depth), (-0.29, 0.2 * depth)],
        &[(-1.0, -0.5), (-0.6, 0.3), (0.0, 1.0), (0.6, 0.3), (1.0, -0.5)]
            .map(|(y, notch)| (fork * notch - 0.49, y * spread + flick)),
    );
    fin(canvas, &tail, pose, tail_colour, edge);
    for (side, start, height, trail) in [(-1.0, 0.27, sail, trail), (1.0, 0.07, sail.min(0.12), trail.min(0.15))] {
        let root = [(start, 0.7), (lerp(start, -0.22, 0.5), 0.8), (-0.22, 0.25)].map(|(x, y)| (x, side * y * depth));
        let rim = [
            (start, depth * 0.8),
            (start - 0.13, depth + height * 0.6),
            (-0.04 - trail * 0.4, depth + height * 0.95),
            (-0.24 - trail, depth * 0.66 + height * (0.9 + trail)),
            (-0.25 - trail.min(0.1) * 0.3, depth * 0.36),
        ];
        fin(canvas, &pose.patch(&root, &rim.map(|(x, y)| (x, side * y))), pose, fin_colour, edge);
    }
    let pelvic = [(0.24, depth * 0.8), (0.16, depth + 0.07), (0.08, depth + 0.1), (0.13, depth * 0.8)];
    canvas.fill(&pose.points(&pelvic), pose.colour(fin_colour).toned(0.85));
    if pose.size > DETAILED {
        canvas.line(&body.outline(), 1.6, pose.colour(0x181448).thinned(0.6));
    }
    body.shade(canvas, if pose.size > DETAILED { 9 } else { 3 }, |across| pose.veil(ramp(species.skin, across)));
    for marking in species.markings {
        mark(canvas, random, &body, pose, marking);
    }
    if pose.size > DETAILED {
        body.glaze(canvas, 1.0, 0.4, pose.colour(0x28308c).thinned(0.085));
        body.glaze(canvas, 0.0, 0.2, pose.colour(0xf8fff0).thinned(0.11));
        let gill = shapes::trace(8, |down| body.at(0.3 + 0.16 * down * (1.0 - down), lerp(0.3, 0.88, down)));
        canvas.fill(&shapes::taper(&gill, 0.3, pose.size * 0.012), pose.colour(0x301840).thinned(0.35));
        canvas.line(&[body.at(0.0, 0.5), body.at(0.1, 0.66)], pose.size * 0.008, pose.colour(0x401838));
        let pectoral = pose.patch(&[(0.2, 0.02), (0.2, 0.065)], &[(0.06, -0.01), (0.02, 0.08), (0.11, 0.14)]);
        fin(canvas, &pectoral, pose, tail_colour, edge);
    }
    pose.eye(canvas, body.at(0.205 + 0.03 * snout, 0.36), 0.028, 0xffe8a0);
}

/// Paints a fin, whose patch runs across from its root to its rim.
fn fin(canvas: &mut Canvas, fin: &Patch, pose: Pose, colour: u32, edge: u32) {
    canvas.fill(&fin.outline(), pose.colour(colour).thinned(0.92));
    if pose.size > DETAILED {
        for ray in 0..13 {
            let along = (ray as f32 + 0.5) / 13.0;
            let shade = pose.veil(hex(colour).mix(hex(0x401858), 0.5)).thinned(0.55);
            canvas.fill(&shapes::taper(&[fin.at(along, 0.0), fin.at(along, 0.95)], pose.size * 0.008, 0.3), shade);
        }
    }
    canvas.fill(&fin.strip(0.91, 1.0), pose.colour(edge));
}

fn mark(canvas: &mut Canvas, random: &mut Random, body: &Patch, pose: Pose, marking: &Marking) {
    match *marking {
        Marking::Bar(from, to, bow, colour) => canvas.fill(&body.bar(from, to, bow), pose.colour(colour)),
        Marking::Stripes(count, slant, colour) => {
            for stripe in 0..count {
                let across = (stripe as f32 + 0.7) / (count as f32 + 1.0) - slant * 0.4;
                let spine = shapes::arc(pt(0.25, across), pt(1.0, across + slant), pt(0.0, 0.0));
                canvas.fill(&body.wrap(&shapes::taper(&spine, 0.036, 0.05)), pose.colour(colour));
            }
        }
        Marking::Blotch(drawing, colour) => {
            let outline = shapes::rounded(&shapes::rounded(&shapes::placed(drawing, pt(0.0, 0.0), pt(1.0, 1.0))));
            canvas.fill(&body.wrap(&outline), pose.colour(colour));
        }
        Marking::Spots(colour) => {
            for spot in staggered(14, 6) {
                let centre = body.at(spot.x * 0.85 + 0.12, spot.y) + random.in_disc() * (pose.size * 0.012);
                canvas.fill(&shapes::ellipse(centre, pt(0.008, 0.008) * pose.size), pose.colour(colour));
            }
        }
        Marking::Scales(colour) if pose.size > DETAILED => {
            for spot in staggered(13, 7) {
                let (along, across) = (spot.x * 0.56 + 0.34, spot.y);
                let reach = (body.at(along, across + 0.07) - body.at(along, across - 0.07)) * 0.5;
                brush::dab(canvas, body.at(along, across), reach, pose.size * 0.012, pose.colour(colour).thinned(0.75));
            }
        }
        Marking::Scales(_) => {}
        Marking::Streamer(colour) => {
            let ribbon = pose.patch(
                &[(0.22, -0.27), (0.1, -0.56), (-0.2, -0.72), (-0.62, -0.62)],
                &[(-0.03, -0.29), (-0.02, -0.5), (-0.22, -0.68), (-0.62, -0.615)],
            );
            ribbon.shade(canvas, 3, |across| pose.colour(colour).mix(pose.colour(0xffe060), across * 0.6));
        }
    }
}

/// Places in the unit square, laid like bricks on end.
fn staggered(columns: usize, rows: usize) -> impl Iterator<Item = Point> {
    (0..columns * rows).map(move |index| {
        let (column, row) = (index / rows, index % rows);
        pt(column as f32 / columns as f32, (row as f32 + 0.4 + 0.5 * (column % 2) as f32) / (rows as f32 + 0.3))
    })
}
