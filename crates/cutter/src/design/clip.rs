//! Makes a map from the lines of a tiling, by clipping them to the frame and around the figures.

use kurbo::{Point, Rect};
use rustc_hash::FxHashMap;

use super::layout::Layout;
use super::line::{self, STEP};
use super::map::{Edge, Map, Way};
use super::room::Room;
use crate::{CutterError, Progress};

/// The side of the cells, and the height of the rows, in which segments of the outlines are looked up.
const CELL: f64 = 0.25;
/// Junctions that are closer than this along an outline become one.
const SHORTEST: f64 = 0.02;
/// A shorter line is left out, as is one that passes an outline closer than this.
const SHORTEST_LINE: f64 = 0.05;
const LARGEST_COUNTER: f64 = 1.9;

/// A closed line with the part to be tiled on its right.
struct Outline {
    points: Vec<Point>,
    figure: Option<usize>,
}

/// A segment of an outline: the outline's index, and that of the segment's first point.
type Segment = (usize, usize);

struct Crossing {
    point: Point,
    /// The index of the outline, and how far along it the crossing is, in segments.
    on_outline: (usize, f64),
    on_line: (usize, f64),
}

struct Outlines {
    all: Vec<Outline>,
    cells: FxHashMap<(i32, i32), Vec<Segment>>,
    rows: FxHashMap<i32, Vec<[Point; 2]>>,
}

fn cell(length: f64) -> i32 {
    (length / CELL).floor() as i32
}

fn cells(Rect { x0, y0, x1, y1 }: Rect) -> impl Iterator<Item = (i32, i32)> {
    (cell(y0)..=cell(y1)).flat_map(move |row| (cell(x0)..=cell(x1)).map(move |column| (column, row)))
}

impl Outlines {
    fn new(layout: &Layout) -> Self {
        let outline = |points: &[Point], figure| Outline { points: line::subdivided(points, STEP), figure };
        let mut all = Vec::from_iter(layout.frame.shape.0.iter().map(|points| outline(points, None)));
        for (figure, shape) in layout.figures.iter().enumerate() {
            let reversed = shape.0.iter().map(|points| Vec::from_iter(points.iter().rev().copied()));
            all.extend(reversed.map(|points| outline(&points, Some(figure))));
        }
        let mut outlines = Self { all, cells: FxHashMap::default(), rows: FxHashMap::default() };
        for (index, outline) in outlines.all.iter().enumerate() {
            // No line is kept within a small hole of a figure, which so stays one piece.
            let is_counter =
                outline.figure.is_some() && (0.0..LARGEST_COUNTER).contains(&line::swept_area(&outline.points));
            for (first, pair) in outline.points.windows(2).enumerate() {
                let bounds = line::bounds(pair);
                cells(bounds).for_each(|key| outlines.cells.entry(key).or_default().push((index, first)));
                for row in (cell(bounds.y0)..=cell(bounds.y1)).filter(|_| !is_counter) {
                    outlines.rows.entry(row).or_default().push([pair[0], pair[1]]);
                }
            }
        }
        outlines
    }

    fn is_to_be_tiled(&self, point: Point) -> bool {
        let row = self.rows.get(&cell(point.y)).into_iter().flatten();
        row.filter_map(|&[from, to]| line::crossing_at(from, to, point.y)).filter(|&x| x < point.x).count() % 2 == 1
    }

    /// Such a line would only make a sliver, and moving its end to a junction may have put it on the wrong side.
    fn are_grazed_by(&self, points: &[Point]) -> bool {
        let keys = points.chunks(8).flat_map(|run| cells(line::bounds(run).inflate(SHORTEST_LINE, SHORTEST_LINE)));
        let near = self.segments(keys);
        let stretches = near.chunk_by(|one, next| (one.0, one.1 + 1) == *next);
        let stretches = stretches.map(|all| &self.all[all[0].0].points[all[0].1..=all[0].1 + all.len()]);
        !near.is_empty() && !Room::between(stretches).admits(points, SHORTEST_LINE)
    }

    fn segments(&self, cells: impl Iterator<Item = (i32, i32)>) -> Vec<Segment> {
        let mut near = Vec::from_iter(cells.filter_map(|key| self.cells.get(&key)).flatten().copied());
        near.sort_unstable();
        near.dedup();
        near
    }

    fn add_crossings(&self, index: usize, points: &[Point], found: &mut Vec<Crossing>) {
        for (first, pair) in points.windows(2).enumerate() {
            for (outline, start) in self.segments(cells(line::bounds(pair))) {
                let ends = [0, 1].map(|end| self.all[outline].points[start + end]);
                found.extend(line::crossing([pair[0], pair[1]], ends).map(|[own, other]| Crossing {
                    point: ends[0].lerp(ends[1], other),
                    on_outline: (outline, start as f64 + other),
                    on_line: (index, first as f64 + own),
                }));
            }
        }
    }
}

/// The part of a line between two places on it. Places beyond its end go round again, as on a closed line.
fn part(points: &[Point], (from, start): (f64, Point), (to, end): (f64, Point)) -> Vec<Point> {
    let between = (from as usize + 1..to.ceil() as usize).map(|index| points[index % (points.len() - 1)]);
    let mut between = Vec::from_iter(between);
    // A very short first or last segment would not show the line's direction.
    let is_apart = |point: &Point, end: Point| line::distance(*point, end) > SHORTEST / 4.0;
    between.truncate(between.iter().rposition(|point| is_apart(point, end)).map_or(0, |last| last + 1));
    let between = between.into_iter().skip_while(|point| !is_apart(point, start));
    std::iter::once(start).chain(between).chain([end]).collect()
}

fn by_place(one: (usize, f64), other: (usize, f64)) -> std::cmp::Ordering {
    one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))
}

/// `lines` meet each other only at their ends. The figures are the map's first pieces.
pub fn map(layout: &Layout, lines: &[Vec<Point>], progress: Progress) -> Result<Map, CutterError> {
    let (outlines, mut crossings, mut map) = (Outlines::new(layout), Vec::new(), Map::default());
    for (index, points) in lines.iter().enumerate() {
        progress.reach(0.3 * index as f32 / lines.len() as f32)?;
        outlines.add_crossings(index, points, &mut crossings);
    }
    layout.figures.iter().for_each(|_| _ = map.add_piece(true));

    crossings.sort_by(|one, other| by_place(one.on_outline, other.on_outline));
    let mut rest = &mut crossings[..];
    for (index, outline) in outlines.all.iter().enumerate() {
        let own;
        (own, rest) = rest.split_at_mut(rest.partition_point(|crossing| crossing.on_outline.0 == index));
        add_outline(&mut map, outline, own);
    }

    crossings.sort_by(|one, other| by_place(one.on_line, other.on_line));
    let mut rest = crossings.iter().peekable();
    for (index, points) in lines.iter().enumerate() {
        progress.reach(0.3 + 0.5 * index as f32 / lines.len() as f32)?;
        let mut stops = vec![(0.0, points[0])];
        let own = std::iter::from_fn(|| rest.next_if(|crossing| crossing.on_line.0 == index));
        stops.extend(own.map(|crossing| (crossing.on_line.1, crossing.point)));
        stops.push(((points.len() - 1) as f64, points[points.len() - 1]));
        for pair in stops.windows(2) {
            let middle = pair[0].0.midpoint(pair[1].0);
            let first = (middle as usize).min(points.len() - 2);
            let is_kept = outlines.is_to_be_tiled(points[first].lerp(points[first + 1], middle - first as f64));
            if !is_kept || line::distance(pair[0].1, pair[1].1) < SHORTEST_LINE {
                continue;
            }
            let points = line::subdivided(&part(points, pair[0], pair[1]), STEP * 1.01);
            if !outlines.are_grazed_by(&points) {
                map.add_edge(Edge { points, owners: [None; 2], is_fixed: false });
            }
        }
    }
    add_pieces(&mut map);
    progress.reach(1.0).map(|()| map)
}

fn add_outline(map: &mut Map, Outline { points, figure }: &Outline, crossings: &mut [Crossing]) {
    let mut stops = Vec::<(f64, Point)>::new();
    for crossing in crossings {
        // A corner of the frame must not be lost to a junction right beside it.
        let (index, count) = (crossing.on_outline.1.round() as usize, points.len() - 1);
        let [before, vertex, after] = [count - 1, 0, 1].map(|step| points[(index + step) % count]);
        let is_corner = line::heading(before, vertex).dot(line::heading(vertex, after)) < 0.7;
        if is_corner && line::distance(vertex, crossing.point) < SHORTEST / 2.0 {
            (crossing.point, crossing.on_outline.1) = (vertex, index as f64);
        }
        let is_near = |stop: &&(f64, Point)| line::distance(stop.1, crossing.point) < SHORTEST;
        match stops.last().filter(is_near).or(stops.first().filter(is_near)) {
            Some(stop) => crossing.point = stop.1,
            None => stops.push((crossing.on_outline.1, crossing.point)),
        }
    }
    if stops.is_empty() {
        stops.push((0.0, points[0]));
    }
    stops.push((stops[0].0 + (points.len() - 1) as f64, stops[0].1));
    for pair in stops.windows(2) {
        map.add_edge(Edge { points: part(points, pair[0], pair[1]), owners: [None, *figure], is_fixed: true });
    }
}

/// Makes a piece of each face, and removes the lines that part nothing.
fn add_pieces(map: &mut Map) {
    let sides =
        |(edge, found): (usize, &Edge)| (0..2 - usize::from(found.is_fixed)).map(move |side| Way { edge, side });
    let loops = map.chain(&Vec::from_iter(map.edges.iter().enumerate().flat_map(sides)));
    let (faces, islands): (Vec<_>, Vec<_>) = loops.into_iter().partition(|ways| map.area_within(ways) > 1e-9);
    let bounds = |ways: &Vec<Way>| line::bounds(ways.iter().flat_map(|way| &map.edges[way.edge].points));
    let bounds = Vec::from_iter(faces.iter().map(bounds));
    let first = map.pieces.len();
    for ways in &faces {
        let piece = map.add_piece(false);
        ways.iter().for_each(|&way| map.set_owner(way, Some(piece)));
    }
    for ways in islands {
        let beside = map.point(ways[0], 0).midpoint(map.point(ways[0], 1)) + map.leaving(ways[0]).turn_90() * 1e-6;
        let surrounds =
            |&face: &usize| bounds[face].contains(beside) && line::surrounds(&map.outline(&faces[face]), beside);
        let face = (0..faces.len()).filter(surrounds).min_by(|&a, &b| bounds[a].area().total_cmp(&bounds[b].area()));
        ways.iter().for_each(|&way| map.set_owner(way, face.map(|face| first + face)));
    }
    for edge in map.free_edges() {
        if map.edges[edge].owners[0] == map.edges[edge].owners[1] {
            map.remove_edge(edge);
        }
    }
}
