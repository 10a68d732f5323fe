use std::sync::atomic::{AtomicU64, Ordering};

use piecewise_core::jigsaw::{Jigsaw, PieceId};

use crate::View;
use crate::units::TableVector;

pub(super) fn new_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

/// All that there is to draw at one moment.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Jigsaw,
    /// Changes whenever a group, or the set of floating pieces, does. No two tables share one.
    pub revision: u64,
    pub view: View,
    pub floating: Option<Floating<'a>>,
    /// From 0 in play to 1 when the cut lines have faded from the finished picture.
    pub finish: f32,
}

impl<'a> Scene<'a> {
    /// A table that nobody is touching. Its revision is always 0.
    pub fn still(game: &'a Jigsaw, view: View) -> Self {
        Self { game, revision: 0, view, floating: None, finish: 0.0 }
    }
}

/// Pieces that are held or settling. They are drawn above the rest, wherever the rules have them.
#[derive(Clone, Copy)]
pub struct Floating<'a> {
    pub pieces: &'a [PieceId],
    /// From the solved picture.
    pub offset: TableVector,
    /// From 0 on the table to 1 in the hand.
    pub lift: f32,
    /// A glint, from 0 to 1, that tells of a join.
    pub glow: f32,
}
