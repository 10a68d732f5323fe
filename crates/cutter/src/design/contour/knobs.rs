//! Chooses the place, side and shape of each knob so that it too lies on colour boundaries.

use kurbo::{Affine, CubicBez, Point, Vec2};
use rand::RngExt;
use rayon::prelude::*;

use super::contrast::Contrast;
use super::{BATCH, is_smooth};
use crate::design::map::Map;
use crate::design::room::{NECK, Room};
use crate::design::{Random, line};
use crate::{CutterError, Progress};

/// Half the length of edge that a knob replaces.
const FOOT: f64 = 0.14;
/// The control points of a knob's cubic curves, without its feet and their handles.
const OUTLINE: [(f64, f64); 12] = [
    (-0.04, 0.025),
    (-0.064, 0.072),
    (-0.079, 0.101),
    (-0.108, 0.12),
    (-0.108, 0.165),
    (-0.108, 0.28),
    (0.108, 0.28),
    (0.108, 0.165),
    (0.108, 0.12),
    (0.079, 0.101),
    (0.064, 0.072),
    (0.04, 0.025),
];
const SIZES: [f64; 3] = [1.2, 0.98, 0.78];
const LEANS: [f64; 3] = [-0.3, 0.0, 0.3];
/// How many of an edge's best knobs are checked for room.
const CHECKED: usize = 12;
/// A piece gives up no knob for the sake of a boundary until it has this many knobs and sockets.
const LEAST_JOINTS: usize = 3;
/// A boundary is left whole if it has this much contrast, and a knob would have less than `SPOILT` of that.
const CLEAR: f32 = 2.0;
const SPOILT: f32 = 0.7;
/// Two pieces with this many joints each get another between them only if it has more than `PLAIN` contrast.
const ENOUGH_JOINTS: usize = 4;
const PLAIN: f32 = 1.5;
/// How much a knob is preferred that points into the larger of its two pieces.
const EVENING: f64 = 0.3;
/// The area that a knob counts for when knobs are shared out.
const WORTH: f64 = 0.15;

/// A knob in place of a stretch of an edge.
struct Knob {
    /// The points of the edge at which it begins and ends.
    feet: [usize; 2],
    placing: Affine,
    points_left: bool,
    contrast: f32,
    merit: f64,
}

pub fn add(map: &mut Map, contrast: &Contrast, random: &mut Random, progress: Progress) -> Result<(), CutterError> {
    let mut bulks = Vec::from_iter((0..map.pieces.len()).map(|piece| map.area(piece).max(0.0).sqrt()));
    let mut joints = vec![0; map.pieces.len()];
    let feet = [-FOOT, FOOT].map(|x| (Point::new(x, 0.0), Vec2::new(1.0, 0.0)));
    let samples = line::resampled(&outline(Affine::IDENTITY, feet), 0.055);
    let mut edges = map.free_edges();
    // The flattest come first, so that pieces have their joints by the time of the clearest boundaries.
    edges.sort_by_cached_key(|&edge| contrast.mean(&map.edges[edge].points).to_bits());
    for (done, batch) in edges.chunks(BATCH).enumerate() {
        progress.reach((done * BATCH) as f32 / edges.len() as f32)?;
        let bases = batch.par_iter().map(|&edge| line::resampled(&map.edges[edge].points, line::STEP * 0.6));
        let rated: Vec<_> = bases.map(|base| (choices(&base, &samples, contrast), base)).collect();
        for (&edge, (mut knobs, base)) in batch.iter().zip(rated) {
            let [Some(right), Some(left)] = map.edges[edge].owners else { continue };
            let fewest = joints[right].min(joints[left]);
            let least = least_contrast(contrast.mean(&base), fewest);
            knobs.retain(|knob| knob.contrast >= least);
            let leftwards = EVENING * (bulks[left] - bulks[right]);
            for knob in &mut knobs {
                knob.merit += random.random_range(0.0..0.06) + if knob.points_left { leftwards } else { -leftwards };
            }
            knobs.sort_unstable_by(|one, other| other.merit.total_cmp(&one.merit));
            knobs.truncate(if fewest < LEAST_JOINTS { usize::MAX } else { CHECKED });
            let (room, mut lines) = (Room::around(map, edge), knobs.iter().map(|knob| (knob.on(&base), knob)));
            if let Some((points, knob)) = lines.find(|(points, _)| is_smooth(points) && room.admits(points, NECK)) {
                map.edges[edge].points = points;
                let gain = if knob.points_left { WORTH } else { -WORTH };
                (bulks[right], bulks[left]) = (bulks[right] + gain, bulks[left] - gain);
                (joints[right], joints[left]) = (joints[right] + 1, joints[left] + 1);
            }
        }
    }
    Ok(())
}

/// The contrast that a knob needs on an edge with its `own`, if both pieces have at least this many joints.
fn least_contrast(own: f32, joints: usize) -> f32 {
    let for_boundary = if joints >= LEAST_JOINTS && own > CLEAR { SPOILT * own } else { 0.0 };
    for_boundary.max(if joints >= ENOUGH_JOINTS { PLAIN } else { 0.0 })
}

/// The knobs that `base` could have.
fn choices(base: &[Point], samples: &[Point], contrast: &Contrast) -> Vec<Knob> {
    let (last, mut knobs) = (base.len() - 1, Vec::new());
    let (step, on_base) =
        (line::length(base) / last as f64, Vec::from_iter(base.iter().map(|&at| contrast.in_cell(at))));
    let unit = f64::from(contrast.mean(base)) + 0.5;
    for size in SIZES {
        let span = (2.0 * FOOT * size / step).round() as usize;
        for first in (1..last.saturating_sub(span)).step_by(4) {
            let (from, to) = (base[first], base[first + span]);
            let forwards = line::heading(from, to) * size;
            let replaced = on_base[first..=first + span].iter().sum::<f32>() / (span + 1) as f32;
            let off_centre = ((first + span / 2) as f64 - last as f64 / 2.0) * step;
            for (lean, side) in LEANS.into_iter().flat_map(|lean| [(lean, 1.0), (lean, -1.0)]) {
                let (out, foot) = (forwards.turn_90() * side + forwards * lean, from.midpoint(to));
                let placing = Affine::new([forwards.x, forwards.y, out.x, out.y, foot.x, foot.y]);
                let own = samples.iter().map(|&at| contrast.in_cell(placing * at)).sum::<f32>() / samples.len() as f32;
                // Where the picture has no say, a knob is large, upright and central.
                let looks = 0.25 * size - 0.3 * lean * lean - 1.5 * off_centre.powi(2);
                let merit = f64::from(own - 0.35 * replaced) / unit + looks;
                knobs.push(Knob {
                    feet: [first, first + span],
                    placing,
                    points_left: side < 0.0,
                    contrast: own,
                    merit,
                });
            }
        }
    }
    knobs
}

impl Knob {
    fn on(&self, base: &[Point]) -> Vec<Point> {
        let knob = outline(self.placing, self.feet.map(|foot| (base[foot], line::tangent(base, foot))));
        line::resampled(&[&base[..self.feet[0]], &knob, &base[self.feet[1] + 1..]].concat(), line::STEP * 0.6)
    }
}

/// A knob between two feet, at each of which the edge has a direction.
fn outline(placing: Affine, [(from, leaving), (to, arriving)]: [(Point, Vec2); 2]) -> Vec<Point> {
    let handle = line::distance(from, to) / 4.0;
    let own = OUTLINE.map(|at| placing * Point::from(at));
    let controls = [&[from, from + leaving * handle], &own[..], &[to - arriving * handle, to]].concat();
    let mut points = vec![from];
    for curve in controls.windows(4).step_by(3) {
        line::add_curve(&mut points, CubicBez::new(curve[0], curve[1], curve[2], curve[3]));
    }
    points
}
