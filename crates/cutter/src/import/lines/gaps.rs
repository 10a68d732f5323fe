//! Closes the gaps at the loose ends of lines, and adds a border where lines reach one that is not drawn.

use kurbo::{Line, ParamCurve, Point, Rect};

use super::depth_in;
use super::network::{Network, SPACING};
use crate::import::edges::Fans;
use crate::import::grid::Grid;
use crate::import::{PIECE, bounds};
use crate::polylines::nearest;
use crate::{CutterError, Progress};

const WIDEST_GAP: f64 = 0.06 * PIECE;
/// The widest gap at an end that has met one line already, and so may be half of a junction.
const WIDEST_SECOND_GAP: f64 = 0.04 * PIECE;
const ROUNDS: usize = 3;
/// A loose end that is shorter than this overshoots a line. A longer one lacks a border.
const LONGEST_OVERSHOOT: f64 = 0.35 * PIECE;
/// So many lines must end on one rectangle within the page for it to be their border.
const FEWEST_ENDS_ON_RECTANGLE: usize = 12;

pub(super) struct Gaps {
    pub is_bridged: bool,
    /// The ends of the lines that still end in the open, the longest last.
    pub open_ends: Vec<Point>,
}

struct LooseEnd {
    point: u32,
    at: Point,
    /// The length of the line back to a junction, or to its other end.
    length: f64,
    /// The line's other end, if it meets nothing.
    other_end: Option<Point>,
}

pub(super) fn close(network: &mut Network, progress: Progress) -> Result<Gaps, CutterError> {
    let mut is_bridged = bridge(network, progress)?;
    let mut ends = loose_ends(network, &network.fans());
    if let Some(border @ Rect { x0, y0, x1, y1 }) = missing_border(&ends, network.page) {
        let corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)];
        network.added_border = Some(border);
        network.add(&[0, 1, 2, 3].map(|side| Line::new(corners[side], corners[(side + 1) % 4])), progress)?;
        is_bridged |= bridge(network, progress)?;
        ends = loose_ends(network, &network.fans());
    }
    ends.retain(|end| end.length > WIDEST_GAP);
    ends.sort_by(|one, other| one.length.total_cmp(&other.length));
    Ok(Gaps { is_bridged, open_ends: ends.iter().map(|end| end.at).collect() })
}

/// The page if long lines reach its edge, or else the rectangle on which nearly all of them end.
fn missing_border(ends: &[LooseEnd], page: Rect) -> Option<Rect> {
    let long = ends.iter().filter(|end| end.length > LONGEST_OVERSHOOT);
    let reaching = |border: Rect| {
        let is_at_edge = |point: Point| depth_in(border, point) < WIDEST_GAP;
        long.clone().filter(|end| is_at_edge(end.at) && end.other_end.is_none_or(is_at_edge)).count()
    };
    if reaching(page) >= 2 {
        return Some(page);
    }
    let attached = long.clone().filter(|end| end.other_end.is_none());
    let fewest = FEWEST_ENDS_ON_RECTANGLE.max(attached.clone().count() * 9 / 10);
    bounds(attached.map(|end| end.at)).filter(|&border| reaching(border) >= fewest)
}

fn loose_ends(network: &Network, fans: &Fans) -> Vec<LooseEnd> {
    let loose_end = |point: u32| {
        let &[mut way] = fans.at(point) else { return None };
        let mut length = network.line(way as usize / 2).length();
        while let Some(onward) = fans.onward(way, network.end(way)) {
            (way, length) = (onward, length + network.line(onward as usize / 2).length());
        }
        let other_end = (fans.at(network.end(way)).len() == 1).then(|| network.points[network.end(way) as usize]);
        Some(LooseEnd { point, at: network.points[point as usize], length, other_end })
    };
    (0..network.points.len() as u32).filter_map(loose_end).collect()
}

/// Joins each loose end to the lines near it that it is not joined to there. Returns whether any was.
fn bridge(network: &mut Network, progress: Progress) -> Result<bool, CutterError> {
    let mut fans = network.fans();
    let reach = |end: LooseEnd| (end.point, if end.length > WIDEST_GAP { WIDEST_GAP } else { WIDEST_SECOND_GAP });
    let is_corner = |&&point: &&u32| {
        let direction =
            |way: u32| (network.points[point as usize] - network.points[network.end(way) as usize]).normalize();
        matches!(fans.at(point), &[one, other] if direction(one).dot(direction(other)) > -0.9)
    };
    let corners = network.line_ends.iter().filter(is_corner).map(|&point| (point, WIDEST_SECOND_GAP / 2.0));
    let mut starts = Vec::from_iter(loose_ends(network, &fans).into_iter().map(reach).chain(corners));
    for round in 0..ROUNDS {
        if starts.is_empty() {
            return Ok(false);
        }
        let (grid, mut bridges) = (network.grid()?, Vec::new());
        progress.reach(round as f32 / ROUNDS as f32)?;
        starts.retain_mut(|(point, reach)| {
            let found = shortest_bridge(network, &fans, &grid, *point, *reach);
            bridges.extend(found);
            *reach = reach.min(WIDEST_SECOND_GAP);
            found.is_some()
        });
        if bridges.is_empty() {
            return Ok(round > 0);
        }
        network.add(&bridges, progress)?;
        fans = network.fans();
    }
    Ok(true)
}

fn shortest_bridge(network: &Network, fans: &Fans, grid: &Grid, point: u32, reach: f64) -> Option<Line> {
    let from = network.points[point as usize];
    let joined = joined_nearby(network, fans, point, 3.0 * reach)?;
    let candidates = grid.near(from, reach).filter_map(|segment| {
        let (share, squared) = nearest(network.line(segment), from);
        let is_apart = squared < reach * reach && !joined.contains(&segment);
        is_apart.then(|| (squared, network.line(segment).eval(share)))
    });
    let (squared, to) = candidates.min_by(|one, other| one.0.total_cmp(&other.0))?;
    // A bridge shorter than the spacing of points would vanish, so it goes on across the line.
    Some(Line::new(from, from.lerp(to, (1.1 * SPACING / squared.sqrt().max(1.0)).max(1.0))))
}

/// The segments that can be reached from the point along lines of this length. `None` among too many.
fn joined_nearby(network: &Network, fans: &Fans, point: u32, length: f64) -> Option<Vec<usize>> {
    const MOST: usize = 300;
    let (mut joined, mut waiting) = (Vec::new(), vec![(point, length)]);
    while let Some(nearest) = (0..waiting.len()).max_by(|&one, &other| waiting[one].1.total_cmp(&waiting[other].1)) {
        let (point, left) = waiting.swap_remove(nearest);
        for &way in fans.at(point) {
            let segment = way as usize / 2;
            if !joined.contains(&segment) {
                joined.push(segment);
                waiting.extend(
                    Some((network.end(way), left - network.line(segment).length())).filter(|next| next.1 > 0.0),
                );
            }
            if joined.len() > MOST {
                return None;
            }
        }
    }
    Some(joined)
}
