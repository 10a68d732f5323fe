//! Tells the usual pieces of a cut from the oversize ones, which are laid out apart so that they do not spread the rest.

use super::{Cut, PIECE_SIZE, Params, Piece, Turn};

/// The longer side of the bounds of `piece`, at the turn that makes it longest.
pub(super) fn size_of(params: &Params, piece: Piece) -> i32 {
    let turns: &[u8] = if params.turn_step() == Some(Turn::SIXTH) { &[0, 2, 4] } else { &[0] };
    let sizes = turns.iter().map(|&turn| Turn::from_twelfths(turn).of_rect(piece.bounds()).size());
    sizes.fold(0, |longest, size| longest.max(size.x).max(size.y))
}

/// The size of the largest piece that is not oversize. No piece of a seeded cut is oversize.
pub(super) fn usual_size(params: &Params, cut: &Cut) -> i32 {
    let mut sizes = Vec::from_iter(cut.pieces().map(|piece| size_of(params, piece)));
    let upper_quartile = sizes.len() * 3 / 4;
    let limit = params.given_cut().map_or(i32::MAX, |_| *sizes.select_nth_unstable(upper_quartile).1 / 4 * 5);
    sizes.into_iter().filter(|&size| size <= limit).max().unwrap_or(PIECE_SIZE)
}
