//! Cuts that mislead: straight edges inside the puzzle, and corners that belong to two pieces.

use kurbo::Point;
use rand::seq::SliceRandom;

use crate::design::layout::Layout;
use crate::design::map::{Map, Way};
use crate::design::split::{self, Stroke};
use crate::design::{Random, line, merge};
use crate::{CutterError, Progress};

/// There is one false edge for this many pieces.
const PIECES_PER_FALSE_EDGE: usize = 24;
/// A false edge needs a part this large, so that the pieces along it can still interlock elsewhere.
const LEAST_AREA: f64 = 3.5;

/// `map` has parts of several pieces each.
pub fn add(map: &mut Map, layout: &Layout, random: &mut Random, progress: Progress) -> Result<(), CutterError> {
    let border = layout.frame.shape.0[0].len() - 1;
    let corner = |index: usize| [0, 1, 2].map(|step| layout.frame.shape.0[0][(index + step) % border]);
    let is_sharp = |[a, b, c]: &[Point; 3]| line::heading(*a, *b).cross(line::heading(*b, *c)) > 0.9;
    for [_, corner, _] in (0..border).map(corner).filter(is_sharp) {
        let holder = map.edges.iter().find(|edge| edge.is_fixed && edge.points.contains(&corner));
        let Some(piece) = holder.and_then(|edge| edge.owners[0].or(edge.owners[1])) else { continue };
        for stroke in [Stroke::Flowing, Stroke::Straight, Stroke::Straight] {
            if split::split(map, piece, stroke, Some(corner), random).is_some() {
                break;
            }
            // A larger part has more room for the cut.
            merge::with_best_neighbour(map, piece);
        }
    }

    let is_inside = |way: &Way| map.owner(way.reversed()).is_some();
    let mut parts =
        Vec::from_iter((layout.figures.len()..map.pieces.len()).filter(|&part| map.area(part) >= LEAST_AREA));
    parts.shuffle(random);
    // Next to the real border, a false one would deceive nobody.
    parts.sort_by_key(|&part| !map.pieces[part].ways.iter().all(is_inside));
    let mut left = layout.count.div_ceil(PIECES_PER_FALSE_EDGE);
    for part in parts {
        progress.reach(0.0)?;
        if left > 0 && (0..4).any(|_| split::split(map, part, Stroke::FalseBorder, None, random).is_some()) {
            left -= 1;
        }
    }
    Ok(())
}
