//! A player who starts from a corner and always adds a neighbour of what lies there.

use std::collections::VecDeque;

use piecewise_core::Game;
use piecewise_core::jigsaw::{Jigsaw, Locking, MoveError, PIECE_SIZE, PieceId, Point, Snap, Turn};

/// The offset from home at which pieces are dropped. Like a hand, it misses a little, and snapping does the rest.
const NEAR_MISS: Point = Point::new(PIECE_SIZE / 20, -PIECE_SIZE / 30);
const TOLERANCE: u32 = PIECE_SIZE as u32 / 8;

/// Plays until the jigsaw is solved, or for `most_moves`. Returns how many moves were made.
pub fn play(game: &mut Jigsaw, most_moves: usize) -> Result<usize, MoveError> {
    let snap = Snap::new(TOLERANCE, Locking::Corners);
    let mut wanted: VecDeque<PieceId> =
        game.cut().pieces().filter(|piece| piece.is_corner()).map(|piece| piece.id()).take(1).collect();
    let mut moves = 0;
    while moves < most_moves
        && let Some(id) = wanted.pop_front()
    {
        if game.group_of(id).is_some_and(|group| group.is_locked()) {
            continue;
        }
        let drop = game.plan_drop(id, (NEAR_MISS, Turn::NONE), snap)?;
        game.apply(&drop)?;
        moves += 1;
        wanted.extend(game.cut().piece(id).into_iter().flat_map(|piece| piece.neighbours()).map(|next| next.id()));
    }
    Ok(moves)
}
