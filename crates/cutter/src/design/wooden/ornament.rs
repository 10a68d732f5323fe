//! Works earlets into the edges of a wooden cut.

use kurbo::{CubicBez, Point, Vec2};
use rand::RngExt;

use super::earlets::{self, Earlet};
use crate::design::line::{self, STEP};
use crate::design::map::Map;
use crate::design::room::Room;
use crate::design::{Random, knobs};
use crate::{CutterError, Progress};

/// The least width of an earlet's neck, and of the wood around its head.
const CLEARANCE: f64 = 0.1;
const TRIES: usize = 36;
/// The least length of edge on either side of an earlet.
const SHOULDER: f64 = 0.07;
/// The area that an earlet counts for when earlets are shared out.
const WORTH: f64 = 0.2;

pub fn add(map: &mut Map, random: &mut Random, progress: Progress) -> Result<(), CutterError> {
    let (earlets, mut edges) = (earlets::all(), knobs::longest_first(map));
    let mut bulks = Vec::from_iter((0..map.pieces.len()).map(|piece| map.area(piece)));
    // Short edges have the fewest places for an earlet, so they choose first.
    edges.reverse();
    for (done, &edge) in edges.iter().enumerate() {
        progress.reach(done as f32 / edges.len() as f32)?;
        let [Some(right), Some(left)] = map.edges[edge].owners else { continue };
        let (room, mut points) = (Room::around(map, edge), line::resampled(&map.edges[edge].points, STEP * 0.6));
        let length = line::length(&points);
        let count = (length / 0.75).max(1.0) as usize;
        // From the end backwards, so that the places of the others do not move.
        let (last, mut end) = (points.len() - 1, points.len() - 1);
        for first in (0..count).rev().map(|part| last * part / count) {
            let prefers_left = bulks[right] + random.random_range(-WORTH..WORTH) < bulks[left];
            if let Some((found, gain)) = fit(&points, [first, end], &earlets, prefers_left, &room, random) {
                (bulks[right], bulks[left]) = (bulks[right] + gain, bulks[left] - gain);
                points = found;
            }
            end = first;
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
    prefers_left: bool,
    room: &Room,
    random: &mut Random,
) -> Option<(Vec<Point>, f64)> {
    let stretch = &base[first..=end];
    let length = line::length(stretch);
    (0..TRIES).find_map(|tries| {
        let patience = tries as f64 / TRIES as f64;
        let scale = (1.3 - 0.5 * patience) * random.random_range(0.92..1.05);
        let fitting = || earlets.iter().filter(|earlet| earlet.width() * scale + 2.0 * SHOULDER < length);
        let mut lot = random.random::<f64>() * fitting().map(|earlet| earlet.weight).sum::<f64>();
        let earlet = fitting().find(|earlet| {
            lot -= earlet.weight;
            lot <= 0.0
        })?;
        let is_left = prefers_left ^ random.random_bool(if earlet.is_mutual { 0.5 } else { 0.15 + 0.35 * patience });
        let drawn = draw(stretch, earlet, scale, is_left, random)?;
        let points = [&base[..first], &drawn, &base[end + 1..]].concat();
        let gain = if earlet.is_mutual { 0.0 } else { [-WORTH, WORTH][usize::from(is_left)] };
        (room.admits(&points, CLEARANCE) && keeps_off(room, &drawn)).then_some((points, gain))
    })
}

fn keeps_off(room: &Room, points: &[Point]) -> bool {
    let along = line::lengths(points);
    let length = along[along.len() - 1];
    points.iter().zip(along).step_by(3).all(|(&point, along)| {
        let needed = (0.45 * along.min(length - along)).min(0.135);
        room.distance(point, needed) >= needed
    })
}

fn draw(base: &[Point], earlet: &Earlet, scale: f64, is_left: bool, random: &mut Random) -> Option<Vec<Point>> {
    let (last, length) = (base.len() - 1, line::length(base));
    let index = |along: f64| ((along / length * last as f64).round() as usize).min(last);
    let half = earlet.width() * scale / 2.0;
    let play = length / 2.0 - half - SHOULDER;
    let middle = length / 2.0 + play * random.random_range(-0.6..0.6);
    let (first, end) = (index(middle - half - 0.36), index(middle + half + 0.36));
    let (from, to) = (base[first], base[end]);
    let forwards = line::heading(base[index(middle - half - 0.1)], base[index(middle + half + 0.1)]);
    let out = forwards.turn_90() * if is_left { -1.0 } else { 1.0 };
    let shoulder = (middle - half).min(length - middle - half).min(0.3);
    let foot =
        base[index(middle)] + out * if earlet.is_mutual { 0.0 } else { shoulder * random.random_range(0.0..0.16) };
    // Bending an earlet a little makes each one different, as if it were cut freehand.
    let (bend, is_reversed) = (random.random_range(-1.2..1.2) * f64::from(!earlet.is_mutual), random.random::<bool>());
    let place = |point: &Point| {
        let Vec2 { x, y } = line::turned(point.to_vec2(), bend * point.y) * scale;
        foot + forwards * if is_reversed { -x } else { x } - out * y
    };
    let mut head = Vec::from_iter(earlet.points.iter().map(place));
    if is_reversed {
        head.reverse();
    }
    let (start, stop) = (head[0], head[head.len() - 1]);
    let shoulder = |from: Point, leaving: Vec2, arriving: Vec2, to: Point| {
        let (chord, handle) = (line::heading(from, to), 0.38 * line::distance(from, to));
        let is_gentle = leaving.dot(chord).min(arriving.dot(chord)) > 0.95 - 4.0 * handle.min(0.12);
        is_gentle.then(|| CubicBez::new(from, from + leaving * handle, to - arriving * handle, to))
    };
    let mut points = vec![from];
    line::add_curve(&mut points, shoulder(from, line::tangent(base, first), line::tangent(&head, 0), start)?);
    points.extend(&head[1..]);
    line::add_curve(&mut points, shoulder(stop, line::tangent(&head, head.len() - 1), line::tangent(base, end), to)?);
    let mut points = line::resampled(&points, STEP * 0.6);
    line::smooth(&mut points, 1);
    Some([&base[..first], &points, &base[end + 1..]].concat())
}
