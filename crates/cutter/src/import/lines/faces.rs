//! The areas that a network's segments enclose, and which of them lie within which.

use kurbo::Point;
use usvg::Color;

use super::depth_in;
use super::network::{Network, SPACING};
use super::sources::Source;
use crate::CutterError;
use crate::import::edges::OUTSIDE;
use crate::import::grid::Grid;
use crate::import::sets::Sets;

/// An area and its outline. An outline that runs anticlockwise is the shore of an *island*, which is a set of lines
/// that hang together, and has a negative area.
#[derive(Clone, Default)]
pub(super) struct Face {
    /// The area within the outline, islands included.
    pub gross_area: f64,
    /// The area without the islands.
    pub area: f64,
    /// The length of the outline, and of the shores of the islands.
    pub length: f64,
    /// The part of that length that is drawn more than once.
    pub doubled_length: f64,
    /// The part of that length that the drawing calls its border.
    pub border_length: f64,
    pub colour: Option<Color>,
    /// Whether it reaches beyond a border that was added.
    pub is_beyond_border: bool,
    /// The shore of the island that the outline is part of.
    pub shore: u32,
    /// For a shore, the face that its island lies in.
    pub around: Option<u32>,
    /// How many faces lie within it, at any depth.
    pub contents: usize,
    /// The most faces that lie side by side directly within it, or within one of its contents.
    pub widest_contents: usize,
    leftmost: Option<Point>,
}

pub(super) struct Faces {
    pub all: Vec<Face>,
    /// The outline that each [way](crate::import::edges::Fans) is part of, which is on its right.
    outline_of: Vec<u32>,
}

impl Faces {
    pub fn of(network: &Network, sources: &[Source]) -> Result<Self, CutterError> {
        let (outline_of, count) = outlines(network);
        let mut faces = Self { all: vec![Face::default(); count], outline_of };
        let mut islands = Sets::new(count);
        for (index, segment) in network.segments.iter().enumerate() {
            let [right, left] = [0, 1].map(|way| faces.outline_of[2 * index + way]);
            if right == left {
                continue;
            }
            islands.join(right, left);
            let (line, source) = (network.line(index), sources.get(segment.source as usize));
            let (swept, length) = ((line.p0.x - line.p1.x) * (line.p0.y + line.p1.y) / 2.0, line.length());
            for (side, swept) in [(right, swept), (left, -swept)] {
                let face = &mut faces.all[side as usize];
                face.gross_area += swept;
                face.length += length;
                face.doubled_length += if segment.copies > 1 { length } else { 0.0 };
                face.border_length += if source.is_some_and(|source| source.is_border) { length } else { 0.0 };
                face.colour = face.colour.or(source.and_then(|source| source.colour));
                face.is_beyond_border |=
                    network.added_border.is_some_and(|border| depth_in(border, line.midpoint()) < -2.0 * SPACING);
                face.leftmost = face.leftmost.into_iter().chain([line.p0, line.p1]).min_by(|a, b| a.x.total_cmp(&b.x));
            }
        }
        let mut shores = Vec::from_iter((0..count as u32).filter(|&face| faces.all[face as usize].gross_area < 0.0));
        let mut shore_of = vec![0; count];
        shores.iter().for_each(|&shore| shore_of[islands.find(shore) as usize] = shore);
        for (index, face) in (0..).zip(&mut faces.all) {
            (face.shore, face.area) = (shore_of[islands.find(index) as usize], face.gross_area);
        }
        if shores.len() > 1 {
            let left = |shore: u32| faces.all[shore as usize].leftmost.unwrap_or_default().x;
            shores.sort_by(|&one, &other| left(one).total_cmp(&left(other)));
            faces.nest(&shores, network, &network.grid()?);
        }
        Ok(faces)
    }

    /// The face on the right of a way, or [`OUTSIDE`].
    pub fn beside(&self, way: usize) -> u32 {
        let outline = self.outline_of[way];
        let face = &self.all[outline as usize];
        if face.gross_area > 0.0 { outline } else { face.around.unwrap_or(OUTSIDE) }
    }

    /// Finds the face around each island. They are in order from the left, so each comes after those around it.
    fn nest(&mut self, shores: &[u32], network: &Network, grid: &Grid) {
        for &shore in shores {
            let way = self.all[shore as usize].leftmost.and_then(|point| self.way_left_of(point, network, grid));
            self.all[shore as usize].around = way.map(|way| self.beside(way)).filter(|&face| face != OUTSIDE);
        }
        let mut members = vec![Vec::new(); self.all.len()];
        for (index, face) in self.all.iter().enumerate().filter(|(_, face)| face.gross_area > 0.0) {
            members[face.shore as usize].push(index);
        }
        let mut direct = vec![0; self.all.len()];
        for &shore in shores.iter().rev() {
            let (members, shore) = (&members[shore as usize], self.all[shore as usize].clone());
            let Some(around) = shore.around.map(|around| around as usize) else { continue };
            let contents = members.iter().map(|&face| 1 + self.all[face].contents).sum::<usize>();
            let widest = members.iter().map(|&face| self.all[face].widest_contents).max().unwrap_or_default();
            direct[around] += members.len();
            let face = &mut self.all[around];
            face.area += shore.gross_area;
            face.length += shore.length;
            face.doubled_length += shore.doubled_length;
            face.border_length += shore.border_length;
            face.contents += contents;
            face.widest_contents = face.widest_contents.max(widest).max(direct[around]);
        }
    }

    /// The nearest way to the left of the point that has the point on its right, apart from loose lines.
    fn way_left_of(&self, point: Point, network: &Network, grid: &Grid) -> Option<usize> {
        /// A drawing with more lines than this side by side, none of them in the way, is not searched to its end.
        const MOST_MISSES: usize = 20_000;
        // The ray runs a little below the point, so that it meets no junction.
        let (point, mut best) = (Point::new(point.x - 1.0, point.y + 0.013_7), None::<(f64, usize)>);
        for (cell_end, segment) in grid.leftwards(point).take(MOST_MISSES) {
            if best.is_some_and(|(x, _)| x > cell_end) {
                break;
            }
            let line = network.line(segment);
            let x = line.p0.x + (line.p1.x - line.p0.x) * (point.y - line.p0.y) / (line.p1.y - line.p0.y);
            let is_loose = self.outline_of[2 * segment] == self.outline_of[2 * segment + 1];
            let is_hit = !is_loose && (line.p0.y < point.y) != (line.p1.y < point.y) && x < point.x;
            if is_hit && best.is_none_or(|(nearest, _)| x > nearest) {
                best = Some((x, 2 * segment + usize::from(line.p0.y < line.p1.y)));
            }
        }
        best.map(|(_, way)| way)
    }
}

/// Follows each way by the sharpest turns to the right. Gives the number of each way's outline, and how many there are.
fn outlines(network: &Network) -> (Vec<u32>, usize) {
    let fans = network.fans();
    let (mut next, mut fan) = (vec![0; 2 * network.segments.len()], Vec::new());
    for (index, &point) in (0..).zip(&network.points) {
        fan.clear();
        fan.extend_from_slice(fans.at(index));
        if fan.len() > 2 {
            let bearing = |way: u32| (network.points[network.end(way) as usize] - point).atan2();
            fan.sort_by(|&one, &other| bearing(one).total_cmp(&bearing(other)));
        }
        for (place, &back) in fan.iter().enumerate() {
            next[back as usize ^ 1] = fan[(place + fan.len() - 1) % fan.len()];
        }
    }
    let (mut outline_of, mut count) = (vec![OUTSIDE; next.len()], 0);
    for first in 0..next.len() {
        let (mut way, is_new) = (first, outline_of[first] == OUTSIDE);
        while outline_of[way] == OUTSIDE {
            outline_of[way] = count;
            way = next[way] as usize;
        }
        count += u32::from(is_new);
    }
    (outline_of, count as usize)
}
