//! Decides which faces are pieces, and which are slivers, labels, holes or the sheet around the puzzle.

use rustc_hash::FxHashMap;

use super::faces::{Face, Faces};
use super::network::Network;
use crate::import::edges::{self, Edge, OUTSIDE, Step};

// Areas are in usual pieces, and lengths in their widths.
const SMALLEST_PIECE: f64 = 0.015;
const LARGEST_PIECE: f64 = 30.0;
const THINNEST_PIECE: f64 = 0.03;
/// A thinner face with a longer outline is the kerf between many pieces.
const WIDEST_KERF: f64 = 0.1;
const SHORTEST_KERF: f64 = 40.0;
/// A smaller island within a piece is a label. It may be larger if it has a colour of its own.
const LARGEST_LABEL: f64 = 0.08;
const LARGEST_COLOURED_LABEL: f64 = 0.3;
/// Where slivers make up more than this share of all outlines, the pieces are drawn one by one and do not quite fit.
const MOST_SLIVERS: f64 = 0.1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Piece,
    /// Too small or too thin for a piece, so it joins a neighbour.
    Sliver,
    /// Drawn on a piece, which it joins.
    Label,
    Nothing,
}

pub(super) struct Pieces {
    kinds: Vec<Kind>,
    /// The width of a usual piece.
    pub width: f64,
    pub has_slivers: bool,
    /// Whether the pieces' outlines run side by side instead of being shared.
    pub has_kerf: bool,
}

fn thickness(face: &Face) -> f64 {
    2.0 * face.area / face.length
}

impl Pieces {
    pub fn of(faces: &Faces) -> Self {
        let is_face = |face: &&Face| face.gross_area > 0.0 && !face.is_beyond_border;
        let count = faces.all.iter().filter(is_face).count();
        let is_sheet = |face: &Face| {
            let is_alone = face.gross_area > -0.9 * faces.all[face.shore as usize].gross_area;
            is_alone && 2 * face.contents >= count && face.widest_contents >= 4
        };
        let candidates = Vec::from_iter(faces.all.iter().filter(is_face).filter(|face| !is_sheet(face)));
        let (usual, sum) = (usual_area(candidates.clone()), |of: fn(&Face) -> f64| {
            candidates.iter().map(|&face| of(face)).sum::<f64>()
        });
        let (width, length) = (usual.sqrt(), sum(|face| face.length));
        let has_border = sum(|face| face.border_length) > 0.0;
        let shores = faces.all.iter().filter(|face| face.gross_area < 0.0 && face.around.is_none());
        let inner_length = length - shores.map(|shore| shore.length).sum::<f64>();
        // Where each piece has an outline of its own, a face that has none is a hole.
        let undrawn = candidates.iter().filter(|face| face.doubled_length == 0.0);
        let is_all_doubled = 4 * undrawn.clone().count() < candidates.len()
            && sum(|face| face.doubled_length)
                > 0.9 * (inner_length - 2.0 * undrawn.map(|face| face.length).sum::<f64>());
        let is_kerf = |face: &Face| {
            thickness(face) < WIDEST_KERF * width && face.length > SHORTEST_KERF * width && face.area > 0.0
        };
        let is_label = |face: &Face| {
            let shore = &faces.all[face.shore as usize];
            shore.around.map(|around| &faces.all[around as usize]).is_some_and(|around| {
                let largest = if around.colour == shore.colour { LARGEST_LABEL } else { LARGEST_COLOURED_LABEL };
                -shore.gross_area < largest * usual && shore.border_length == 0.0
            })
        };
        let kind = |face: &Face| match face {
            _ if !is_face(&face) || is_sheet(face) || is_kerf(face) => Kind::Nothing,
            _ if face.border_length > 0.999 * face.length => Kind::Nothing,
            _ if is_label(face) => Kind::Label,
            _ if face.area < SMALLEST_PIECE * usual || thickness(face) < THINNEST_PIECE * width => Kind::Sliver,
            _ if !has_border && face.area > LARGEST_PIECE * usual => Kind::Nothing,
            _ if is_all_doubled && face.doubled_length == 0.0 => Kind::Nothing,
            _ => Kind::Piece,
        };
        let kinds = Vec::from_iter(faces.all.iter().map(kind));
        let slivers = faces.all.iter().zip(&kinds).filter(|&(_, &kind)| kind == Kind::Sliver);
        let sliver_length = slivers.map(|(face, _)| face.length).sum::<f64>();
        let has_kerf = sliver_length > MOST_SLIVERS * length || candidates.iter().any(|face| is_kerf(face));
        Self { kinds, width, has_slivers: sliver_length > 0.0, has_kerf }
    }

    pub fn count(&self) -> usize {
        self.kinds.iter().filter(|&&kind| kind == Kind::Piece).count()
    }

    /// The edges of the pieces. With a kerf, slivers are left as gaps.
    pub fn edges(&self, network: &Network, faces: &Faces) -> Vec<Edge> {
        let owners = self.owners(network, faces);
        let owner = |way: usize| owners.get(faces.beside(way) as usize).copied().flatten().unwrap_or(OUTSIDE);
        let steps = network.segments.iter().enumerate().map(|(index, segment)| Step {
            ends: segment.ends,
            sides: [owner(2 * index), owner(2 * index + 1)],
            source: segment.source,
        });
        edges::join(&network.points, &Vec::from_iter(steps.filter(|step| step.sides[0] != step.sides[1])))
    }

    /// The piece, or the outside, that each face becomes part of: the one with which it shares the longest edge.
    fn owners(&self, network: &Network, faces: &Faces) -> Vec<Option<u32>> {
        let own = |(face, kind): (u32, &Kind)| match kind {
            Kind::Piece => Some(face),
            Kind::Sliver if self.has_kerf => Some(OUTSIDE),
            Kind::Nothing => Some(OUTSIDE),
            Kind::Sliver | Kind::Label => None,
        };
        let mut owners = Vec::from_iter((0..).zip(&self.kinds).map(own));
        let mut shared = FxHashMap::<[u32; 2], f64>::default();
        for way in 0..2 * network.segments.len() {
            let [face, other] = [faces.beside(way), faces.beside(way ^ 1)];
            if face != other && owners.get(face as usize) == Some(&None) {
                *shared.entry([other, face]).or_default() += network.line(way / 2).length();
            }
        }
        let mut offers = Vec::from_iter(shared.into_iter().map(|([from, to], length)| (from, length as u64, to)));
        offers.sort_unstable();
        let owner = |owners: &[Option<u32>], face: u32| owners.get(face as usize).copied().unwrap_or(Some(OUTSIDE));
        let longest_first = |&(from, length, to): &(u32, u64, u32)| (length, from, to);
        let first = offers.iter().filter(|offer| owner(&owners, offer.0).is_some());
        let mut waiting = std::collections::BinaryHeap::from_iter(first.map(longest_first));
        while let Some((_, from, to)) = waiting.pop() {
            if owners[to as usize].is_none() {
                owners[to as usize] = owner(&owners, from);
                let onward = offers[offers.partition_point(|offer| offer.0 < to)..].iter();
                waiting.extend(onward.take_while(|offer| offer.0 == to).map(longest_first));
            }
        }
        owners
    }
}

/// The median area, with thick faces counting for more, so that any number of slivers and labels count for little.
fn usual_area(mut faces: Vec<&Face>) -> f64 {
    faces.sort_by(|one, other| one.area.total_cmp(&other.area));
    // The largest face counts no more than the next, since it may be a margin.
    let most = faces.iter().rev().nth(1).map_or(f64::INFINITY, |face| face.area.sqrt() / 2.0);
    let weight = |face: &Face| thickness(face).min(most).max(0.0);
    let mut left = faces.iter().map(|face| weight(face)).sum::<f64>() / 2.0;
    let median = faces.iter().find(|face| {
        left -= weight(face);
        left <= 0.0
    });
    median.map_or(0.0, |face| face.area)
}
