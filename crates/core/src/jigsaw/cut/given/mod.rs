//! Cuts that are given as data: any planar map whose pieces hang together.

mod error;
mod lines;
mod loops;
mod measures;
mod numbers;

pub use self::error::CutError;
use self::lines::Lines;
use self::loops::Loop;
use super::{Cut, Edge, PieceId, SideShape};
use crate::jigsaw::{Curve, MAX_PORTABLE_PIECES, MIN_PIECES, PIECE_SIZE, Point};

/// The longest side of a frame, in table units.
const LONGEST_SIDE: i32 = 1 << 24;

/// A line of a cut, between two pieces or along the border. Other edges meet it only at its ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CutEdge {
    /// The edge's curves, each beginning where the last one ended. The edge may end where it began.
    pub curves: Vec<Curve>,
    /// The piece on the right, looking along the edge as it is seen on screen; `None` if there is none.
    pub right: Option<PieceId>,
    /// The piece on the left.
    pub left: Option<PieceId>,
}

impl Cut {
    /// A cut of your own, within a frame of this `size`. Play it through [`Params::given`](crate::jigsaw::Params::given).
    ///
    /// A piece may be concave, have any number of sides, or surround others, and the border may have any shape and
    /// holes. Pieces are numbered from 0, and an average one should be about [`PIECE_SIZE`] units across. Searches are
    /// quickest if pieces with close numbers lie close together.
    ///
    /// # Errors
    ///
    /// Unless every outline is closed, no edges cross, no pieces overlap, and all pieces can be joined.
    pub fn from_edges(size: Point, edges: &[CutEdge]) -> Result<Self, CutError> {
        let owners = Vec::from_iter(edges.iter().map(|edge| [edge.right, edge.left]));
        let count = owners.iter().flatten().flatten().max().map_or(0, |last| last.0.saturating_add(1));
        if !(MIN_PIECES..=MAX_PORTABLE_PIECES).contains(&count) {
            return Err(CutError::Count(count));
        }
        if size.x.min(size.y) < 1 || size.x.max(size.y) > LONGEST_SIDE {
            return Err(CutError::Scale);
        }
        if let Some(idle) = owners.iter().position(|[right, left]| right == left) {
            return Err(CutError::IdleEdge(idle));
        }
        let (mut cut, mut lines) = (Self::empty(size), Lines::default());
        edges.iter().try_for_each(|edge| lines.add(&edge.curves, cut.frame))?;
        lines.check_crossings()?;
        let loops = loops::trace(&lines, &owners)?;
        loops::check_nesting(&lines, &owners, &loops)?;

        let area = loops.iter().filter(|found| found.owner.is_some()).map(|found| found.double_area / 2).sum::<i64>();
        let usual = i64::from(count) * i64::from(PIECE_SIZE).pow(2);
        if !(usual / 4..=usual * 4).contains(&area) || area < i64::from(size.x) * i64::from(size.y) / 100 {
            return Err(CutError::Scale);
        }
        for (index, (edge, &owners)) in edges.iter().zip(&owners).enumerate() {
            let (points, first) = (lines.of(index), cut.curves.len() as u32);
            cut.curves.extend_from_slice(&edge.curves);
            let shape = if owners.contains(&None) { SideShape::Flat } else { measures::side_shape(points) };
            cut.edges.push(Edge {
                curves: first..cut.curves.len() as u32,
                owners,
                shape,
                bounds: measures::bounds(points),
            });
        }
        cut.add_pieces(count, loops, &lines)?;
        cut.check_connection()?;
        Ok(cut.indexed())
    }

    /// The same cut, with these pieces marked as [figures](super::Piece::is_figure). Unknown IDs are passed over.
    pub fn with_figures(mut self, figures: impl IntoIterator<Item = PieceId>) -> Self {
        for piece in figures {
            if let Some(shape) = self.pieces.get_mut(piece.index()) {
                shape.is_figure = true;
            }
        }
        self
    }

    /// Every edge of the cut, once.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = CutEdge> {
        self.edges.iter().map(|&Edge { ref curves, owners: [right, left], .. }| CutEdge {
            curves: self.curves[curves.start as usize..curves.end as usize].to_vec(),
            right,
            left,
        })
    }

    fn add_pieces(&mut self, count: u32, mut loops: Vec<Loop>, lines: &Lines) -> Result<(), CutError> {
        loops.retain(|found| found.owner.is_some());
        loops.sort_by_key(|found| (found.owner, found.double_area < 0));
        let mut by_owner = loops.chunk_by(|one, other| one.owner == other.owner);
        for piece in (0..count).map(PieceId) {
            let has_one_part = |own: &&[Loop]| own.iter().filter(|found| found.double_area > 0).count() == 1;
            let own = by_owner.next().filter(|own| own[0].owner == Some(piece)).filter(has_one_part);
            let edges = own.ok_or(CutError::NotOnePart(piece))?.iter().flat_map(|found| &found.edges);
            let edges = Vec::from_iter(edges.copied());
            self.add_piece(
                measures::middle(&Vec::from_iter(edges.iter().map(|&edge| lines.of(edge as usize)))),
                &edges,
            );
        }
        Ok(())
    }

    fn check_connection(&self) -> Result<(), CutError> {
        let (mut is_reached, mut waiting) = (vec![false; self.pieces.len()], vec![self.known_piece(PieceId(0))]);
        while let Some(piece) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[piece.id().index()], true) {
                waiting.extend(piece.neighbours());
            }
        }
        self.pieces()
            .find(|piece| !is_reached[piece.id().index()])
            .map_or(Ok(()), |piece| Err(CutError::Disconnected(piece.centre())))
    }
}
