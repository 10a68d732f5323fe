//! Closes the gaps at the loose ends of lines, and adds the page's edge if lines reach it.

use kurbo::{Line, ParamCurve, Point, Rect, Vec2};

use super::depth_in;
use super::network::Network;
use crate::import::PIECE;
use crate::import::grid::nearest;
use crate::{CutterError, Progress};

const WIDEST_GAP: f64 = 0.06 * PIECE;
/// The widest gap that is closed at a corner where two lines end together.
const WIDEST_GAP_AT_CORNER: f64 = 0.02 * PIECE;
/// A loose end that is shorter than this overshoots a border, and does not make one of the page's edge.
const LONGEST_OVERSHOOT: f64 = 0.35 * PIECE;

pub(super) struct Gaps {
    pub is_bridged: bool,
    /// The end of the longest line that still ends in the open.
    pub open_end: Option<Point>,
}

struct LooseEnd {
    at: Point,
    direction: Vec2,
    /// The length of the line back to a junction, or to its other end.
    length: f64,
    /// The line's other end, if it meets nothing.
    other_end: Option<Point>,
}

pub(super) fn close(network: &mut Network, progress: Progress) -> Result<Gaps, CutterError> {
    let mut is_bridged = bridge(network, progress)?;
    let (mut ends, page) = (loose_ends(network), network.page);
    let is_at_edge = |point: Point| depth_in(page, point) < WIDEST_GAP;
    let reaches =
        |end: &&LooseEnd| is_at_edge(end.at) && end.length > LONGEST_OVERSHOOT && end.other_end.is_none_or(is_at_edge);
    if ends.iter().filter(reaches).count() >= 2 {
        let Rect { x0, y0, x1, y1 } = page;
        let corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)];
        network.has_page = true;
        network.add(&[0, 1, 2, 3].map(|side| Line::new(corners[side], corners[(side + 1) % 4])), progress)?;
        is_bridged |= bridge(network, progress)?;
        ends = loose_ends(network);
    }
    let open =
        ends.iter().filter(|end| end.length > WIDEST_GAP).max_by(|one, other| one.length.total_cmp(&other.length));
    Ok(Gaps { is_bridged, open_end: open.map(|end| end.at) })
}

fn loose_ends(network: &Network) -> Vec<LooseEnd> {
    let fans = network.fans();
    let loose_end = |point: u32| {
        let (&[first], at) = (fans.at(point), network.points[point as usize]) else { return None };
        let (mut way, mut length) = (first, network.line(first as usize / 2).length());
        while let Some(onward) = fans.onward(way, network.end(way)) {
            (way, length) = (onward, length + network.line(onward as usize / 2).length());
        }
        let other_end = (fans.at(network.end(way)).len() == 1).then(|| network.points[network.end(way) as usize]);
        Some(LooseEnd {
            at,
            direction: (at - network.points[network.end(first) as usize]).normalize(),
            length,
            other_end,
        })
    };
    (0..network.points.len() as u32).filter_map(loose_end).collect()
}

/// The corners at which just two lines end, each with the direction in which it points. They may be half a junction.
fn loose_corners(network: &Network) -> Vec<(Point, Vec2)> {
    let fans = network.fans();
    let corner = |&point: &u32| {
        let (&[one, other], at) = (fans.at(point), network.points[point as usize]) else { return None };
        let [one, other] = [one, other].map(|way| (at - network.points[network.end(way) as usize]).normalize());
        ((one + other).hypot() > 0.3).then(|| (at, (one + other).normalize()))
    };
    network.line_ends.iter().filter_map(corner).collect()
}

/// Leads each loose end on to the nearest line ahead of it, or else beside it. Returns whether any was.
fn bridge(network: &mut Network, progress: Progress) -> Result<bool, CutterError> {
    let ends = loose_ends(network).into_iter().filter(|end| end.length > WIDEST_GAP || end.other_end.is_some());
    let corners = loose_corners(network).into_iter().map(|(at, direction)| (at, direction, WIDEST_GAP_AT_CORNER));
    let starts = Vec::from_iter(ends.map(|end| (end.at, end.direction, WIDEST_GAP)).chain(corners));
    if starts.is_empty() {
        return Ok(false);
    }
    let grid = network.grid()?;
    let mut bridges = Vec::new();
    for (at, direction, reach) in starts {
        let candidates = grid.near(at, reach).filter_map(|segment| {
            let line = network.line(segment);
            let target = line.eval(nearest(line, at).0);
            let distance = target.distance(at);
            let ahead = (target - at).dot(direction) / distance;
            let cost = distance + if ahead > 0.5 { 0.0 } else { reach };
            ((1.0..reach).contains(&distance) && ahead > -0.1).then_some((cost, target))
        });
        bridges.extend(candidates.min_by(|one, other| one.0.total_cmp(&other.0)).map(|best| Line::new(at, best.1)));
    }
    network.add(&bridges, progress)?;
    Ok(!bridges.is_empty())
}
