use crate::jigsaw::{MAX_PORTABLE_PIECES, MIN_PIECES, PIECE_SIZE, PieceId, Point};

/// Why edges do not make a cut. Places are in table units.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CutError {
    /// The edges have this many pieces.
    #[error("a jigsaw has {MIN_PIECES} to {MAX_PORTABLE_PIECES} pieces, not {0}")]
    Count(u32),
    /// The frame or the pieces are far too large or too small.
    #[error(
        "an average piece must be about {PIECE_SIZE} units across, and the pieces must fill a hundredth of the frame"
    )]
    Scale,
    /// The edges are too many, too long or too crowded to be checked.
    #[error("the cut is too intricate")]
    TooIntricate,
    /// The edge with this index has no length, or one of its curves does not begin where the last one ended.
    #[error("edge {0} is empty or broken")]
    BrokenEdge(usize),
    /// The edge with this index has the same piece on both sides, or none on either.
    #[error("edge {0} does not part a piece from anything")]
    IdleEdge(usize),
    /// An edge leaves the frame here.
    #[error("an edge leaves the frame at {}, {}", .0.x, .0.y)]
    OutsideFrame(Point),
    /// Edges cross or touch near here, other than at their ends.
    #[error("edges cross near {}, {}", .0.x, .0.y)]
    Crossing(Point),
    /// The edges that meet here disagree about the piece between them, or an edge ends here alone.
    #[error("an outline is not closed at {}, {}", .0.x, .0.y)]
    Open(Point),
    /// Two pieces cover this place, or a piece has a hole here that lies outside it.
    #[error("pieces overlap at {}, {}", .0.x, .0.y)]
    Overlap(Point),
    /// The piece has no outline, or is in several parts.
    #[error("piece {} does not have exactly one outer outline", .0.0)]
    NotOnePart(PieceId),
    /// No chain of neighbours leads from the first piece to the one that lies here.
    #[error("the piece at {}, {} cannot be joined to the others", .0.x, .0.y)]
    Disconnected(Point),
    /// The numbers are not those of a cut.
    #[error("the numbers of the cut are cut short or out of range")]
    Malformed,
}
