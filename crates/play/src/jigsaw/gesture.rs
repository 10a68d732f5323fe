//! What the pointers are doing to the table, apart from carrying pieces.

use piecewise_core::jigsaw::PieceId;

use crate::Pointer;
use crate::units::{LogicalPoint, TablePoint};

#[derive(Default)]
pub(super) enum Gesture {
    #[default]
    Idle,
    /// A pointer that drags the table: where it is, and where it was pressed if it may still be a click.
    Panning(Pointer, LogicalPoint, Option<LogicalPoint>),
    Pinching([(Pointer, LogicalPoint); 2]),
    /// Two fingers, of which the first came down on this piece, and how far they have twisted since its last step.
    Twisting([(Pointer, LogicalPoint); 2], PieceId, f64),
    /// A rubber band, from a point of the table to the pointer.
    Banding(Pointer, TablePoint, LogicalPoint),
}
