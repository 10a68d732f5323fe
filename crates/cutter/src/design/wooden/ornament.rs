//! Works earlets into the edges of a wooden cut.

use kurbo::{CubicBez, Point, Vec2};
use rand::RngExt;

use super::earlets::{self, Earlet};
use crate::design::Random;
use crate::design::line::{self, STEP};
use crate::design::map::{Map, junction_key};
use crate::design::room::Room;
use crate::{CutterError, Progress};

/// The least width of the wood around an earlet's head.
const CLEARANCE: f64 = 0.125;
/// The scale of an earlet at the first try and at the last. Small ones go only where a piece is not yet held.
const LARGE: [f64; 2] = [1.4, 1.0];
const SMALL: [f64; 2] = [1.05, 0.74];
const LEAST_LOBED: f64 = 1.0;
const TRIES: usize = 50;
/// A piece with this many earlets on its edges is held well.
const ENOUGH: usize = 3;
/// The least and the most of an edge that leads into an earlet on either side.
const SHOULDERS: [f64; 2] = [0.06, 0.45];
/// An edge gets an earlet for each stretch of this length.
const STRETCH: f64 = 0.8;
const FINE_STEP: f64 = STEP * 0.6;
/// The area that an earlet counts for when earlets are shared out.
const WORTH: f64 = 0.2;

pub fn add(map: &mut Map, random: &mut Random, progress: Progress) -> Result<(), CutterError> {
    let (earlets, mut edges) = (earlets::all(), map.free_edges());
    let mut bulks = Vec::from_iter((0..map.pieces.len()).map(|piece| map.area(piece)));
    // Edges that end on the border or a figure choose first, since their pieces have fewer edges to be held by.
    let junctions = map.junctions();
    edges.sort_by_cached_key(|&edge| {
        let mut meeting = map.edges[edge].ends().into_iter().flat_map(|end| &junctions[&junction_key(end)]);
        (!meeting.any(|way| map.edges[way.edge].is_fixed), random.random::<u32>())
    });
    let (mut locks, mut is_bare) = (vec![0; map.pieces.len()], vec![true; map.edges.len()]);
    for (done, (scales, &edge)) in
        [LARGE, SMALL].into_iter().flat_map(|scales| edges.iter().map(move |edge| (scales, edge))).enumerate()
    {
        progress.reach(done as f32 / (2 * edges.len()) as f32)?;
        let [Some(right), Some(left)] = map.edges[edge].owners else { continue };
        let ends_on_border = || {
            map.edges[edge]
                .ends()
                .iter()
                .flat_map(|&end| &junctions[&junction_key(end)])
                .any(|&way| map.owner(way).is_none())
        };
        if scales == SMALL && !(is_bare[edge] && (locks[right].min(locks[left]) < ENOUGH || ends_on_border())) {
            continue;
        }
        let (room, mut points) = (Room::around(map, edge), line::resampled(&map.edges[edge].points, FINE_STEP));
        let (count, last) = ((line::length(&points) / STRETCH).max(1.0) as usize, points.len() - 1);
        // From the end backwards, so that the places of the others do not move.
        for stretch in (0..count).rev().map(|part| [part, part + 1].map(|part| last * part / count)) {
            let prefers_left = bulks[right] + random.random_range(-WORTH..WORTH) < bulks[left];
            if let Some((found, gain)) = fit(&points, stretch, &earlets, scales, prefers_left, &room, random) {
                (bulks[right], bulks[left]) = (bulks[right] + gain, bulks[left] - gain);
                (locks[right], locks[left], is_bare[edge]) = (locks[right] + 1, locks[left] + 1, false);
                points = found;
            }
        }
        map.edges[edge].points = points;
    }
    Ok(())
}

/// The line with an earlet between two of its points, and the worth of that to the piece on its right.
fn fit(
    base: &[Point],
    [first, end]: [usize; 2],
    earlets: &[Earlet],
    [largest, smallest]: [f64; 2],
    prefers_left: bool,
    room: &Room,
    random: &mut Random,
) -> Option<(Vec<Point>, f64)> {
    let stretch = &base[first..=end];
    let length = line::length(stretch);
    (0..TRIES).find_map(|tries| {
        let patience = tries as f64 / TRIES as f64;
        let scale = (largest + (smallest - largest) * patience) * random.random_range(0.95..1.05);
        let fits = |earlet: &&Earlet| {
            earlet.width() * scale + 2.0 * SHOULDERS[0] < length && (!earlet.is_lobed || scale >= LEAST_LOBED)
        };
        let mut lot = random.random::<f64>() * earlets.iter().filter(fits).map(|earlet| earlet.weight).sum::<f64>();
        let earlet = earlets.iter().filter(fits).find(|earlet| {
            lot -= earlet.weight;
            lot <= 0.0
        })?;
        let is_left = prefers_left ^ random.random_bool(if earlet.is_mutual { 0.5 } else { 0.2 + 0.3 * patience });
        let (head, replaced) = stand(stretch, earlet, if is_left { -scale } else { scale }, random);
        let [from, to] = replaced.map(|index| first + index);
        let shoulders = shoulders(&base[from..=to], &head, scale)?;
        let middle = &head[head.len() / 5..head.len() * 4 / 5];
        if middle.iter().step_by(4).any(|&point| room.distance(point, CLEARANCE) < CLEARANCE) {
            return None;
        }
        let points = [&base[..from], &join(&head, shoulders), &base[to + 1..]].concat();

        let gain = if earlet.is_mutual { 0.0 } else { [-WORTH, WORTH][usize::from(is_left)] };
        room.admits(&points, CLEARANCE).then_some((points, gain))
    })
}

/// Stands an earlet on `base`, on its right if `scale` is positive. Also gives the points where its shoulders end.
fn stand(base: &[Point], earlet: &Earlet, scale: f64, random: &mut Random) -> (Vec<Point>, [usize; 2]) {
    let (last, length, half) = (base.len() - 1, line::length(base), earlet.width() * scale.abs() / 2.0);
    let index = |along: f64| ((along / length * last as f64).round() as usize).min(last);
    let middle = length / 2.0 + (length / 2.0 - half - SHOULDERS[0]) * random.random_range(-0.7..0.7);
    let around = |reach: f64| [index(middle - half - reach), index(middle + half + reach)];
    let [before, after] = around(0.2).map(|index| base[index]);
    let forwards = line::turned(line::heading(before, after), random.random_range(-0.25..0.25));
    let out = forwards.turn_90() * scale;
    // An earlet on a rise, or sunk in a dip, lets the line swing.
    let lift = random.random_range(-0.2..0.25) * ((middle - half).min(length - middle - half)).min(0.3);
    let foot = base[index(middle)].lerp(before.midpoint(after), 0.3) + out * lift;
    // Bending an earlet a little makes each one different, as if it were cut freehand.
    let bend = random.random_range(-1.0..1.0) * if earlet.is_mutual || earlet.is_lobed { 0.2 } else { 1.2 };
    let is_reversed = random.random::<bool>();
    let place = |point: &Point| {
        let Vec2 { x, y } =
            point.to_vec2().rotate_scale(Vec2::new(1.0 - (bend * point.y).powi(2) / 2.0, bend * point.y));
        foot + forwards * scale.abs() * if is_reversed { -x } else { x } - out * y
    };
    let mut head = Vec::from_iter(earlet.points.iter().map(place));
    if is_reversed {
        head.reverse();
    }
    (head, around(SHOULDERS[1]))
}

/// The curves from the start of `base` to `head`, and from there to its end. `None` if they would be kinked.
fn shoulders(base: &[Point], head: &[Point], scale: f64) -> Option<[CubicBez; 2]> {
    let shoulder = |(from, leaving): (Point, Vec2), (to, arriving): (Point, Vec2)| {
        let (chord, length) = (line::heading(from, to), line::distance(from, to));
        let [start, end] = [leaving, arriving].map(|heading| chord.cross(heading).atan2(chord.dot(heading)));
        // The curvature at the ends of a cubic that leaves and meets its chord at these angles.
        let sharpest = (4.0 * start + 2.0 * end).abs().max((2.0 * start + 4.0 * end).abs()) / length;
        let handle = length * 0.37;
        let is_gentle = sharpest < 19.0 / scale.powi(3) && start.abs().max(end.abs()) < 1.4;
        is_gentle.then(|| CubicBez::new(from, from + leaving * handle, to - arriving * handle, to))
    };
    let at = |points: &[Point], index: usize| (points[index], line::tangent(points, index));
    Some([shoulder(at(base, 0), at(head, 0))?, shoulder(at(head, head.len() - 1), at(base, base.len() - 1))?])
}

fn join(head: &[Point], [first, last]: [CubicBez; 2]) -> Vec<Point> {
    let mut points = vec![first.p0];
    line::add_curve(&mut points, first);
    let rise = line::length(&points);
    points.extend(&head[1..]);
    let fall = line::length(&points);
    line::add_curve(&mut points, last);
    let mut points = line::resampled(&points, FINE_STEP);
    soften_shoulders(&mut points, [rise, fall]);
    points
}

/// Evens out the bends of a line, but for its ends and the head that lies between these distances along it.
fn soften_shoulders(points: &mut [Point], [rise, fall]: [f64; 2]) {
    let (last, step) = (points.len() - 1, line::length(points) / (points.len() - 1) as f64);
    let weights = Vec::from_iter((0..=last).map(|index| {
        let in_head = (index as f64 * step - rise).min(fall - index as f64 * step);
        (1.0 - in_head / 0.09).min((index.min(last - index) as f64 - 1.0) / 5.0).clamp(0.0, 1.0).powi(2) / 2.0
    }));
    let moving = Vec::from_iter((1..last).filter(|&index| weights[index] > 0.0));
    for &index in moving.iter().chain(moving.iter().rev()).cycle().take(moving.len() * 24) {
        points[index] = points[index].lerp(points[index - 1].midpoint(points[index + 1]), weights[index]);
    }
}
