//! Cuts a piece in two.

use std::f64::consts::PI;

use kurbo::Point;
use rand::RngExt;

use super::Random;
use super::ends::{End, ends, opposite};
use super::line::{self, STEP};
use super::map::{Edge, Map, Way};
use super::merge::{self, NARROWEST};
use super::room::Room;

/// The smallest piece that is not a figure or the hole in one.
pub const LEAST_AREA: f64 = 0.42;

/// How many cuts are drawn before a piece is left whole.
const TRIES: usize = 80;

/// The kind of line that parts a piece.
#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Straight,
    /// Level or upright.
    Square,
    /// Long, level or upright, and fixed, to be taken for the border.
    FalseBorder,
    /// Sweeping curves, which carry on from the lines that end where they begin.
    Flowing,
}

/// How unwelcome it is to cut `part` off a piece of this area. Parts should be worth a whole number of pieces.
fn imbalance(part: f64, area: f64) -> f64 {
    let (share, pieces) = (part.min(area - part) / area, area.round().max(2.0));
    match pieces <= 5.0 {
        true => (share * pieces - (share * pieces).round().max(1.0)).abs() * 0.8,
        false => (0.36 - share).max(0.0) * 6.0,
    }
}

fn draw(from: End, to: End, stroke: Stroke, random: &mut Random) -> Vec<Point> {
    if stroke != Stroke::Flowing {
        return line::subdivided(&[from.point, to.point], STEP);
    }
    let length = line::distance(from.point, to.point);
    // Leaning both ends the same way makes an S.
    let lean = random.random_range(0.1..0.4) * if random.random() { 1.0 } else { -1.0 };
    let handle = |end: End| line::turned(end.inwards, if end.is_junction { 0.0 } else { lean }) * length * 0.42;
    let base = line::resampled(&line::curve(from.point, handle(from), -handle(to), to.point), STEP / 2.0);
    let length = line::length(&base);
    let waves = (length / random.random_range(1.1..1.9)).round().max(2.0);
    let height = length / waves * random.random_range(0.14..0.27) * lean.signum();
    let (drift, last) = (random.random_range(0.0..2.0 * PI), base.len() - 1);
    let mut points = Vec::from_iter((0..=last).map(|index| {
        let phase = waves * index as f64 / last as f64;
        let ease = (phase.min(waves - phase).min(0.5) * PI).sin();
        let wave = (PI * (phase + 0.25 * (phase * 1.3 + drift).sin() * (waves - 2.0).min(1.0))).sin();
        base[index] + line::tangent(&base, index).turn_90() * height * ease * wave
    }));
    (points[0], points[last]) = (from.point, to.point);
    line::resampled(&points, STEP)
}

/// Cuts `piece` in two, and gives the new piece. The cut begins at `corner`, if there is one.
pub fn split(map: &mut Map, piece: usize, stroke: Stroke, corner: Option<Point>, random: &mut Random) -> Option<usize> {
    let mut loops = map.loops(piece);
    while loops.len() > 1 && bridge(map, piece, &loops, stroke, random) {
        loops = map.loops(piece);
    }
    let new = find_cut(map, piece, &loops[0], stroke, corner, random).map(|points| {
        let edge = add_cut(map, piece, points, stroke == Stroke::FalseBorder);
        let (loops, new) = (map.chain(&map.pieces[piece].ways), map.add_piece(false));
        let own = loops.iter().find(|ways| ways.contains(&Way { edge, side: 0 }));
        let outline = own.map(|ways| map.outline(ways)).unwrap_or_default();
        for ways in &loops {
            if Some(ways) == own || map.area_within(ways) < 0.0 && line::surrounds(&outline, map.point(ways[0], 0)) {
                ways.iter().for_each(|&way| map.set_owner(way, Some(new)));
            }
        }
        merge::remove_idle_edges(map, new);
        new
    });
    merge::remove_idle_edges(map, piece);
    new
}

fn find_cut(
    map: &Map,
    piece: usize,
    ways: &[Way],
    stroke: Stroke,
    corner: Option<Point>,
    random: &mut Random,
) -> Option<Vec<Point>> {
    let (area, mut ends) = (map.area_within(ways), ends(map, ways, random));
    let outline = map.outline(ways);
    if let Some(index) = corner.and_then(|corner| outline[..outline.len() - 1].iter().position(|&at| at == corner)) {
        let before = outline[(index + outline.len() - 2) % (outline.len() - 1)];
        let inwards = line::heading(before, outline[index + 1]).turn_90();
        let swept = line::swept_area(&outline[..=index]);
        ends.push(End { point: outline[index], inwards, swept, cost: -100.0, is_junction: true });
    }
    // The area on the left of a cut that sweeps this much.
    let part = |from: &End, to: &End, swept: f64| {
        let part = to.swept - from.swept - swept;
        if part < 0.0 { part + area } else { part }
    };
    let opposites = ends
        .iter()
        .filter(|_| matches!(stroke, Stroke::Square | Stroke::FalseBorder))
        .map(|from| opposite(map, ways, &outline, from));
    let (opposites, mut pairs) = (Vec::from_iter(opposites), Vec::new());
    for (index, from) in ends.iter().enumerate() {
        for to in opposites.get(index).map_or(&ends[index + 1..], Option::as_slice) {
            let (heading, length) = (line::heading(from.point, to.point), line::distance(from.point, to.point));
            let facing = heading.dot(from.inwards).min(-heading.dot(to.inwards));
            let part = part(from, to, line::swept_area(&[from.point, to.point]));
            let shortest = if stroke == Stroke::FalseBorder { 1.3 } else { NARROWEST / 2.0 };
            if facing > 0.45 && part.min(area - part) >= LEAST_AREA && length > shortest {
                let manner = match stroke {
                    Stroke::Square => (1.0 - facing) * 0.3,
                    Stroke::Flowing => (0.85 - facing).max(0.0) + random.random_range(0.0..0.15),
                    _ => 1.0 - facing,
                };
                // A very short cut would have no room for a knob.
                let length = length.max(1.2 - length) / area.sqrt();
                pairs.push((length + imbalance(part, area) + manner + from.cost + to.cost, from, to));
            }
        }
    }
    pairs.retain(|pair| corner.is_none() || pair.0 < -50.0);
    pairs.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
    let room = Room::within(map, piece);
    pairs.into_iter().take(TRIES).enumerate().find_map(|(tries, (_, from, to))| {
        let points = draw(*from, *to, stroke, random);
        let (part, patience) = (part(from, to, line::swept_area(&points)), tries as f64 / 20.0);
        // Roomy cuts are tried first.
        let clearance = (0.4 - 0.2 * patience).max(NARROWEST + 0.01);
        let is_fair = part.min(area - part) >= LEAST_AREA && imbalance(part, area) < 0.3 + patience;
        (is_fair && room.admits(&points, clearance)).then_some(points)
    })
}

/// Joins one of a piece's holes to its outer loop with an edge, so that the next cut can end on the hole.
fn bridge(map: &mut Map, piece: usize, loops: &[Vec<Way>], stroke: Stroke, random: &mut Random) -> bool {
    let outer = ends(map, &loops[0], random);
    let inner = Vec::from_iter(loops[1..].iter().flat_map(|ways| ends(map, ways, random)));
    let mut pairs = Vec::from_iter(outer.iter().flat_map(|from| inner.iter().map(move |to| (from, to))).filter_map(
        |(from, to)| {
            let heading = line::heading(from.point, to.point);
            let facing = heading.dot(from.inwards).min(-heading.dot(to.inwards));
            (facing > 0.6).then(|| ((line::distance(from.point, to.point) - 0.8).abs() - facing, *from, *to))
        },
    ));
    pairs.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
    let room = Room::within(map, piece);
    let mut lines = pairs.into_iter().take(TRIES).map(|(_, from, to)| draw(from, to, stroke, random));
    let found = lines.find(|points| room.admits(points, NARROWEST + 0.01));
    found.map(|points| add_cut(map, piece, points, false)).is_some()
}

/// Adds an edge across `piece`, and parts the edges on which it ends.
fn add_cut(map: &mut Map, piece: usize, points: Vec<Point>, is_fixed: bool) -> usize {
    for end in [points[0], points[points.len() - 1]] {
        let edges = map.pieces[piece].ways.iter().map(|way| (way.edge, &map.edges[way.edge].points));
        let places = edges.flat_map(|(edge, points)| {
            points.iter().enumerate().map(move |(index, at)| (at.distance_squared(end), edge, index))
        });
        let nearest = places.min_by(|one, other| one.0.total_cmp(&other.0));
        if let Some((_, edge, index)) = nearest.filter(|&(_, edge, _)| !map.edges[edge].ends().contains(&end)) {
            map.edges[edge].points[index] = end;
            let points = map.edges[edge].points[index..].to_vec();
            map.edges[edge].points.truncate(index + 1);
            map.add_edge(Edge { points, ..map.edges[edge] });
        }
    }
    map.add_edge(Edge { points, owners: [Some(piece); 2], is_fixed })
}
